//! `test` builds what people really submit, in each language.

use crate::compilers::{can_build, has_sanitizers};
use crate::harness::{command, has, run};
use crate::parts::{Part, in_two_parts};
use crate::solutions::{C, JAVA, JAVASCRIPT, PAIRS, PYTHON, edited, gets, test};

#[test]
fn a_right_solution_is_accepted_with_its_time_and_memory() {
    for (file, source) in [
        ("a b.c", C),
        ("a.cpp", C),
        ("UVa10189.java", JAVA),
        ("a.py", PYTHON),
        ("a.js", JAVASCRIPT),
    ] {
        if can_build(file) {
            let report = test("mines", file, source).ok();
            has(&report, &["accepted: ", "slowest 0.", " of 3 s of CPU time", "peak memory"]);
            assert!(!report.contains("warning"), "{report}");
        }
    }
}

#[test]
fn a_file_as_an_editor_saves_it() {
    let utf16: Vec<u8> = format!("\u{feff}{C}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    gets("accepted", "mines", "a.c", utf16);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn java_with_a_byte_order_mark_and_a_comment_in_gbk() {
    gets(
        "accepted",
        "mines",
        "a.java",
        [b"\xef\xbb\xbf// \xc9\xa8\xc0\xd7\n", JAVA.as_bytes()].concat(),
    );
}

#[test]
fn a_standard_that_is_too_new_for_the_judge_is_a_warning() {
    gets("accepted; standard", "mines", "a.c", edited(C, &[("/* start */", "// start")]));
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn so_it_is_in_the_other_languages() {
    gets(
        "accepted; standard",
        "mines",
        "a.cpp",
        edited(C, &[("/* start */", "auto same = [](auto x) { return x; };")]),
    );
    gets("accepted; standard", "mines", "a.java", edited(JAVA, &[("Scanner in", "var in")]));
    gets(
        "accepted; standard",
        "mines",
        "a.py",
        edited(PYTHON, &[("\"Field #\"", "f\"Field #{''}\"")]),
    );
    let gets_line = ("scanf(\"%s\", grid[row] + 1)", "scanf(\" \"), gets(grid[row] + 1)");
    gets("accepted", "mines", "a.cpp", edited(C, &[gets_line, ("[102][102]", "[102][104]")]));
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_java_file_may_have_any_name_class_and_package() {
    let named = "/* public class Not */ package a.b; import java.util.*; class Helper { char c = '{'; }\npublic final class Mines {";
    gets(
        "accepted; class-name",
        "mines",
        "10189.java",
        edited(JAVA, &[("import java.util.Scanner;", ""), ("class Main {", named)]),
    );
    let public = edited(JAVA, &[("class Main", "public class Main")]);
    gets("accepted; class-name", "--judge uva", "x.java", &public);
    let helper = edited(JAVA, &[("class Main", "public class Helper {}\nclass Main")]);
    gets("compile error", "--judge uva", "x.java", helper);
    gets("accepted", "--judge dotcpp", "x.java", &public);
}

fn a_compile_error_names_the_file_and_line(part: Part) {
    for (file, source, place) in [
        ("my.c", "int main() {\nreturn x; }", "my.c:2"),
        ("my.py", "\nprint 1", "my.py\", line 2"),
        ("my.java", "class A {\n?}", "my.java:2"),
        ("my.js", "\n)", "my.js:2"),
        ("my.rs", "\nfn main() { x }", "my.rs:2"),
    ] {
        if part.has(file) {
            let ran = test("mines", file, source);
            assert!(ran.code == Some(1) && ran.out.starts_with("compile error\n"), "{ran:?}");
            has(&ran.out, &[place]);
        }
    }
}
in_two_parts!(a_compile_error_names_the_file_and_line);

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_crash_shows_the_errors_name_and_place() {
    let recursive = edited(JAVA, &[("int total = 0;", "int total = count(grid, row, column);")]);
    for (file, source, words) in [
        ("deep.java", recursive, "java.lang.StackOverflowError, at deep.java:5"),
        (
            "my.py",
            edited(PYTHON, &[("grid[max(r - 1, 0) : r + 2]", "[grid[r + 1]]")]),
            "IndexError: list index out of range, at my.py:11",
        ),
        (
            "my.js",
            edited(JAVASCRIPT, &[("blocks.push", "blocks.add")]),
            "TypeError: blocks.add is not a function, at my.js:8",
        ),
        (
            "my.rs",
            "fn main() {\nNone::<u8>.expect(\"oops\"); }".into(),
            "a panic: oops, at my.rs:2",
        ),
    ] {
        if can_build(file) {
            let ran = test("mines", file, source);
            assert!(ran.out.starts_with("crash") && ran.out.lines().count() <= 24, "{}", ran.out);
            has(&ran.out, &[words, "its standard error:"]);
        }
    }
}

#[test]
fn a_missing_or_broken_compiler_is_named_and_no_verdict() {
    for (compiler, words) in
        [("no-such-cc -O1", "cannot run no-such-cc"), ("false", "false cannot build")]
    {
        let ran =
            run(command("test mines tests/solutions/right/fields.c").env("CC", compiler), &b""[..]);
        ran.fails(2, &[words]);
        assert_eq!(ran.out, "");
    }
    test("mines", "notes.txt", "").fails(2, &["notes.txt: not a source file"]);
}

pub const LEETCODE_C: &str = "char* getHint(char* secret, char* guess) {
    int bulls = 0, shared = 0, held[10] = {0};
    char* hint = malloc(16);
    for (int at = 0; secret[at]; at++) bulls += secret[at] == guess[at], held[secret[at] - '0']++;
    for (int at = 0; guess[at]; at++) shared += held[guess[at] - '0']-- > 0;
    printf(\"debug %d\\n\", shared);
    sprintf(hint, \"%dA%dB\", bulls, shared - bulls);
    return hint;
}
int main() { puts(getHint(\"1\", \"1\")); }";

pub const LEETCODE_CPP: &str = "class Solution { public: string getHint(string secret, string guess) {
        int bulls = 0, shared = 0;
        unordered_map<char, int> held;
        for (size_t at = 0; at < secret.size(); at++) bulls += secret[at] == guess[at], held[secret[at]]++;
        for (char digit : guess) shared += held[digit]-- > 0;
        cout << bulls;
        return to_string(bulls) + 'A' + to_string(shared - bulls) + 'B';
    } };
    int main() { return Solution().getHint(\"1\", \"1\").size(); }";

pub const LEETCODE_JAVA: &str =
    "class Solution { public String getHint(String secret, String guess) {
        Map<Character, Integer> held = new HashMap<>();
        int bulls = 0, shared = 0;
        for (char digit : secret.toCharArray()) held.merge(digit, 1, Integer::sum);
        for (int at = 0; at < guess.length(); at++) {
            if (secret.charAt(at) == guess.charAt(at)) bulls++;
            if (held.merge(guess.charAt(at), -1, Integer::sum) >= 0) shared++;
        }
        System.out.println(held);
        return bulls + \"A\" + (shared - bulls) + \"B\";
    } }";

pub const LEETCODE_PYTHON: &str = "class Solution:
    def getHint(self, secret: str, guess: str) -> str:
        bulls: List[bool] = list(map(operator.eq, secret, guess))
        print(bulls)
        return f'{sum(bulls)}A{sum((collections.Counter(secret) & Counter(guess)).values()) - sum(bulls)}B'
print(Solution().getHint('1', '1'))
";

pub const LEETCODE_RUST: &str = "impl Solution { pub fn get_hint(secret: String, guess: String) -> String {
    let bulls = secret.bytes().zip(guess.bytes()).filter(|(a, b)| a == b).count();
    let shared: usize = ('0'..='9').map(|d| secret.matches(d).count().min(guess.matches(d).count())).sum();
    println!(\"{bulls}\");
    format!(\"{}A{}B\", bulls, shared - bulls)
} }";

fn leetcode_files_as_people_paste_and_publish_them(part: Part) {
    let javascript = "const getHint = function(secret, guess) {
        const bulls = [...secret].filter((digit, at) => digit === guess[at]).length;
        let shared = 0;
        for (let d = 0; d < 10; d++) shared += Math.min(secret.split(d).length, guess.split(d).length) - 1;
        return `${bulls}A${shared - bulls}B`;
    };
    console.log(getHint('1', '1'));
    module.exports = { getHint };";
    for (file, source) in part.of(&[
        ("a.c", LEETCODE_C),
        ("a.cpp", LEETCODE_CPP),
        ("a.java", LEETCODE_JAVA),
        ("a.py", LEETCODE_PYTHON),
        ("a.js", javascript),
        ("a.rs", LEETCODE_RUST),
    ]) {
        gets("accepted", "bulls", file, source);
    }
}
in_two_parts!(leetcode_files_as_people_paste_and_publish_them);

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn leetcode_files_with_more_around_them_or_for_another_judge() {
    gets(
        "accepted",
        "bulls",
        "a.rs",
        format!(
            "#![allow(unused)]\npub struct Solution {{}}\n{LEETCODE_RUST}\nfn main() {{}} // end"
        ),
    );
    gets(
        "accepted; class-name",
        "bulls",
        "a.java",
        format!("package x;\npublic {}", LEETCODE_JAVA.replace("Solution", "Cows")),
    );
    gets("crash: other-judge", "--judge aoj", "a.py", LEETCODE_PYTHON);
    gets("compile error: other-judge", "--judge aoj", "a.rs", LEETCODE_RUST);
}

#[test]
fn a_file_is_a_function_only_if_it_works_as_one() {
    let free = format!("int getHint(int digit) {{ return digit; }}\n{PAIRS}");
    gets("accepted", "bulls", "comment.c", format!("/* as getHint does */\n{PAIRS}"));
    gets("accepted", "bulls", "free.c", &free);
    // Its own `main` prints an answer of the sample, and must not hide the function's mistake.
    let shows_off = [("puts(getHint(\"1\", \"1\"))", "puts(\"1A3B\")"), ("%dA%dB", "")];
    gets("wrong answer: shape", "bulls", "a.c", edited(LEETCODE_C, &shows_off));
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_whole_program_may_have_a_helper_of_that_name() {
    let free = format!("int getHint(int digit) {{ return digit; }}\n{PAIRS}");
    gets("accepted", "bulls", "free.cpp", &free);
    let python = "import sys
def getHint(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return bulls, sum(min(secret.count(d), guess.count(d)) for d in set(guess)) - bulls
for line in sys.stdin:
    print('%dA%dB' % getHint(*line.split()))
";
    gets("accepted", "bulls", "a.py", python);
    gets("wrong answer: cows", "bulls", "a.py", edited(python, &[(" - bulls", "")]));
}

#[test]
#[ignore = "a sanitizer reports each of many runs, so left to FULL=1"]
fn on_leetcode_a_sanitizers_finding_is_a_crash() {
    if has_sanitizers() {
        let row = gets(
            "crash: size memory",
            "bulls",
            "short.c",
            edited(LEETCODE_C, &[("malloc(16)", "malloc(5)")]),
        );
        has(&row.unwrap(), &["heap-buffer-overflow, at short.c:7", "right with 9 digits"]);
    }
}
