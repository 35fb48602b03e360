//! The fast paths must take what they are there for. Answers alone would not show it.

use super::solve_pairs;
use super::support::inputs;
use crate::api::workspace::FIELDS;
use crate::engine::buffers::Buffers;
use crate::engine::mines;
use crate::engine::simd::Isa;
use fastrand::Rng;

#[track_caller]
fn is_taken_in_bulk(input: &[u8], is_fields: bool) {
    for isa in Isa::available().filter(|isa| !matches!(isa, Isa::Scalar)) {
        let (mut buffers, mut source, mut sink) = (Buffers::new(1 << 16), input, std::io::sink());
        let (mut lexer, store) = buffers.open(&mut source, &mut sink);
        assert!(if is_fields {
            mines::solve(&mut lexer, store, isa, FIELDS).is_ok()
        } else {
            solve_pairs(&mut lexer, store, isa).is_ok()
        });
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
            is_taken_in_bulk(&inputs::fields(&grids, ending), true);
        }
        let clean = String::from_utf8(inputs::fields(&grids, "\n")).unwrap();
        is_taken_in_bulk(clean.replace('.', ". ").replace('*', "*,").as_bytes(), true);
    }
    is_taken_in_bulk(format!("2 60000\n{0}\n{0}\n", "* . ".repeat(30_000)).as_bytes(), true);
}

#[test]
fn pairs_in_any_one_frame() {
    let mut rng = Rng::with_seed(2);
    for longest in [1, 4, 30, 200] {
        let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=longest)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        for frame in inputs::FRAMES {
            is_taken_in_bulk(&inputs::framed(&clean, frame), false);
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
        is_taken_in_bulk(lines.flatten().collect::<String>().as_bytes(), false);
    }
}
