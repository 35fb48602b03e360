//! Released behaviour that scripts and programs rely on. These expectations never change.

use crate::harness::*;
use hintstream::{Error, ErrorKind, Hint, Workspace, score};

#[test]
fn the_library_keeps_its_types_and_their_traits() {
    fn shared<T: Send + Sync + Unpin + std::fmt::Debug + 'static>(_: &T) {}
    fn value<T: Copy + Eq + std::hash::Hash>(_: T) {}
    let error: Error = score(b"12", String::from("1")).unwrap_err();
    shared(&Workspace::default());
    shared(&error);
    value(error.kind());
    value(Hint { bulls: 0, cows: 0 });
    assert!(std::error::Error::source(&error).is_none());
}

#[test]
fn each_fault_keeps_its_kind_and_place() {
    use ErrorKind::*;
    let found = |error: Error| (error.kind(), error.line(), error.column());
    assert_eq!(found(score("12", "123").unwrap_err()), (Length, 1, 4));
    let mut workspace = Workspace::new();
    for (input, expected) in [
        ("1 x", (Header, 1, 3)),
        ("Title\n", (Header, 1, 1)),
        ("1 16777217", (TooLarge, 1, 3)),
        ("1 1\nx", (Character, 2, 1)),
        ("1 2\n*\n", (Length, 2, 2)),
        ("2 1\n*\n", (Incomplete, 3, 1)),
    ] {
        let error = workspace.solve_fields(input.as_bytes(), Vec::new()).unwrap_err();
        assert_eq!(found(error), expected, "{input}");
    }
    for (input, expected) in [
        ("1 x", (Character, 1, 3)),
        ("Title\n", (Character, 1, 1)),
        ("1 12", (Length, 1, 3)),
        ("1", (Incomplete, 1, 1)),
        ("1 1 1", (Surplus, 1, 5)),
    ] {
        let error = workspace.solve_pairs(input.as_bytes(), Vec::new()).unwrap_err();
        assert_eq!(found(error), expected, "{input}");
    }
}

#[test]
fn a_file_with_the_name_of_a_command_needs_a_path_or_a_mode() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("test"), SAMPLE).unwrap();
    let in_folder = |arguments| run(command(arguments).current_dir(&folder), &b""[..]);
    for arguments in ["./test", "--judge uva ./test", "mines test", "-- test"] {
        assert_eq!(in_folder(arguments).ok(), SAMPLE_ANSWER);
    }
    for arguments in ["test", "test --judge dotcpp"] {
        in_folder(arguments).fails(2, &["Usage: hintstream test"]);
    }
}

#[test]
fn the_judge_may_stand_before_the_command_and_the_later_one_wins() {
    assert_eq!(hintstream("--judge luogu validate mines", "1 1\n?\n").code, Some(0));
    assert_eq!(hintstream("--judge luogu mines --judge atcoder", "1 2\n#.\n").ok(), "#1\n");
    assert_eq!(hintstream("gen --seed=3 --judge=aoj bulls --count 1", "").ok().len(), 14);
}

#[test]
fn the_corner_cases_keep_their_start() {
    assert!(hintstream("gen mines --edge", "").ok().starts_with("1 1\n.\n1 1\n*\n1 2\n**\n"));
    assert!(hintstream("gen bulls --edge", "").ok().starts_with("1 1\n1 0\n0 0\n9 9\n01 00\n"));
    assert_eq!(hintstream("gen mines --edge --judge luogu --seed 3", "").ok(), "2 1\n?\n*\n");
    assert_eq!(hintstream("gen mines --edge --judge luogu --seed 27", "").ok(), "2 1\n?\n*\n");
}

#[test]
fn reports_keep_their_first_words() {
    let checked = hintstream("check mines testdata/uva/sample.in -", SAMPLE_ANSWER);
    assert_eq!(checked.ok(), "accepted: 2 fields\n");
    let mut stress = command("stress bulls --runs 2 --seed 9 --timeout 30 --");
    let passed = run(stress.args([HINTSTREAM.as_str(), "bulls"]), &b""[..]).ok();
    has(&passed, &["passed: ", " corner cases and 2 random inputs, seed 9\n"]);
    assert!(hintstream("bundle", "").ok().starts_with("uva       UVa 10189, Minesweeper     "));
}
