//! Each submission, built in an empty folder with its judge's command line and warnings denied.

use crate::harness::*;
use crate::solving::fixtures::{self, Fixture};
use crate::support::{inputs, tables};
use fastrand::Rng;
use std::path::Path;
use std::process::Command;

const UVA: &str = "{} -lm -lcrypt -O2 -pipe -DONLINE_JUDGE -Wall -Wextra -pedantic -Werror";
const HUSTOJ: &str = "{} -fno-asm -O2 -fmax-errors=10 -Wall --static -DONLINE_JUDGE -lm -Werror";

/// What LeetCode adds to a submission, here reading clean pairs.
const LEETCODE_MAIN: &str = r#"
struct Solution;
fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let (secret, guess) = line.split_once(' ').unwrap();
        println!("{}", Solution::get_hint(secret.to_string(), guess.to_string()));
    }
}"#;

fn bundle(judge: &str, language: &str) -> String {
    hintstream(&format!("bundle {judge} --lang {language}"), "").ok()
}

/// An input for a submission, and what it must print.
struct Case {
    name: String,
    input: Vec<u8>,
    expected: String,
}

/// LeetCode's method is only ever given clean pairs.
fn takes_only_clean_input(judge: &str) -> bool {
    judge == "leetcode"
}

/// Whether the input keeps to the spellings that a tuned submission reads.
fn is_in_reach(judge: &str, input: &[u8]) -> bool {
    let is_utf16 = matches!(input, [0xfe | 0xff, ..]);
    !is_utf16 && !is_typed(judge, input)
}

fn fixture_cases(judge: &str) -> Vec<Case> {
    let has_uvas_format = ["dotcpp", "course"].contains(&judge);
    let is_clean = |input: &[u8]| hintstream("validate bulls", input).code == Some(0);
    let mut cases = Vec::new();
    for Fixture { judge: owner, path, input, output, .. } in fixtures::all() {
        let is_ours = owner == judge || (owner == "uva" && has_uvas_format);
        if !is_ours || input.len() > 65_536 || !is_in_reach(judge, input) {
            continue;
        }
        if !takes_only_clean_input(judge) || is_clean(input) {
            let name = path.display().to_string();
            cases.push(Case { name, input: input.clone(), expected: output.clone() });
        }
    }
    assert!(!cases.is_empty(), "{judge} has no fixture");
    cases
}

/// LeetCode's fixtures and random tables have the labels and the layouts, which only AOJ's
/// submission reads.
fn table_cases_for_aoj() -> Vec<Case> {
    let mut cases = Vec::new();
    for Fixture { judge, path, input, .. } in fixtures::all() {
        if judge == "leetcode" && is_in_reach("aoj", input) {
            let expected = hintstream("--judge aoj", input).out;
            cases.push(Case { name: path.display().to_string(), input: input.clone(), expected });
        }
    }
    let mut rng = Rng::with_seed(2);
    for run in 0..600 {
        let table = tables::table(&mut rng, tables::FORMS[run % 4], tables::DAMAGES[run / 4 % 5]);
        let lines = table.text.split_inclusive(['\r', '\n']).filter(|line| !line.contains('#'));
        let input = lines.collect::<String>().replace(['“', '”'], "'").replace('７', "7");
        let input =
            input.replace('，', ",").replace('：', ":").replace('\u{200b}', "").into_bytes();
        if is_in_reach("aoj", &input) {
            let expected = hintstream("--judge aoj", &input).out;
            cases.push(Case { name: input.escape_ascii().to_string(), input, expected });
        }
    }
    assert!(cases.len() > 200, "{}", cases.len());
    cases
}

/// Four large inputs, and then small ones, which are damaged unless the judge takes none such.
fn random_cases(judge: &str) -> Vec<Case> {
    let mut rng = Rng::with_seed(1);
    let is_clean = takes_only_clean_input(judge);
    let mut cases = Vec::new();
    for run in 0..90 {
        let (count, largest) = if run < 4 { (150, 100) } else { (3, 19) };
        let ending = if is_clean || run % 2 == 0 { "\n" } else { "\r\n" };
        let sizes = (0..count).map(|_| [rng.usize(1..=largest), rng.usize(1..=largest)]).collect();
        let mut input = random_input(&mut rng, format_of(judge), sizes, ending);
        if run >= 4 && !is_clean {
            inputs::damage(&mut rng, &mut input);
        }
        if is_typed(judge, &input) {
            continue;
        }
        // Of a broken input, a submission writes just what the engine does.
        let engine = hintstream(&format!("--judge {judge}"), &input);
        let is_valid = engine.code == Some(0);
        let expected = if is_valid {
            String::from_utf8(naive_answer(judge, &input)).unwrap()
        } else {
            engine.out
        };
        cases.push(Case { name: input.escape_ascii().to_string(), input, expected });
    }
    cases
}

fn random_input(rng: &mut Rng, format: Format, sizes: Vec<[usize; 2]>, ending: &str) -> Vec<u8> {
    let Format::Fields { mine, safe, many } = format else {
        return inputs::pairs(rng, sizes.iter().map(|[a, b]| 1 + a * b / 10), ending);
    };
    let sizes = if many { &sizes[..] } else { &sizes[..1] };
    let grid = |&[rows, columns]: &[usize; 2]| inputs::grid(rng, rows, columns, [mine, safe]);
    inputs::fields(&sizes.iter().map(grid).collect::<Vec<_>>(), ending)
}

/// Runs a built submission on its judge's cases, after the shell commands `limits`.
fn exercise(judge: &str, program: &Path, limits: &str) {
    static CASES: Shared<Vec<Case>> = Shared::new();
    let cases = CASES.get(judge, || {
        let mut cases = fixture_cases(judge);
        if judge == "aoj" {
            cases.extend(table_cases_for_aoj());
        }
        cases.extend(random_cases(judge));
        cases
    });
    for Case { name, input, expected } in cases {
        let actual = run(&mut under(limits, program), &input[..]).ok();
        assert_eq!(first_difference(expected, &actual), None, "{judge}: {name}");
    }
}

/// 64 MB of address space and 8 MB of stack.
fn judges_limits() -> String {
    format!("{}; ulimit -s 7812", address_space(62_500))
}

fn with_main(source: String) -> String {
    if source.contains("fn main") { source } else { source + LEETCODE_MAIN }
}

fn built_rust(judge: &str, compiler: &str) -> &'static Path {
    let flags = match judge {
        "uva" | "dotcpp" | "course" => "-O",
        "aoj" => "-O --edition 2018",
        "atcoder" => "-C opt-level=3 --edition 2024",
        _ => "-C opt-level=2 --edition 2024",
    };
    // Only the current compiler knows every judge's edition.
    let flags = if compiler == "rustc" { flags } else { "-O" };
    let line = format!("{compiler} {flags} -D warnings {{}}");
    build("main.rs", &with_main(bundle(judge, "rust")), &line)
}

/// A command line that cannot build even an empty program here is skipped.
fn c(judge: &str, line: &str) {
    let file = if line.starts_with("g++") { "main.cc" } else { "main.c" };
    if can_run(file, "int main(void) { return 0; }\n", line) {
        // The sanitizers reserve far more address space than they use.
        let limits = if line.contains("sanitize") { "true".into() } else { judges_limits() };
        exercise(judge, build(file, &bundle(judge, "c"), line), &limits);
    }
}

#[test]
fn rust_for_every_judge() {
    for (judge, _) in tried_judges() {
        exercise(judge, built_rust(judge, "rustc"), &judges_limits());
    }
}

fn every_rust_file_compiles(compiler: &str, editions: &[u32]) {
    for edition in editions {
        let line = format!("{compiler} --edition {edition} --emit metadata -D warnings {{}}");
        for (judge, _) in judges() {
            for form in ["", "--plain"] {
                let source = hintstream(&format!("bundle {judge} --lang rust {form}"), "").ok();
                build("main.rs", &with_main(source), &line);
            }
        }
    }
}

#[test]
#[ignore = "every edition"]
fn rust_under_every_edition() {
    every_rust_file_compiles("rustc", &[2015, 2018, 2021, 2024]);
}

#[test]
#[ignore = "a second compiler"]
fn rust_on_the_oldest_compiler() {
    let Some(old) = named_tool("OLD_RUSTC") else { return };
    has(&run(Command::new(&old).arg("-V"), &b""[..]).ok(), &["rustc 1.63."]);
    every_rust_file_compiles(&old, &[2015, 2018, 2021]);
    for (judge, _) in judges() {
        exercise(judge, built_rust(judge, &old), &judges_limits());
    }
}

#[test]
fn c_with_the_flags_of_uva_and_of_hustoj() {
    c("uva", &format!("gcc -ansi {UVA}"));
    if is_full() {
        c("dotcpp", &format!("gcc -std=c17 {HUSTOJ}"));
    }
}

#[test]
#[ignore = "every standard"]
fn c_under_their_other_standards_and_as_cpp() {
    for compiler in ["g++", "g++ -std=c++11"] {
        c("uva", &format!("{compiler} {UVA}"));
    }
    for compiler in ["gcc -std=c99", "g++ -std=c++11", "g++ -std=c++14"] {
        c("dotcpp", &format!("{compiler} {HUSTOJ}"));
    }
    c("dotcpp", &format!("gcc {}", HUSTOJ.replace(" -O2", "")));
}

#[test]
#[ignore = "the other judges, and the sanitizers"]
fn c_in_every_format_plain_and_under_the_sanitizers() {
    for (judge, _) in judges().into_iter().filter(|row| row.1 == "mines" && row.0 != "course") {
        // These two have been built with their own flags.
        if !["uva", "dotcpp"].contains(&judge) {
            c(judge, "cc -ansi -O2 -Wall -Werror {}");
        }
        c(judge, "cc -ansi -O1 -fsanitize=address,undefined -fno-sanitize-recover=all {}");
    }
}

#[test]
fn the_list_names_each_judge_and_its_default_language() {
    let list = hintstream("bundle", "").ok();
    for (judge, _) in judges() {
        let row = list.lines().find(|row| row.starts_with(judge)).unwrap();
        has(row, &["rust"]);
        let default = if ["uva", "dotcpp", "course"].contains(&judge) { "c" } else { "rust" };
        assert_eq!(hintstream(&format!("bundle {judge}"), "").ok(), bundle(judge, default));
    }
}

#[test]
fn each_is_small_enough_and_holds_only_what_it_needs() {
    for (judge, mode) in judges() {
        let source = bundle(judge, "rust");
        assert!(
            source.len() <= 10_000 && source.is_ascii() && source.starts_with("// "),
            "{judge}: {} bytes",
            source.len()
        );
        for unwanted in ["unsafe", "Vec", "Box", "thread", "File"] {
            assert!(!source.contains(unwanted), "{judge} holds `{unwanted}`");
        }
        if mode == "mines" {
            let source = bundle(judge, "c");
            assert!(
                source.len() <= 6000 && source.is_ascii() && !source.contains("alloc"),
                "{judge}: {} bytes",
                source.len()
            );
        }
    }
    assert!(bundle("leetcode", "rust").lines().count() <= 50);
}

/// Forms that the Rust files read and the C file has no room for.
#[test]
fn rust_reads_markdown() {
    for (judge, input, answer) in [
        ("uva", "```text\n1 2\n\\*.\n```\n1 1\n\u{feff}.\n~~~", "Field #1:\n*1\n\nField #2:\n0\n"),
        ("aoj", "``` c++\n\\\"12\\\" 21\n```\n3\u{feff}4 34\n~~~", "0 2\n2 0\n"),
    ] {
        let mut program = Command::new(built_rust(judge, "rustc"));
        assert_eq!(run(&mut program, input.as_bytes()).ok(), answer);
    }
}
