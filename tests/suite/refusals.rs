//! With a judge named, whatever that judge would refuse is not `accepted`.

use crate::compilers::{can_build, has_tool};
use crate::harness::{command, has, run};
use crate::languages::{LEETCODE_C, LEETCODE_CPP, LEETCODE_JAVA, LEETCODE_PYTHON};
use crate::machine::{CLANG, gets_after, has_clang};
use crate::solutions::{
    C, JAVA, PAIRS, PYTHON, edited, folder_of, gets, one_field, reports, starting_with, test,
};

const UVA: &str = "--judge uva --runs 0";
const LEETCODE: &str = "--judge leetcode --runs 0";

#[test]
fn too_new_a_standard_is_a_compile_error_and_the_answers_are_still_checked() {
    let c99 = edited(C, &[("/* start */", "// start")]);
    let words = ["would refuse it", "a.c:8\n", "its answers are right", "the language was C89"];
    reports("compile error", UVA, "a.c", &c99, &words);
    let also_wrong = edited(&c99, &[("right <= 1", "right < 1")]);
    let words = ["apart from that: wrong answer", "cause (neighbours)"];
    has(&test(UVA, "a.c", also_wrong).out, &words);
}

#[test]
fn with_no_judge_named_it_is_a_warning_and_the_first_line_names_none() {
    let report = test("mines", "a.c", edited(C, &[("/* start */", "// start")])).ok();
    let (first, rest) = report.split_once('\n').unwrap();
    assert!(first.starts_with("accepted: ") && !first.contains("uva"), "{report}");
    has(rest, &["warning (standard): uva's compiler would refuse it"]);
}

#[test]
fn luogu_refuses_a_request_to_optimize() {
    let source = format!("/* optimize */\n#pragma GCC optimize(\"O3\")\n{}", one_field(&[]));
    reports("compile error", "--judge luogu", "a.c", &source, &["would refuse", "a.c:2\n"]);
    gets("accepted", UVA, "a.c", format!("#pragma GCC optimize(\"O3\")\n{C}"));
}

#[test]
fn that_request_is_looked_for_in_preprocessed_code() {
    for (expected, start) in [
        (
            "accepted",
            "int optimize(int n) { return n; }\nint twice(void) { return ((optimize(2))); }",
        ),
        ("accepted", "#ifndef ONLINE_JUDGE\n#pragma GCC optimize(3)\n#endif"),
        ("accepted", "#define FAST __attribute__((optimize(3)))"),
        (
            "compile error",
            "#define FAST __attribute__((noinline, optimize(3)))\nFAST void f(void) {}",
        ),
        ("compile error", "_Pragma(\"GCC optimize(3)\")"),
    ] {
        gets(expected, "--judge luogu --runs 0", "a.c", format!("{start}\n{}", one_field(&[])));
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn leetcode_compiles_cpp_with_clang() {
    let with = |member: &str, statement: &str| {
        let start = format!("{statement} int bulls = 0");
        edited(
            LEETCODE_CPP,
            &[("public:", &format!("{member} public:")), ("int bulls = 0", &start)],
        )
    };
    let falls_off =
        with("int sign(int n) { if (n > 0) return 1; if (n <= 0) return 0; }", "sign(1);");
    let covers_an_enum = with(
        "enum Kind { BULL, COW }; int of(Kind kind) { switch (kind) { case BULL: return 1; case COW: return 0; } }",
        "of(BULL);",
    );
    let filled = with("", "int seen[secret.size()] = {0}; (void)seen;");
    let unfilled = with("", "int seen[secret.size()]; seen[0] = 0; (void)seen;");
    let own_main = edited(LEETCODE_CPP, &[("main() { return ", "main() { ")]);
    for (source, under_gcc, under_clang) in [
        (falls_off, "compile error; compiler", "compile error; compiler"),
        (covers_an_enum, "accepted; compiler standard", "accepted"),
        (filled, "accepted; standard", "compile error"),
        (unfilled, "accepted", "accepted"),
        (own_main, "accepted", "accepted"),
    ] {
        if has_tool("g++", "--version") {
            gets_after(under_gcc, "export CXX=g++", LEETCODE, "a.cpp", &source);
        }
        if has_clang() {
            gets_after(under_clang, CLANG, LEETCODE, "a.cpp", &source);
        }
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn uva_refuses_structured_bindings_and_another_class_and_may_refuse_f_strings() {
    let binding = edited(C, &[("/* start */", "int two[2] = {0}; auto [x, y] = two;")]);
    reports("compile error", UVA, "a.cpp", &binding, &["a.cpp:8\n", "its answers are right"]);
    let named = edited(JAVA, &[("class Main", "class Mines")]);
    reports("compile error", UVA, "a.java", &named, &["`Main`", "its answers are right"]);
    let f_string = edited(PYTHON, &[("\"Field #\"", "f\"Field #{''}\"")]);
    reports("accepted", UVA, "a.py", &f_string, &["uva's compiler may refuse it"]);
}

#[test]
fn more_memory_than_the_judge_publishes_is_a_verdict() {
    let greedy =
        starting_with("{ char *volatile all = malloc(70 << 20); memset(all, 1, 70 << 20); }");
    let words = ["allows 64 MB", "the output was right"];
    reports("memory limit (it takes 7", "--judge dotcpp --runs 0", "a.c", &greedy, &words);
}

#[test]
#[cfg(target_os = "linux")]
fn dotcpp_counts_memory_that_is_never_touched() {
    let array = |mebibytes: u32| format!("char unused[{mebibytes} << 20];\n");
    let freed = starting_with("{ void *volatile all = malloc(70 << 20); free(all); }");
    let own_names = "int read(void) { return 0; } int write, system;\n";
    for (expected, judge, source) in [
        ("memory limit", "dotcpp", array(300) + C),
        ("memory limit", "dotcpp", freed),
        ("accepted", "dotcpp", array(55) + own_names + C),
        ("accepted", "luogu", array(300) + &one_field(&[])),
    ] {
        gets(expected, &format!("--judge {judge} --runs 0"), "a.c", source);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn dotcpp_gives_python_more_memory() {
    for (mebibytes, expected) in [(80, "accepted"), (130, "memory limit")] {
        let source = format!("held = b'1' * ({mebibytes} << 20)\n{PYTHON}");
        gets(expected, "--judge dotcpp --runs 0", "a.py", source);
    }
}

#[test]
fn dotcpp_takes_a_tab_for_a_space_and_does_not_allow_system() {
    let tab = edited(C, &[("Field #", "Field\\t#")]);
    gets("accepted", "--judge dotcpp --runs 0", "a.c", &tab);
    gets("presentation error: layout", UVA, "a.c", &tab);
    let clears = starting_with("system(\"true\");");
    reports("crash", "--judge dotcpp --runs 0", "a.c", &clears, &["`system`"]);
    gets("accepted", UVA, "a.c", &clears);
}

#[test]
fn leetcode_needs_its_function() {
    let words = ["it has no `getHint`, which leetcode calls", "its answers are right"];
    reports("compile error", LEETCODE, "a.c", PAIRS, &words);
    let quoted = edited(LEETCODE_C, &[("%dA%dB", "\\\"%dA%dB\\\"")]);
    gets("wrong answer: layout", LEETCODE, "a.c", quoted);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_right_main_does_not_save_a_function_that_prints_or_is_not_there() {
    let class = LEETCODE_PYTHON.rsplit_once("print(Solution").unwrap().0;
    let prints = edited(class, &[("        print(bulls)\n", ""), ("return f", "print(f")]);
    let main = "if __name__ == '__main__':
    import collections, operator, sys
    from collections import Counter
    for line in sys.stdin: Solution().getHint(*line.split())\n";
    let source = format!("{})\n{main}", prints.trim_end());
    reports("wrong answer", LEETCODE, "a.py", &source, &["a function must return its answer"]);
    gets("accepted", "bulls --runs 0", "a.py", &source);

    let quotes = "var getHint = (secret, guess) => JSON.stringify('1A3B');";
    reports("wrong answer", LEETCODE, "a.js", quotes, &["\"1A3B\""]);

    let demo = edited(
        LEETCODE_JAVA,
        &[(
            "class Solution { public String getHint",
            "import java.util.*; class Demo {
            public static void main(String[] args) { System.out.println(hint(\"1807\", \"7810\")); }
            static String hint",
        )],
    );
    let words = ["it has no `Solution.getHint`"];
    if let Some(report) = reports("compile error", LEETCODE, "a.java", &demo, &words) {
        assert!(!report.contains("cause (") && !report.contains("`Main`"), "{report}");
    }
}

#[test]
fn given_cases_reach_the_function_without_their_quotes() {
    let cases = folder_of(&[("a.in", "\"1807\"\n\"7810\"\n")]);
    let options = format!("--judge leetcode --cases {}", cases.path().display());
    gets("accepted", &options, "a.c", LEETCODE_C);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn javac_speaks_english() {
    if can_build("a.java") {
        let folder = folder_of(&[("a.java", "class Main { int a = b; }")]);
        let mut test = command("test mines a.java");
        test.env("JAVAC", "javac -J-Duser.language=ja").current_dir(&folder);
        has(&run(&mut test, &b""[..]).out, &["cannot find symbol", "the language was Java"]);
    }
}
