//! Inputs that end on, or straddle, the edge of a buffer or of a read.

use super::differential::{Kernels, LEETCODE, UVA, every_isa};
use super::support::{inputs, oracle, reference};
use crate::engine::workspace::solve_quickly;
use crate::fast::mines::Squeezed;
use crate::fast::mines::grid::WIDEST_IN_PLACE;
use crate::solve::limits::{CHUNK, MARGIN};
use crate::solve::stream::Buffers;
use fastrand::Rng;

#[test]
fn widths_around_each_limit() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for limit in [256, WIDEST_IN_PLACE, MARGIN, CHUNK, 2 * CHUNK] {
        for columns in limit - 2..=limit + 1 {
            let rows = if limit <= WIDEST_IN_PLACE { 2 * CHUNK / limit } else { 3 };
            let grids = [
                inputs::grid(&mut rng, rows, columns, *b"*."),
                inputs::grid(&mut rng, 2, 3, *b"*."),
            ];
            assert!(kernels.agree(UVA, &inputs::fields(&grids, ["\n", "\r\n"][columns % 2]), &[]));
        }
    }
}

#[test]
fn mines_count_across_the_pieces_of_a_wide_row() {
    let grid = [b'*', b'.', b'*'].map(|cell| vec![cell; 2 * CHUNK + 2]).to_vec();
    assert!(Kernels::new().agree(UVA, &inputs::fields(&[grid], "\n"), &[]));
}

#[test]
fn pairs_around_the_size_of_a_read() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(2));
    for length in [CHUNK / 2 - 1, CHUNK / 2, CHUNK - 1, CHUNK, CHUNK + 1] {
        // The guess is nearly the secret, which keeps the naive scorer quick.
        let secret: Vec<u8> = (0..length).map(|_| rng.u8(b'0'..=b'9')).collect();
        let mut guess = secret.clone();
        (0..300).for_each(|_| guess[rng.usize(..length)] = rng.u8(b'0'..=b'9'));
        assert!(kernels.agree(LEETCODE, &[&secret[..], b" ", &guess, b"\n12 21\n"].concat(), &[]));
    }
}

#[test]
fn output_that_outgrows_its_input_fills_the_writer() {
    let mut kernels = Kernels::new();
    assert!(kernels.agree(UVA, "1 1\n*\n1 2\r\n.*\r\n".repeat(CHUNK / 6).as_bytes(), &[]));
    assert!(kernels.agree(LEETCODE, "1 1\n2 3\n".repeat(CHUNK / 2).as_bytes(), &[]));
}

#[test]
fn a_tall_field_with_untidy_rows_crosses_many_reads() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(3));
    for columns in [1, 3, 31] {
        let rows = 3 * CHUNK / (columns + 1);
        let mut input = format!("{rows} {columns}\n").into_bytes();
        let mut ending = "\n";
        for row in inputs::grid(&mut rng, rows, columns, *b"*.") {
            if rng.usize(..500) == 0 {
                ending = ["\n", "\n", "\r\n", "\r\n", " \n", "\n\n", "\r"][rng.usize(..7)];
            }
            input.extend(row.iter().chain(ending.as_bytes()));
        }
        assert!(kernels.agree(UVA, &input, &[4099]));
    }
}

/// The widest line is at the limit, so a load or store that strays past the margin is a panic.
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
    for ending in ["\n", "\r\n", " \n", ",\r"] {
        let fields = inputs::fields(&grids, ending);
        let lengths = (0..40_000).map(|n| if n % 9999 == 0 { WIDTH } else { 1 + n / 5000 });
        let pairs = inputs::pairs(&mut rng, lengths, ending);
        let pairs_answer = reference::pairs(&pairs, false).unwrap();
        for isa in every_isa() {
            for (mode, input, answer) in
                [(UVA, &fields, &fields_answer), (LEETCODE, &pairs, &pairs_answer)]
            {
                let mut output = Vec::new();
                let solved = Buffers::new(WIDTH).run(&mut &input[..], &mut output, |stream| {
                    solve_quickly(stream, mode, isa, &mut Squeezed::new())
                });
                assert!(solved.is_ok() && output == *answer, "{isa:?} {ending:?}");
            }
        }
    }
}
