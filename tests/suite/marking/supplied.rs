//! No solution is blamed for using what its judge has.

use crate::harness::*;

#[test]
fn uthash_is_used_where_it_is_installed() {
    let table = "struct entry { int key; UT_hash_handle hh; } *table, *found;
        char* getHint(char* secret, char* guess) { int key = 1; HASH_FIND_INT(table, &key, found);";
    let source = edited(LEETCODE_C, &[("char* getHint(char* secret, char* guess) {", table)]);
    let hidden = "mkdir empty; : > empty/uthash.h; export CPATH=$PWD/empty";
    test_after(hidden, "leetcode", "a.c", &source).fails(2, &["uthash", "leetcode supplies"]);
    if is_full() && can_run("a.c", "#include <uthash.h>\nint main(void) { return 0; }", "cc {}") {
        gets("accepted", "leetcode", "a.c", &source);
    }
}

#[test]
fn a_course_has_any_standard_and_visual_studios_functions_and_names_of_headers() {
    let as_on_windows = [
        ("scanf(\"%d %d\"", "scanf_s(\"%d %d\""),
        ("scanf(\"%s\", grid[row] + 1)", "scanf_s(\"%s\", grid[row] + 1, 101)"),
        ("printf(", "printf_s("),
        (
            "/* start */",
            "char c; // A size follows it.\nif (sscanf_s(\"a5\", \"%c%d\", &c, 1, &row) < 2) return 9;",
        ),
    ];
    let headers = ("<string.h>", "<String.h>\n#include <sys\\types.h>");
    let source = edited(C, &as_on_windows);
    shows("accepted", "course", ("a.c", &edited(&source, &[headers])), "report", &["of 10 s"]);
    let cases = [("compile error", "a.c", source), ("compile error", "a.c", edited(C, &[headers]))];
    all_get("atcoder", &cases);
}

#[test]
#[ignore = "not in C"]
fn our_stand_ins_build_as_cpp_too() {
    let by_template = "char word[9]; sprintf_s(word, \"%d\", 1); strcat_s(word, \"2\");";
    gets("accepted", "course", "a.cpp", starting_with(by_template));
    shows(
        "crash",
        "dotcpp",
        ("a.cpp", &starting_with("system(\"true\");")),
        "report",
        &["`system`"],
    );
}

#[test]
#[ignore = "not in C"]
fn leetcode_has_its_libraries() {
    let pair = "Pair<Integer, Integer> none = new Pair<>(0, 0);
        int bulls = none.getKey(), shared = none.getValue();";
    gets("accepted", "leetcode", "a.py", format!("counts = array.array('i')\n{LEETCODE_PYTHON}"));
    gets(
        "accepted",
        "leetcode",
        "a.java",
        edited(LEETCODE_JAVA, &[("int bulls = 0, shared = 0;", pair)]),
    );
    if can_build("a.rs") {
        let installs = "mkdir crates; echo 'pub trait Rng {}' > rand.rs
            rustc --crate-type lib --out-dir crates rand.rs; export LIBRARY_PATH=$PWD/crates";
        let source = format!("use rand::Rng;\n{LEETCODE_RUST}");
        test_after(installs, "leetcode", "a.rs", source).row_is("accepted");
    }
}

#[test]
#[ignore = "not in C"]
fn a_library_that_only_the_judge_has_is_not_tested() {
    for (judge, file, source, library) in [
        ("atcoder", "a.rs", "use proconio::input;\nfn main() { input!(n: u8); }", "proconio"),
        ("atcoder", "a.cpp", "#include <atcoder/absent>\nint main() {}", "atcoder/absent"),
        ("luogu", "a.py", "import numpy.absent", "numpy"),
        ("course", "a.py", "import absent", "`absent`"),
        ("leetcode", "a.js", "var getHint = (a, b) => _.zip(a, b);", "lodash"),
    ] {
        if can_build(file) {
            test_after("true", judge, file, source).fails(2, &[library]);
        }
    }
    gets("crash", "mines", "a.py", "import numpy.absent");
    gets("compile error", "bulls", "a.rs", format!("use proconio::input;\n{LEETCODE_RUST}"));
}

#[test]
#[ignore = "not in C"]
fn leetcode_has_python_2() {
    let source = "class Solution(object):
    def getHint(self, secret, guess):
        bulls = len([at for at in xrange(len(secret)) if secret[at] == guess[at]])
        shared = sum(min(n, guess.count(digit)) for digit, n in Counter(secret).iteritems())
        return '%dA%dB' % (bulls, shared - bulls)\n";
    let with =
        |python: &str| test_after(&format!("export PYTHON2={python}"), "leetcode", "a.py", source);
    if can_build("a.py") {
        with("absent").fails(2, &["Python 2"]);
    }
    if let Some(python) = named_tool("PYTHON_2_7") {
        with(&python).row_is("accepted").has("note", &["Python 2"]);
    }
}

#[test]
#[ignore = "not in C"]
fn a_crash_on_a_name_says_which_version_ran() {
    let Some(python) = named_tool("PYTHON_3_9") else { return };
    let setup = format!("export PYTHON={python}");
    let too_new = format!("assert (0).bit_count() == 0\n{PYTHON}");
    test_after(&setup, "mines", "a.py", too_new).row_is("crash").has("note", &["Python 3.9."]);
    test_after(&setup, "leetcode", "a.py", LEETCODE_PYTHON).row_is("accepted");
}

#[test]
#[ignore = "not in C"]
fn a_compact_java_file_runs_on_java_25() {
    let Some(home) = named_tool("JDK_25") else { return };
    let setup = format!("export JAVAC={home}/bin/javac JAVA={home}/bin/java");
    let edits = [
        ("import java.util.Scanner;", ""),
        ("class Main {", ""),
        ("public static void main(String[] args)", "void main()"),
        ("System.out.print", "IO.print"),
    ];
    let compact = edited(JAVA.trim_end().strip_suffix('}').unwrap(), &edits);
    test_after(&setup, "course", "Sweeper.java", &compact).row_is("accepted");
    test_after(&setup, "uva", "Main.java", &compact).row_is("compile error");
}
