//! The words that may stand before an item.

use crate::engine::lexer::Lexer;
use crate::engine::spelling::is_quote;
use crate::engine::stop::Broken;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Secret,
    Guess,
    /// The whole pair.
    Input,
}

pub const WORDS: [(&str, Role); 4] = [
    ("secret", Role::Secret),
    ("guess", Role::Guess),
    ("input", Role::Input),
    ("输入", Role::Input),
];

pub struct Word {
    pub role: Role,
    /// The offset after it, and after its colon if it has one.
    pub end: usize,
    pub has_colon: bool,
}

/// The label at `offset`, in any letter case. A spreadsheet may quote it.
pub fn word_at(lexer: &mut Lexer, offset: usize) -> Result<Option<Word>, Broken> {
    let (first, after_first) = lexer.ahead(offset)?;
    let (quote, start) = if is_quote(first) { (Some(first), after_first) } else { (None, offset) };
    let initial = lexer.ahead(start)?.0.to_ascii_lowercase();
    let Some(&(word, role)) = WORDS.iter().find(|(word, _)| word.starts_with(initial)) else {
        return Ok(None);
    };
    let mut end = start;
    for wanted in word.chars().chain(quote) {
        let (found, after) = lexer.ahead(end)?;
        if found.to_ascii_lowercase() != wanted {
            return Ok(None);
        }
        end = after;
    }
    // The digit in `secret1` must not pass for an item.
    if lexer.ahead(end)?.0.is_alphanumeric() {
        return Ok(None);
    }
    let (next, at) = lexer.ahead_past(end, |next| next == ' ')?;
    let has_colon = next == ':';
    if has_colon {
        end = lexer.ahead(at)?.1;
    }
    Ok(Some(Word { role, end, has_colon }))
}
