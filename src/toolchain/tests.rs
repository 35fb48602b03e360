//! The reading of sources, and of recorded crashes, in each language.

use super::place::Copies;
use super::{Source, SourceFile, crash_error, language_in_folder, sanitizers_findings};
use crate::problem::Language::{self, Java, JavaScript, Python, Rust};
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn file(name: &str, text: &str) -> SourceFile {
    let language = language_in_folder(name.as_ref()).unwrap();
    SourceFile::new(language, name.into(), name.into(), text.into())
}

/// Each file's copy lies in `source`, where a run starts.
pub fn copies(files: &[(&str, &str)]) -> Copies {
    let mut copies = Copies::default();
    copies.start = "source".into();
    for (name, text) in files {
        copies.add(Path::new("source").join(name), &Arc::new(file(name, text)));
    }
    copies
}

const OVERFLOW: &str = "\
==26025==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7fff1ddb6992 at pc 0x7f83030716c5
WRITE of size 4 at 0x7fff1ddb6992 thread T0
    #0 0x7f83030716c4 in scanf_common ../../../../src/libsanitizer/sanitizer_common/format.inc:342
    #3 0x56487444322d in main source/a.c:3
";
const DIVISION: &str = "source/a.c:2:11: runtime error: division by zero\n";

#[test]
fn a_crash_has_its_error_and_the_innermost_line_of_the_solutions_own() {
    let python = "\
Traceback (most recent call last):
  File \"a.py\", line 3, in <module>
    go()
  File \"a.py\", line 2, in go
    return 1 / 0
ZeroDivisionError: division by zero
";
    let node = "\
node:internal/errors:541
      throw error;

TypeError [ERR_INVALID_ARG_TYPE]: The \"path\" argument must be of type string
    at Object.join (node:path:1305:7)
    at Object.<anonymous> (a.js:2:17)
";
    let java = "\
Exception in thread \"main\" java.lang.Error
\tat b.Util.go(Util.java:2)
\tat Main.main(Main.java:1)
";
    let rust = "\nthread 'main' (26019) panicked at source/a.rs:2:12:\noops\n";
    let names = ["a.c", "a.py", "a.js", "Main.java", "b/Util.java", "a/Util.java", "a.rs"];
    let copies = copies(&names.map(|name| (name, "")));
    for (errors, expected) in [
        (OVERFLOW, "AddressSanitizer: stack-buffer-overflow, at a.c:3"),
        (DIVISION, "UBSan: division by zero, at a.c:2"),
        (python, "ZeroDivisionError: division by zero, at a.py:2"),
        (node, "must be of type string, at a.js:2"),
        (java, "java.lang.Error, at b/Util.java:2"),
        (rust, "a panic: oops, at a.rs:2"),
    ] {
        let found = crash_error(errors, &copies).unwrap().to_string();
        assert!(found.ends_with(expected), "{found}");
    }
    assert!(crash_error("a.c:3 is where I debug\n", &copies).is_none());
}

#[test]
fn the_sanitizers_findings_come_in_order_and_once_for_a_line() {
    let errors = [DIVISION, DIVISION, OVERFLOW].concat();
    let findings = sanitizers_findings(&errors, &copies(&[("a.c", "")]));
    assert!(findings.iter().map(|each| each.at.as_ref().unwrap().line).eq([2, 3]));
}

#[test]
fn a_place_is_known_by_the_whole_path_of_its_file() {
    let names =
        ["(1).c", "main (1).c", "J: \"1\"/a:3.c", "a/util.h", "b/util.h", "é.py", "山 1.mjs"];
    let copies = copies(&names.map(|name| (name, "")));
    for (line, expected) in [
        ("#0 0x5648 in main source/main (1).c:2", Some("main (1).c")),
        ("source/J: \"1\"/a:3.c:2:11: runtime error", Some("J: \"1\"/a:3.c")),
        ("#0 0x5648 in go source/src/../b/util.h:2", Some("b/util.h")),
        ("  File \"\\xe9.py\", line 2 in go", Some("é.py")),
        ("    at file://%E5%B1%B1%201.mjs:2:4", Some("山 1.mjs")),
        ("/usr/include/b/util.h:2:1: note", None),
    ] {
        let place = copies.place(line);
        let found = place.as_ref().map(|place| (place.file.name.as_str(), place.line));
        assert_eq!(found, expected.map(|name| (name, 2)), "{line}");
    }
}

#[test]
fn a_missing_library_is_told_from_a_missing_file_and_from_a_slip() {
    let no_package =
        |source: &str| format!("A.java:1: error: package org does not exist\n{source}");
    let rows: [(Language, &str, _); 10] = [
        (Python, "ModuleNotFoundError: No module named 'numpy'", Some(("numpy", true))),
        (Python, "NameError: name 'SortedList' is not defined", Some(("sortedcontainers", true))),
        (JavaScript, "Error: Cannot find module './board'", Some(("./board", false))),
        (JavaScript, "ReferenceError: _ is not defined", Some(("lodash", true))),
        (Java, &no_package("import org.*;"), Some(("org", true))),
        (Java, &no_package("org.out.println();"), None),
        (Java, "  symbol:   class Board", Some(("Board", false))),
        (Rust, "error[E0432]: unresolved import `rand::Rng`", Some(("rand", true))),
        (Rust, "error[E0432]: unresolved import `std::oi`", None),
        (Rust, "error[E0583]: file not found for module `board`", Some(("board", false))),
    ];
    for (language, messages, expected) in rows {
        let missing = (language.toolchain().read_missing)(messages);
        let found = missing.as_ref().map(|each| (each.name.as_str(), each.is_library));
        assert_eq!(found, expected, "{messages}");
    }
}

#[test]
fn a_script_is_a_program_if_it_does_something_outside_its_definitions() {
    for (name, text, expected) in [
        ("a.py", "def main(): pass\nif __name__ == '__main__':\n    main()", true),
        ("a.py", "print(1)", true),
        ("a.py", "'''\nAnn (team 3)\n'''\nSTEPS = [(0, 1)]\n@cache\ndef f():\n    print()", false),
        ("a.js", "function run() {}\nrun();", true),
        ("a.js", "const fs = require('fs');\nfunction run() { f(); }", false),
    ] {
        let file = file(name, text);
        assert_eq!((file.language.toolchain().is_entry)(&file), expected, "{text}");
    }
}

#[test]
fn a_script_imports_what_its_statements_name() {
    let imports = |name: &str, text: &str| {
        let file = file(name, text);
        file.language.toolchain().imports.unwrap()(&file)
    };
    let python = imports("a.py", "import a.b, c as d\nfrom lib import (board)\n# import team\n");
    for (path, is_imported) in [("a/b", true), ("c", true), ("lib/board", true), ("team", false)] {
        assert_eq!(python.contains(&path.into()), is_imported, "{path}");
    }
    let javascript = imports("a.js", "import { run } from '../lib/board.js'; require('fs');");
    assert_eq!(javascript, ["lib/board/index", "lib/board"].map(PathBuf::from));
}

#[test]
fn a_path_in_the_authors_home_is_made_relative() {
    let relocated = |text: &str| {
        let entry = Arc::new(file("a.py", text));
        Some(
            Source { entry, others: Vec::new(), single_file: None }.relocated()?.entry.text.clone(),
        )
    };
    assert_eq!(
        relocated("f('/home/in', \"/Users/out\")").unwrap(),
        "f('./home/in', \"./Users/out\")"
    );
    assert_eq!(relocated("open('/dev/stdin')"), None);
}
