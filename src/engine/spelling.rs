//! What each character means.

use std::ops::{BitOr, BitOrAssign};

/// The end of input, which Ctrl-Z also marks.
pub const END: char = '\x1a';
/// Stands for bytes that are not UTF-8, and for text beyond the lookahead.
pub const UNREADABLE: char = '\u{fffd}';
/// What may split a table's columns. A *gap* is made of these and spaces.
pub const SEPARATORS: [u8; 3] = *b",;\t";

/// A set of `SEPARATORS`, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Separators(u8);

impl Separators {
    pub const NONE: Separators = Separators(0);

    /// The set of `character` alone; empty if it is no separator.
    #[inline(always)]
    pub fn of(character: char) -> Separators {
        let bit = |index: usize| u8::from(character == char::from(SEPARATORS[index])) << index;
        Separators(bit(0) | bit(1) | bit(2))
    }

    pub fn is_empty(self) -> bool {
        self == Separators::NONE
    }

    pub fn overlaps(self, other: Separators) -> bool {
        self.0 & other.0 != 0
    }

    pub fn contains(self, other: Separators) -> bool {
        self | other == self
    }

    /// The members' places in `SEPARATORS`.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        (0..SEPARATORS.len()).filter(move |index| self.0 & (1 << index) != 0)
    }
}

impl BitOr for Separators {
    type Output = Separators;

    fn bitor(self, other: Separators) -> Separators {
        Separators(self.0 | other.0)
    }
}

impl BitOrAssign for Separators {
    fn bitor_assign(&mut self, other: Separators) {
        self.0 |= other.0;
    }
}

#[inline(always)]
pub fn is_gap(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '\t')
}

#[inline(always)]
pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | END)
}

#[inline(always)]
pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'')
}

/// The ASCII character that `character` stands for, or itself; `None` if it is invisible.
#[inline(always)]
pub fn meaning(character: char) -> Option<char> {
    Some(match character {
        // The full-width forms, in ASCII's order.
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => return None,
        // No-break, typographic and ideographic spaces.
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '“' | '”' | '„' => '"',
        '‘' | '’' | '‚' => '\'',
        _ => character,
    })
}

/// Whether `byte` surely means itself. The escape and fence marks all lie from the backslash up.
#[inline(always)]
pub fn is_plain(byte: u8) -> bool {
    byte < b'\\' || byte.is_ascii_lowercase()
}

/// What the start of `text` means, and its length in bytes, in the common cases that need no look
/// ahead. The lexer has the full rules for the others.
#[inline(always)]
pub fn quick_meaning(text: &[u8]) -> Option<(char, usize)> {
    let (character, length) = match *text {
        [plain, ..] if is_plain(plain) => return Some((plain.into(), 1)),
        // Decoded here, since a call of `from_utf8` for each character would take most of the time.
        [high @ 0xe1..0xf0, middle @ 0x80..0xc0, low @ 0x80..0xc0, ..] => {
            let [high, middle, low] = [high & 0x0f, middle & 0x3f, low & 0x3f].map(u32::from);
            (char::from_u32((high << 12) | (middle << 6) | low)?, 3)
        }
        [0xc2, second @ 0x80..0xc0, ..] => (second.into(), 2),
        [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => return Some((escaped.into(), 2)),
        _ => return None,
    };
    match meaning(character)? {
        '\\' | '`' | '~' => None,
        means => Some((means, length)),
    }
}
