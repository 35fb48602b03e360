//! What each character means.

/// The end of input, which Ctrl-Z also marks.
pub const END: char = '\x1a';
/// Stands for bytes that are not UTF-8, for text beyond the lookahead, and for a failed read.
pub const UNREADABLE: char = '\u{fffd}';
/// What may split a table's columns.
pub const SEPARATORS: [u8; 3] = *b",;\t";

#[inline(always)]
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t')
}

/// A *gap* is made of spaces and separators.
#[inline(always)]
pub fn is_gap(character: char) -> bool {
    character == ' ' || is_separator(character)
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

/// What the start of `text` means, and its length in bytes, in the common cases that need no look
/// ahead. The lexer has the full rules, which give the same result more slowly.
#[inline(always)]
pub fn quick_meaning(text: &[u8]) -> Option<(char, usize)> {
    let (character, length) = match *text {
        // The marks of escapes and fences all lie from the backslash up.
        [plain @ (..b'\\' | b'a'..=b'z'), ..] => return Some((plain.into(), 1)),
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
