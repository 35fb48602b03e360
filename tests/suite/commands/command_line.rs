use crate::harness::*;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

const COMMANDS: [&str; 10] =
    ["", "mines", "bulls", "bundle", "gen", "validate", "check", "test", "stress", "completions"];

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
    for name in COMMANDS.into_iter().chain(["gen mines", "uva"]) {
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
        ("a.in mines", "unexpected argument 'mines'"),
        ("gen uva --judge aoj", "two judges"),
        ("gen mines --seed soon", "`random`"),
        ("completions dos", "bash"),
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
    for (judge, mode) in judges() {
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
    for (judge, mode) in judges() {
        let input = hintstream(&format!("gen --judge {judge}"), "").ok();
        assert_eq!(input, hintstream(&format!("gen {mode} --judge {judge}"), "").ok());
        let answer = hintstream(&format!("{mode} --judge {judge}"), &input).ok();
        assert_eq!(hintstream(&format!("--judge {judge}"), &input).ok(), answer);
        has(&hintstream(&format!("validate --judge={judge} -"), &input).ok(), &["valid: "]);
    }
}

#[test]
fn a_first_try_ends_with_the_command_that_works() {
    let folder = folder_of(&[("a.c", C), ("299.c", LEETCODE_C), ("test/a.txt", "")]);
    let in_folder = |arguments: &str| run(command(arguments).current_dir(&folder), &b""[..]);
    for (typed, code, meant) in [
        ("a.c", 1, "test mines a.c"),
        ("mines a.c", 1, "test mines a.c"),
        ("test a.c", 2, "test mines a.c"),
        ("test a.c mines", 2, "test mines a.c"),
        ("stress a.c", 2, "test mines a.c"),
        ("test --runs 1 a.c", 2, "test mines --runs 1 a.c"),
        ("dotcpp a.c", 1, "test dotcpp a.c"),
        ("--judge dotcpp a.c", 1, "test --judge dotcpp a.c"),
        ("test 299.c", 2, "test bulls 299.c"),
    ] {
        let ran = in_folder(typed);
        let is_offered =
            (ran.out.clone() + &ran.err).ends_with(&format!("\n  hintstream {meant}\n"));
        assert!(ran.code == Some(code) && is_offered, "{typed}: {ran:?}");
        if is_full() && (meant != "test mines a.c" || typed == "a.c") {
            has(&in_folder(meant).ok(), &["accepted"]);
        }
    }
    for typed in ["test mines gone.c", "gone.in", "test", "gone.c", "test gone.c", "a.c gone.c"] {
        assert!(!in_folder(typed).err.contains("try:"), "{typed}");
    }
    in_folder("test").fails(2, &["<MODE>"]);
    in_folder("test --judge uva test").fails(2, &["not tested: test: "]);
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
    has(&run(test.args([HINTSTREAM.as_str(), "mines"]), &b""[..]).ok(), &["accepted"]);
    hintstream("test -- true --judge uva", "").fails(2, &["<MODE>"]);
}

#[test]
fn a_judge_stands_for_its_mode_by_any_of_its_names() {
    for (judge, others) in [
        ("uva", ["UVa", "10189"]),
        ("dotcpp", ["DOTCPP", "1096"]),
        ("luogu", ["P2670", "p2670"]),
        ("atcoder", ["AtCoder", "abc075_b"]),
        ("leetcode", ["LeetCode", "299"]),
        ("aoj", ["AOJ", "0226"]),
    ] {
        let input = hintstream(&format!("gen --judge {judge}"), "").ok();
        let answer = hintstream(&format!("--judge {judge}"), &input).ok();
        let submission = hintstream(&format!("bundle {judge}"), "").ok();
        for name in others.into_iter().chain([judge]) {
            for form in [name.to_string(), format!("--judge {name}")] {
                assert_eq!(hintstream(&format!("gen {form}"), "").ok(), input, "{form}");
                assert_eq!(hintstream(&form, &input).ok(), answer, "{form}");
                assert_eq!(hintstream(&format!("bundle {form}"), "").ok(), submission, "{form}");
                has(&hintstream(&format!("validate {form}"), &input).ok(), &["valid: "]);
            }
        }
    }
    assert_eq!(hintstream("Mines", SAMPLE).ok(), SAMPLE_ANSWER);
    has(&on_script(command("test DotCpp --runs 0"), "exec \"$0\"").0.ok(), &["for dotcpp"]);
}

#[test]
fn a_file_that_is_named_like_a_judge_or_a_mode_is_still_a_file() {
    let folder =
        folder_of(&[("299", SAMPLE), ("Mines", SAMPLE), ("aoj/a", ""), ("minesweeper/a", "")]);
    let in_folder = |arguments: &str| run(command(arguments).current_dir(&folder), &b""[..]);
    for arguments in ["299", "--judge uva 299", "uva 299", "Mines"] {
        assert_eq!(in_folder(arguments).ok(), SAMPLE_ANSWER, "{arguments}");
    }
    has(&in_folder("validate --judge uva 299").ok(), &["valid: "]);
    let rows = in_folder("test --judge uva --format json aoj minesweeper").rows();
    assert!(rows.iter().map(|row| row.text("file")).eq(["aoj", "minesweeper"]));
}

#[test]
fn a_language_has_its_usual_names() {
    for (name, other) in [("cpp", "c++"), ("cpp", "C++"), ("python", "py"), ("java", "Java")] {
        let bundle = |name| hintstream(&format!("bundle uva --lang {name}"), "").ok();
        assert_eq!(bundle(other), bundle(name));
    }
}

#[test]
fn a_mistyped_word_is_answered_with_the_nearest() {
    for (typed, meant) in [
        ("tset mines a.c", "'test'"),
        ("chekc mines a b", "'check'"),
        ("bundel uva", "'bundle'"),
        ("generate mines", "'gen'"),
        ("mnies", "'mines'"),
        ("gen luogo", "'luogu'"),
        ("gen mines --sede 2", "'--seed'"),
    ] {
        hintstream(typed, "").fails(2, &["similar", meant]);
    }
}

#[test]
fn each_command_has_an_example_that_works_and_help_that_fits() {
    let folder =
        folder_of(&[("fields.in", SAMPLE), ("fields.out", SAMPLE_ANSWER), ("solution.c", C)]);
    for name in ["solution", "hintstream"] {
        std::os::unix::fs::symlink(HINTSTREAM.as_str(), folder.path().join(name)).unwrap();
    }
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut tried = std::collections::HashSet::new();
    for name in COMMANDS {
        let help = run(command(name).arg("--help").env("COLUMNS", "60"), &b""[..]).ok();
        let (options, examples) = help.split_once("\nExample").unwrap();
        let mut lines = options.lines().filter(|line| !line.starts_with("Usage"));
        assert!(lines.all(|line| line.len() <= 60), "{help}");
        let help = hintstream(&format!("{name} --help"), "").ok();
        assert!(examples.contains(&format!("hintstream {name}")), "{help}");
        let examples = help.split_once("\nExample").unwrap().1.lines().skip(1);
        for example in examples.filter(|example| tried.insert(example.to_string())) {
            let mut shell = Command::new("sh");
            run(shell.args(["-c", example]).env("PATH", &path).current_dir(&folder), &b""[..]).ok();
        }
    }
}

#[test]
fn bash_completes_commands_options_and_judges() {
    let script = hintstream("completions bash", "").ok();
    for (typed, completed) in [
        ("te", "test"),
        ("test --ca", "--cases"),
        ("test lu", "luogu"),
        ("gen --judge at", "atcoder"),
        ("--judge do", "dotcpp"),
        ("bundle uva --lang ja", "java"),
    ] {
        let complete = format!(
            "{script}
            COMP_WORDS=(hintstream {typed})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _hintstream hintstream \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD - 1]}}\"
            echo \"${{COMPREPLY[@]}}\""
        );
        assert_eq!(run(&mut Command::new("bash"), complete.as_bytes()).ok().trim_end(), completed);
    }
}

#[test]
fn check_ignores_the_answer_that_oj_passes() {
    let check = |output: &str, answer: &str| {
        hintstream(&format!("check uva testdata/uva/sample.in {output} {answer}"), "").code
    };
    assert_eq!(check("testdata/uva/sample.out", "no/such.out"), Some(0));
    assert_eq!(check("testdata/uva/diagonals.out", "testdata/uva/diagonals.out"), Some(1));
}

#[test]
fn a_random_seed_is_said_and_makes_the_input_again() {
    let [one, other] = [(); 2].map(|()| hintstream("gen mines --seed random", ""));
    assert_ne!(one.out, other.out);
    let seed = one.err.strip_prefix("hintstream: seed ").unwrap();
    assert_eq!(hintstream(&format!("gen mines --seed {seed}"), "").ok(), one.out);
}
