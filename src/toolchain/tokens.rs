//! The words, string literals and symbols of a source file, without its comments.
//!
//! It is no parser. A literal that is not closed ends with its line, so that a stray quote, as in a
//! regular expression, hides nothing further down.

use crate::problem::Language;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A literal keeps its quotes.
    pub text: &'a str,
    /// The offset just past it.
    pub end: usize,
    /// How many pairs of braces are around it.
    pub depth: usize,
}

impl<'a> Token<'a> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_letter)
    }

    /// What is between the quotes, if it is a literal.
    pub fn literal(&self) -> Option<&'a str> {
        if self.text.starts_with(QUOTES) { Some(self.text.trim_matches(QUOTES)) } else { None }
    }
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut end = 0;
    let mut depth: usize = 0;
    while end < source.len() {
        let rest = &source[end..];
        if let Some(length) = comment_length(rest, language) {
            end += length;
            continue;
        }
        let text = &rest[..token_length(rest)];
        end += text.len();
        if text == "}" {
            depth = depth.saturating_sub(1);
        }
        if !text.trim_ascii().is_empty() {
            tokens.push(Token { text, end, depth });
        }
        if text == "{" {
            depth += 1;
        }
    }
    tokens
}

/// Whether `tokens` start with these texts.
pub fn start_with(tokens: &[Token], texts: &[&str]) -> bool {
    let first_texts = tokens.iter().take(texts.len()).map(|token| &token.text);
    first_texts.eq(texts)
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

fn comment_length(text: &str, language: Language) -> Option<usize> {
    let is_python = matches!(language, Language::Python | Language::Python2);
    let line_comment = if is_python { "#" } else { "//" };
    if text.starts_with(line_comment) {
        Some(text.find(['\n', '\r']).unwrap_or(text.len()))
    } else if text.starts_with("/*") && !is_python {
        Some(length_through(text, "*/"))
    } else {
        None
    }
}

fn token_length(text: &str) -> usize {
    for triple_quote in ["\"\"\"", "'''"] {
        if text.starts_with(triple_quote) {
            return length_through(text, triple_quote);
        }
    }
    match text.chars().next() {
        Some(quote) if QUOTES.contains(&quote) => literal_length(text, quote),
        // C++ has numbers like `1'000`.
        Some('0'..='9') => text.find(|next| !is_letter(next) && next != '\'').unwrap_or(text.len()),
        Some(first) if !is_letter(first) => first.len_utf8(),
        _ => text.find(|character| !is_letter(character)).unwrap_or(text.len()),
    }
}

/// The length up to and including `closing`. `text` starts with an opening mark of the same length.
fn length_through(text: &str, closing: &str) -> usize {
    match text[closing.len()..].find(closing) {
        Some(inside) => inside + 2 * closing.len(),
        None => text.len(),
    }
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == quote {
            return at + 1;
        } else if character == '\n' || character == '\r' {
            return at;
        }
    }
    text.len()
}
