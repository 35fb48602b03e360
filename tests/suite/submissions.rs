//! Each submission, built in an empty folder with its judge's command line and warnings denied.

use crate::fixtures::{self, Fixture};
use crate::harness::{
    JUDGES, address_space, field_format, first_difference, has, hintstream, mode_of, naive_reader,
    optional, run, under,
};
use crate::support::compiler::compile;
use crate::support::{inputs, reference};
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

/// Seeded inputs, each with the naive reading of it. Unless `clean`, most are damaged.
fn random_inputs(judge: &str, clean: bool) -> Vec<(Vec<u8>, reference::Reading)> {
    let mut rng = Rng::with_seed(1);
    let (is_bulls, naive) = (mode_of(judge) == "bulls", naive_reader(judge));
    let ([mine, safe], many) = if is_bulls { Default::default() } else { field_format(judge) };
    let input = |run: usize| {
        let (count, largest) = if run < 4 { (150, 100) } else { (3, 19) };
        let ending = if clean { "\n" } else { ["\n", "\r\n"][run % 2] };
        let mut sizes: Vec<[usize; 2]> =
            (0..count).map(|_| [rng.usize(1..=largest), rng.usize(1..=largest)]).collect();
        let mut input = if is_bulls {
            inputs::pairs(&mut rng, sizes.iter().map(|[a, b]| 1 + a * b / 10), ending)
        } else {
            sizes.truncate(if many { count } else { 1 });
            let grids: Vec<_> = sizes
                .iter()
                .map(|&[rows, columns]| inputs::grid(&mut rng, rows, columns, [mine, safe]))
                .collect();
            inputs::fields(&grids, ending)
        };
        if run >= 4 && !clean {
            inputs::damage(&mut rng, &mut input);
        }
        let naive = naive(&input);
        (input, naive)
    };
    (0..90).map(input).collect()
}

/// Runs a built submission on its judge's fixtures and on random input.
fn exercise(judge: &str, program: &Path, capped: bool) {
    let solve = |input: &[u8]| {
        let limits = if capped {
            format!("{}; ulimit -s 7812", address_space(62_500))
        } else {
            "true".into()
        };
        run(&mut under(&limits, program), input).ok()
    };
    let clean = judge == "leetcode";
    let applies = |fixture: &&Fixture| {
        let is_utf16 = matches!(fixture.input[..], [0xfe | 0xff, ..]);
        let is_ours = fixture.judge == judge
            || (fixture.judge == "uva" && ["dotcpp", "course"].contains(&judge));
        let is_clean = || hintstream("validate bulls", &fixture.input).code == Some(0);
        let is_typed = naive_reader(judge)(&fixture.input).is_typed;
        is_ours && !is_typed && !is_utf16 && fixture.input.len() <= 65_536 && (!clean || is_clean())
    };
    let fixtures = fixtures::all();
    assert!(fixtures.iter().any(|fixture| applies(&fixture)), "{judge} has no fixture");
    for fixture in fixtures.iter().filter(applies) {
        assert_eq!(
            first_difference(&fixture.output, &solve(&fixture.input)),
            None,
            "{judge}: {:?}",
            fixture.path
        );
    }
    let mode = mode_of(judge);
    // LeetCode's fixtures have the labels and the broken tables.
    for Fixture { input, path, .. } in fixtures.iter().filter(|fixture| fixture.judge == "leetcode")
    {
        let is_utf16 = matches!(input[..], [0xfe | 0xff, ..]);
        if judge == "aoj" && !is_utf16 && !naive_reader(judge)(input).is_typed {
            let expected = hintstream("--judge aoj", input).out;
            assert_eq!(first_difference(&expected, &solve(input)), None, "{path:?}");
        }
    }
    for (input, naive) in
        random_inputs(judge, clean).into_iter().filter(|(_, naive)| !naive.is_typed)
    {
        // Of a broken field, a submission writes just what the engine does.
        let expected = match naive.is_valid {
            true => String::from_utf8(naive.finished).unwrap(),
            false => hintstream(&format!("{mode} --judge {judge}"), &input).out,
        };
        assert_eq!(
            first_difference(&expected, &solve(&input)),
            None,
            "{judge}: {}",
            input.escape_ascii()
        );
    }
}

fn with_main(source: String) -> String {
    if source.contains("fn main") { source } else { source + LEETCODE_MAIN }
}

fn rust(judge: &str, compiler: &str) {
    let folder = tempfile::tempdir().unwrap();
    let source = with_main(bundle(judge, "rust"));
    let program =
        compile(folder.path(), "main.rs", &source, &format!("{compiler} -D warnings {{}}"));
    exercise(judge, &program.unwrap_or_else(|error| panic!("{error}")), true);
}

/// A command line that cannot build even an empty program here is skipped.
fn c(judge: &str, line: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = if line.starts_with("g++") { "main.cc" } else { "main.c" };
    let empty = compile(folder.path(), file, "int main(void) { return 0; }\n", line);
    if optional(
        line,
        empty.is_ok_and(|empty| Command::new(empty).status().is_ok_and(|status| status.success())),
    ) {
        let program = compile(folder.path(), file, &bundle(judge, "c"), line);
        exercise(
            judge,
            &program.unwrap_or_else(|error| panic!("{error}")),
            !line.contains("sanitize"),
        );
    }
}

#[test]
fn rust_for_every_judge() {
    for &(judge, _) in JUDGES.iter() {
        let flags = match judge {
            "uva" | "dotcpp" | "course" => "-O",
            "aoj" => "-O --edition 2018",
            "atcoder" => "-C opt-level=3 --edition 2024",
            _ => "-C opt-level=2 --edition 2024",
        };
        rust(judge, &format!("rustc {flags}"));
    }
}

#[test]
#[ignore = "slow, and needs OLD_RUSTC to name rustc 1.63; CI runs it"]
fn rust_on_the_oldest_and_newest_compiler_under_every_edition() {
    let old = std::env::var("OLD_RUSTC").unwrap();
    has(&run(Command::new(&old).arg("-V"), &b""[..]).ok(), &["rustc 1.63."]);
    std::thread::scope(|scope| {
        for (compiler, editions) in
            [(old.as_str(), &[2015, 2018, 2021][..]), ("rustc", &[2015, 2018, 2021, 2024])]
        {
            scope.spawn(move || {
                for (edition, (judge, _)) in
                    editions.iter().flat_map(|edition| JUDGES.iter().map(move |row| (edition, row)))
                {
                    // The current compiler's builds are run by the test above.
                    if compiler != "rustc" && *edition == 2015 {
                        rust(judge, &format!("{compiler} -O"));
                    }
                    let line =
                        format!("{compiler} --edition {edition} --emit metadata -D warnings {{}}");
                    for form in ["", "--plain"] {
                        let source =
                            hintstream(&format!("bundle {judge} --lang rust {form}"), "").ok();
                        compile(
                            tempfile::tempdir().unwrap().path(),
                            "main.rs",
                            &with_main(source),
                            &line,
                        )
                        .unwrap();
                    }
                }
            });
        }
    });
}

#[test]
fn c_with_the_flags_of_uva() {
    for compiler in ["gcc -ansi", "g++", "g++ -std=c++11"] {
        c("uva", &format!("{compiler} {UVA}"));
    }
}

#[test]
fn c_with_the_flags_of_hustoj() {
    for compiler in ["gcc -std=c99", "gcc -std=c17", "g++ -std=c++11", "g++ -std=c++14"] {
        c("dotcpp", &format!("{compiler} {HUSTOJ}"));
    }
    c("dotcpp", &format!("gcc {}", HUSTOJ.replace(" -O2", "")));
}

#[test]
fn c_in_every_format_plain_and_under_the_sanitizers() {
    for (judge, _) in JUDGES.iter().filter(|row| row.1 == "mines") {
        c(judge, "cc -ansi -O2 -Wall -Werror {}");
        c(judge, "cc -ansi -O1 -fsanitize=address,undefined -fno-sanitize-recover=all {}");
    }
}

#[test]
fn the_list_names_each_judge_and_its_default_language() {
    let list = hintstream("bundle", "").ok();
    for &(judge, _) in JUDGES.iter() {
        let row = list.lines().find(|row| row.starts_with(judge)).unwrap();
        has(row, &["rust"]);
        let default = if ["uva", "dotcpp", "course"].contains(&judge) { "c" } else { "rust" };
        assert_eq!(hintstream(&format!("bundle {judge}"), "").ok(), bundle(judge, default));
    }
}

#[test]
fn each_is_small_enough_and_holds_only_what_it_needs() {
    for &(judge, mode) in JUDGES.iter() {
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
        let folder = tempfile::tempdir().unwrap();
        let program = compile(folder.path(), "main.rs", &bundle(judge, "rust"), "rustc {}");
        assert_eq!(run(&mut Command::new(program.unwrap()), input.as_bytes()).ok(), answer);
    }
}
