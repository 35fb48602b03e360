use crate::harness::{JUDGES, SAMPLE, SAMPLE_ANSWER, command, has, hintstream, run};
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
