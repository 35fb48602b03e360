//! The line of a mistake: what the compiler says, and where a program crashes or spins.

use crate::harness::*;

#[test]
fn a_variable_that_is_never_set_is_named_whatever_the_verdict() {
    if has_sanitizers() {
        // With -O2, GCC says nothing of it.
        let ran = test_after("true", "mines", "a.c", edited(C, &[("(down = -1;", "(;")]));
        ran.rows()[0].has("report", &["warning (compiler): ", "uninitialized"]);
    }
}

#[test]
fn a_pass_shows_no_warning_that_is_harmless_or_that_no_run_bears_out() {
    let harmless = [
        ("int rows,", "int unused, rows,"),
        ("if (field++) puts(\"\");", "if (down = field++) puts(\"\");"),
        ("/* start */", "char word[2]; sscanf(\"a\", \"%s\", &word);"),
        ("int main(void) {", "int helper(void) {}\nint main(void) {"),
        (
            "int count = 0;",
            "int count; char cell = grid[row][column]; if (cell != '*') { count = 0;",
        ),
        (
            "putchar(grid[row][column] == '*' ? '*' : '0' + count);",
            "} if (cell == '*') putchar('*'); else putchar('0' + count);",
        ),
        ("    return 0;", "#ifdef _WIN32\nsystem(\"pause\");\n#endif\nreturn 0;"),
    ];
    test_after("true", "mines", "a.c", edited(C, &harmless)).row_is("accepted");
}

#[test]
fn an_old_habit_has_its_line() {
    let with = |edits: Edits| {
        edited(&edited(C, edits), &[("<string.h>\n", "<string.h>\n#include <stdlib.h>")])
    };
    let cases = [
        ("crash; compiler", "a.c", with(&[("return 0;", "sscanf(\"1\", \"%d\", &row);")])),
        ("crash; compiler", "a.c", with(&[("int main", "void main"), ("return 0;", "exit(10);")])),
        ("accepted", "a.c", with(&[("int main", "void main"), ("return 0;", "exit(0);")])),
        ("accepted; compiler", "a.c", with(&[("return 0;", "system(\"PAUSE\"); return 0;")])),
    ];
    let rows = all_get("mines", &cases);
    for (index, place) in [(0, "a.c:25\n"), (1, "a.c:6\n"), (3, "a.c:24\n")] {
        rows[index].has("report", &[place]);
    }
}

#[test]
fn a_finding_beside_another_cause_is_a_warning() {
    let above = ("int count = 0;", "int count = (grid[row - 2][column] == 1) * (rows > 100);");
    if has_sanitizers() {
        let ran = test_after("true", "mines", "a.c", edited(C, &[above, NO_DIAGONALS]));
        ran.row_is("wrong answer: neighbours; memory");
    }
}

#[test]
#[ignore = "it waits for the limits"]
fn an_endless_loop_is_reported_with_its_line() {
    if !has_sanitizers() {
        return;
    }
    let in_c =
        edited(C, &[("int count = 0;", "volatile int count = 0; while (count < 9) count *= 2;")]);
    shows("timeout", "dotcpp", ("a.c", &in_c), "diagnosis", &["a.c:16"]);
    let in_java =
        edited(JAVA, &[("int total = 0;", "int total = 0; while (total < 9) total *= 2;")]);
    let in_python =
        edited(PYTHON, &[("        near = ", "        while r < 9: r *= 2\n        near = ")]);
    for (file, (source, places)) in tried(&[
        ("a.java", (in_java, &["a.java:5\n", "a.java:22\n"][..])),
        ("a.py", (in_python, &["a.py:11\n"])),
    ]) {
        let arguments = format!("dotcpp --cases - --timeout 1.5 --format json {file}");
        test_among(&arguments, &[(file, source)]).row_is("timeout").has("report", places);
    }
}

#[test]
#[ignore = "not in C"]
fn so_are_endless_output_and_an_uncaught_exception() {
    let in_java =
        edited(JAVA, &[("System.out.print(out);", "while (rows > 0) System.out.print(out);")]);
    let in_python = edited(PYTHON, &[("print(", "while blocks: print(")]);
    for (case, place) in [(("a.java", &*in_java), "a.java:23"), (("a.py", &in_python), "a.py:15")] {
        shows("endless output", "mines", case, "diagnosis", &[place]);
    }
    let throws = "#include <string>\nint main() {\nreturn std::string().at(1); }";
    if has_sanitizers() {
        shows(
            "crash",
            "mines",
            ("a.cpp", throws),
            "diagnosis",
            &["'std::out_of_range', at a.cpp:3"],
        );
    }
}

/// Programs that crash in line 2 of the file whose path is last, beside a file of a like name.
#[test]
fn a_crash_is_placed_by_the_whole_path_of_its_file() {
    let java = |package: &str, body: &str| {
        format!("package {package}; public class Util {{\npublic static void go() {{ {body} }} }}")
    };
    let (quiet, loud) = (java("a", ""), java("b", "throw new Error();"));
    let starts_java =
        "class Main { public static void main(String[] x) { a.Util.go(); b.Util.go(); } }";
    let folders: [&[(&str, &str)]; 4] = [
        &[
            ("(1).c", "int one;"),
            ("José: \"1\", 山田/a:3 (1).c", "int *nowhere;\nint main(void) { return *nowhere; }"),
        ],
        &[
            ("é/main.py", "import a.util, b.util\nb.util.go()"),
            ("é/a/util.py", "\n"),
            ("é/b/util.py", "def go():\n    return 1 / 0"),
        ],
        &[("my work/main (1) 山.mjs", "import fs from 'fs';\nfs.nothing();")],
        &[("Main.java", starts_java), ("a/Util.java", &quiet), ("b/Util.java", &loud)],
    ];
    for files in folders.into_iter().filter(|files| is_tried(files[0].0) && has_sanitizers()) {
        let rows =
            test_in(folder_of(files), "true", &["mines", "--cases", "-", "--format", "json", "."])
                .rows();
        rows[0].has("report", &[&format!("at ./{}:2\n", files[files.len() - 1].0)]);
    }
}
