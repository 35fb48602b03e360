//! Workers change nothing: output, fault and place are those of one thread.

use super::ahead::{Crew, solve};
use crate::api::mode::{Mode, PAIRS};
use crate::api::workspace::Workspace;
use crate::engine::tests::support::inputs;
use fastrand::Rng;
use std::io::{self, Cursor, Read};

/// Returns how many bytes the workers scored.
fn agree(workspace: &mut Workspace, input: &[u8], block: usize) -> u64 {
    let (mut alone, mut shared) = (Vec::new(), Vec::new());
    let expected = workspace
        .solve(Mode::Bulls(PAIRS), &mut &input[..], &mut alone)
        .err()
        .map(|error| error.to_string());
    // The first read ends after one pair, so that the workers get all the rest.
    let source = Cursor::new(input[..4].to_vec()).chain(Cursor::new(input[4..].to_vec()));
    let (result, scored) = solve(
        workspace,
        PAIRS,
        Crew { after: 0, block, workers: || 3 },
        source,
        &mut shared,
        &mut |_| {},
    );
    assert!(
        result.err().map(|error| error.to_string()) == expected && shared == alone,
        "in blocks of {block}: {}",
        input.escape_ascii()
    );
    scored
}

#[test]
fn a_fault_a_split_pair_or_a_new_spelling_at_every_place_near_a_boundary() {
    let mut workspace = Workspace::new();
    let spellings = ["12 21\n", "12 21\r\n", "12\r21\r\r", "\"12\",\"21\"\n", "12\n21\n"];
    let changes = [
        "x",
        "1",
        "\n",
        "12\n21\n",
        "12,\n21,\n",
        "12;21\n",
        "１２ 21\n",
        "secret=12\nguess=21\n",
        "secret,12,21\n",
        "\x1a",
    ];
    for (spelling, change) in
        spellings.iter().flat_map(|spelling| changes.map(|change| (spelling, change)))
    {
        let lines = spelling.repeat(240 / spelling.len());
        let (first, mut scored) = (if spelling.contains(',') { "1,1\n" } else { "1 1\n" }, 0);
        // Padding moves the change past the boundary at 128 a byte at a time.
        for (padding, cut) in (0..40).flat_map(|padding| [0, 2].map(|cut| (padding, cut))) {
            let (before, after) = lines.split_at(spelling.len() * (100 / spelling.len()) + cut);
            let input = format!("{first}{}{before}{change}{after}x", " ".repeat(padding));
            scored += agree(&mut workspace, input.as_bytes(), 64);
        }
        assert!(scored > 0, "{spelling:?} {change:?}");
    }
}

#[test]
fn workers_take_most_of_any_ascii_spelling() {
    let (mut workspace, mut rng) = (Workspace::new(), Rng::with_seed(1));
    for run in 0..60 {
        let lengths: Vec<usize> = (0..6000).map(|_| rng.usize(1..9)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        // An invisible character makes one item count as two.
        let start = ["1 1\n", "1 1\n1\u{200b}2 21\n"][run % 2].as_bytes();
        let mut input = [start, &inputs::untidy(&mut rng, &clean, false)].concat();
        assert!(agree(&mut workspace, &input, 1000) > input.len() as u64 / 2);
        let mut rest = input.split_off(4);
        inputs::damage(&mut rng, &mut rest);
        agree(&mut workspace, &[input, rest].concat(), rng.usize(1..300));
    }
}

#[test]
fn a_failed_read_comes_after_the_answers_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let source = (&b"1 1\n"[..]).chain(Cursor::new("1 1\n".repeat(999))).chain(Broken);
    let (mut output, crew) = (Vec::new(), Crew { after: 0, block: 100, workers: || 2 });
    let error =
        solve(&mut Workspace::new(), PAIRS, crew, source, &mut output, &mut |_| {}).0.unwrap_err();
    assert_eq!((error.kind(), error.line(), output.len()), (crate::ErrorKind::Read, 1001, 5000));
}

#[test]
fn the_steady_state_allocates_nothing() {
    let count = |pairs: usize| {
        let (source, mut workspace) =
            ((&b"1 1\n"[..]).chain(Cursor::new("12 21\n".repeat(pairs))), Workspace::new());
        let crew = Crew { after: 0, block: 600, workers: || 2 };
        allocation_counter::measure(|| {
            assert!(solve(&mut workspace, PAIRS, crew, source, &mut io::sink(), &mut |_| {}).1 > 0)
        })
        .count_total
    };
    // Each channel allocates the first time that a thread has to wait on it.
    assert!(count(500_000) <= count(500) + 4);
}
