//! The library, as a game's author would call it.

use crate::support::inputs;
use hintstream::{Error, ErrorKind, Hint, Workspace, count_neighbours, score};
use std::io;
use std::panic::catch_unwind;

#[test]
fn every_cell_gets_the_count_of_its_eight_neighbours() {
    let mut rng = fastrand::Rng::with_seed(1);
    let shapes = (1..8).flat_map(|rows| [1, 2, 3, 9, 300].map(|columns| (rows, columns)));
    for (rows, columns) in shapes {
        let grid = inputs::grid(&mut rng, rows, columns, *b"*.");
        let mines: Vec<bool> = grid.concat().iter().map(|&cell| cell == b'*').collect();
        let mut counts = vec![0xff; mines.len()];
        count_neighbours(&mines, columns, &mut counts);
        let are_neighbours = |one: usize, other: usize| {
            (one / columns).abs_diff(other / columns).max((one % columns).abs_diff(other % columns))
                == 1
        };
        for (cell, &count) in counts.iter().enumerate() {
            let near =
                (0..mines.len()).filter(|&other| mines[other] && are_neighbours(cell, other));
            assert_eq!(usize::from(count), near.count(), "cell {cell} of {rows}×{columns}");
        }
    }
}

#[test]
fn lengths_that_do_not_fit_are_a_panic() {
    let fits = |cells: usize, columns: usize, out: usize| {
        catch_unwind(|| count_neighbours(&vec![false; cells], columns, &mut vec![0; out])).is_ok()
    };
    assert!(fits(6, 3, 6) && fits(0, 3, 0) && fits(0, 0, 0));
    assert!(!fits(6, 3, 5) && !fits(6, 3, 9) && !fits(6, 4, 6) && !fits(6, 0, 6) && !fits(0, 1, 1));
}

#[test]
fn hints_have_a_default_an_order_and_a_width() {
    let hint = |bulls, cows| Hint { bulls, cows };
    assert_eq!(Hint::default(), hint(0, 0));
    assert!(hint(0, 4) < hint(1, 0) && hint(1, 0) < hint(1, 1));
    assert_eq!(
        format!("[{0:6}][{0:>6}][{0:-^8}][{0:2}]", hint(1, 3)),
        "[1A3B  ][  1A3B][--1A3B--][1A3B]"
    );
    assert_eq!(hint(usize::MAX, usize::MAX).to_string(), format!("{0}A{0}B", usize::MAX));
}

#[test]
fn an_error_converts_into_an_io_error() {
    let malformed = io::Error::from(score("12", "1x").unwrap_err());
    assert_eq!(malformed.kind(), io::ErrorKind::InvalidData);
    assert_eq!(malformed.to_string(), "1:5: found `x`; expected a digit");
    assert_eq!(malformed.downcast::<Error>().unwrap().kind(), ErrorKind::Character);
    let full = Workspace::new().solve_pairs(&b"1 1"[..], &mut [0; 2][..]).unwrap_err();
    assert_eq!(io::Error::from(full).kind(), io::ErrorKind::WriteZero);
}

#[test]
fn debug_shows_the_kind_the_place_and_the_message() {
    assert_eq!(
        format!("{:?}", score("12", "1x").unwrap_err()),
        r#"Error { kind: Character, line: 1, column: 5, message: "1:5: found `x`; expected a digit" }"#
    );
}

#[test]
fn a_read_that_fails_at_any_byte_is_never_taken_for_the_end() {
    struct Broken;
    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let mut workspace = Workspace::new();
    for input in
        ["Title\n# c\n12 21\n", "secret: 12\nguess: 21\n", "secret,guess,n\n12,21,\"a\nb\"\n"]
    {
        for end in 0..=input.len() {
            let (source, mut output) =
                (io::Read::chain(&input.as_bytes()[..end], Broken), Vec::new());
            let error = workspace.solve_pairs(source, &mut output).unwrap_err();
            let finished = if end == input.len() { "0A2B\n" } else { "" };
            assert_eq!(
                (error.kind(), &output[..]),
                (ErrorKind::Read, finished.as_bytes()),
                "{:?}",
                &input[..end]
            );
        }
    }
}
