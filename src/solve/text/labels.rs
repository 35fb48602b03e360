//! The words that may stand before data, as in `Input: secret = "1807", guess = "7810"`.

use super::lexer::Lexer;
use super::spelling::{is_gap, is_line_end, is_quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Secret,
    Guess,
    /// It stands before a whole pair or field, and so is no label of an item.
    Input,
}

const WORDS: [(&str, Word); 4] = [
    ("secret", Word::Secret),
    ("guess", Word::Guess),
    ("input", Word::Input),
    ("输入", Word::Input),
];

/// What may stand between labels and items.
#[inline(always)]
pub fn is_filler(character: char) -> bool {
    is_gap(character) || character == '='
}

/// The word at `offset`, in any letter case and perhaps quoted, and the offset after it and its colon.
pub fn word_at(lexer: &mut Lexer, offset: usize) -> Option<(Word, usize)> {
    let (quote, mut end) = match lexer.ahead(offset) {
        (quote, after) if is_quote(quote) => (Some(quote), after),
        _ => (None, offset),
    };
    let initial = lexer.ahead(end).0.to_ascii_lowercase();
    let &(letters, word) = WORDS.iter().find(|(letters, _)| letters.starts_with(initial))?;
    for wanted in letters.chars().chain(quote) {
        match lexer.ahead(end) {
            (found, after) if found.to_ascii_lowercase() == wanted => end = after,
            _ => return None,
        }
    }
    // The digit in `secret1` must not pass for an item.
    if lexer.ahead(end).0.is_alphanumeric() {
        return None;
    }
    match lexer.ahead_past(end, |next| next == ' ') {
        (':', colon) => Some((word, lexer.ahead(colon).1)),
        _ => Some((word, end)),
    }
}

/// The words that a line starts with, among filler and quotes, and what follows them.
pub struct LineStart {
    /// How many of them label an item.
    pub labels: usize,
    /// The line is `secret` and `guess` alone.
    pub is_header: bool,
    /// The offset of the rest.
    pub end: usize,
    pub rest: Rest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    /// As in `secret,guess`.
    Nothing,
    /// As in `secret = 1` and `Input: 4 4`.
    Data,
    /// As in `Secret codes` and `Input 1`.
    Other,
}

pub fn line_start(lexer: &mut Lexer, offset: usize) -> LineStart {
    let (mut words, mut end) = ([0; 3], offset);
    let next = loop {
        if let Some((word, after)) = word_at(lexer, end) {
            words[word as usize] += 1;
            end = after;
            continue;
        }
        match lexer.ahead(end) {
            (next, after) if is_filler(next) || is_quote(next) => end = after,
            (next, _) => break next,
        }
    };
    let labels = words[Word::Secret as usize] + words[Word::Guess as usize];
    let rest = match next {
        _ if is_line_end(next) => Rest::Nothing,
        '0'..='9' if labels > 0 || !is_sample_number(lexer, end) => Rest::Data,
        _ => Rest::Other,
    };
    let is_header = words == [1, 1, 0] && rest == Rest::Nothing;
    LineStart { labels, is_header, end, rest }
}

/// Whether the digit at `offset` is that of the title `Input 1`, and not of the data `Input: 1`:
/// only letters and spaces stand before it, and at most a colon after it.
fn is_sample_number(lexer: &mut Lexer, offset: usize) -> bool {
    let (_, end_of_word) = lexer.ahead_past(0, |next| next.is_alphabetic() || next == ' ');
    let (_, after_digit) = lexer.ahead(offset);
    let (last, _) = lexer.ahead_past(after_digit, |next| is_gap(next) || next == ':');
    offset > 0 && end_of_word == offset && is_line_end(last)
}
