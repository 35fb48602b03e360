//! A file of pairs gives exactly its pairs, or an error after only right hints.

use super::differential::{Kernels, LEETCODE};
use super::support::tables::{DAMAGES, FORMS, table};
use super::support::thinning::{assert_mixed, thinned};
use crate::{ErrorKind, Workspace};
use fastrand::Rng;

#[test]
fn known_pairs_in_any_layout_and_spelling_with_one_damaged() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for (form, damage) in FORMS.into_iter().flat_map(|form| DAMAGES.map(|damage| (form, damage))) {
        for _ in thinned(0..400) {
            let table = table(&mut rng, form, damage);
            let (output, error) =
                kernels.outcome(LEETCODE, table.text.as_bytes(), &[rng.usize(1..300)]);
            table.check(&output, error);
        }
    }
}

#[test]
fn each_fault_of_layout_has_its_kind_and_place() {
    use ErrorKind::*;
    let mut workspace = Workspace::new();
    for (input, expected) in [
        ("1 1\n2\n", (Incomplete, 2, 1)),
        ("1\n1\n2 2", (Surplus, 3, 3)),
        ("secret=1 guess=1\n2 2", (Incomplete, 2, 1)),
        ("1 1\nsecret=2 guess=2", (Surplus, 2, 8)),
        ("a,b,c\n1,1", (Header, 1, 1)),
        ("n,secret,guess\n1,2,3,4", (Surplus, 2, 7)),
        ("n,secret,guess,m\n１,2,3", (Incomplete, 2, 1)),
        ("secret,guess,n\n1,2,\"a\" b", (Character, 2, 5)),
        ("\"a\r\nb\",secret,guess\r\nx,1,y", (Character, 3, 5)),
        ("n,secret,guess\n\"一\n二\",1,x", (Character, 3, 6)),
    ] {
        let error = workspace.solve_pairs(input.as_bytes(), Vec::new()).unwrap_err();
        assert_eq!((error.kind(), error.line(), error.column()), expected, "{input}");
    }
}

#[test]
fn comments_and_other_columns_may_be_of_any_length_and_hold_any_bytes() {
    let bytes: Vec<u8> = (0..=255).filter(|byte| !b"\r\n\",\x1a".contains(byte)).collect();
    let long = bytes.repeat(1200);
    let input = [b"# ", &long[..], b"\nn,secret,guess\nx", &long, b",12,21\n# ", &long, b"\n,1,1"];
    let outcome = Kernels::new().outcome(LEETCODE, &input.concat(), &[1000]);
    assert_eq!(outcome, (b"0A2B\n1A0B\n".into(), None));
}

#[test]
fn marks_make_a_comment_only_before_a_space_or_a_line_end() {
    let mut kernels = Kernels::new();
    for count in (1..200).chain([4095, 4096]) {
        let marks = "#".repeat(count);
        for (head, row) in [("", "1,1"), ("", "secret=1,guess=1"), ("n,secret,guess\n", ",1,1")] {
            let rows = format!("{row}\n").repeat(3);
            let mut hints = |line: &str| {
                let input = format!("{head}{rows}{marks}{line}\n{rows}");
                let (output, error) = kernels.outcome(LEETCODE, input.as_bytes(), &[]);
                (output.len() / 5, error.is_none())
            };
            assert_eq!([hints(""), hints(&format!(" {row}"))], [(6, true); 2]);
            assert_eq!(hints(row), if head.is_empty() { (3, false) } else { (7, true) });
        }
    }
    let input = format!("1 1\n1 1\n{}\n1 1\n", "#".repeat(5000));
    assert!(kernels.outcome(LEETCODE, input.as_bytes(), &[]).1.unwrap().starts_with("3:1: "));
}

#[test]
fn a_short_row_is_refused_only_if_two_other_neighbours_could_be_the_pair() {
    const CELLS: [&str; 9] = ["", "x", "1", "12", "\"12\"", " ='12'", "１２", "1 2", "12x"];
    let digits = |cell: &str| {
        [0, 0, 1, 2, 2, 2, 2, 0, 0][CELLS.iter().position(|one| *one == cell).unwrap()]
    };
    let mut kernels = Kernels::new();
    for (one, other) in CELLS.iter().flat_map(|&one| CELLS.map(|other| (one, other))) {
        let are_alike = digits(one) > 0 && digits(one) == digits(other);
        for (header, row, is_refused) in [
            ("a,b,secret,guess,c", format!("{one},{other},34,56"), are_alike || digits(other) == 2),
            (
                "a,secret,guess,b,c",
                format!("{one},34,56,{other}"),
                digits(one) == 2 || digits(other) == 2,
            ),
            (
                "secret,a,guess,b,c",
                format!("34,{one},56,{other}"),
                digits(one) == 2 || digits(other) == 2,
            ),
        ] {
            let input = format!("{header}\n7,7,7,7,7\n{row},\n{row}\n7,7,7,7,7\n");
            let (output, error) = kernels.outcome(LEETCODE, input.as_bytes(), &[]);
            let expected = if is_refused { "1A0B\n0A0B\n" } else { "1A0B\n0A0B\n0A0B\n1A0B\n" };
            assert_eq!(
                (&output[..], error.is_some()),
                (expected.as_bytes(), is_refused),
                "{input}"
            );
        }
    }
}

#[test]
fn a_header_is_found_under_eight_titles_and_no_more() {
    let mut kernels = Kernels::new();
    for title in ["Title", "Spring 2024", "2024-03-01"] {
        let mut solve = |count: usize| {
            let input = format!("{title}\r\n\r\n").repeat(count) + "n,secret,guess\n1,12,21\n";
            kernels.outcome(LEETCODE, input.as_bytes(), &[1, 7])
        };
        assert_eq!(solve(8), (b"0A2B\n".into(), None));
        assert!(matches!(solve(9), (output, Some(_)) if output.is_empty()));
    }
}

/// A few shapes of line, each repeated, so that frames are learnt in every layout.
#[test]
fn shortcuts_change_nothing_in_any_mix_of_labels_and_cells() {
    const PARTS: [&str; 17] = [
        "@",
        "@",
        "@",
        "'@'",
        ",@",
        " @",
        ",",
        ";",
        "\n",
        "\n",
        "\r",
        "secret ",
        "guess:",
        "input ",
        "secret,guess",
        "No,",
        "#",
    ];
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(4));
    let mut valid = Vec::new();
    for run in thinned(0..20_000) {
        let mut text = ["", "", "", "No,secret,guess\n"][run / 2 % 4].to_string();
        for _ in 0..rng.usize(1..4) {
            let shape: String = (0..rng.usize(1..6)).map(|_| PARTS[rng.usize(..17)]).collect();
            for length in (0..rng.usize(1..12)).map(|line| 1 + line / 2 % 2) {
                let digits: String = (0..length).map(|_| rng.digit(10)).collect();
                text += &(shape.replace('@', &digits) + "\n");
            }
        }
        let mode = super::differential::BULLS[run % 2];
        valid.push(kernels.agree(mode, text.as_bytes(), &[rng.usize(1..60)]));
    }
    assert_mixed(&valid, 5..75);
}
