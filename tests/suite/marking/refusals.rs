//! With a judge named, whatever that judge would refuse is not `accepted`.

use crate::harness::*;

#[test]
fn luogu_refuses_old_c_and_a_request_to_optimize_that_is_left_after_preprocessing() {
    let after = |start: &str| format!("{start}\n{}", one_field(&[]));
    let cases = [
        ("accepted", "a.c", after("#ifndef ONLINE_JUDGE\n#pragma GCC optimize(3)\n#endif")),
        (
            "compile error",
            "a.c",
            after("#define FAST __attribute__((optimize(3)))\nFAST void f(void) {}"),
        ),
        ("compile error", "a.c", one_field(&[("#include <string.h>\n", "")])),
    ];
    let rows = all_get("luogu", &cases);
    rows[1].has("report", &["a.c:2\n"]);
    assert_eq!(rows[1].counts(), [Some(0), Some(1)]);
}

#[test]
fn uva_takes_both_and_a_call_of_system() {
    let source = edited(
        C,
        &[
            ("<string.h>", "<stddef.h>\n#pragma GCC optimize(\"O3\")"),
            ("/* start */", "system(\"true\");"),
        ],
    );
    gets("accepted", "uva", "a.c", source);
}

#[test]
#[ignore = "not in C"]
fn uva_refuses_structured_bindings_and_another_class_and_may_refuse_f_strings_and_public() {
    let java = |class| edited(JAVA, &[("class Main", class)]);
    let cases = [
        (
            "compile error",
            "a.cpp",
            edited(C, &[("/* start */", "int two[2] = {0}; auto [x, y] = two;")]),
        ),
        ("compile error", "a.java", java("class Mines")),
        ("compile error", "a.java", java("public class Helper {}\nclass Main")),
        ("accepted; class-name", "a.java", java("public class Main")),
        ("accepted; standard", "a.py", edited(PYTHON, &[("\"Field #\"", "f\"Field #{''}\"")])),
    ];
    all_get("uva", &cases);
    gets("accepted", "dotcpp", "a.java", java("public class Main"));
}

#[test]
#[cfg(target_os = "linux")]
fn dotcpp_counts_memory_that_is_never_touched_and_refuses_system_and_a_long_file() {
    let array = |mebibytes: u32| format!("char unused[{mebibytes} << 20];\n");
    let own_names = "int read(void) { return 0; } int write, system;\n";
    let cases = [
        (
            "memory limit",
            "a.c",
            starting_with("{ void *volatile all = malloc(70 << 20); free(all); }"),
        ),
        ("accepted", "a.c", array(55) + own_names + C),
        ("crash", "a.c", starting_with("system(\"true\");")),
        ("compile error", "a.c", " ".repeat(65_537 - C.len()) + C),
    ];
    all_get("dotcpp", &cases)[2].has("report", &["`system`"]);
    gets("accepted", "luogu", "a.c", array(300) + &one_field(&[]));
}

#[test]
#[ignore = "not in C"]
fn dotcpp_gives_python_more_time_and_memory() {
    let holding = |mebibytes: u32| format!("held = b'1' * ({mebibytes} << 20)\n{PYTHON}");
    let cases = [("accepted", "a.py", holding(80)), ("memory limit", "a.py", holding(130))];
    if let Some(accepted) = all_get("dotcpp", &cases).first() {
        accepted.has("report", &["of 3 s"]);
    }
}

#[test]
fn leetcode_needs_its_function_which_gets_and_returns_no_quotes() {
    let files = [
        ("right.c", LEETCODE_C),
        ("whole.c", &format!("/* as getHint does */\n{PAIRS}")),
        ("quotes.c", &edited(LEETCODE_C, &[("%dA%dB", "\\\"%dA%dB\\\"")])),
        ("a.in", "\"1807\"\n\"7810\"\n"),
    ];
    let ran = test_among("leetcode --format json --cases a.in right.c whole.c quotes.c", &files);
    let rows = ran.rows_are(&["accepted", "compile error", "wrong answer: layout"]);
    rows[1].has("report", &["no `getHint`"]);
}

#[test]
#[ignore = "a second compiler"]
fn leetcode_compiles_cpp_with_clang() {
    let with = |members: &str| edited(LEETCODE_CPP, &[("public:", &format!("{members} public:"))]);
    let falls_off = with("int sign(int n) { if (n > 0) return 1; if (n <= 0) return 0; }");
    let covers_an_enum = with(
        "enum Kind { BULL, COW }; int of(Kind kind) { switch (kind) { case BULL: return 1; case COW: return 0; } }",
    );
    let is_used = ("int bulls = 0", "sign(1); int bulls = 0");
    gets("compile error; compiler", "leetcode", "a.cpp", edited(&falls_off, &[is_used]));
    if has_clang() {
        test_after(CLANG, "leetcode", "a.cpp", covers_an_enum).row_is("accepted");
    }
}

#[test]
#[ignore = "not in C"]
fn a_right_main_does_not_save_a_function_that_prints_or_is_not_there() {
    let class = LEETCODE_PYTHON.rsplit_once("print(Solution").unwrap().0;
    let prints = edited(class, &[("        print(bulls)\n", ""), ("return f", "print(f")]);
    let main = "if __name__ == '__main__':
    import collections, operator, sys
    from collections import Counter
    for line in sys.stdin: Solution().getHint(*line.split())\n";
    let source = format!("{})\n{main}", prints.trim_end());
    gets("wrong answer: shape", "leetcode", "a.py", &source);
    gets("accepted", "bulls", "a.py", &source);

    let demo = "import java.util.*; class Demo {
        public static void main(String[] args) { System.out.println(hint(\"1807\", \"7810\")); }
        static String hint";
    let demo = edited(LEETCODE_JAVA, &[("class Solution { public String getHint", demo)]);
    shows("compile error", "leetcode", ("a.java", &demo), "report", &["no `Solution.getHint`"]);
}
