//! A count is exact or empty, and what a report calls right or wrong is so when it is run again.

use crate::harness::*;
use std::path::Path;

#[test]
#[ignore = "it waits for the limits"]
fn inputs_after_a_hang_have_the_whole_limit() {
    // It hangs on the first input, and takes half of its second on each of the largest.
    let source = starting_with(
        "long size = lseek(0, 0, SEEK_END); lseek(0, 0, SEEK_SET);
        if (size < 30) for (;;);
        if (size > 10000) while (clock() < CLOCKS_PER_SEC / 2);",
    );
    let row = gets_on_all("timeout", "dotcpp", &source.replace("<fcntl.h>", "<time.h>"));
    assert_eq!(row.counts(), [Some(11); 2]);
}

#[test]
fn three_timeouts_at_the_start_leave_the_counts_empty() {
    let test = command("test mines --timeout 0.3 --format json");
    let (ran, folder) = on_script(test, "cksum >>inputs; sleep 60");
    assert_eq!(ran.row_is("timeout").counts(), [None; 2]);

    run(command("gen mines --into set").current_dir(&folder), &b""[..]).ok();
    let inputs = std::fs::read_to_string(folder.path().join("inputs")).unwrap();
    for (number, was_run) in [(3, true), (4, false)] {
        let input = std::fs::File::open(folder.path().join(format!("set/{number}.in"))).unwrap();
        let sum = run(&mut std::process::Command::new("cksum"), input).ok();
        assert_eq!(inputs.contains(&sum), was_run, "{number}");
    }
}

#[test]
#[ignore = "it sleeps"]
fn a_timeout_that_only_the_short_limit_makes_is_never_shown() {
    // It is wrong on the widest fields, and slow on a field of 7×7 that only the ladder has.
    let script = "cat >in; [ $(grep -cx '[.]......' in) = 7 ] && [ $(wc -l <in) = 9 ] && sleep 2
        \"$0\" in | sed '/^.\\{100\\}$/s/0/1/'";
    let test = command("test mines --timeout 3 --runs 0 --format json");
    on_script(test, script).0.row_is("wrong answer");
}

#[test]
#[ignore = "not in C"]
fn waiting_for_a_key_at_the_end_is_no_fault_of_the_terminator() {
    let by_lines =
        ("iter(sys.stdin.read().split())", "(word for line in sys.stdin for word in line.split())");
    for right in [PYTHON.into(), edited(PYTHON, &[by_lines])] {
        let source = right + "input()\n";
        let Some(row) = gets("crash", "course", "a.py", source) else { return };
        assert_eq!(row.counts(), [Some(0), Some(1)]);
        row.has("diagnosis", &["EOFError", "a.py:16"]);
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
#[ignore = "it makes many builds"]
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
        let row = test_among("dotcpp --format json a.c", &[("a.c", &source)]).rows().remove(0);
        let (verdict, report) = (row.verdict(), row.text("report"));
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
