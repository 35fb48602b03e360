//! No solution is blamed for this machine's compilers, libraries or settings.

use crate::compilers::{can_build, can_run};
use crate::harness::{HINTSTREAM, Ran, has, hintstream, run, under};
use crate::languages::{LEETCODE_C, LEETCODE_RUST};
use crate::parts::{Part, in_two_parts};
use crate::solutions::{
    C, JAVA, JAVASCRIPT, PYTHON, edited, folder_of, gets, one_field, reports, starting_with,
    summary, test,
};

pub const CLANG: &str = "export CC=clang CXX='clang++ -stdlib=libc++'";

/// Tests a file after the shell commands `setup`, which run in its folder.
pub fn test_after(setup: &str, options: &str, file: &str, source: &str) -> Ran {
    let folder = folder_of(&[(file, source)]);
    let mut command = under(setup, HINTSTREAM);
    run(command.arg("test").args(options.split(' ')).arg(file).current_dir(&folder), &b""[..])
}

#[track_caller]
pub fn gets_after(expected: &str, setup: &str, options: &str, file: &str, source: &str) -> String {
    let ran = test_after(setup, &format!("{options} --format json"), file, source);
    assert!(ran.out.starts_with('{'), "{setup}: {ran:?}");
    assert_eq!(summary(&ran.out), expected, "{setup}: {:.1500}", ran.out);
    ran.out
}

/// Shell commands that set `variable` to a script with this body.
fn tool(variable: &str, body: &str) -> String {
    format!("printf '%s\\n' '#!/bin/sh' '{body}' > tool; chmod +x tool; export {variable}=./tool")
}

pub fn has_clang() -> bool {
    can_run("a.cpp", "#include <string>\nint main() {}", "clang++ -stdlib=libc++ {}")
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn the_users_settings_do_not_reach_a_solution() {
    let java = "export JDK_JAVA_OPTIONS=-XX:+UseG1GC JAVA_TOOL_OPTIONS=-Xms512m
        mkdir a:b; export TMPDIR=$PWD/a:b";
    let python = "export PYTHONIOENCODING=utf-16 PYTHONINSPECT=1";
    let node = r#"mkdir t; echo '{"type": "module"}' > package.json
        export TMPDIR=$PWD/t NODE_OPTIONS=--require=absent"#;
    for (setup, file, source) in
        [(java, "a.java", JAVA), (python, "a.py", PYTHON), (node, "a.js", JAVASCRIPT)]
    {
        if can_build(file) {
            gets_after("accepted", setup, "mines", file, source);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn where_the_sanitizers_cannot_start_the_plain_build_is_judged() {
    for (options, source) in [("bulls", LEETCODE_C), ("mines", C)] {
        let row = gets_after("accepted", "ulimit -v 4000000", options, "a.c", source);
        has(&row, &["memory was not checked"]);
    }
    gets_after("accepted", "export LD_PRELOAD=libm.so.6", "bulls", "a.c", LEETCODE_C);
}

#[test]
fn a_failure_that_a_right_program_shares_is_no_verdict() {
    let builds_a_crash = tool("CC", r#"echo "int main() { return 3; }" | cc -x c -o main -"#);
    let ran = test_after(&builds_a_crash, "mines", "a.c", C);
    ran.fails(2, &["even a right program fails here"]);
    assert_eq!(ran.out, "");
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn nor_is_output_that_the_runtime_adds() {
    if can_build("a.java") {
        let chatty = tool("JAVA", r#"echo hello; exec java "$@""#);
        test_after(&chatty, "mines", "a.java", JAVA).fails(2, &["right program", "prints hello"]);
    }
}

#[test]
fn a_flag_that_does_not_work_here_takes_no_other_with_it() {
    let no_crypt = tool("CC", r#"case "$*" in *-lcrypt*) exit 1; esac; exec cc "$@""#);
    // Only `-ansi` leaves this name free.
    let ansi = starting_with("int inline = 0;");
    has(&gets_after("accepted", &no_crypt, "mines", "a.c", &ansi), &["without `-lcrypt`,"]);
    let comment = edited(C, &[("/* start */", "// start")]);
    gets_after("accepted; standard", &no_crypt, "mines", "a.c", &comment);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn python_is_read_in_the_coding_that_it_names() {
    let comment = b"# coding: gbk\n# \xb4\xe6\xb4\xa2\xb5\xd8\xcd\xbc\n";
    gets("accepted", "mines", "a.py", [comment, PYTHON.as_bytes()].concat());
}

#[test]
fn the_copy_has_the_files_own_bytes() {
    let mut c = starting_with("if (\"@\"[0] != '\\xb4') return 1;").into_bytes();
    let at = c.iter().position(|&byte| byte == b'@').unwrap();
    c[at] = 0xb4;
    gets("accepted", "mines", "a.c", c);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn standard_output_is_a_file_so_an_early_exit_loses_nothing() {
    let source = format!("{JAVASCRIPT}process.exit();\n");
    let folder = folder_of(&[("large.in", hintstream("gen mines --bytes 400K", "").ok())]);
    gets("accepted", &format!("mines --cases {}", folder.path().display()), "a.js", source);
}

fn a_judges_rules_are_the_same_under_gcc_and_clang(part: Part) {
    let undeclared = edited(C, &[("#include <string.h>\n", "")]);
    let for_luogu = edited(&one_field(&[]), &[("#include <string.h>\n", "")]);
    let declares_in_loop = starting_with("for (int i = 0; i < 1; i++) {}");
    let all_headers = edited(C, &[("<stdio.h>", "<bits/stdc++.h>")]);
    let cases = [
        ("accepted", "mines", "a.c", undeclared),
        ("compile error", "--judge luogu", "a.c", for_luogu),
        ("accepted; standard", "mines", "a.c", declares_in_loop),
        ("accepted; standard", "mines", "a.c", edited(C, &[("/* start */", "// start")])),
        ("accepted", "mines", "a.cpp", all_headers),
        ("crash; compiler", "mines", "a.c", edited(C, &[("return 0;", "fputs(\"!\", stderr);")])),
        // Its own `main` has no `return`, but is never called.
        ("wrong answer: shape", "bulls", "a.c", edited(LEETCODE_C, &[("%dA%dB", "")])),
    ];
    for (expected, options, file, source) in &cases {
        if part.has(file) {
            gets_after(expected, "true", options, file, source);
        }
        if part == Part::Slow && has_clang() {
            gets_after(expected, CLANG, options, file, source);
        }
    }
}
in_two_parts!(a_judges_rules_are_the_same_under_gcc_and_clang);

#[test]
#[ignore = "a second compiler, so left to FULL=1"]
fn what_only_another_compiler_takes_is_a_compile_error_that_names_the_variable() {
    if has_clang() {
        let gnu = starting_with("int zeros[field + 1] = {0}; field = zeros[0];");
        has(&gets_after("compile error", CLANG, "mines", "a.cpp", &gnu), &["clang", "set CXX"]);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_slip_that_reads_like_newer_syntax_is_a_compile_error() {
    let unclosed = edited(PYTHON, &[("\"Field #\"", "f\"Field #{rows\"")]);
    let misplaced = edited(JAVA, &[("int total = 0;", "int total = 0; record (total);")]);
    for (file, source, words) in [
        ("a.py", unclosed, ["was Python 3.", "set PYTHON"]),
        ("a.java", misplaced, ["was javac", "set JAVAC"]),
    ] {
        reports("compile error", "--judge course", file, &source, &words);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_library_that_only_the_judge_has_is_not_tested() {
    for (judge, file, source, library) in [
        ("atcoder", "a.rs", "use proconio::input;\nfn main() { input!(n: u8); }", "proconio"),
        ("atcoder", "a.cpp", "#include <atcoder/absent>\nint main() {}", "atcoder/absent"),
        ("luogu", "a.py", "import numpy.absent", "numpy"),
        ("leetcode", "a.js", "var getHint = (a, b) => _.zip(a, b);", "lodash"),
    ] {
        if can_build(file) {
            test(&format!("--judge {judge}"), file, source).fails(2, &[library, "supplies"]);
        }
    }
    gets("crash", "mines", "a.py", "import numpy.absent");
    gets("compile error", "bulls", "a.rs", format!("use proconio::input;\n{LEETCODE_RUST}"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_is_stopped_at_its_caps() {
    let gcc = "export CC=gcc";
    let endless = test_after(gcc, "mines", "a.c", "#include \"/dev/zero\"\n");
    has(&endless.out, &["compile error\n", "stopped at 1024 MiB of memory"]);
    let huge = test_after(gcc, "mines", "a.c", &format!("int a[10000][10000] = {{1}};\n{C}"));
    has(&huge.out, &["compile error\n", "stopped at a file of 128 MiB"]);
}

#[test]
#[ignore = "it sleeps, so left to FULL=1"]
fn a_compiler_that_is_kept_waiting_is_not_out_of_time() {
    let waits =
        tool("CC", r#"case "$*" in *-fsanitize*) ;; *solution.c*) sleep 31; esac; exec cc "$@""#);
    gets_after("accepted", &waits, "mines --runs 0", "a.c", C);
}
