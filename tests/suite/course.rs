//! The judge `course`, which marks a program wherever it reads and answers.

use crate::compilers::can_build;
use crate::harness::{SAMPLE, SAMPLE_ANSWER, has, hintstream};
use crate::solutions::{C, JAVA, JAVASCRIPT, PYTHON, edited, folder_of, gets, starting_with, test};

const COURSE: &str = "--judge course --runs 0";

/// The right Python solution, which reads `input` and prints to `output`.
fn python(input: &str, output: &str) -> String {
    edited(
        PYTHON,
        &[("sys.stdin", input), ("join(blocks))", &format!("join(blocks), file={output})"))],
    )
}

#[track_caller]
fn is_marked(expected: &str, file: &str, source: &str, words: &[&str]) {
    if let Some(row) = gets(expected, COURSE, file, source) {
        has(&row, words);
    }
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn each_way_in_and_out_is_found_and_named() {
    is_marked("accepted", "a.py", PYTHON, &["\"note\":\"\""]);
    let (first, second) = ("its first argument names", "its second argument names");
    for (input, output, words) in [
        ("sys.stdin", "open('../out/a.txt', 'a')", ["given standard input", "`../out/a.txt`"]),
        ("open(sys.argv[1])", "sys.stdout", [first, "from standard output"]),
        ("open(sys.argv[1])", "open(sys.argv[2], 'w')", [first, second]),
        ("open(sys.argv[1])", "open('answer', 'w')", [first, "from the file `answer`"]),
        ("open('mines.txt')", "open('hints.txt', 'x')", ["`mines.txt`", "`hints.txt`"]),
        (
            "open(sys.path[0] + '/da' + 'ta/in')",
            "sys.stdout",
            ["`data/in`", "from standard output"],
        ),
        ("open(input('File: '))", "sys.stdout", ["whose name it asks for", "from standard output"]),
        ("open('/Users/me/in.txt')", "sys.stdout", ["/Users/me/in.txt`", "in its own folder"]),
    ] {
        is_marked("accepted", "a.py", &python(input, output), &words);
    }
}

#[test]
fn files_work_in_c() {
    let c = starting_with(
        r#"puts("wait"); freopen("C:\\in.txt", "r", stdin); freopen("o", "w", stdout);"#,
    );
    is_marked("accepted", "a.c", &c, &["in.txt`", "from the file `o`"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn files_work_in_every_kind_of_language() {
    let java = edited(JAVA, &[("System.in", "new java.io.File(\"src\", \"in.txt\")")]);
    is_marked("accepted", "a.java", &java, &["`src/in.txt`"]);
    let javascript = edited(JAVASCRIPT, &[("\"/dev/stdin\"", "process.argv[2]")]);
    is_marked("accepted", "a.js", &javascript, &["its first argument"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn a_mistake_is_explained_in_the_way_that_works() {
    let by_files = python("open('in.txt')", "open('out.txt', 'w')");
    let wraps = edited(&by_files, &[("max(c - 1, 0)", "c - 1")]);
    is_marked("wrong answer: edge", "a.py", &wraps, &["`in.txt`", "`out.txt`"]);
    let crashes = edited(&by_files, &[("int(rows)", "rows")]);
    is_marked("crash", "a.py", &crashes, &["`in.txt`", "TypeError"]);
    is_marked("crash: file-io", "a.py", &python("open('/no/such')", "None"), &["cannot open"]);
}

#[test]
fn any_standard_passes_with_no_warning() {
    gets("accepted", COURSE, "a.c", edited(C, &[("/* start */", "// start")]));
    has(&test(COURSE, "a.c", C).ok(), &["of 10 s"]);
}

#[test]
#[ignore = "not in C, so left to FULL=1"]
fn so_does_any_class_and_a_missing_module_is_not_blamed() {
    gets("accepted", COURSE, "a.py", edited(PYTHON, &[("\"Field #\"", "f\"Field #{''}\"")]));
    let named = [("import", "package a.b; import"), ("class Main", "public class Mines")];
    gets("accepted", COURSE, "a.java", edited(JAVA, &named));
    if can_build("a.py") {
        test(COURSE, "a.py", "import absent")
            .fails(2, &["`absent`", "not installed here", "misspelt"]);
    }
}

#[test]
fn a_key_that_ends_with_an_empty_line_is_right() {
    let key = folder_of(&[("a.in", SAMPLE.into()), ("a.out", format!("{SAMPLE_ANSWER}\n"))]);
    let options = format!("--cases {}", key.path().display());
    let like_the_key = edited(C, &[("    return 0;", "puts(\"\"); return 0;")]);
    has(&test(&format!("--judge course {options}"), "a.c", &like_the_key).ok(), &["accepted"]);
    test(&format!("--judge uva {options}"), "a.c", like_the_key).fails(1, &["itself wrong"]);
}

#[test]
fn its_submissions_are_uvas() {
    for options in ["", "--lang java", "--lang rust --plain"] {
        let bundle = |judge: &str| hintstream(&format!("bundle {judge} {options}"), "").ok();
        assert_eq!(bundle("course"), bundle("uva"));
    }
}

#[test]
fn a_program_that_asks_for_a_files_name_is_given_one() {
    let asks = |what: &str, mode: &str, stream: &str| {
        format!("printf(\"{what} file: \"); fflush(stdout); scanf(\"%98s\", {stream}_name); {mode}")
    };
    let names = "char in_name[99], out_name[99];";
    let opens = "if (!freopen(in_name, \"r\", stdin)) return 1;";
    let reads = starting_with(&format!("{names} {}", asks("Input", opens, "in")));
    is_marked("accepted", "a.c", &reads, &["the file whose name it asks for", "standard output"]);
    let wrong = edited(&reads, &[("right <= 1", "right < 1")]);
    is_marked("wrong answer: neighbours", "a.c", &wrong, &["whose name it asks for"]);
    let opens_both = format!("{opens} freopen(out_name, \"w\", stdout);");
    let both = [asks("Input", "", "in"), asks("Output", &opens_both, "out")].concat();
    is_marked("accepted", "a.c", &starting_with(&format!("{names} {both}")), &["from the file"]);
    // A prompt for the input itself is part of the answer.
    is_marked(
        "wrong answer: layout",
        "a.c",
        &starting_with("puts(\"Enter:\");"),
        &["\"note\":\"\""],
    );
}
