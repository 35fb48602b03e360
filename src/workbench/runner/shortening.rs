//! A line of a program's, made fit for a message.

use crate::solve::errors::excerpt::Escaped;

/// A line as text, of at most `most` characters before escaping.
pub fn shortened(line: &str, most: usize) -> String {
    let end = line.char_indices().nth(most).map_or(line.len(), |(end, _)| end);
    let dots = if end < line.len() { "..." } else { "" };
    format!("{}{dots}", Escaped(&line.as_bytes()[..end]))
}
