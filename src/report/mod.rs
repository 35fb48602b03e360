//! Outcomes in words: the `screen` on one program, the `table` of rows, and the names of the reports' files.

pub mod screen;
mod table;

pub use screen::Style;
pub use table::Table;

use crate::handin::Work;
use crate::text::shown;
use std::collections::HashSet;

/// In bytes. File systems take 255, and `.txt` follows, perhaps with a number.
const LONGEST_NAME: usize = 160;
const LONGEST_ENDING: usize = 80;

/// A different one for each work.
pub fn file_names(works: &[Work]) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for work in works {
        let (name, ending) = match &work.student {
            // Canvas has hidden the name, and looks for this word.
            Some(student) if student.name.is_empty() => ("anon".into(), &*student.report_ending),
            Some(student) => (student.name.clone(), &*student.report_ending),
            None => (shown(&work.short_path), ""),
        };
        // It should be neither hidden nor taken for an option.
        let name = cut(name.trim_start_matches(['.', '-', '/']), LONGEST_NAME);
        let name = if name.is_empty() { "report" } else { &name };
        let ending = cut(ending, LONGEST_ENDING);
        let mut file = format!("{name}{ending}.txt");
        let mut number = 1;
        // Some file systems do not tell letter case apart.
        while !taken.insert(file.to_lowercase()) {
            number += 1;
            file = format!("{name}-{number}{ending}.txt");
        }
        files.push(file);
    }
    files
}

fn cut(text: &str, most_bytes: usize) -> String {
    let mut text = text.replace(['/', '\\'], "_");
    while text.len() > most_bytes {
        text.pop();
    }
    text
}
