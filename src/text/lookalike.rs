//! Characters that look like plain ones, as a Chinese keyboard or a word processor writes them.

use super::common_length;
use crate::engine::{Escaped, meaning};
use std::fmt;

/// GBK has a full-width form as this byte, and then the plain one with its top bit set.
const GBK_ROW: u8 = 0xa3;

/// It displays as a sentence that says what to type.
pub struct Lookalike<'a> {
    bytes: &'a [u8],
    pub plain: u8,
    name: &'static str,
}

impl Lookalike<'_> {
    /// The first character of `text`, if it is a mark or a full-width form that passes for a plain one.
    pub fn starting(text: &[u8]) -> Option<Lookalike<'_>> {
        if let [GBK_ROW, second @ 0xa1..=0xfe, ..] = *text {
            let (plain, name) = full_width(second ^ 0x80);
            return Some(Lookalike { bytes: &text[..2], plain, name });
        }
        let first = first_character(text)?;
        let (plain, name) = mark(first)?;
        Some(Lookalike { bytes: &text[..first.len_utf8()], plain, name })
    }

    /// The first character in which `actual` differs, if it passes for the right one.
    pub fn at_first_difference<'a>(expected: &[u8], actual: &'a [u8]) -> Option<Lookalike<'a>> {
        let same = common_length(expected, actual);
        let (due, text) = (*expected.get(same)?, &actual[same..]);
        if let Some(lookalike) = Lookalike::starting(text) {
            return (lookalike.plain == due).then_some(lookalike);
        }
        let first = first_character(text)?;
        let name = letter(first, due)?;
        Some(Lookalike { bytes: &text[..first.len_utf8()], plain: due, name })
    }
}

fn first_character(text: &[u8]) -> Option<char> {
    text.utf8_chunks().next()?.valid().chars().next()
}

/// The plain character that it passes for, and what it is.
fn mark(character: char) -> Option<(u8, &'static str)> {
    Some(match character {
        '！'..='～' => full_width(meaning(character)? as u8),
        '\u{3000}' => (b' ', "a full-width space"),
        '\u{a0}' => (b' ', "a no-break space"),
        '。' => (b'.', "a full-width full stop"),
        '【' => (b'[', "a full-width bracket"),
        '】' => (b']', "a full-width bracket"),
        '《' => (b'<', "a full-width bracket"),
        '》' => (b'>', "a full-width bracket"),
        '“' | '”' => (b'"', "a curly or full-width quote"),
        '‘' | '’' => (b'\'', "a curly or full-width quote"),
        '–' | '—' | '−' => (b'-', "a dash"),
        '×' | '∗' => (b'*', "a sign for multiplying"),
        _ => return None,
    })
}

fn full_width(plain: u8) -> (u8, &'static str) {
    let name = match plain {
        b':' => "a full-width colon",
        b';' => "a full-width semicolon",
        b',' => "a full-width comma",
        _ => "a full-width character",
    };
    (plain, name)
}

/// These are right in a name, so only an output is searched for them.
fn letter(found: char, due: u8) -> Option<&'static str> {
    match (found, due) {
        ('А', b'A') | ('В', b'B') => Some("a Cyrillic letter"),
        ('O' | 'o', b'0') | ('I' | 'l', b'1') => Some("a letter"),
        ('I' | '1', b'l') => Some("not a lowercase L"),
        _ => None,
    }
}

impl fmt::Display for Lookalike<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (found, plain) = (Escaped(self.bytes), char::from(self.plain));
        write!(out, "`{found}` is {}; type `{plain}` in its place", self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::Lookalike;

    #[test]
    fn each_mark_passes_for_its_plain_one() {
        for (mark, plain) in "；（）。【】《》“”‘’—×".chars().zip(";().[]<>\"\"''-*".bytes())
        {
            assert_eq!(Lookalike::starting(mark.to_string().as_bytes()).unwrap().plain, plain);
        }
    }
}
