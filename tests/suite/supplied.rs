//! No solution is blamed for using what its judge has.

use crate::compilers::{can_build, can_run, named_tool};
use crate::harness::has;
use crate::languages::{LEETCODE_C, LEETCODE_JAVA, LEETCODE_PYTHON, LEETCODE_RUST};
use crate::machine::{gets_after, test_after};
use crate::solutions::{C, JAVA, PYTHON, edited, gets, reports, starting_with, test};

const LEETCODE: &str = "--judge leetcode --runs 0";
const COURSE: &str = "--judge course --runs 0";

#[test]
fn uthash_is_used_where_it_is_installed() {
    let table = "struct entry { int key; UT_hash_handle hh; } *table, *found;
        char* getHint(char* secret, char* guess) { int key = 1; HASH_FIND_INT(table, &key, found);";
    let source = edited(LEETCODE_C, &[("char* getHint(char* secret, char* guess) {", table)]);
    let hidden = "mkdir empty; : > empty/uthash.h; export CPATH=$PWD/empty";
    test_after(hidden, LEETCODE, "a.c", &source).fails(2, &["uthash", "leetcode supplies"]);
    if can_run("a.c", "#include <uthash.h>\nint main(void) { return 0; }", "cc {}") {
        gets("accepted", LEETCODE, "a.c", &source);
    }
}

#[test]
fn a_course_has_visual_studios_checked_functions() {
    let checked = [
        ("scanf(\"%d %d\"", "scanf_s(\"%d %d\""),
        ("scanf(\"%s\", grid[row] + 1)", "scanf_s(\"%s\", grid[row] + 1, 101)"),
        ("printf(", "printf_s("),
    ];
    let source = edited(C, &checked);
    gets("accepted", COURSE, "a.c", &source);
    reports("compile error", "--judge uva", "a.c", &source, &["scanf_s"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn leetcode_has_its_libraries() {
    gets("accepted", LEETCODE, "a.py", format!("counts = array.array('i')\n{LEETCODE_PYTHON}"));
    let pair = "Pair<Integer, Integer> none = new Pair<>(0, 0);
        int bulls = none.getKey(), shared = none.getValue();";
    let java = edited(LEETCODE_JAVA, &[("int bulls = 0, shared = 0;", pair)]);
    gets("accepted", LEETCODE, "a.java", java);
    for (file, source, library) in [
        ("a.py", format!("import sortedcontainers.absent\n{LEETCODE_PYTHON}"), "sortedcontainers"),
        ("a.rs", format!("use rand::Rng;\n{LEETCODE_RUST}"), "rand"),
        ("a.rs", format!("use itertools::Itertools;\n{LEETCODE_RUST}"), "itertools"),
    ] {
        if can_build(file) {
            test(LEETCODE, file, source).fails(2, &[library, "leetcode supplies"]);
        }
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn leetcode_has_python_2() {
    let source = "class Solution(object):
    def getHint(self, secret, guess):
        bulls = len([at for at in xrange(len(secret)) if secret[at] == guess[at]])
        shared = sum(min(n, guess.count(digit)) for digit, n in Counter(secret).iteritems())
        return '%dA%dB' % (bulls, shared - bulls)\n";
    if can_build("a.py") {
        test_after("export PYTHON2=absent", LEETCODE, "a.py", source).fails(2, &["Python 2"]);
    }
    if let Some(python) = named_tool("PYTHON_2_7") {
        let row =
            gets_after("accepted", &format!("export PYTHON2={python}"), LEETCODE, "a.py", source);
        has(&row, &["run as Python 2"]);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_crash_on_a_name_says_which_version_ran() {
    let Some(python) = named_tool("PYTHON_3_9") else { return };
    let setup = format!("export PYTHON={python}");
    let too_new = format!("assert (0).bit_count() == 0\n{PYTHON}");
    has(&gets_after("crash", &setup, COURSE, "a.py", &too_new), &["Python 3.9."]);
    gets_after("accepted", &setup, LEETCODE, "a.py", LEETCODE_PYTHON);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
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
    gets_after("accepted", &setup, COURSE, "Sweeper.java", &compact);
    gets_after("compile error", &setup, "--judge uva --runs 0", "Main.java", &compact);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_crate_of_the_judges_is_used_where_it_is_installed() {
    if can_build("a.rs") {
        let installs = "mkdir crates; echo 'pub trait Rng {}' > rand.rs
            rustc --crate-type lib --out-dir crates rand.rs; export LIBRARY_PATH=$PWD/crates";
        let source = format!("use rand::Rng;\n{LEETCODE_RUST}");
        gets_after("accepted", installs, LEETCODE, "a.rs", &source);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn our_stand_ins_build_as_cpp_too() {
    let by_template =
        starting_with("char word[9]; sprintf_s(word, \"%d\", 1); strcat_s(word, \"2\");");
    gets("accepted", COURSE, "a.cpp", by_template);
    let clears = starting_with("system(\"true\");");
    reports("crash", "--judge dotcpp --runs 0", "a.cpp", &clears, &["`system`"]);
}
