use crate::harness::*;
use crate::solving::fixtures;
use crate::support::inputs;
use crate::support::thinning::assert_mixed;

#[test]
fn a_valid_input_gets_one_line_of_counts() {
    assert_eq!(hintstream("validate mines", SAMPLE).ok(), "valid: 2 fields, 31 cells, 5 mines\n");
    assert_eq!(
        hintstream("validate mines --judge atcoder", "1 1\n#\n").ok(),
        "valid: 1 field, 1 cell, 1 mine\n"
    );
    assert_eq!(hintstream("validate bulls", "0 0\n12 21\n").ok(), "valid: 2 pairs, 6 digits\n");
    assert_eq!(
        hintstream("validate bulls --judge aoj", "0123 0321\n0 0\n").ok(),
        "valid: 1 pair, 8 digits\n"
    );
}

#[test]
fn the_first_violation_is_named_with_its_place() {
    let too_long = "1".repeat(1001);
    let too_many = "1234 1234\n".repeat(12_001) + "0 0\n";
    for (options, input, place, words) in [
        ("mines", "", "1:1", "terminator"),
        ("mines", "1 1\n*\n", "3:1", "terminator"),
        ("mines", "1 1\n*\n0 0", "3:4", "expected LF"),
        ("mines", "0 0\n\n", "2:1", "an empty line; expected the end of input"),
        ("mines", "1  1\n", "1:3", "a space"),
        ("mines", "1\t1\n", "1:2", "a tab"),
        ("mines", "1 1\r\n", "1:4", "CRLF"),
        ("mines", "\u{feff}0 0\n", "1:1", "byte order mark"),
        ("mines", "01 1\n", "1:1", "leading zero"),
        ("mines", "101 1\n", "1:1", "more than 100 rows"),
        ("mines", "1 0\n", "1:3", "0 columns; expected 1 to 100"),
        ("mines", "1 2\n*\n", "2:2", "column 2 of 2"),
        ("mines", "1 2\n*..\n", "2:3", "LF after 2 cells"),
        ("mines", "1 2\n*\x1b\n", "2:2", "\\u{1b}"),
        ("mines --judge atcoder", "1 51\n", "1:3", "1 to 50"),
        ("mines --judge luogu", "1 1\n?\n0 0\n", "3:1", "the end of input"),
        ("bulls", "1 1", "1:4", "LF"),
        ("bulls", "1\n1\n", "1:2", "one space"),
        ("bulls", "1 1\n\n", "2:1", "an empty line"),
        ("bulls", "12 1\n", "1:4", "a guess of 1 digit"),
        ("bulls", &too_long, "1:1", "more than 1000 digits"),
        ("bulls --judge aoj", "1231 1234\n", "1:4", "repeated `1`"),
        ("bulls --judge aoj", "123 123\n", "1:1", "3 digits; expected 4"),
        ("bulls --judge aoj", "1234 1234\n", "2:1", "terminator"),
        ("bulls --judge aoj", &too_many, "12001:1", "at most 12000"),
    ] {
        hintstream(&format!("validate {options}"), input)
            .fails(1, &[&format!("<stdin>:{place}: found "), words]);
    }
}

#[test]
fn a_violation_is_found_anywhere_in_a_large_input() {
    let mut rng = fastrand::Rng::with_seed(2);
    for options in ["mines", "mines --rows 1..3 --cols 1..3", "bulls", "bulls --length 1..9"] {
        let (mode, clean) =
            (&options[..5], hintstream(&format!("gen {options} --bytes 300K"), "").ok());
        let counted = match mode {
            "mines" => format!(
                " {} cells, {} mines\n",
                clean.matches(['*', '.']).count(),
                clean.matches('*').count()
            ),
            _ => format!(
                " {} pairs, {} digits\n",
                clean.lines().count(),
                clean.matches(char::is_numeric).count()
            ),
        };
        assert!(hintstream(&format!("validate {mode}"), &clean).ok().ends_with(&counted));
        for _ in thinned(0..40) {
            let (mut input, at) = (clean.clone(), rng.usize(..clean.len()));
            let stray = ["x", " ", "\n", "\r"][rng.usize(..4)];
            if stray == "x" {
                input.replace_range(at..=at, stray)
            } else {
                input.insert_str(at, stray)
            }
            let line = clean[..at].matches('\n').count() + 1;
            let ran = hintstream(&format!("validate {mode}"), &input);
            // A line end may leave a valid line, and show only later.
            let is_placed = ran.err.contains(&format!("<stdin>:{line}:"));
            assert!(
                ran.code == Some(1) && (is_placed || stray == "\n"),
                "{options}, line {line}: {ran:?}"
            );
        }
    }
}

#[test]
fn untidy_and_malformed_fixtures_are_not_valid() {
    let mut refused = 0;
    for fixture in fixtures::all() {
        let folder = fixture.path.parent().unwrap();
        if (folder.ends_with("untidy")
            || folder.ends_with("typed")
            || folder.ends_with("malformed"))
            && !fixture.input.is_empty()
        {
            hintstream(&format!("validate {}", fixture.options()), &fixture.input)
                .fails(1, &["; expected "]);
            refused += 1;
        }
    }
    assert!(refused > 80, "{refused}");
}

#[test]
fn whatever_it_accepts_the_engine_solves() {
    let (mut rng, mut accepted) = (fastrand::Rng::with_seed(1), Vec::new());
    for (judge, mode) in judges() {
        let small = if mode == "mines" {
            "--rows 1..3 --cols 1..3 --count 1"
        } else {
            "--length 4 --count 2"
        };
        let clean = hintstream(&format!("gen {mode} --judge {judge} {small}"), "").ok();
        for _ in thinned(0..150) {
            let mut input = clean.clone().into_bytes();
            inputs::damage(&mut rng, &mut input);
            let is_valid = hintstream(&format!("validate {judge}"), &input).code == Some(0);
            accepted.push(is_valid);
            if is_valid {
                let answer = hintstream(&format!("{mode} --judge {judge}"), &input).ok();
                assert_eq!(answer.as_bytes(), naive_answer(judge, &input));
            }
        }
    }
    assert_mixed(&accepted, 10..57);
}
