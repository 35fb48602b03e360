//! The fast paths must take what they are there for. Answers alone would not show it.

use super::differential::{LEETCODE, UVA};
use super::solve;
use super::support::inputs;
use crate::api::workspace::Mode;
use crate::engine::buffers::Buffers;
use crate::engine::simd::Isa;
use fastrand::Rng;

#[track_caller]
fn assert_taken_in_bulk(mode: Mode, input: &[u8]) {
    for isa in Isa::available().filter(|isa| !matches!(isa, Isa::Scalar)) {
        let mut buffers = Buffers::new(1 << 16);
        let (mut source, mut sink) = (input, std::io::sink());
        let (mut lexer, store) = buffers.open(&mut source, &mut sink);
        solve(mode, &mut lexer, store, isa).unwrap();
        let share = lexer.reader.in_bulk as f64 / input.len() as f64;
        assert!(share > 0.9, "{isa:?} took {share:.2} of {}", input[..160].escape_ascii());
    }
}

#[test]
fn fields_and_rows_in_any_padding() {
    let mut rng = Rng::with_seed(1);
    let tiny: Vec<_> =
        (0..9000).map(|n| inputs::grid(&mut rng, 1 + n % 2, 1 + n % 7, *b"*.")).collect();
    for grids in [tiny, vec![inputs::grid(&mut rng, 40_000, 9, *b"*.")]] {
        for ending in ["\n", "\r\n", "\r", " \n", "\n\n", ";\r\n\t"] {
            assert_taken_in_bulk(UVA, &inputs::fields(&grids, ending));
        }
        let clean = String::from_utf8(inputs::fields(&grids, "\n")).unwrap();
        assert_taken_in_bulk(UVA, clean.replace('.', ". ").replace('*', "*,").as_bytes());
    }
    assert_taken_in_bulk(UVA, format!("2 60000\n{0}\n{0}\n", "* . ".repeat(30_000)).as_bytes());
}

#[test]
fn pairs_in_any_one_frame() {
    let mut rng = Rng::with_seed(2);
    for longest in [1, 4, 30, 200] {
        let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=longest)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        for frame in inputs::FRAMES {
            assert_taken_in_bulk(LEETCODE, &inputs::framed(&clean, frame));
        }
    }
}

#[test]
fn pairs_that_spaces_align() {
    let mut rng = Rng::with_seed(3);
    let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=30)).collect();
    let clean = String::from_utf8(inputs::pairs(&mut rng, lengths, "\n")).unwrap();
    for ending in ["\n", "\r\n", "\r"] {
        let pairs = clean.lines().map(|line| line.split_once(' ').unwrap());
        let lines =
            pairs.map(|(secret, guess)| [format!("{secret:>30} {guess:>30}"), ending.into()]);
        assert_taken_in_bulk(LEETCODE, lines.flatten().collect::<String>().as_bytes());
    }
}
