//! A mistake is an edit of a right solution. All of `marking/mistakes.rs` are built into one program, whose
//! argument picks one, since a compiler costs several times what the runs do.

use super::solutions::*;
use super::{build, is_full};
use std::fmt;
use std::sync::LazyLock;

pub struct Mistake {
    pub judge: &'static str,
    pub summary: &'static str,
    /// A key of its row, some words, and whether the key's text must have them or must not.
    pub words: Vec<(&'static str, &'static str, bool)>,
    /// `passed` and `right_values`.
    pub counts: Option<[Option<u64>; 2]>,
    /// The most fields and cells, or pairs and digits, that `stress` must shrink it to.
    pub smallest: Option<(usize, usize)>,
    /// Random inputs after the corner cases.
    pub runs: u32,
    edits: String,
    source: String,
}

impl Mistake {
    pub fn of(judge: &'static str, right: &str, edits: Edits, summary: &'static str) -> Mistake {
        let (source, edits) = (edited(right, edits), format!("{edits:?}"));
        Mistake {
            judge,
            summary,
            words: Vec::new(),
            counts: None,
            smallest: None,
            runs: 0,
            edits,
            source,
        }
    }

    pub fn with(mut self, key: &'static str, words: &'static str) -> Mistake {
        self.words.push((key, words, true));
        self
    }

    pub fn without(mut self, key: &'static str, words: &'static str) -> Mistake {
        self.words.push((key, words, false));
        self
    }

    pub fn counts(self, passed: u64, right_values: Option<u64>) -> Mistake {
        Mistake { counts: Some([Some(passed), right_values]), ..self }
    }

    pub fn shrinks_to(self, cases: usize, size: usize) -> Mistake {
        Mistake { smallest: Some((cases, size)), ..self }
    }

    pub fn on_random_inputs(self) -> Mistake {
        Mistake { runs: 3, ..self }
    }

    pub fn hangs(&self) -> bool {
        self.summary.starts_with("timeout")
    }

    /// Those that wait for a time limit are left to `FULL=1`.
    pub fn is_tried(&self) -> bool {
        is_full() || !self.hangs()
    }

    /// The program and its argument.
    pub fn command(&self) -> [String; 2] {
        let index = all_mistakes().iter().position(|other| other.source == self.source).unwrap();
        static SOURCE: LazyLock<String> = LazyLock::new(one_source);
        [build("main.c", &SOURCE, "cc -w {}").display().to_string(), index.to_string()]
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.judge, self.edits)
    }
}

pub fn all_mistakes() -> &'static [Mistake] {
    static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(crate::marking::mistakes::all);
    &ALL
}

/// Each solution with a number after its global names, and a `main` that calls one of them.
fn one_source() -> String {
    let mut source = "#include <stdlib.h>\n#include <unistd.h>\n".to_string();
    let mut mains = String::new();
    for (index, mistake) in all_mistakes().iter().enumerate() {
        let names = ["main", "grid", "counts"];
        source.extend(names.map(|name| format!("#define {name} {name}_{index}\n")));
        source += &mistake.source;
        source.extend(names.map(|name| format!("#undef {name}\n")));
        mains += &format!("main_{index}, ");
    }
    source += &format!("int (*mains[])(void) = {{{mains}}};\n");
    source + "int main(int count, char **words) { return mains[atoi(words[1])](); }\n"
}
