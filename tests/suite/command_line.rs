use crate::harness::{HINTSTREAM, SAMPLE, SAMPLE_ANSWER, command, has, hintstream, run};
use crate::judges::JUDGES;
use crate::languages::LEETCODE_C;
use crate::solutions::{C, PAIRS, folder_of};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

#[test]
fn every_way_to_name_the_input() {
    for arguments in ["", "-", "mines", "mines -", "--judge uva", "mines --judge dotcpp"] {
        assert_eq!(hintstream(arguments, SAMPLE).ok(), SAMPLE_ANSWER, "{arguments}");
    }
    for arguments in ["testdata/uva/sample.in", "mines testdata/uva/sample.in"] {
        assert_eq!(hintstream(arguments, "").ok(), SAMPLE_ANSWER, "{arguments}");
    }
    assert_eq!(hintstream("bulls", "1807 7810").ok(), "1A3B\n");
    assert_eq!(hintstream("--judge aoj bulls", "1807 7810").ok(), "1 3\n");
}

#[test]
fn help_and_version_work_everywhere() {
    for name in
        ["", "mines", "bulls", "bundle", "gen", "validate", "check", "test", "stress", "gen mines"]
    {
        has(&hintstream(&format!("{name} --help"), "").ok(), &["Usage: hintstream"]);
        assert_eq!(
            hintstream(&format!("{name} --version"), "").ok(),
            format!("hintstream {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn wrong_usage_is_exit_code_2() {
    for (arguments, words) in [
        ("--fast", "--fast"),
        ("mines a b", "'b'"),
        ("a.in mines", "after the command"),
        ("mines --judge spoj", "luogu"),
        ("mines no/such.in", "no/such.in: cannot open"),
        ("mines testdata", "testdata: cannot read"),
        ("gen", "<MODE>"),
        ("check mines - -", "only one"),
        ("stress mines", "<COMMAND>"),
        ("stress mines --timeout 0 -- true", "positive"),
        ("bundle aoj --lang go", "python"),
        ("bundle --lang c", "<JUDGE>"),
    ] {
        let ran = hintstream(arguments, "");
        ran.fails(2, &[words]);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_judge_of_the_other_mode_is_wrong_usage() {
    for &(judge, mode) in JUDGES.iter() {
        let other = if mode == "mines" { "bulls" } else { "mines" };
        for (before, after) in
            [("", ""), ("gen", ""), ("validate", ""), ("check", "a b"), ("stress", "-- true")]
        {
            hintstream(&format!("{before} {other} --judge {judge} {after}"), "")
                .fails(2, &[judge, "other mode"]);
        }
    }
}

#[test]
fn a_diagnostic_names_the_file_as_text() {
    hintstream("testdata/uva/malformed/zero-rows.in", "")
        .fails(1, &["hintstream: testdata/uva/malformed/zero-rows.in:1:1: "]);
    run(command("").arg(OsStr::from_bytes(b"a\xff\x1b.in")), &b""[..])
        .fails(2, &["a\\xff\\u{1b}.in"]);
}

#[test]
fn a_judge_implies_its_mode() {
    for &(judge, mode) in JUDGES.iter() {
        let input = hintstream(&format!("gen --judge {judge}"), "").ok();
        assert_eq!(input, hintstream(&format!("gen {mode} --judge {judge}"), "").ok());
        let answer = hintstream(&format!("{mode} --judge {judge}"), &input).ok();
        assert_eq!(hintstream(&format!("--judge {judge}"), &input).ok(), answer);
        has(&hintstream(&format!("validate --judge={judge} -"), &input).ok(), &["valid: "]);
    }
}

#[test]
fn a_first_try_ends_with_the_command_that_works() {
    let folder =
        folder_of(&[("a.c", C), ("pairs.c", PAIRS), ("299.c", LEETCODE_C), ("test/a.c", C)]);
    let in_folder = |arguments: &str| run(command(arguments).current_dir(&folder), &b""[..]);
    for (typed, code, meant) in [
        ("a.c", 1, "test mines a.c"),
        ("mines a.c", 1, "test mines a.c"),
        ("test a.c", 2, "test mines a.c"),
        ("test a.c mines", 2, "test mines a.c"),
        ("tset mines a.c", 2, "test mines a.c"),
        ("stress a.c", 2, "test mines a.c"),
        ("test minesweeper --runs 1 a.c", 2, "test mines --runs 1 a.c"),
        ("--judge dotcpp a.c", 1, "test --judge dotcpp a.c"),
        ("test 299.c", 2, "test bulls 299.c"),
        ("test mines pairs.c", 1, "test bulls pairs.c"),
        ("test mines 299.c", 1, "test bulls 299.c"),
        ("test bulls a.c", 1, "test mines a.c"),
    ] {
        let ran = in_folder(typed);
        let is_offered =
            (ran.out.clone() + &ran.err).ends_with(&format!("\n  hintstream {meant}\n"));
        assert!(ran.code == Some(code) && is_offered, "{typed}: {ran:?}");
        if meant != "test mines a.c" || typed == "a.c" {
            has(&in_folder(meant).ok(), &["accepted"]);
        }
    }
    for typed in ["test mines gone.c", "gone.in", "test"] {
        assert!(!in_folder(typed).err.contains("try:"), "{typed}");
    }
    in_folder("test").fails(2, &["<MODE>"]);
    has(&in_folder("test --judge uva test").ok(), &["accepted"]);
}

#[test]
fn bundle_takes_the_judge_as_the_other_commands_do() {
    let java = hintstream("bundle uva --lang java", "").ok();
    assert_eq!(hintstream("bundle --judge uva --lang java", "").ok(), java);
    hintstream("bundle uva --judge aoj", "").fails(2, &["cannot be used with"]);
}

#[test]
fn a_commands_own_words_are_not_taken_for_ours() {
    let mut test = command("test --judge uva --runs 0 --");
    has(&run(test.args([HINTSTREAM, "mines"]), &b""[..]).ok(), &["accepted"]);
    hintstream("test -- true --judge uva", "").fails(2, &["<MODE>"]);
}
