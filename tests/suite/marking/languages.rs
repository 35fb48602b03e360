//! `test` builds what people really submit, in each language.

use crate::harness::*;

#[test]
fn a_right_solution_in_each_language_is_accepted_with_its_time_and_memory() {
    let files = [
        ("a.cpp", C),
        ("UVa10189.java", JAVA),
        ("a.py", PYTHON),
        ("a.js", JAVASCRIPT),
        ("a.rs", RUST),
    ];
    for row in all_get("mines", &files.map(|(file, source)| ("accepted", file, source.into()))) {
        assert!(row["seconds"].is_number() && row["memory_mib"].as_f64() > Some(0.0), "{row:?}");
    }
}

#[test]
fn a_file_as_an_editor_saves_it() {
    let text = format!("\u{feff}{C}").replace('\n', "\r\n");
    gets(
        "accepted",
        "mines",
        "a b.c",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let mut own_bytes = starting_with("if (\"@\"[0] != '\\xb4') return 1;").into_bytes();
    *own_bytes.iter_mut().find(|byte| **byte == b'@').unwrap() = 0xb4;
    gets("accepted", "mines", "a.c", own_bytes);
}

#[test]
#[ignore = "not in C"]
fn a_comment_in_gbk() {
    gets(
        "accepted",
        "mines",
        "a.java",
        [b"\xef\xbb\xbf// \xc9\xa8\xc0\xd7\n", JAVA.as_bytes()].concat(),
    );
    let comment = b"# coding: gbk\n# \xb4\xe6\xb4\xa2\xb5\xd8\xcd\xbc\n";
    gets("accepted", "mines", "a.py", [comment, PYTHON.as_bytes()].concat());
}

#[test]
#[ignore = "not in C"]
fn with_no_judge_named_too_new_a_standard_or_another_class_is_a_warning() {
    let gets_line = ("scanf(\"%s\", grid[row] + 1)", "scanf(\" \"), gets(grid[row] + 1)");
    let named = "/* public class Not */ package a.b; import java.util.*; class Helper { char c = '{'; }\npublic final class Mines {";
    let cases = [
        ("accepted; standard", "a.cpp", starting_with("auto same = [](auto x) { return x; };")),
        ("accepted", "a.cpp", edited(C, &[gets_line, ("[102][102]", "[102][104]")])),
        ("accepted; standard", "a.java", edited(JAVA, &[("Scanner in", "var in")])),
        (
            "accepted; class-name",
            "10189.java",
            edited(JAVA, &[("import java.util.Scanner;", ""), ("class Main {", named)]),
        ),
        ("accepted; standard", "a.py", edited(PYTHON, &[("\"Field #\"", "f\"Field #{''}\"")])),
    ];
    all_get("mines", &cases);
}

#[test]
#[ignore = "not in C"]
fn a_mistake_in_another_language_has_its_cause_its_line_and_advice_that_fits() {
    let (java, python) = (|edit| edited(JAVA, &[edit]), |edit| edited(PYTHON, &[edit]));
    let unflushed = ("System.out.print(out)", "new java.io.PrintWriter(System.out).print(out)");
    let cases = [
        ("crash: line-ends", "a.java", java(("in.next()", "in.nextLine()")), "`next()`"),
        (
            "crash: file-io",
            "a.java",
            java(("System.in", "new java.io.File(args[0])")),
            "`System.in`",
        ),
        (
            "crash",
            "a.java",
            java(("total = 0;", "total = count(grid, row, column);")),
            "StackOverflowError, at 2/a.java:5",
        ),
        ("wrong answer: shape", "a.java", java(unflushed), "flush"),
        (
            "crash: terminator",
            "a.py",
            python(("rows == \"0\"", "1 // int(rows) < 0")),
            "ZeroDivisionError",
        ),
        ("crash: file-io", "a.py", python(("sys.stdin", "open('data/input.txt')")), "`input()`"),
        (
            "wrong answer: layout",
            "a.py",
            python(("\"\".join(\"*\" if", "\"%s\" % list(\"*\" if")),
            "a list's items",
        ),
        ("crash", "a.js", edited(JAVASCRIPT, &[("blocks.push", "blocks.add")]), "a.js:8\n"),
        ("crash", "a.rs", "fn main() {\nNone::<u8>.expect(\"oops\"); }".into(), "a.rs:2\n"),
    ];
    let cases = Vec::from_iter(cases.into_iter().filter(|case| can_build(case.1)));
    let rows = all_get(
        "dotcpp",
        &Vec::from_iter(cases.iter().map(|case| (case.0, case.1, case.2.clone()))),
    );
    for (row, case) in rows.iter().zip(&cases) {
        row.has("report", &[case.3]);
    }
}

const LEETCODE_JAVASCRIPT: &str = "const getHint = function(secret, guess) {
    const bulls = [...secret].filter((digit, at) => digit === guess[at]).length;
    let shared = 0;
    for (let d = 0; d < 10; d++) shared += Math.min(secret.split(d).length, guess.split(d).length) - 1;
    return `${bulls}A${shared - bulls}B`;
};
console.log(getHint('1', '1'));
module.exports = { getHint };";

#[test]
#[ignore = "not in C"]
fn leetcode_files_as_people_paste_and_publish_them() {
    let rust = format!(
        "#![allow(unused)]\npub struct Solution {{}}\n{LEETCODE_RUST}\nfn main() {{}} // end"
    );
    let java = format!("package x;\npublic {}", LEETCODE_JAVA.replace("Solution", "Cows"));
    let cases = [
        ("accepted", "a.cpp", LEETCODE_CPP.into()),
        ("accepted; class-name", "a.java", java),
        ("accepted", "a.py", LEETCODE_PYTHON.into()),
        ("accepted", "a.js", LEETCODE_JAVASCRIPT.into()),
        ("accepted", "a.rs", rust),
    ];
    all_get("bulls", &cases);
    gets("crash: other-judge", "aoj", "a.py", LEETCODE_PYTHON);
    gets("compile error: other-judge", "aoj", "a.rs", LEETCODE_RUST);
}

#[test]
fn a_file_is_a_function_only_if_it_works_as_one() {
    // Its own `main` prints an answer of the sample, and must not hide the function's mistake.
    let shows_off = [("puts(getHint(\"1\", \"1\"))", "puts(\"1A3B\")"), ("%dA%dB", "")];
    let cases = [
        ("accepted", "a.c", format!("int getHint(int digit) {{ return digit; }}\n{PAIRS}")),
        ("wrong answer: shape", "a.c", edited(LEETCODE_C, &shows_off)),
    ];
    all_get("bulls", &cases);
}

#[test]
#[ignore = "not in C"]
fn a_whole_program_may_have_a_helper_of_that_name() {
    let python = "import sys
def getHint(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return bulls, sum(min(secret.count(d), guess.count(d)) for d in set(guess)) - bulls
for line in sys.stdin:
    print('%dA%dB' % getHint(*line.split()))
";
    let wrong = edited(python, &[(" - bulls", "")]);
    all_get("bulls", &[("accepted", "a.py", python.into()), ("wrong answer: cows", "a.py", wrong)]);
}

#[test]
#[ignore = "a sanitizer reports each of many runs"]
fn on_leetcode_a_sanitizers_finding_is_a_crash() {
    if has_sanitizers() {
        let source = edited(LEETCODE_C, &[("malloc(16)", "malloc(5)")]);
        let row = gets_on_all("crash: size memory", "bulls", &source);
        row.has("evidence", &["heap-buffer-overflow, at a.c:7", "9 digits"]);
    }
}

#[test]
fn a_leetcode_function_that_prints_is_told_to_return() {
    let (wrong, refused) = ("wrong answer: shape", "compile error");
    for (file, (expected, source)) in tried(&[
        ("a.c", (refused, "void getHint(char* secret, char* guess) { puts(\"0A0B\"); }")),
        (
            "a.cpp",
            (refused, "class Solution { public: void getHint(string, string) { cout << 0; } };"),
        ),
        (
            "a.rs",
            (
                refused,
                "impl Solution { pub fn get_hint(_: String, _: String) { println!(\"0A0B\"); } }",
            ),
        ),
        (
            "a.py",
            (
                wrong,
                "class Solution:\n    def getHint(self, secret, guess):\n        print('0A0B')\n",
            ),
        ),
        (
            "a.java",
            (
                wrong,
                "class Solution { void getHint(String a, String b) { System.out.println(\"0A0B\"); } }",
            ),
        ),
        ("a.js", (wrong, "var getHint = function(secret, guess) { console.log('0A0B'); };")),
    ]) {
        shows(expected, "bulls", (file, source), "report", &["must return its answer"]);
    }
}

#[test]
#[ignore = "not in C"]
fn a_full_heap_in_java_is_a_memory_limit() {
    let greedy = edited(JAVA, &[("Scanner in", "long[] all = new long[1 << 27]; Scanner in")]);
    gets("memory limit", "mines", "a.java", greedy);
}
