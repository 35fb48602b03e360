//! Quoting input in a message: cut short, escaped, and without allocating.

use std::fmt::{self, Write};

const CAPACITY: usize = 32;

/// The start of what is left of a line.
#[derive(Clone, Copy, Default)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    length: u8,
    cut: bool,
}

impl Excerpt {
    pub fn of(line: &[u8]) -> Excerpt {
        line.iter().copied().collect()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

impl FromIterator<u8> for Excerpt {
    fn from_iter<I: IntoIterator<Item = u8>>(text: I) -> Excerpt {
        let mut excerpt = Excerpt::default();
        for byte in text {
            if usize::from(excerpt.length) == CAPACITY {
                excerpt.cut = true;
                // Half a character would show as stray bytes.
                if let Some(last) = excerpt.bytes().utf8_chunks().last() {
                    excerpt.length -= last.invalid().len() as u8;
                }
                break;
            }
            excerpt.bytes[usize::from(excerpt.length)] = byte;
            excerpt.length += 1;
        }
        excerpt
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
