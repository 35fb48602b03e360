//! A count is exact or empty, and what a report calls right or wrong is so when it is run again.

use crate::compilers::build;
use crate::harness::{HINTSTREAM, Ran, command, has, hintstream, run, under};
use crate::solutions::{
    C, PAIRS, PYTHON, SCATTER, edited, folder_of, gets, rows, starting_with, summary, test,
};
use serde_json::Value;
use std::path::Path;

fn counts(row: &str) -> [Option<u64>; 2] {
    let row: Value = serde_json::from_str(row).unwrap();
    ["passed", "right_values"].map(|key| row[key].as_u64())
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn inputs_after_a_hang_have_the_whole_limit() {
    // It hangs on the first input, and takes half of its second on each of the largest.
    let source = starting_with(
        "long size = lseek(0, 0, SEEK_END); lseek(0, 0, SEEK_SET);
        if (size < 30) for (;;);
        if (size > 10000) while (clock() < CLOCKS_PER_SEC / 2);",
    );
    let source = source.replace("<fcntl.h>", "<time.h>");
    let folder = folder_of(&[("a.c", &source), ("b.c", &source)]);
    let ran = run(command("test dotcpp --format json a.c b.c").current_dir(&folder), &b""[..]);
    assert_eq!(ran.out.lines().count(), 2);
    for row in ran.out.lines() {
        assert_eq!((summary(row).as_str(), counts(row)), ("timeout", [Some(11); 2]));
    }
}

#[test]
#[ignore = "it waits for the limits, so left to FULL=1"]
fn three_timeouts_at_the_start_leave_the_counts_empty() {
    let folder = tempfile::tempdir().unwrap();
    let script = "cksum >>inputs; sleep 60";
    let mut test = command("test mines --timeout 0.3 --format json -- sh -c");
    let ran = run(test.arg(script).current_dir(&folder), &b""[..]);
    assert_eq!((summary(&ran.out).as_str(), counts(&ran.out)), ("timeout", [None; 2]));
    has(&ran.out, &["on the first 3 inputs"]);

    run(command("gen mines --into set").current_dir(&folder), &b""[..]).ok();
    let inputs = std::fs::read_to_string(folder.path().join("inputs")).unwrap();
    for (number, was_run) in [(3, true), (4, false)] {
        let input = std::fs::File::open(folder.path().join(format!("set/{number}.in"))).unwrap();
        let sum = run(&mut std::process::Command::new("cksum"), input).ok();
        assert_eq!(inputs.contains(&sum), was_run, "{number}");
    }
}

#[test]
#[ignore = "it sleeps, so left to FULL=1"]
fn a_timeout_that_only_the_short_limit_makes_is_never_shown() {
    // It is wrong on the widest fields, and slow on a field of 7×7 that only the ladder has.
    let script = "cat >in; [ $(grep -cx '[.]......' in) = 7 ] && [ $(wc -l <in) = 9 ] && sleep 2
        \"$0\" in | sed '/^.\\{100\\}$/s/0/1/'";
    let folder = tempfile::tempdir().unwrap();
    let mut test = command("test mines --timeout 3 --runs 0 --format json -- sh -c");
    let ran = run(test.args([script, HINTSTREAM]).current_dir(&folder), &b""[..]);
    assert_eq!(summary(&ran.out), "wrong answer", "{:.900}", ran.out);
}

#[test]
fn right_values_depend_on_the_output_alone() {
    let ends_badly = edited(C, &[("    return 0;", "return 3;")]);
    assert_eq!(counts(&gets("crash", "mines", "a.c", ends_badly).unwrap()), [Some(0), Some(12)]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn waiting_for_a_key_at_the_end_is_no_fault_of_the_terminator() {
    let by_lines =
        ("iter(sys.stdin.read().split())", "(word for line in sys.stdin for word in line.split())");
    for right in [PYTHON.into(), edited(PYTHON, &[by_lines])] {
        let source = right + "input()\n";
        let Some(row) = gets("crash", "course", "a.py", source) else { return };
        assert_eq!(counts(&row), [Some(0), Some(12)]);
        has(&row, &["EOFError: EOF when reading a line, at a.py:16"]);
    }
}

#[test]
fn more_hints_than_were_asked_for_are_not_the_right_values() {
    let for_aoj = edited(PAIRS, &[("== 2)", "== 2 && secret[1])"), ("%dA%dB", "%d %d")]);
    let printing = |first: &str| edited(&for_aoj, &[("printf(", &format!("{first}; printf("))]);
    let guesses = printing("for (at = 0; at < 25; at++) printf(\"%d %d\\n\", at / 5, at % 5)");
    let echoes = printing("printf(\"%s %s\\n\", secret, guess)");
    let extra_rows = edited(C, &[("            puts(\"\");", "puts(\"\"); puts(\"0\");")]);
    for (judge, source, right) in [("aoj", guesses, 0), ("aoj", echoes, 6)] {
        let ran = test(&format!("{judge} --format json"), "a.c", source);
        assert_eq!(counts(&ran.out), [Some(0), Some(right)], "{}", ran.out);
    }
    let folder = folder_of(&[("a.c", &extra_rows[..]), ("one.in", "2 1\n.\n.\n0 0\n")]);
    let ran =
        run(command("test mines --format json --cases one.in a.c").current_dir(&folder), &b""[..]);
    assert_eq!(counts(&ran.out), [Some(0); 2]);
}

#[test]
fn extra_text_that_may_be_a_hint_leaves_the_right_values_empty() {
    let label = "printf(\"Field #%d:\\n\", field);";
    let echoing =
        |form: &str| edited(SCATTER, &[(label, &format!("printf(\"{form}\\n\", n, m); {label}"))]);
    let for_aoj = edited(PAIRS, &[("== 2)", "== 2 && secret[1])"), ("%dA%dB", "%d %d")]);
    let tracing = edited(&for_aoj, &[("printf(", "puts(\"from 0 to 3\"); printf(")]);
    for (judge, source, right) in [
        ("mines", echoing("%d %d"), None),
        ("mines", echoing("size is %d by %d"), Some(12)),
        ("aoj", tracing, None),
    ] {
        let ran = test(&format!("{judge} --format json"), "a.c", source);
        assert_eq!(counts(&ran.out), [Some(0), right], "{}", ran.out);
        assert_eq!(ran.out.contains("may be hints"), right.is_none());
    }
}

/// Each may become any other of its group.
const TOKENS: [&[&str]; 7] = [
    &[" < ", " <= "],
    &[" >= ", " > "],
    &[" == ", " != "],
    &[" - 1", " + 1", ""],
    &[" && ", " || "],
    &["[i]", "[j]", "[a]"],
    &["'0' + ", "'1' + "],
];
/// Mistakes that one token seldom makes.
const RARER: [(&str, &str); 5] = [
    ("\", field);", "\", (signed char)field);"),
    ("j < m; j++)\n", "j < m && j < 60; j++)\n"),
    ("memset(counts, 0, sizeof counts);", ""),
    ("if (field++) puts(\"\");", "field++;"),
    ("    return 0;", "return field > 30;"),
];

fn mutant(random: &mut fastrand::Rng) -> String {
    let mut source = SCATTER.to_owned();
    for (from, to) in RARER {
        if random.u8(..4) == 0 {
            source = edited(&source, &[(from, to)]);
        }
    }
    if random.bool() {
        let group = random.choice(TOKENS).unwrap();
        let tokens = group.iter().filter(|token| !token.is_empty());
        let places = Vec::from_iter(tokens.flat_map(|token| source.match_indices(token)));
        let (at, token) = random.choice(places).unwrap();
        source.replace_range(at..at + token.len(), random.choice(group).unwrap());
    }
    source
}

/// The verdict on one run, from our own start of the program and from `check`.
fn verdict_alone(program: &Path, input: &str) -> String {
    let folder = folder_of(&[("in", input)]);
    let mut start = under("ulimit -t 2; ulimit -f 4096; exec <in >out", program);
    if run(start.current_dir(&folder), &b""[..]).code != Some(0) {
        return "crash".into();
    }
    let Ran { out, .. } = run(command("check dotcpp in out").current_dir(&folder), &b""[..]);
    out.split(':').next().unwrap().into()
}

/// An input of the size that a report names, as in `60 columns`.
fn input_of(size: &str, unit: &str) -> String {
    let options = match unit {
        "field" | "fields" => format!("--count {size} --rows 1 --cols 2"),
        "columns" => format!("--count 1 --rows 3 --cols {size}"),
        "rows" => format!("--count 1 --rows {size} --cols 3"),
        _ => format!("--count 1 --rows {size} --cols {size}"),
    };
    hintstream(&format!("gen dotcpp {options}"), "").ok()
}

#[test]
#[ignore = "it makes many builds, so left to FULL=1"]
fn every_count_and_claim_on_a_mutant_holds_when_it_is_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let listing = run(command("gen dotcpp --into set").current_dir(&folder), &b""[..]).ok();
    let read = |line: &str| {
        std::fs::read_to_string(folder.path().join("set").join(line.split(' ').next().unwrap()))
    };
    let inputs: Vec<String> = listing.lines().map(|line| read(line).unwrap()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut compared, mut sizes, mut alone) = (0, 0, 0);
    for _ in 0..30 {
        let source = mutant(&mut random);
        let row = rows(&test("dotcpp --format json", "a.c", &source)).remove(0);
        let (verdict, report) = (row["verdict"].as_str().unwrap(), row["report"].as_str().unwrap());
        // Another build of undefined behaviour may do anything.
        if report.contains("(memory)") || report.contains("uninitialized") {
            continue;
        }
        let program = build("a.c", &source, "cc -O2 -w {}");
        let is_accepted = |input: &str| verdict_alone(program, input) == "accepted";
        let passed = inputs.iter().filter(|input| is_accepted(input)).count();
        assert_eq!(row["passed"], passed, "{source}{report}");
        assert_eq!(verdict == "accepted", passed == inputs.len(), "{source}{report}");
        compared += 1;

        let Some(input) = row["input"].as_str() else { continue };
        let ending =
            if ["timeout", "endless output"].contains(&verdict) { "crash" } else { verdict };
        assert_eq!(verdict_alone(program, input), ending, "{source}{report}");
        if let Some((_, claim)) = report.split_once("it is right with ") {
            let (size, unit) = claim.split_once(',').unwrap().0.split_once(' ').unwrap();
            assert!(is_accepted(&input_of(size, unit)), "{source}{report}");
            sizes += 1;
        }
        if report.contains("right on each field alone") {
            let lines: Vec<&str> = input.split_inclusive('\n').collect();
            for field in lines[..lines.len() - 1].chunk_by(|_, next| !next.contains(' ')) {
                assert!(is_accepted(&(field.concat() + "0 0\n")), "{source}{report}");
            }
            alone += 1;
        }
    }
    assert!(compared >= 20 && sizes >= 2 && alone >= 2, "{compared} {sizes} {alone}");
}
