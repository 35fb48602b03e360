//! No solution is blamed for this machine's compilers, libraries or settings.

use crate::harness::*;

/// Shell commands that set `variable` to a script with this body.
fn tool(variable: &str, body: &str) -> String {
    format!("printf '%s\\n' '#!/bin/sh' '{body}' > tool; chmod +x tool; export {variable}=./tool")
}

#[test]
fn a_missing_or_broken_compiler_is_named_and_no_verdict() {
    let builds_a_crash = tool("CC", r#"echo "int main() { return 3; }" | cc -x c -o main -"#);
    for (setup, words) in [
        ("export CC='no-such-cc -O1'", "cannot run no-such-cc"),
        ("export CC=false", "false cannot build"),
        (&builds_a_crash, "even a right program fails here"),
    ] {
        let ran = test_after(setup, "mines", "a.c", C);
        ran.fails(2, &[words]);
        assert_eq!(ran.summaries(), ["not tested"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn where_the_sanitizers_cannot_start_the_plain_build_is_judged() {
    for (mode, source) in [("bulls", LEETCODE_C), ("mines", C)] {
        let row = test_after("ulimit -v 4000000", mode, "a.c", source).row_is("accepted");
        row.has("note", &["memory was not checked"]);
    }
    test_after("export LD_PRELOAD=libm.so.6", "bulls", "a.c", LEETCODE_C).row_is("accepted");
}

#[test]
fn a_flag_that_does_not_work_here_takes_no_other_with_it() {
    let no_crypt = tool("CC", r#"case "$*" in *-lcrypt*) exit 1; esac; exec cc "$@""#);
    // Only `-ansi` refuses the comment.
    let ran = test_after(&no_crypt, "mines", "a.c", edited(C, &[C99_COMMENT]));
    ran.row_is("accepted; standard").has("note", &["`-lcrypt`"]);
}

#[test]
#[ignore = "not in C"]
fn the_users_settings_do_not_reach_a_solution() {
    let java = "export JDK_JAVA_OPTIONS=-XX:+UseG1GC JAVA_TOOL_OPTIONS=-Xms512m
        mkdir a:b; export TMPDIR=$PWD/a:b";
    let python = "export PYTHONIOENCODING=utf-16 PYTHONINSPECT=1";
    let node = r#"mkdir t; echo '{"type": "module"}' > package.json
        export TMPDIR=$PWD/t NODE_OPTIONS=--require=absent"#;
    for (file, (setup, source)) in
        tried(&[("a.java", (java, JAVA)), ("a.py", (python, PYTHON)), ("a.js", (node, JAVASCRIPT))])
    {
        test_after(setup, "mines", file, source).row_is("accepted");
    }
}

#[test]
#[ignore = "not in C"]
fn nor_do_javas_own_output_and_language() {
    if can_build("a.java") {
        let chatty = tool("JAVA", r#"echo hello; exec java "$@""#);
        test_after(&chatty, "mines", "a.java", JAVA).fails(2, &["right program", "prints hello"]);
        let japanese = "export JAVAC='javac -J-Duser.language=ja'";
        let ran = test_after(japanese, "dotcpp", "a.java", "class Main { int a = b; }");
        ran.row_is("compile error").has("report", &["cannot find symbol"]);
    }
}

#[test]
#[ignore = "not in C"]
fn standard_output_is_a_file_so_an_early_exit_loses_nothing() {
    let source = format!("{JAVASCRIPT}process.exit();\n");
    let files = [("a.js", source), ("large.in", hintstream("gen mines --bytes 400K", "").ok())];
    if can_build("a.js") {
        test_among("mines --format json --cases large.in a.js", &files).row_is("accepted");
    }
}

#[test]
#[ignore = "a second compiler"]
fn clang_gives_the_verdicts_that_gcc_does() {
    if !has_clang() {
        return;
    }
    let undeclared = ("#include <string.h>\n", "");
    let assigns = ("if (grid[i][j] == '*')", "if (grid[i][j] = '*')");
    let throws = "#include <string>\nint main() { return std::string().at(1); }";
    for (expected, judge, file, source) in [
        ("accepted", "mines", "a.c", edited(C, &[undeclared])),
        ("compile error", "luogu", "a.c", one_field(&[undeclared])),
        ("accepted; standard", "mines", "a.c", starting_with("for (int i = 0; i < 1; i++) {}")),
        ("accepted; standard", "mines", "a.c", edited(C, &[C99_COMMENT])),
        ("accepted", "mines", "a.cpp", edited(C, &[("<stdio.h>", "<bits/stdc++.h>")])),
        ("crash; compiler", "mines", "a.c", edited(C, &[("return 0;", "fputs(\"!\", stderr);")])),
        ("crash", "mines", "a.cpp", throws.into()),
        ("wrong answer: no-mines; compiler", "mines", "a.c", edited(SCATTER, &[assigns])),
        // Its own `main` has no `return`, but is never called.
        ("wrong answer: shape", "bulls", "a.c", edited(LEETCODE_C, &[("%dA%dB", "")])),
    ] {
        test_after(CLANG, judge, file, source).row_is(expected);
    }
    let only_for_gcc = starting_with("int zeros[field + 1] = {0}; field = zeros[0];");
    let row = test_after(CLANG, "atcoder", "a.cpp", only_for_gcc).row_is("compile error");
    row.has("note", &["clang", "set CXX"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_is_stopped_at_its_caps() {
    let huge = "int a[10000][10000] = {1};";
    let endless = is_full().then_some(("#include \"/dev/zero\"\n", "1024 MiB of memory"));
    for (source, cap) in endless.into_iter().chain([(huge, "a file of 128 MiB")]) {
        let ran = test_after("export CC=gcc", "leetcode", "a.c", format!("{source}\n{LEETCODE_C}"));
        ran.row_is("compile error").has("report", &[cap]);
    }
}

#[test]
#[ignore = "it sleeps"]
fn a_compiler_that_is_kept_waiting_is_not_out_of_time() {
    let waits =
        tool("CC", r#"case "$*" in *-fsanitize*) ;; *solution.c*) sleep 31; esac; exec cc "$@""#);
    test_after(&waits, "mines", "a.c", C).row_is("accepted");
}
