//! The words that may stand before an item.

use crate::engine::lexer::Lexer;
use crate::engine::stop::Broken;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Secret,
    Guess,
    /// The whole pair.
    Input,
}

const WORDS: [(&str, Role); 4] = [
    ("secret", Role::Secret),
    ("guess", Role::Guess),
    ("input", Role::Input),
    // Escaped, since a submission is ASCII.
    ("\u{8f93}\u{5165}", Role::Input),
];

pub struct Word {
    pub role: Role,
    /// The offset after it, and after its colon if it has one.
    pub end: usize,
    pub has_colon: bool,
}

/// The label at `offset`, in any letter case. A spreadsheet may quote it.
pub fn word_at(lexer: &mut Lexer, offset: usize) -> Result<Option<Word>, Broken> {
    let (first, after) = lexer.ahead(offset)?;
    let quote = Some(first).filter(|first| matches!(first, '"' | '\''));
    'words: for &(word, role) in &WORDS {
        let mut end = if quote.is_some() { after } else { offset };
        for wanted in word.chars().chain(quote) {
            match lexer.ahead(end)? {
                (found, after) if found.to_ascii_lowercase() == wanted => end = after,
                _ => continue 'words,
            }
        }
        let mut next = lexer.ahead(end)?;
        // The digit in `secret1` must not pass for an item.
        if next.0.is_alphanumeric() {
            break;
        }
        while next.0 == ' ' {
            next = lexer.ahead(next.1)?;
        }
        let has_colon = next.0 == ':';
        return Ok(Some(Word { role, end: if has_colon { next.1 } else { end }, has_colon }));
    }
    Ok(None)
}
