//! `make fuzz`: holds the reader of the mode `FUZZ_MODE` to the naive one, across kernels, formats
//! and read splits. The engine is compiled in, since kernels cannot be chosen from outside it.
#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../src/engine/tests/differential.rs"]
mod differential;
#[clippy::msrv = "1.63"]
#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/api/mod.rs"]
mod api;
#[path = "../support/mod.rs"]
mod support;

use differential::{BULLS, Kernels, MINES};
use api::mode::Mode;
use std::cell::RefCell;
use support::inputs;

thread_local! {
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
        // Mutation alone rarely keeps a long input clean, so the data is also spliced into one.
        if rng.u8(..8) == 0 {
            let format = formats[rng.usize(..formats.len())];
            let mut input = clean_input(format, &mut rng);
            let at = rng.usize(..=input.len());
            input.splice(
                at..input.len().min(at + rng.usize(..3)),
                data.iter().copied().take(rng.usize(..4)),
            );
            kernels.agree(format, &input, &[rng.usize(20..2000)]);
        }
    });
});

fn clean_input(format: Mode, rng: &mut fastrand::Rng) -> Vec<u8> {
    let ending = ["\n", "\r\n"][rng.usize(..2)];
    let most = [8, 70, 1100][rng.usize(..3)];
    let width = rng.usize(1..=most);
    let lines = rng.usize(1..=2 + 1000 / width);
    match format {
        Mode::Mines(format) => {
            inputs::fields(&[inputs::grid(rng, lines, width, [format.mine, format.safe])], ending)
        }
        Mode::Bulls(_) => inputs::pairs(rng, vec![width; lines], ending),
    }
}
