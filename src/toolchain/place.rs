//! The places in a solution's source that compilers and crashes name.

use super::SourceFile;
use crate::problem::Language;
use crate::text::shortened;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct SourceLine {
    /// For the user's own command it has a name, and no text.
    pub file: Arc<SourceFile>,
    pub line: u32,
}

impl PartialEq for SourceLine {
    fn eq(&self, other: &SourceLine) -> bool {
        self.file.path == other.file.path && self.line == other.line
    }
}

impl SourceLine {
    pub fn of(file: &Arc<SourceFile>, line: u32) -> SourceLine {
        SourceLine { file: Arc::clone(file), line }
    }

    /// The first place that a line of a message names in a file whose name tells its `language`.
    pub fn in_line(line: &str, language: impl Fn(&str) -> Option<Language>) -> Option<SourceLine> {
        numbered(&in_one_form(line)).find_map(|(before, line)| {
            let name = before.rsplit(['/', ' ', '(', '"']).next()?;
            let file =
                SourceFile::new(language(name)?, shortened(name, 60), name.into(), Vec::new());
            Some(SourceLine { file: Arc::new(file), line })
        })
    }
}

/// The copies that a program was built from. A compiler names these, but our reports must name the
/// originals.
#[derive(Clone, Default)]
pub struct Copies {
    files: Vec<CopiedFile>,
    /// A run names a copy by its path from this folder.
    pub start: PathBuf,
}

#[derive(Clone)]
struct CopiedFile {
    path: PathBuf,
    original: Arc<SourceFile>,
}

impl Copies {
    pub fn add(&mut self, path: PathBuf, original: &Arc<SourceFile>) {
        self.files.push(CopiedFile { path, original: Arc::clone(original) });
    }

    pub fn first(&self) -> &Path {
        &self.files[0].path
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The entry is the first.
    pub fn originals(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.files.iter().map(|copy| &copy.original)
    }

    /// The first place in a copy that a line of a message names.
    pub fn place(&self, line: &str) -> Option<SourceLine> {
        let line = in_one_form(line);
        self.named_in(&line).or_else(|| self.named_in(&unescaped(&line)))
    }

    /// A path may hold any character, so a message cannot be split into words. The paths that we know
    /// are looked for instead, and `my util.py` wins over `util.py`.
    fn named_in(&self, text: &str) -> Option<SourceLine> {
        numbered(text).find_map(|(before, line)| {
            let before = without_detours(before);
            let length = |copy: &CopiedFile| {
                let named = self.spellings(&copy.path).filter(|path| ends_with_path(&before, path));
                named.map(|path| path.len()).max()
            };
            let named = self.files.iter().filter_map(|copy| Some((length(copy)?, copy)));
            let (_, copy) = named.max_by_key(|(length, _)| *length)?;
            Some(SourceLine::of(&copy.original, line))
        })
    }

    /// The path as the compiler has it, and each way there from where a run starts.
    fn spellings(&self, path: &Path) -> impl Iterator<Item = String> {
        let from_start = self.start.ancestors().enumerate().filter_map(|(levels, folder)| {
            Some(format!("{}{}", "../".repeat(levels), path.strip_prefix(folder).ok()?.display()))
        });
        from_start.chain([path.display().to_string()])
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
        let mut copies: Vec<_> = self.files.iter().collect();
        copies.sort_by_key(|copy| Reverse(copy.path.as_os_str().len()));
        for copy in copies {
            messages = messages.replace(&*copy.path.to_string_lossy(), &copy.original.name);
        }
        messages
    }
}

/// `line` with each place written as `folder/a.c:7`.
fn in_one_form(line: &str) -> String {
    // Python writes `File "a.py", line 7`, and Node has URLs for modules.
    java_frame(line).unwrap_or_else(|| line.replace("\", line ", ":").replace("file://", ""))
}

/// `at edu.Board.run(Board.java:7)` is in `edu/Board.java`.
fn java_frame(line: &str) -> Option<String> {
    let (method, place) = line.strip_prefix("\tat ")?.split_once('(')?;
    let package = method.rsplitn(3, '.').nth(2)?;
    Some(format!("{}/{place}", package.replace('.', "/")))
}

/// Each number that follows a colon, with all the text before that colon.
fn numbered(text: &str) -> impl Iterator<Item = (&str, u32)> {
    text.match_indices(':').filter_map(|(at, _)| {
        let digits = text[at + 1..].split(|next: char| !next.is_ascii_digit()).next()?;
        Some((&text[..at], digits.parse().ok()?))
    })
}

/// `src/../include/./a.h` becomes `include/a.h`, where other text comes before it.
fn without_detours(text: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in text.split('/') {
        match (part, &parts[..]) {
            (".", [_, ..]) => {}
            ("..", [_, .., folder]) if !folder.ends_with("..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Not if `path` is only the end of a longer one, such as that of a library's module of the same name.
fn ends_with_path(text: &str, path: &str) -> bool {
    let Some(before) = text.strip_suffix(path) else { return false };
    let before = before.strip_suffix("./").unwrap_or(before);
    before.is_empty() || before.ends_with([' ', '\t', '(', '"'])
}

/// Node writes a byte of a URL as `%20`. Python writes a character of a stack as `\xe9` or `\u5c71`.
fn unescaped(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let escaped =
            [("%", 2), ("\\x", 2), ("\\u", 4), ("\\U", 8)].iter().find_map(|(mark, length)| {
                let (digits, after) = rest.strip_prefix(mark)?.split_at_checked(*length)?;
                Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after))
            });
        let (character, after) = escaped.unwrap_or((first, &rest[first.len_utf8()..]));
        match first {
            '%' => bytes.push(character as u8),
            _ => bytes.extend(character.to_string().bytes()),
        }
        rest = after;
    }
    String::from_utf8_lossy(&bytes).into()
}
