//! The kernels between guard pages: any load or store that strays is a crash.

use super::{Isa, Job, Vector};
use crate::fast::mines::Squeezed;
use crate::fast::mines::grid::WIDEST_IN_PLACE;
use crate::library::workspace::{Mode, solve_quickly};
use crate::solve::limits::{CHUNK, INPUT, MARGIN};
use crate::solve::reader::Reader;
use crate::solve::stream::Stream;
use crate::solve::text::lexer::Lexer;
use crate::solve::writer::Writer;
use crate::tests::differential::{LEETCODE, UVA};
use crate::tests::support::{inputs, oracle, reference};
use fastrand::Rng;
use rustix::mm::{MapFlags, MprotectFlags, ProtFlags, mmap_anonymous, mprotect};

/// Too wide to be solved in place.
const WIDTH: usize = 17_000;

/// The side of a buffer that touches an inaccessible page.
#[derive(Clone, Copy)]
enum Guard {
    Before,
    After,
}

/// A buffer of `length` bytes, which is never freed.
fn guarded(length: usize, guard: Guard) -> &'static mut [u8] {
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
    match guard {
        Guard::Before => &mut pages[..length],
        Guard::After => &mut pages[inner - length..],
    }
}

#[test]
fn loads_and_stores_stay_in_their_slices() {
    struct DoubleLastVector {
        from: &'static mut [u8],
        to: &'static mut [u8],
    }
    impl Job for DoubleLastVector {
        type Output = ();
        fn run<V: Vector>(self, cpu: V) {
            let last = self.from.len() - V::LANES;
            let (from, to) = (&mut self.from[last..], &mut self.to[last..]);
            from.iter_mut().zip(1..).for_each(|(byte, value)| *byte = value);
            cpu.load(from).add(cpu.gather(from, 8)).store(to);
            assert!(from.iter().zip(to).all(|(before, after)| *after == 2 * before));
        }
    }
    for isa in Isa::available() {
        let job =
            DoubleLastVector { from: guarded(64, Guard::After), to: guarded(64, Guard::After) };
        let has_vectors = !matches!(isa, Isa::Scalar);
        assert_eq!(isa.run(job).is_some(), has_vectors);
    }
}

#[test]
fn both_modes_stay_in_their_buffers() {
    let mut rng = Rng::with_seed(1);
    let shapes = [(3, WIDTH), (20, WIDEST_IN_PLACE), (CHUNK, 1)]
        .into_iter()
        .chain((1..3000).map(|n| (1 + n % 7, 1 + n % 67)));
    let grids: Vec<_> =
        shapes.map(|(rows, columns)| inputs::grid(&mut rng, rows, columns, *b"*.")).collect();
    let fields_answer = oracle::fields_answer(&grids, b'*', true);
    for (ending, guard) in [
        ("\n", Guard::After),
        ("\r\n", Guard::After),
        ("\n", Guard::Before),
        (" \n", Guard::After),
        (",\r", Guard::Before),
        ("\r\n", Guard::Before),
    ] {
        let fields = inputs::fields(&grids, ending);
        let lengths = (0..40_000).map(|n| if n % 9999 == 0 { WIDTH } else { 1 + n / 5000 });
        let pairs = inputs::pairs(&mut rng, lengths, ending);
        let pairs_answer = reference::pairs(&pairs, false).unwrap();
        for isa in Isa::available() {
            assert!(solve_guarded(UVA, &fields, isa, guard) == fields_answer);
            assert!(solve_guarded(LEETCODE, &pairs, isa, guard) == pairs_answer);
        }
    }
}

fn solve_guarded(mode: Mode, mut input: &[u8], isa: Isa, guard: Guard) -> Vec<u8> {
    let mut output = Vec::new();
    let lexer = Lexer { reader: Reader::new(&mut input, guarded(INPUT, guard)) };
    let mut buffer = Writer::buffer();
    let writer = &std::cell::RefCell::new(Writer::new(&mut output, &mut buffer));
    let held = guarded(3 * WIDTH + MARGIN, guard);
    let mut stream = Stream { lexer, writer, held, widest: WIDTH, titles: Default::default() };
    solve_quickly(&mut stream, mode, isa, &mut Squeezed::new()).unwrap();
    writer.borrow_mut().flush();
    output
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
