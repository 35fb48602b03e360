//! What each character outside ASCII means. A submission has a shorter table in its place.

/// The ASCII character that `character` stands for, or itself; `None` if it is invisible.
pub fn meaning(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => return None,
        // No-break, typographic and ideographic spaces.
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        // The full-width forms, in ASCII's order.
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '“' | '”' | '„' => '"',
        '‘' | '’' | '‚' => '\'',
        _ => character,
    })
}
