//! Title lines above the data.

use super::excerpt::Excerpt;
use crate::engine::bulls::labels::{Role, word_at};
use crate::engine::lexer::Lexer;
use crate::engine::spelling::{Separators, UNREADABLE, is_gap, is_line_end, is_quote};
use crate::engine::stop::{Broken, Place};

const MOST: usize = 8;

/// What stood above the data.
#[derive(Clone, Copy, Debug, Default)]
pub struct Titles {
    pub count: usize,
    pub first: Option<(Place, Excerpt)>,
    /// Those that split two words of a title, as in a table's header.
    pub separators: Separators,
    /// The first line that is no title, and why not, if it starts as one does.
    pub data_line: u64,
    pub refusal: Option<&'static str>,
}

/// What a line that starts with labels goes on with.
#[derive(PartialEq, Eq)]
pub enum Labelled {
    Data,
    Nothing,
    Other,
}

impl Titles {
    /// Skips blanks and titles. `is_data` is asked about each line that could be one.
    pub fn skip(
        &mut self,
        lexer: &mut Lexer,
        mut is_data: impl FnMut(&mut Lexer) -> Result<bool, Broken>,
    ) -> Result<(), Broken> {
        while lexer.skip_blanks()? {
            self.data_line = lexer.reader.place.line;
            let (mut first, after) = lexer.ahead(0)?;
            if is_quote(first) {
                first = lexer.ahead(after)?.0;
            }
            if !(first.is_alphabetic() || first == '#') || is_data(lexer)? {
                break;
            } else if lexer.at_line_end()? {
                continue;
            }
            match self.measure(lexer)? {
                Ok((end, separators)) => {
                    let quotation = (lexer.reader.place, Excerpt::read(lexer));
                    self.first.get_or_insert(quotation);
                    self.count += 1;
                    self.separators |= separators;
                    lexer.advance(end);
                }
                Err(refusal) => {
                    self.refusal = Some(refusal);
                    break;
                }
            }
        }
        Ok(())
    }

    /// The length of the line and the separators inside it, or why it is no title.
    fn measure(
        &self,
        lexer: &mut Lexer,
    ) -> Result<Result<(usize, Separators), &'static str>, Broken> {
        let (mut end, mut last) = (0, ' ');
        let (mut inside, mut pending) = (Separators::NONE, Separators::NONE);
        loop {
            let (next, after) = lexer.ahead(end)?;
            match next {
                _ if is_line_end(next) && self.count == MOST => {
                    return Ok(Err("at most eight title lines are skipped"));
                }
                _ if is_line_end(next) => return Ok(Ok((end, inside))),
                '0'..='9' if last.is_ascii_digit() => {
                    return Ok(Err("a line with two digits in a row is not skipped as a title"));
                }
                UNREADABLE | '\0' => {
                    return Ok(Err(
                        "a title must be UTF-8, or UTF-16 with a byte order mark, and at most 4,096 bytes",
                    ));
                }
                _ if is_gap(next) => pending |= Separators::of(next),
                _ => inside |= pending,
            }
            end = after;
            last = next;
        }
    }
}

/// Looks past the labels that start the line, and returns where they end too.
pub fn after_labels(lexer: &mut Lexer) -> Result<(Labelled, usize), Broken> {
    let (mut end, mut is_bare_input) = (0, false);
    loop {
        let (next, after) = lexer.ahead(end)?;
        if is_gap(next) || next == '=' {
            is_bare_input &= next == ' ';
            end = after;
        } else if let Some(word) = word_at(lexer, end)? {
            is_bare_input = end == 0 && word.role == Role::Input && !word.has_colon;
            end = word.end;
        } else {
            let kind = match next {
                _ if is_line_end(next) => Labelled::Nothing,
                // `Input 1` numbers a sample.
                '0'..='9' if is_bare_input && ends_title(lexer, after)? => Labelled::Other,
                '0'..='9' => Labelled::Data,
                '"' | '\'' if lexer.ahead(after)?.0.is_ascii_digit() => Labelled::Data,
                _ => Labelled::Other,
            };
            return Ok((kind, end));
        }
    }
}

fn ends_title(lexer: &mut Lexer, offset: usize) -> Result<bool, Broken> {
    let (next, _) = lexer.ahead_past(offset, |next| is_gap(next) || next == ':')?;
    Ok(is_line_end(next))
}
