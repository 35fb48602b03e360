//! The kernels between guard pages: any load or store that strays is a crash.

use super::{Isa, Job, Vector};
use crate::api::workspace::FIELDS;
use crate::engine::buffers::Store;
use crate::engine::lexer::Lexer;
use crate::engine::limits::{CHUNK, INPUT, MARGIN, OUTPUT, WIDEST_IN_PLACE};
use crate::engine::mines::squeeze::Squeezed;
use crate::engine::reader::Reader;
use crate::engine::tests::support::{inputs, oracle, reference};
use crate::engine::writer::Writer;
use crate::engine::{mines, tests::solve_pairs};
use fastrand::Rng;
use rustix::mm::{MapFlags, MprotectFlags, ProtFlags, mmap_anonymous, mprotect};

/// `length` bytes that end at an inaccessible page, or start at one. They are never freed.
fn guarded(length: usize, at_end: bool) -> &'static mut [u8] {
    const PAGE: usize = 1 << 16;
    let inner = (length / PAGE + 1) * PAGE;
    // SAFETY: the mapping is new, is never unmapped, and only its accessible part is handed out.
    let pages = unsafe {
        let start = mmap_anonymous(
            std::ptr::null_mut(),
            inner + 2 * PAGE,
            ProtFlags::empty(),
            MapFlags::PRIVATE,
        );
        let start = start.unwrap().cast::<u8>().add(PAGE);
        mprotect(start.cast(), inner, MprotectFlags::READ | MprotectFlags::WRITE).unwrap();
        std::slice::from_raw_parts_mut(start, inner)
    };
    if at_end { &mut pages[inner - length..] } else { &mut pages[..length] }
}

#[test]
fn loads_and_stores_stay_in_their_slices() {
    struct CopyLast(&'static mut [u8], &'static mut [u8]);
    impl Job for CopyLast {
        type Output = bool;
        fn run<V: Vector>(self, cpu: V) -> bool {
            let last = self.0.len() - V::LANES;
            self.0.iter_mut().zip(1..).for_each(|(byte, value)| *byte = value);
            cpu.load(&self.0[last..])
                .add(cpu.gather(&self.0[last..], 8))
                .store(&mut self.1[last..]);
            self.0[last..].iter().zip(&self.1[last..]).all(|(&before, &after)| after == 2 * before)
        }
    }
    for isa in Isa::available() {
        let copied = isa.run(CopyLast(guarded(64, true), guarded(64, true)));
        assert_eq!(copied, (!matches!(isa, Isa::Scalar)).then_some(true));
    }
}

#[test]
fn both_modes_stay_in_their_buffers() {
    const WIDTH: usize = 17_000;
    let mut rng = Rng::with_seed(1);
    let shapes = [(3, WIDTH), (20, WIDEST_IN_PLACE), (CHUNK, 1)]
        .into_iter()
        .chain((1..3000).map(|n| (1 + n % 7, 1 + n % 67)));
    let grids: Vec<_> =
        shapes.map(|(rows, columns)| inputs::grid(&mut rng, rows, columns, *b"*.")).collect();
    let fields_answer = oracle::fields_answer(&grids, b'*', true);
    for (ending, at_end) in [
        ("\n", true),
        ("\r\n", true),
        ("\n", false),
        (" \n", true),
        (",\r", false),
        ("\r\n", false),
    ] {
        let fields = inputs::fields(&grids, ending);
        let pairs = inputs::pairs(
            &mut rng,
            (0..40_000).map(|n| if n % 9999 == 0 { WIDTH } else { 1 + n / 5000 }),
            ending,
        );
        for (isa, is_mines) in Isa::available().flat_map(|isa| [(isa, true), (isa, false)]) {
            let (mut input, mut output) =
                (if is_mines { &fields[..] } else { &pairs[..] }, Vec::new());
            let reader = Reader::new(&mut input, guarded(INPUT, at_end));
            let mut lexer = Lexer::new(reader, Writer::new(&mut output, guarded(OUTPUT, at_end)));
            let store = Store {
                lines: guarded(3 * WIDTH + MARGIN, at_end),
                widest: WIDTH,
                squeezed: &mut Squeezed::new(),
            };
            match is_mines {
                true => mines::solve(&mut lexer, store, isa, FIELDS).unwrap(),
                false => solve_pairs(&mut lexer, store, isa).unwrap(),
            }
            lexer.writer.flush().unwrap();
            assert!(
                output
                    == if is_mines {
                        fields_answer.clone()
                    } else {
                        reference::pairs(&pairs, false).finished
                    }
            );
        }
    }
}

#[test]
fn the_baseline_instruction_set_is_among_those_tested() {
    let names = format!("{:?}", Isa::available().collect::<Vec<_>>());
    assert_eq!(names.contains("Sse2"), cfg!(target_arch = "x86_64"), "{names}");
    assert_eq!(
        names.contains("Neon"),
        cfg!(all(target_arch = "aarch64", target_endian = "little")),
        "{names}"
    );
}
