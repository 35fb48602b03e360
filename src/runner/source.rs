//! Source files, held in memory so that the originals are only ever read.

use super::rules::Language;
use super::tokens::{self, Token};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where people keep their own files.
const HOMES: [&str; 6] = ["/home/", "/mnt/", "/root/", "/tmp/", "/Users/", "/Volumes/"];

/// What one program is built from.
#[derive(Clone)]
pub struct Source {
    /// The file that the program starts in.
    pub entry: Arc<SourceFile>,
    /// The rest of its folder in the same language, the nearest first.
    pub others: Vec<Arc<SourceFile>>,
    /// Where the entry lies, if it was handed in alone.
    pub alone_at: Option<PathBuf>,
}

impl Source {
    pub fn language(&self) -> Language {
        self.entry.language
    }

    /// The same source with each path on its author's machine made relative, if it holds any.
    pub fn relocated(&self) -> Option<Source> {
        let has_such_path = |file: &Arc<SourceFile>| file.relocated().is_some();
        if !has_such_path(&self.entry) && !self.others.iter().any(has_such_path) {
            return None;
        }
        let relocate = |file: &Arc<SourceFile>| file.relocated().map_or(file.clone(), Arc::new);
        let others = self.others.iter().map(relocate).collect();
        Some(Source { entry: relocate(&self.entry), others, ..self.clone() })
    }
}

#[derive(Clone)]
pub struct SourceFile {
    pub language: Language,
    /// As messages show it.
    pub name: String,
    /// Where its copy goes, relative to a scratch folder.
    pub path: PathBuf,
    /// Its own bytes, unless a byte order mark asked for them to be decoded.
    pub bytes: Vec<u8>,
    /// Bytes that are not UTF-8, as in comments saved in a local code page, have become `_`.
    pub text: String,
}

impl SourceFile {
    pub fn new(language: Language, name: String, path: PathBuf, bytes: Vec<u8>) -> SourceFile {
        let text = String::from_utf8_lossy(&bytes).replace(char::REPLACEMENT_CHARACTER, "_");
        SourceFile { language, name, path, bytes, text }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The line of this number, from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        lines(&self.text).nth((number as usize).checked_sub(1)?)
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
            for home in HOMES {
                text = text.replace(&format!("{quote}{home}"), &format!("{quote}.{home}"));
            }
        }
        (text != self.text).then(|| SourceFile { bytes: text.clone().into(), text, ..self.clone() })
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
