//! Source files, held in memory so that the originals are only ever read.

use super::{Token, tokens};
use crate::problem::Language;
use std::cmp::Reverse;
use std::ffi::OsStr;
use std::iter;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where people keep their own files.
const USER_FOLDERS: [&str; 6] = ["/home/", "/mnt/", "/root/", "/tmp/", "/Users/", "/Volumes/"];

/// What a file of unit tests imports or includes.
#[rustfmt::skip]
const TEST_LIBRARIES: &[&str] = &[
    "junit", "testng", "unittest", "pytest", "gtest", "catch2", "CppUnitTest",
    "node:test", "mocha", "chai", "jest", "vitest",
];

/// What one program is built from.
#[derive(Clone)]
pub struct Source {
    /// The file that the program starts in.
    pub entry: Arc<SourceFile>,
    /// The rest of its folder in the same language, the nearest first.
    pub others: Vec<Arc<SourceFile>>,
    /// Where the entry lies, if it was handed in alone.
    pub single_file: Option<PathBuf>,
}

/// The nearer file shares more folders with the entry, and then lies less deep.
pub type Distance = (Reverse<usize>, usize);

impl Source {
    pub fn distance(&self, file: &SourceFile) -> Distance {
        let folder_pairs = file.folder().iter().zip(self.entry.folder());
        let shared_folders = folder_pairs.take_while(|(a, b)| a == b).count();
        (Reverse(shared_folders), file.path.iter().count())
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        iter::once(&self.entry).chain(&self.others)
    }

    /// The same source, to be built as another language.
    pub fn in_language(&self, language: Language) -> Source {
        let entry = Arc::new(SourceFile { language, ..SourceFile::clone(&self.entry) });
        Source { entry, ..self.clone() }
    }

    /// The same source with a path such as `"/home/me/in.txt"` turned into `"./home/me/in.txt"`.
    /// `None` if it holds no such path.
    pub fn relocated(&self) -> Option<Source> {
        let mut source = self.clone();
        let mut has_changed = false;
        for file in iter::once(&mut source.entry).chain(&mut source.others) {
            if let Some(relocated) = file.relocated() {
                *file = Arc::new(relocated);
                has_changed = true;
            }
        }
        has_changed.then_some(source)
    }
}

#[derive(Clone)]
pub struct SourceFile {
    pub language: Language,
    /// As messages show it.
    pub name: String,
    /// Its path in the folder that was handed in.
    pub inner_path: PathBuf,
    /// Where its copy goes, relative to a scratch folder.
    pub path: PathBuf,
    /// It is a second copy of a file, under another name.
    pub is_alias: bool,
    /// Its own bytes, unless a byte order mark asked for them to be decoded.
    pub bytes: Vec<u8>,
    /// Bytes that are not UTF-8, as in comments saved in a local code page, have become `_`.
    pub text: String,
}

impl SourceFile {
    pub fn new(language: Language, name: String, path: PathBuf, bytes: Vec<u8>) -> SourceFile {
        let text = String::from_utf8_lossy(&bytes).replace(char::REPLACEMENT_CHARACTER, "_");
        SourceFile { language, name, inner_path: path.clone(), path, is_alias: false, bytes, text }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The line of this number, from 1, as it is quoted.
    pub fn line(&self, number: u32) -> Option<String> {
        let index = number.checked_sub(1)?;
        lines(&String::from_utf8_lossy(&self.bytes)).nth(index as usize).map(String::from)
    }

    pub fn line_of(&self, token: Token) -> u32 {
        lines(&self.text[..token.end]).count() as u32
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens::tokens(&self.text, self.language)
    }

    fn relocated(&self) -> Option<SourceFile> {
        let mut text = self.text.clone();
        for quote in ['"', '\''] {
            for folder in USER_FOLDERS {
                text = text.replace(&format!("{quote}{folder}"), &format!("{quote}.{folder}"));
            }
        }
        if text == self.text {
            return None;
        }
        Some(SourceFile { bytes: text.clone().into(), text, ..self.clone() })
    }

    /// An import alone may be a slip of the editor's, in a solver.
    pub fn is_of_unit_tests(&self) -> bool {
        let is_import = |line: &&str| {
            ["import ", "from ", "#include"]
                .iter()
                .any(|start| line.trim_start().starts_with(start))
                || line.contains("require(")
        };
        let is_in_name = |character: char| character.is_alphanumeric() || "_:".contains(character);
        let (imports, code): (Vec<&str>, Vec<&str>) = lines(&self.text).partition(is_import);
        let mut names = imports.iter().flat_map(|line| line.split(|next| !is_in_name(next)));
        let is_test = |token: &Token| {
            token.text == "describe" || token.is_word() && token.text.contains("test")
        };
        names.any(|name| TEST_LIBRARIES.contains(&name))
            && tokens::tokens(&code.join("\n").to_lowercase(), self.language).iter().any(is_test)
    }

    /// Whether these tokens stand side by side in its code. Comments and literals do not count.
    pub fn has(&self, texts: &[&str]) -> bool {
        self.tokens().windows(texts.len()).any(|tokens| tokens::start_with(tokens, texts))
    }
}

/// Compilers end a line at a lone CR too.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// `name` with `/` for `\`, and without the parts that could lead out of a folder.
pub fn inward_path(name: &[u8]) -> PathBuf {
    let parts = name.split(|byte| b"/\\".contains(byte));
    parts.filter(|part| !matches!(*part, b"" | b"." | b"..")).map(OsStr::from_bytes).collect()
}
