//! `make fuzz`: holds the reader of the mode `FUZZ_MODE` to the naive one, and its shortcuts to the
//! plain code, across formats, read splits and threads. The solver is compiled in, since shortcuts
//! cannot be chosen from outside it.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src/engine/tests/differential.rs"]
mod differential;
#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/fast/mod.rs"]
mod fast;
#[path = "../../src/solve/mod.rs"]
mod solve;
#[path = "../support/mod.rs"]
mod support;

use differential::{BULLS, Kernels, LEETCODE, MINES};
use engine::workspace::{Mode, Workspace};
use fast::threads::ahead::Ahead;
use fast::threads::source::ReadAt;
use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::sync::Arc;
use support::spellings::{SPELLINGS, spelt};
use support::{inputs, tables};

thread_local! {
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
    static KERNELS: RefCell<Kernels> = RefCell::new(Kernels::new());
    static FORMATS: &'static [Mode] = if std::env::var("FUZZ_MODE").unwrap() == "bulls" { &BULLS } else { &MINES };
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut rng = fastrand::Rng::with_seed(
        data.iter().fold(0, |seed: u64, &byte| seed.wrapping_mul(31) ^ u64::from(byte)),
    );
    let formats = FORMATS.with(|formats| *formats);
    KERNELS.with_borrow_mut(|kernels| {
        for &format in formats {
            kernels.agree(format, data, &[1 + data.len() / 500, rng.usize(2..200)]);
        }
        on_threads(formats[rng.usize(..formats.len())], data, rng.usize(8..200));
        if formats.contains(&LEETCODE) && rng.u8(..8) == 0 {
            let (form, damage) = (tables::FORMS[rng.usize(..5)], tables::DAMAGES[rng.usize(..8)]);
            let table = tables::table(&mut rng, form, damage);
            let (output, error) = kernels.outcome(LEETCODE, table.text.as_bytes(), &[]);
            table.check(&output, error);
        }
        // Mutation alone rarely keeps a long input clean, so the data is also spliced into one.
        if rng.u8(..8) == 0 {
            let format = formats[rng.usize(..formats.len())];
            let mut input = clean_input(format, &mut rng);
            let is_fields = matches!(format, Mode::Mines(_));
            if rng.bool() {
                input = inputs::untidy(&mut rng, &input, is_fields);
            } else if !is_fields && rng.bool() {
                input = inputs::framed(&input, inputs::FRAMES[rng.usize(..inputs::FRAMES.len())]);
            } else if !is_fields && rng.bool() {
                input = spelt(&input, SPELLINGS[rng.usize(..SPELLINGS.len())]);
            }
            let at = rng.usize(..=input.len());
            input.splice(
                at..input.len().min(at + rng.usize(..3)),
                data.iter().copied().take(rng.usize(..4)),
            );
            kernels.agree(format, &input, &[rng.usize(20..2000)]);
            on_threads(format, &input, rng.usize(20..600));
        }
    });
});

impl ReadAt for Vec<u8> {
    fn read_at(&self, out: &mut [u8], offset: u64) -> std::io::Result<usize> {
        self.get(offset as usize..).unwrap_or_default().read(out)
    }
}

/// Workers must give what one thread gives.
fn on_threads(mode: Mode, data: &[u8], block: usize) {
    let Mode::Bulls(format) = mode else { return };
    let (mut alone, mut shared) = (Vec::new(), Vec::new());
    // A short first read leaves the rest to the workers.
    let (first, rest) = data.split_at(data.len().min(block));
    let source = || Cursor::new(first.to_vec()).chain(Cursor::new(rest.to_vec()));
    let results = WORKSPACE.with_borrow_mut(|workspace| {
        let isa = workspace.isa;
        // A byte order mark would make the text differ from the data.
        let is_file = block % 2 == 1 && data.first().is_some_and(u8::is_ascii);
        let file = is_file.then(|| Arc::new(data.to_vec()) as _);
        let ahead = Ahead { isa, format, start_after: 0, block_size: block, workers: || 2, file };
        [
            workspace.solve(mode, &mut source(), &mut alone, |_| ()),
            ahead.solve(&mut workspace.buffers, source(), &mut shared, &mut |_, _| {}, |_| ()),
        ]
    });
    let [expected, actual] = results.map(|result| result.err().map(|error| error.to_string()));
    assert!(expected == actual && alone == shared, "in blocks of {block}");
}

fn clean_input(format: Mode, rng: &mut fastrand::Rng) -> Vec<u8> {
    let ending = ["\n", "\r\n"][rng.usize(..2)];
    let most = [8, 70, 1100][rng.usize(..3)];
    let width = rng.usize(1..=most);
    let lines = rng.usize(1..=2 + 1000 / width);
    match format {
        Mode::Mines(format) => {
            inputs::fields(&[inputs::grid(rng, lines, width, [format.mine, format.safe])], ending)
        }
        Mode::Bulls(_) => {
            let shortest = if rng.bool() { width } else { 1 };
            let lengths: Vec<usize> = (0..lines).map(|_| rng.usize(shortest..=width)).collect();
            inputs::pairs(rng, lengths, ending)
        }
    }
}
