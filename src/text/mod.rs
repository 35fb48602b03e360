//! Other people's text: searching it, comparing it, and making it fit for a message.

mod lookalike;
mod page;

pub use lookalike::Lookalike;
pub use page::{Format, Look, Page};

use crate::engine::Escaped;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

/// A path as text. A name in any script stands as it is, with its accents, joiners and wide spaces.
pub fn shown(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        for character in chunk.valid().chars() {
            if is_control(character) {
                text.extend(character.escape_debug());
            } else {
                text.push(character);
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// Also those that break a line, or turn the direction of the text after them.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a byte order mark comes first.
pub fn starts_with_mark(bytes: &[u8]) -> bool {
    matches!(bytes, [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// How many bytes at the start are the same in both. Whole blocks are compared first, for speed.
pub fn common_length(one: &[u8], other: &[u8]) -> usize {
    let blocks = one.chunks(512).zip(other.chunks(512));
    let in_blocks: usize = blocks.take_while(|(a, b)| a == b).map(|(block, _)| block.len()).sum();
    let bytes = one[in_blocks..].iter().zip(&other[in_blocks..]);
    in_blocks + bytes.take_while(|(a, b)| a == b).count()
}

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

/// The lines of an output, without their LF.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// A command to paste into a shell: the words with the quotes that they need, and with no
/// control character left.
pub fn shell_line(words: &[impl AsRef<OsStr>]) -> String {
    let words: Vec<String> = words.iter().map(|word| quoted(word.as_ref())).collect();
    words.join(" ")
}

fn quoted(word: &OsStr) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-./:,+@".contains(letter);
    let is_printable = |letter: char| letter.is_alphanumeric() || (' '..='~').contains(&letter);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) if text.chars().all(is_printable) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// Puts the path, and what was tried, in front of an error.
pub fn about(path: &Path, what: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{}: {what}: {error}", shown(path)))
}

/// What precedes `mark` in `text`, or all of `text` if it has no such mark.
pub fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}

/// What follows `mark` in `text`.
pub fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.split_once(mark).map(|(_, rest)| rest)
}

/// What stands between the first `start` in `text` and the next `end`, on one line.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (inside, _) = after(text, start)?.split_once(end)?;
    if inside.contains('\n') { None } else { Some(inside) }
}

pub fn has_any(text: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| text.contains(mark))
}
