//! The places in a solution's source that compilers and crashes name.

use super::source::SourceFile;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, PartialEq, Eq)]
pub struct SourceLine {
    /// Without its folder, since Java gives none.
    pub file: String,
    pub line: u32,
}

impl SourceLine {
    /// The first place that a line of a message names in a file that `is_wanted`.
    pub fn in_line(line: &str, is_wanted: impl Fn(&str) -> bool) -> Option<SourceLine> {
        // Python writes `File "a.py", line 7`, and all others `a.c:7`.
        let line = line.replace("\", line ", ":");
        let words = line.split([' ', '(', ')', '"', ',']);
        words.filter_map(SourceLine::parse).find(|place| is_wanted(&place.file))
    }

    /// Reads a word such as `folder/a.c:7:12`.
    fn parse(word: &str) -> Option<SourceLine> {
        let without_folder = word.rsplit('/').next()?;
        let mut parts = without_folder.split(':');
        let file = parts.next()?.into();
        let line = parts.next()?.parse().ok()?;
        Some(SourceLine { file, line })
    }
}

/// The copies that a program was built from. A compiler names these, but our reports must name the
/// originals.
#[derive(Clone, Default)]
pub struct Copies(Vec<CopiedFile>);

#[derive(Clone)]
struct CopiedFile {
    path: PathBuf,
    original: Arc<SourceFile>,
}

impl Copies {
    pub fn add(&mut self, path: PathBuf, original: &Arc<SourceFile>) {
        self.0.push(CopiedFile { path, original: Arc::clone(original) });
    }

    pub fn first(&self) -> &Path {
        &self.0[0].path
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn originals(&self) -> impl Iterator<Item = &SourceFile> {
        self.0.iter().map(|copy| copy.original.as_ref())
    }

    /// The original of the first copy with this file name.
    pub fn original(&self, name: &str) -> Option<&SourceFile> {
        let copy = self.0.iter().find(|copy| copy.path.ends_with(name))?;
        Some(&copy.original)
    }

    pub fn place(&self, line: &str) -> Option<SourceLine> {
        // A module in Python's library may have the same name as a file of the solution.
        if line.contains("/lib/python") {
            return None;
        }
        SourceLine::in_line(line, |name| !name.is_empty() && self.original(name).is_some())
    }

    /// Each place that `text` names, once. In a stack the innermost is first.
    pub fn places(&self, text: &str) -> Vec<SourceLine> {
        let mut places = Vec::new();
        for place in text.lines().filter_map(|line| self.place(line)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    /// A compiler's messages, with each original's name in place of its copy's path.
    pub fn with_original_names(&self, messages: &str) -> String {
        let mut messages = messages.to_owned();
        // The longest first, or `a.c` would be replaced inside `a.cpp`.
        let mut copies: Vec<_> = self.0.iter().collect();
        copies.sort_by_key(|copy| Reverse(copy.path.as_os_str().len()));
        for copy in copies {
            messages = messages.replace(&*copy.path.to_string_lossy(), &copy.original.name);
        }
        messages
    }
}
