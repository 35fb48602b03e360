pub fn meaning(character: char) -> Option<char> {
    match character {
        '\u{feff}' => None,
        '\u{a0}' | '\u{202f}' => Some(' '),
        _ => Some(character),
    }
}
