//! Title lines above the data.

use super::excerpt::Excerpt;
use crate::engine::bulls::labels::{Role, word_at};
use crate::engine::lexer::Lexer;
use crate::engine::spelling::{Separators, UNREADABLE, is_gap, is_line_end, is_quote};
use crate::engine::stop::{Broken, Place};

const MOST_TITLES: usize = 8;

/// What stood above the data.
#[derive(Clone, Copy, Debug, Default)]
pub struct Titles {
    pub count: usize,
    pub first: Option<(Place, Excerpt)>,
    /// The separators that split two words of a title, as in a table's header.
    pub separators: Separators,
    /// The first line that is no title.
    pub data_line: u64,
    /// Why that line is no title, if it starts as one does.
    pub refusal: Option<&'static str>,
}

enum Line {
    Title { length: usize, separators: Separators },
    Refused(&'static str),
}

/// What a line that starts with labels goes on with.
#[derive(PartialEq, Eq)]
pub enum AfterLabels {
    Data,
    Nothing,
    Other,
}

impl Titles {
    /// Skips blanks, and returns whether the line then starts as a title does. Once a line has been
    /// refused, no more titles come.
    pub fn may_come_next(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        if self.refusal.is_some() {
            return Ok(false);
        }
        let has_text = lexer.skip_blanks()?;
        if !has_text {
            return Ok(false);
        }
        self.data_line = lexer.reader.place.line;
        let (mut first, after) = lexer.ahead(0)?;
        if is_quote(first) {
            (first, _) = lexer.ahead(after)?;
        }
        Ok(first.is_alphabetic() || first == '#')
    }

    /// Skips the rest of the line as a title, or records why it cannot be one.
    pub fn skip_or_refuse(&mut self, lexer: &mut Lexer) -> Result<(), Broken> {
        if lexer.at_line_end()? {
            return Ok(());
        }
        match self.look_at_line(lexer)? {
            Line::Title { length, separators } => {
                let quotation = (lexer.reader.place, Excerpt::read(lexer));
                self.first.get_or_insert(quotation);
                self.count += 1;
                self.separators |= separators;
                lexer.advance(length);
            }
            Line::Refused(refusal) => self.refusal = Some(refusal),
        }
        Ok(())
    }

    fn look_at_line(&self, lexer: &mut Lexer) -> Result<Line, Broken> {
        let mut length = 0;
        let mut previous = ' ';
        // A separator counts only once a word follows it.
        let mut seen = Separators::NONE;
        let mut separators = Separators::NONE;
        loop {
            let (next, after) = lexer.ahead(length)?;
            match next {
                _ if is_line_end(next) && self.count == MOST_TITLES => {
                    return Ok(Line::Refused("at most eight title lines are skipped"));
                }
                _ if is_line_end(next) => return Ok(Line::Title { length, separators }),
                '0'..='9' if previous.is_ascii_digit() => {
                    return Ok(Line::Refused(
                        "a line with two digits in a row is not skipped as a title",
                    ));
                }
                UNREADABLE | '\0' => {
                    return Ok(Line::Refused(
                        "a title must be UTF-8, or UTF-16 with a byte order mark, and at most 4,096 bytes",
                    ));
                }
                _ if is_gap(next) => seen |= Separators::of(next),
                _ => separators |= seen,
            }
            length = after;
            previous = next;
        }
    }
}

/// Looks past the labels that start the line, to see what follows them and where they end.
pub fn after_labels(lexer: &mut Lexer) -> Result<(AfterLabels, usize), Broken> {
    let mut end = 0;
    // So far the line is the word `Input`, with no colon.
    let mut is_bare_input = false;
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
                _ if is_line_end(next) => AfterLabels::Nothing,
                // `Input 1` is the title of a sample.
                '0'..='9' if is_bare_input && ends_title(lexer, after)? => AfterLabels::Other,
                '0'..='9' => AfterLabels::Data,
                '"' | '\'' if lexer.ahead(after)?.0.is_ascii_digit() => AfterLabels::Data,
                _ => AfterLabels::Other,
            };
            return Ok((kind, end));
        }
    }
}

fn ends_title(lexer: &mut Lexer, offset: usize) -> Result<bool, Broken> {
    let (next, _) = lexer.ahead_past(offset, |next| is_gap(next) || next == ':')?;
    Ok(is_line_end(next))
}
