//! Words about a solution, and the line of its source that they are about.

use crate::workbench::runner::diagnosis::Diagnosis;
use crate::workbench::runner::place::{Copies, SourceLine};
use crate::workbench::runner::shortening::shortened;
use std::fmt;

const MOST_QUOTED: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    pub words: String,
    pub quote: Option<Quote>,
}

impl Finding {
    pub fn says(words: impl Into<String>) -> Finding {
        Finding { words: words.into(), quote: None }
    }

    /// `words` come from a compiler or from the solution, so they are escaped and cut short.
    pub fn at(copies: &Copies, words: &str, place: Option<&SourceLine>) -> Finding {
        Finding { words: shortened(words, 160), quote: place.map(|place| Quote::of(copies, place)) }
    }

    pub fn of(copies: &Copies, diagnosis: &Diagnosis) -> Finding {
        Finding::at(copies, &diagnosis.error, diagnosis.place.as_ref())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.quote {
            Some(Quote { file, line, .. }) => write!(out, "{}, at {file}:{line}", self.words),
            None => write!(out, "{}", self.words),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Quote {
    pub file: String,
    pub line: u32,
    /// The lines up to that one, with their numbers. Empty for a command, whose source we do not have.
    pub text: Vec<(u32, String)>,
}

impl Quote {
    pub fn of(copies: &Copies, place: &SourceLine) -> Quote {
        let Some(file) = copies.original(&place.file) else {
            return Quote { file: shortened(&place.file, 60), line: place.line, text: Vec::new() };
        };
        let mut text = Vec::new();
        for number in (1..=place.line).rev().take(MOST_QUOTED) {
            let Some(line) = file.line(number) else { break };
            text.insert(0, (number, shortened(&line.trim().replace('\t', " "), 100)));
            // GCC names the last line of `cout << a`, `<< b`, whichever part is meant.
            if !line.trim().starts_with("<<") {
                break;
            }
        }
        Quote { file: file.name.clone(), line: place.line, text }
    }
}
