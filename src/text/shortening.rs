//! A line of a program's, or the name of its file, made fit for a message.

use super::shown;
use crate::solve::errors::excerpt::Escaped;
use std::path::Path;

const LONGEST_NAME: usize = 200;

/// A line as text, of at most `most` characters before escaping.
pub fn shortened(line: &str, most: usize) -> String {
    let (start, dots) = cut(line, most);
    format!("{}{dots}", Escaped(start.as_bytes()))
}

pub fn short_name(path: impl AsRef<Path>) -> String {
    let name = shown(path.as_ref());
    let (start, dots) = cut(&name, LONGEST_NAME);
    format!("{start}{dots}")
}

fn cut(text: &str, most: usize) -> (&str, &'static str) {
    match text.char_indices().nth(most) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    }
}
