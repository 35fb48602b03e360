//! Quoting input in a message: cut short, escaped, and without allocating.

use std::fmt::{self, Write};

pub const CAPACITY: usize = 32;

/// The start of what is left of a line.
#[derive(Clone, Copy, Default)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    length: u8,
    cut: bool,
}

impl Excerpt {
    pub fn of(line: &[u8]) -> Excerpt {
        let (mut length, cut) = (line.len().min(CAPACITY), line.len() > CAPACITY);
        // Half a character would show as stray bytes.
        if cut && let Some(last) = line[..length].utf8_chunks().last() {
            length -= last.invalid().len();
        }
        let mut bytes = [0; CAPACITY];
        bytes[..length].copy_from_slice(&line[..length]);
        Excerpt { bytes, length: length as u8, cut }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.length, self.cut) {
            (0, _) => formatter.write_str("the end of the line"),
            (_, false) => write!(formatter, "`{}`", Escaped(self.bytes())),
            (_, true) => write!(formatter, "`{}` (cut short)", Escaped(self.bytes())),
        }
    }
}

/// Any bytes, shown as printable text on one line.
pub struct Escaped<'a>(pub &'a [u8]);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    ' '..='~' => formatter.write_char(character)?,
                    _ => write!(formatter, "{}", character.escape_debug())?,
                }
            }
            write!(formatter, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}
