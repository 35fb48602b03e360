use super::differential::{Kernels, MINES, UVA, every_isa};
use super::support::inputs::{self, Grid};
use super::support::oracle;
use super::support::thinning::{assert_mixed, thinned};
use crate::engine::workspace::{Mode, Workspace};
use fastrand::Rng;

#[test]
fn every_width_to_200_in_every_format() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for columns in 1..=200 {
        for ending in ["\n", "\r\n"] {
            let grids =
                [1, 2, 3, 4, 5, 9, 33].map(|rows| inputs::grid(&mut rng, rows, columns, *b"*."));
            assert!(kernels.agree(UVA, &inputs::fields(&grids, ending), &[701]));
            for (format, symbols) in [(MINES[1], b"*?"), (MINES[2], b"#.")] {
                assert!(kernels.agree(
                    format,
                    &inputs::fields(&[inputs::grid(&mut rng, 7, columns, *symbols)], ending),
                    &[]
                ));
            }
        }
    }
}

#[test]
fn every_small_shape() {
    let mut rng = Rng::with_seed(2);
    let grids: Vec<Grid> = (0..70 * 12)
        .map(|shape| inputs::grid(&mut rng, 1 + shape / 12, 1 + shape % 12, *b"*."))
        .collect();
    for ending in ["\n", "\r\n"] {
        assert!(Kernels::new().agree(UVA, &inputs::fields(&grids, ending), &[]));
    }
}

#[test]
fn all_512_neighbourhoods_at_every_lane() {
    let mut kernels = Kernels::new();
    for offset in thinned(0..66) {
        let row = |bits: usize| {
            [
                vec![b'.'; offset],
                [1, 2, 4].map(|bit| if bits & bit > 0 { b'*' } else { b'.' }).to_vec(),
            ]
            .concat()
        };
        let grids: Vec<Grid> =
            (0..512).map(|bits| vec![row(bits), row(bits >> 3), row(bits >> 6)]).collect();
        assert!(kernels.agree(UVA, &inputs::fields(&grids, "\n"), &[]));
    }
}

#[test]
fn every_other_byte_is_refused_at_every_lane() {
    let mut kernels = Kernels::new();
    // A whole field, and one that is solved as a run of rows; each fills more than two turns.
    for (format, symbols, ending) in
        [(UVA, b"*.", "\n"), (UVA, b"*.", "\r\n"), (MINES[2], b"#.", "\n")]
    {
        let rows = if format == UVA { 4 } else { 6 };
        let clean =
            inputs::fields(&[inputs::grid(&mut Rng::with_seed(4), rows, 33, *symbols)], ending);
        assert!(symbols.iter().all(|symbol| clean.contains(symbol)));
        for at in 0..clean.len() {
            for byte in inputs::byte_values(at) {
                let mut input = clean.clone();
                input[at] = byte;
                let is_valid = kernels.agree(format, &input, &[]);
                if symbols.contains(&clean[at]) {
                    assert_eq!(is_valid, symbols.contains(&byte));
                }
            }
        }
    }
}

/// The parser reads the first header, and the fast path those after it.
#[test]
fn every_byte_at_every_place_of_a_later_header() {
    let mut kernels = Kernels::new();
    for field in ["2 3\n*..\n...\n", "1 12\r\n*...........\r\n"] {
        for (at, byte) in (0..6).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut input = field.repeat(12).into_bytes();
            input[2 * field.len() + at] = byte;
            kernels.agree(UVA, &input, &[]);
        }
    }
}

#[test]
fn a_wide_row_refuses_a_stray_byte_at_every_lane() {
    let mut kernels = Kernels::new();
    let clean = inputs::fields(&[inputs::grid(&mut Rng::with_seed(4), 2, 17_000, *b"*.")], "\n");
    for (at, byte) in thinned((0..=255).filter(|byte| !b"*.".contains(byte)).enumerate()) {
        for at in [8 + at, 16_800 + at % 200] {
            let mut input = clean.clone();
            input[at] = byte;
            assert!(!kernels.agree(UVA, &input, &[]));
        }
    }
}

#[test]
fn the_rows_written_of_a_broken_field_are_right() {
    let grid = inputs::grid(&mut Rng::with_seed(4), 30, 40, *b"*.");
    let clean = inputs::fields(std::slice::from_ref(&grid), "\n");
    let answer = oracle::fields_answer(&[grid], b'*', true);
    for mut workspace in every_isa().map(Workspace::with) {
        for row in 0..30_usize {
            let (mut input, mut output) = (clean.clone(), Vec::new());
            input["30 40\n".len() + row * 41 + row] = b'x';
            let error = workspace.solve_fields(&input[..], &mut output).unwrap_err();
            assert_eq!((error.line(), error.column()), (row as u64 + 2, row as u64 + 1));
            // A row's hints wait for the row below it, and the label waits for the first hints.
            let written = if row < 2 { 0 } else { "Field #1:\n".len() + (row - 1) * 41 };
            assert_eq!(output, answer[..written]);
        }
    }
}

#[test]
fn untidy_fields_of_every_width() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(6));
    for columns in thinned(1..=200).chain([1000, 16_384, 16_385]) {
        let grids = [1, 2, 3, 9, 40].map(|rows| inputs::grid(&mut rng, rows, columns, *b"*."));
        let mut input = inputs::untidy(&mut rng, &inputs::fields(&grids, "\n"), true);
        assert!(kernels.agree(UVA, &input, &[rng.usize(60..3000)]));
        inputs::damage(&mut rng, &mut input);
        kernels.agree(UVA, &input, &[rng.usize(60..3000)]);
    }
}

#[test]
fn damaged_fields_are_read_as_the_naive_reader_reads_them() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(5));
    let mut valid = Vec::new();
    for run in thinned(0..9000) {
        let Mode::Mines(format) = MINES[run % 3] else { unreachable!() };
        let count = if format.many { rng.usize(1..4) } else { 1 };
        let mut grid = || {
            let (rows, columns) = (rng.usize(1..8), rng.usize(1..14));
            inputs::grid(&mut rng, rows, columns, [format.mine, format.safe])
        };
        let grids: Vec<Grid> = (0..count).map(|_| grid()).collect();
        let mut input = inputs::fields(&grids, ["\n", "\r\n", "\r", " "][rng.usize(..4)]);
        if rng.usize(..2) == 1 {
            input.extend(b"0 0\n");
        }
        if run % 2 == 0 {
            input = inputs::untidy(&mut rng, &inputs::fields(&grids, "\n"), true);
        }
        inputs::damage(&mut rng, &mut input);
        valid.push(kernels.agree(MINES[run % 3], &input, &[1, rng.usize(2..40)]));
    }
    assert_mixed(&valid, 22..78);
}
