//! What a beginner is told of a file that does not compile. `src/toolchain/c/tests.rs` has each piece of
//! advice, on recorded messages; these show that the installed compiler still says such things.

use crate::harness::*;

#[test]
fn an_error_has_its_line_and_advice_and_no_noise() {
    // A comment in Chinese and a full-width semicolon, in GBK.
    let (start, end) = C.split_once("sizeof grid);").unwrap();
    let gbk =
        [b"/* \xc9\xa8\xc0\xd7 */", start.as_bytes(), b"sizeof grid)\xa3\xbb", end.as_bytes()];
    let with = |from, to| edited(C, &[(from, to)]).into_bytes();
    let cases = tried(&[
        ("gbk.c", (gbk.concat(), 10, "full-width")),
        ("quote.c", (with("puts(\"\");", "puts(\"”);"), 12, "full-width quote")),
        ("header.c", (with("<string.h>", "<bits/stdc++.h>"), 2, "`.cpp`")),
        ("call.c", (with("return 0;", "getch(); return 0;"), 24, "only Windows")),
        ("void.cpp", (with("int main", "void main"), 6, "`int main`")),
        (
            "name.cpp",
            (with("char grid", "int y1;\n#include <math.h>\nchar grid"), 4, "maths library"),
        ),
        (
            "sort.cpp",
            (
                with(
                    "char grid",
                    "#include <algorithm>\nstruct S {} s[2]; void f() { std::sort(s, s + 2); } char grid",
                ),
                5,
                "std::sort",
            ),
        ),
    ]);
    let files = Vec::from_iter(cases.iter().map(|(file, case)| (*file, &case.0)));
    let names = Vec::from_iter(cases.iter().map(|case| case.0)).join(" ");
    let ran = test_among(&format!("atcoder --format json {names}"), &files);
    let rows = ran.rows_are(&vec!["compile error"; cases.len()]);
    for (row, (file, (_, line, advice))) in rows.iter().zip(cases) {
        row.has("report", &[&format!(", at {file}:{line}\n{line:6} | "), advice]);
        let report = row.text("report");
        let noise = ["included from", "solution.c", "/usr/", "ld returned", ".o:"];
        assert!(
            report.lines().count() <= 9 && !noise.iter().any(|text| report.contains(text)),
            "{report}"
        );
    }
}

#[test]
fn a_lookalike_is_not_named_in_a_comment_a_literal_or_a_name() {
    let source = edited(C, &[("/* start */", "/* ， */ puts(\"：\"); int Высота; oops;")]);
    let row = gets("compile error", "atcoder", "a.c", source).unwrap();
    row.has("report", &["oops", "a.c:8"]);
    assert!(!row.text("report").contains("; type `"), "{row:?}");
}

#[test]
#[ignore = "not in C"]
fn other_languages_name_the_line_and_a_lookalike() {
    let java = edited(JAVA, &[("int total = 0;", "int total = 0；")]);
    let python = edited(PYTHON, &[("\"0\":", "\"0\"：")]);
    for (case, words) in [
        (("my.java", &*java), &["my.java:5", "full-width semicolon", "set JAVAC"][..]),
        (("my.py", &python), &["my.py\", line 6", "full-width colon", "set PYTHON"]),
        (("my.js", "\n)"), &["my.js:2"]),
        (("my.rs", "\nfn main() { x }"), &["my.rs:2"]),
    ] {
        shows("compile error", "atcoder", case, "report", words);
    }
}

#[test]
fn an_error_in_another_file_is_shown_there_and_a_header_of_windows_is_not_for_the_teacher_to_install()
 {
    let main = edited(C, &[("<string.h>", "<string.h>\n#include \"grid.h\"")]);
    let files = [("main.c", &*main), ("grid.h", "int width;\n#include <conio.h>\n")];
    folder_has(&["main.c compile error"], "course", &files)[0].has("report", &["grid.h:2\n"]);
}

#[test]
fn a_function_for_another_judge_is_not_told_to_add_a_main() {
    let function = hintstream("bundle leetcode --lang c", "").ok();
    let row = gets("compile error: other-judge", "mines", "a.c", function).unwrap();
    assert!(!row.text("report").contains("no `main`"), "{row:?}");
}
