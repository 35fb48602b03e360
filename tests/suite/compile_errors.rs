//! What a beginner is told of a file that does not compile. CI runs these under Clang too.

use crate::harness::{command, has, hintstream, run};
use crate::parts::{Part, in_two_parts};
use crate::solutions::{
    C, Edits, JAVA, PYTHON, edited, folder_of, gets, one_field, reports, rows, test,
};

/// A comment in Chinese, and the full-width marks of these tests, in UTF-8 and in GBK.
const GBK: [(&str, &[u8]); 6] = [
    ("扫雷", b"\xc9\xa8\xc0\xd7"),
    ("；", b"\xa3\xbb"),
    ("，", b"\xa3\xac"),
    ("（", b"\xa3\xa8"),
    ("“", b"\xa1\xb0"),
    ("”", b"\xa1\xb1"),
];

fn in_gbk(mut text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let known = GBK.iter().find(|(words, _)| text.starts_with(words));
        let (words, encoded) =
            known.copied().unwrap_or_else(|| (&text[..1], &text.as_bytes()[..1]));
        bytes.extend(encoded);
        text = &text[words.len()..];
    }
    bytes
}

struct Mistake {
    /// The endings of the files that have it.
    endings: &'static [&'static str],
    edits: Edits<'static>,
    /// Part of the line that must be quoted.
    quoted: Option<&'static str>,
    advice: &'static str,
}

const BOTH: &[&str] = &["c", "cpp"];

const fn mistake(edits: Edits<'static>, quoted: &'static str, advice: &'static str) -> Mistake {
    Mistake { endings: BOTH, edits, quoted: Some(quoted), advice }
}

const MISTAKES: &[Mistake] = &[
    mistake(&[("sizeof grid);", "sizeof grid)；")], "memset(grid", "full-width"),
    mistake(&[("int rows, columns", "int rows，columns")], "int rows", "full-width"),
    mistake(&[("memset(", "memset（")], "sizeof grid", "full-width"),
    mistake(&[("\"%s\"", "“%s”")], "grid[row] + 1", "full-width"),
    mistake(&[("<string.h>", "<conio.h>")], "#include <conio.h>", "only Windows"),
    mistake(&[("<string.h>", "<Windows.h>")], "#include <Windows.h>", "only Windows"),
    mistake(&[("return 0;", "getch();\nreturn 0;")], "getch();", "only Windows"),
    mistake(&[("while (scanf", "while (scanf_s")], "scanf_s(", "only Windows"),
    Mistake { quoted: None, ..mistake(&[("main", "mian")], "", "no `main`") },
    Mistake { endings: &["c"], ..mistake(&[("<string.h>", "<iostream>")], "<iostream>", "`.cpp`") },
    Mistake {
        endings: &["c"],
        ..mistake(&[("<string.h>", "<bits/stdc++.h>")], "<bits/stdc++.h>", "`.cpp`")
    },
    Mistake {
        endings: &["c"],
        ..mistake(&[("char grid", "using namespace std;\nchar grid")], "using namespace", "`.cpp`")
    },
    mistake(&[("char grid", "#include <math.h>\nint y1;\nchar grid")], "int y1;", "maths library"),
    mistake(&[("char grid", "int y1;\n#include <math.h>\nchar grid")], "int y1;", "maths library"),
    Mistake {
        endings: &["cpp"],
        ..mistake(&[("int main", "void main")], "void main", "`int main`")
    },
];

in_two_parts!(a_common_error_has_its_line_and_advice_in_either_encoding);
fn a_common_error_has_its_line_and_advice_in_either_encoding(part: Part) {
    if !part.has("a.c") && !part.has("a.cpp") {
        return;
    }
    let mut files = Vec::new();
    for (number, mistake) in MISTAKES.iter().enumerate() {
        let text = format!("/* 扫雷 */\n{}", edited(C, mistake.edits));
        for ending in mistake.endings.iter().filter(|ending| part.has(&format!("a.{ending}"))) {
            files.push((format!("utf8-{number}.{ending}"), text.clone().into_bytes(), mistake));
            files.push((format!("gbk-{number}.{ending}"), in_gbk(&text), mistake));
        }
    }
    let folder =
        folder_of(&Vec::from_iter(files.iter().map(|(name, source, _)| (&name[..], source))));
    let mut test = command("test atcoder --format json");
    let marked =
        rows(&run(test.args(files.iter().map(|file| &file.0)).current_dir(&folder), &b""[..]));
    assert_eq!(marked.len(), files.len());
    for ((name, source, Mistake { quoted, advice, .. }), row) in files.iter().zip(marked) {
        let report = row["report"].as_str().unwrap();
        assert!(report.starts_with("compile error\n") && report.lines().count() <= 9, "{report}");
        has(report, &[advice]);
        for noise in ["included from", "solution.c", "/usr/", "ld returned", ".o:"] {
            assert!(!report.contains(noise), "{name}: {report}");
        }
        let Some(quoted) = quoted else { continue };
        let text = String::from_utf8_lossy(source);
        let (text, line) = text.lines().zip(1..).find(|(text, _)| text.contains(quoted)).unwrap();
        has(report, &[&format!(", at {name}:{line}\n{line:6} | {}\n", text.trim())]);
    }
}

#[test]
fn a_lookalike_is_named_only_outside_comments_and_literals() {
    let error = |edits, words| reports("compile error", "mines", "a.c", &edited(C, edits), words);
    error(&[("grid);", "grid)；")], &["`；` is a full-width semicolon; type `;`"]);
    error(&[("puts(\"\");", "puts(\"”);")], &["`”` is a curly or full-width quote; type `\"`"]);
    let harmless = "/* ， */ puts(\"：\"); int Высота; oops;";
    let report = error(&[("/* start */", harmless)], &["oops", "a.c:8"]).unwrap();
    assert!(!report.contains("in its place"), "{report}");
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_lookalike_is_named_in_other_languages_too() {
    let java = edited(JAVA, &[("int total = 0;", "int total = 0；")]);
    reports("compile error", "mines", "Mine.java", &java, &["Mine.java:5", "full-width semicolon"]);
    let python = edited(PYTHON, &[("\"0\":", "\"0\"：")]);
    reports("compile error", "mines", "a.py", &python, &["line 6", "full-width colon"]);
}

#[test]
fn a_header_of_windows_is_not_for_the_teacher_to_install() {
    for header in ["<conio.h>", "<iostream>"] {
        gets("compile error", "course", "a.c", edited(C, &[("<string.h>", header)]));
    }
}

#[test]
fn an_error_in_another_file_is_shown_there() {
    let main = edited(C, &[("<string.h>", "<string.h>\n#include \"grid.h\"")]);
    let undefined = edited(C, &[("/* start */", "int draw(void);\ndraw();")]);
    let folder = folder_of(&[
        ("one/main.c", &main[..]),
        ("one/grid.h", "int width;\nint height = ;\n"),
        ("two/main.c", &undefined),
    ]);
    let report = |name| run(command("test mines").arg(name).current_dir(&folder), &b""[..]).out;
    has(&report("one"), &["grid.h:2\n     2 | int height = ;\n"]);
    has(&report("two"), &["undefined reference to `draw', at two/main.c:8\n"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn an_error_inside_a_library_is_shown_at_the_call() {
    let call = "struct Cell {} cells[2];\nstd::sort(cells, cells + 2);";
    let source =
        edited(C, &[("<string.h>", "<string.h>\n#include <algorithm>"), ("/* start */", call)]);
    let report =
        reports("compile error", "mines", "a.cpp", &source, &["a.cpp:10\n    10 | std::sort"]);
    assert!(report.is_none_or(|report| report.lines().count() < 8));
}

#[test]
fn void_main_has_its_line_if_the_exit_code_is_not_0() {
    let ending_with = |statement| {
        let source = one_field(&[("int main", "void main"), ("return 0;", statement)]);
        source.replace("<string.h>", "<string.h>\n#include <stdlib.h>")
    };
    let line = "`void main` gives a random exit code, at a.c:7\n     7 | void main(void) {";
    reports("crash", "luogu", "a.c", &ending_with("exit(10);"), &[line]);
    gets("accepted", "luogu", "a.c", ending_with("exit(0);"));
}

#[test]
fn a_pause_is_a_warning_unless_it_may_be_left_out() {
    let pausing = |statement: &str| {
        edited(C, &[("<string.h>", "<string.h>\n#include <stdlib.h>"), ("return 0;", statement)])
    };
    let plain = pausing("system(\"PAUSE\");\nreturn 0;");
    let row = gets("accepted; compiler", "course", "a.c", plain).unwrap();
    has(&row, &["works only on Windows, at a.c:25"]);
    let guarded = pausing("\n#ifdef _WIN32\nsystem(\"pause\");\n#endif\nreturn 0;");
    gets("accepted", "course", "a.c", guarded);
}

#[test]
fn a_function_for_another_judge_is_not_told_to_add_a_main() {
    let function = hintstream("bundle leetcode --lang c", "").ok();
    for format in ["text", "csv"] {
        let told = test(&format!("mines --format {format}"), "a.c", &function).out;
        has(&told, &["compile error", "other-judge"]);
        assert!(!told.contains("no `main`"), "{told}");
    }
}
