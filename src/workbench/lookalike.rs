//! Characters that look like plain ones, as a Chinese keyboard or a word processor writes them.

use crate::solve::errors::excerpt::Escaped;
use std::fmt;

/// Each with the plain character that it passes for, and what it is.
type Table = &'static [(&'static str, u8, &'static str)];

const MARKS: Table = &[
    ("\u{3000}", b' ', "a full-width space"),
    ("\u{a0}", b' ', "a no-break space"),
    ("。", b'.', "a full-width full stop"),
    ("【", b'[', "a full-width bracket"),
    ("】", b']', "a full-width bracket"),
    ("《", b'<', "a full-width bracket"),
    ("》", b'>', "a full-width bracket"),
    ("“”", b'"', "a curly or full-width quote"),
    ("‘’", b'\'', "a curly or full-width quote"),
    ("–—−", b'-', "a dash"),
    ("×∗", b'*', "a sign for multiplying"),
];
/// These are right in a name, so only an output is searched for them.
const LETTERS: Table = &[
    ("А", b'A', "a Cyrillic letter"),
    ("В", b'B', "a Cyrillic letter"),
    ("Oo", b'0', "a letter"),
    ("Il", b'1', "a letter"),
    ("I1", b'l', "not a lowercase L"),
];
/// Unicode has the full-width forms in the order of ASCII, this far above it.
const FULL_WIDTH: u32 = 0xfee0;
/// GBK has them as this byte, and then the plain one with its top bit set.
const GBK_ROW: u8 = 0xa3;

/// It displays as a sentence that says what to type.
pub struct Lookalike<'a> {
    pub bytes: &'a [u8],
    plain: u8,
    name: &'static str,
}

impl Lookalike<'_> {
    /// The first character of `text`, if it passes for a plain one that `is_wanted`.
    pub fn starting(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<Lookalike<'_>> {
        let full_width = |bytes, plain: u8| {
            let name = full_width_name(plain);
            (plain.is_ascii_graphic() && is_wanted(plain)).then_some(Lookalike {
                bytes,
                plain,
                name,
            })
        };
        if let [GBK_ROW, second, ..] = *text {
            return full_width(&text[..2], second ^ 0x80);
        }
        let first = first_character(text)?;
        if let Ok(plain) = u8::try_from(u32::from(first).wrapping_sub(FULL_WIDTH)) {
            return full_width(&text[..first.len_utf8()], plain);
        }
        Lookalike::listed(MARKS, text, is_wanted)
    }

    /// The first character in which `actual` differs, if it passes for the right one.
    pub fn at_first_difference<'a>(expected: &[u8], actual: &'a [u8]) -> Option<Lookalike<'a>> {
        let same = expected.iter().zip(actual).take_while(|(ours, theirs)| ours == theirs).count();
        let (text, is_due) = (&actual[same..], |plain| expected.get(same) == Some(&plain));
        Lookalike::starting(text, is_due).or(Lookalike::listed(LETTERS, text, is_due))
    }

    fn listed(table: Table, text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<Lookalike<'_>> {
        let first = first_character(text)?;
        let &(_, plain, name) =
            table.iter().find(|(others, plain, _)| others.contains(first) && is_wanted(*plain))?;
        Some(Lookalike { bytes: &text[..first.len_utf8()], plain, name })
    }
}

fn first_character(text: &[u8]) -> Option<char> {
    text.utf8_chunks().next()?.valid().chars().next()
}

fn full_width_name(plain: u8) -> &'static str {
    match plain {
        b':' => "a full-width colon",
        b';' => "a full-width semicolon",
        b',' => "a full-width comma",
        _ => "a full-width character",
    }
}

impl fmt::Display for Lookalike<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (found, plain) = (Escaped(self.bytes), char::from(self.plain));
        write!(out, "`{found}` is {}; type `{plain}` in its place", self.name)
    }
}
