//! What LeetCode supplies around `getHint`, in each language.

use crate::problem::{Language, Problem};

/// The `main` that a judge supplies around a function. The solution lies beside it as
/// `solution.EXTENSION`, and answers go to the file that the variable `ANSWERS` names.
#[derive(Clone, Copy)]
pub struct Driver {
    pub function: &'static str,
    /// The function with its class, as the language writes it.
    pub full_name: &'static str,
    pub main: &'static str,
    /// Added to the solution without moving its lines: imports for Java, a last line for Rust.
    pub prelude: &'static str,
    /// The name and the text of each further source that is compiled with it.
    pub supplied: &'static [(&'static str, &'static str)],
    /// A solution whose function returns its first argument.
    pub probe: &'static str,
}

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import javafx.util.*; ";

/// The glob import gives way to a `struct Solution` of the file's own.
const RUST_ENTRY: &str = "
use super::supplied::*;
pub(crate) fn driver_entry(secret: String, guess: String) -> String {
Solution::get_hint(secret, guess) // get_hint must return its answer, not print it
}";

impl Problem {
    /// The `main` that the judge supplies, if a solution is a function.
    pub fn driver(self, language: Language) -> Option<Driver> {
        matches!(self, Problem::Bulls(pairs) if pairs.is_function).then(|| driver(language))
    }
}

fn driver(language: Language) -> Driver {
    let usual = |full_name: &'static str, main: &'static str, probe: &'static str| Driver {
        function: "getHint",
        full_name,
        main,
        prelude: "",
        supplied: &[],
        probe,
    };
    match language {
        Language::C => usual(
            "getHint",
            include_str!("../../assets/drivers/driver.c"),
            "char *getHint(char *a, char *b) { return a; }",
        ),
        Language::Cpp => usual(
            "Solution::getHint",
            include_str!("../../assets/drivers/driver.cpp"),
            "struct Solution { string getHint(string a, string) { return a; } };",
        ),
        Language::Python => usual(
            "Solution.getHint",
            include_str!("../../assets/drivers/driver.py"),
            "def getHint(a, b): return a",
        ),
        Language::Python2 => usual(
            "Solution.getHint",
            include_str!("../../assets/drivers/driver2.py"),
            "class Solution:\n def getHint(self, a, b): return a",
        ),
        Language::JavaScript => usual(
            "getHint",
            include_str!("../../assets/drivers/driver.js"),
            "var getHint = (a) => a;",
        ),
        Language::Java => Driver {
            function: "getHint",
            full_name: "Solution.getHint",
            main: include_str!("../../assets/drivers/Driver.java"),
            prelude: JAVA_IMPORTS,
            supplied: &[("Pair.java", include_str!("../../assets/drivers/Pair.java"))],
            probe: "class Solution { String getHint(String a, String b) { return a; } }",
        },
        Language::Rust => Driver {
            function: "get_hint",
            full_name: "Solution::get_hint",
            main: include_str!("../../assets/drivers/driver.rs"),
            prelude: RUST_ENTRY,
            supplied: &[],
            probe: "impl Solution { fn get_hint(a: String, _: String) -> String { a } }",
        },
    }
}
