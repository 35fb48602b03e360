//! A table with other columns beside `secret` and `guess`. Those two are read as any item is. The
//! others may hold anything, so csv-core finds where each ends, and their text is dropped.

use super::items::{ItemShortcuts, Items};
use super::layout::Columns;
use super::score::Hint;
use crate::solve::errors::{Error, Fault};
use crate::solve::limits::LOOKAHEAD;
use crate::solve::text::labels::{Word, is_filler, word_at};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{END, SEPARATORS, is_quote, meaning};
use crate::solve::text::titles::{is_comment, skip_comments_and_empty_lines};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// Bytes of another column's cell that are passed at a time.
const PIECE: usize = 64;
/// The names of our two columns.
const NAMES: [Word; 2] = [Word::Secret, Word::Guess];

pub struct Csv {
    parser: csv_core::Reader,
    pub columns: Columns,
}

impl Csv {
    /// `None` unless `header` names the two columns, once each, and has another: one with a name, or
    /// an empty first one, as pandas and R write above an index.
    pub fn under(header: &[u8]) -> Option<Csv> {
        SEPARATORS.into_iter().find_map(|separator| Csv::split_by(separator, header))
    }

    fn split_by(separator: u8, mut header: &[u8]) -> Option<Csv> {
        memchr::memchr(separator, header)?;
        let mut parser = ReaderBuilder::new().delimiter(separator).build();
        let mut ours = [None; 2];
        let mut columns = 0;
        let mut has_other = false;
        let mut name = [0; LOOKAHEAD + 1];
        let mut has_more = true;
        while has_more {
            let (result, read, length) = parser.read_field(header, &mut name);
            has_more = result == ReadFieldResult::Field { record_end: false };
            header = &header[read..];
            let is = |wanted: &str| letters(&name[..length]).eq(wanted.chars());
            match ["secret", "guess"].into_iter().position(is) {
                Some(side) if ours[side].is_some() => return None,
                Some(side) => ours[side] = Some(columns),
                None => has_other |= columns == 0 || !is(""),
            }
            columns += 1;
        }
        parser.reset();
        let columns = Columns { separator, ours: [ours[0]?, ours[1]?], count: columns };
        has_other.then_some(Csv { parser, columns })
    }

    /// Reads a row with its line end, and scores it. Returns `None` if there are no more.
    pub fn pair(
        &mut self,
        lexer: &mut Lexer,
        items: &mut Items<impl ItemShortcuts>,
    ) -> Result<Option<Hint>, Error> {
        let Columns { ours, count, .. } = self.columns;
        let separator = char::from(self.columns.separator);
        loop {
            skip_comments_and_empty_lines(lexer, is_comment);
            if lexer.peek() == END {
                return Ok(None);
            }
            let mut places = [None; 2];
            // A column's name in place of its item is a fault, unless the row is the header again, as
            // where two tables were joined.
            let mut name_fault = None;
            for column in 0..count {
                let Some(side) = ours.iter().position(|&ours| ours == column) else {
                    self.skip_cell(lexer)?;
                    continue;
                };
                let is_its_name = |&(word, _): &(Word, usize)| word == NAMES[side];
                let next = self.skip_padding(lexer);
                if next == separator || lexer.at_line_end() {
                    return Err(Error::at(lexer.place(), Fault::EmptyCell));
                } else if let Some((_, end)) = word_at(lexer, 0).filter(is_its_name) {
                    name_fault = Some(lexer.error(Fault::NotADigit));
                    lexer.reader.consume_text(end);
                } else {
                    places[side] = Some(lexer.place());
                    items.read(lexer, side)?;
                }
                self.skip_padding(lexer);
                if lexer.eat(|next| next == separator).is_none() && !lexer.at_line_end() {
                    return Err(name_fault.unwrap_or_else(|| lexer.error(Fault::NotADigit)));
                }
            }
            // A stray separator may have moved other digits into our columns.
            lexer.skip(is_filler);
            if !lexer.at_line_end() {
                return Err(lexer.error(Fault::SurplusCell));
            }
            lexer.eat_line_end();
            match (places, name_fault) {
                ([Some(_), Some(_)], _) if items.are_terminator() => return Ok(None),
                ([Some(_), Some(guess)], _) => return items.score(guess).map(Some),
                ([Some(_), _] | [_, Some(_)], Some(fault)) => return Err(fault),
                _ => {}
            }
        }
    }

    /// Returns the character after the padding.
    fn skip_padding(&self, lexer: &mut Lexer) -> char {
        let separator = char::from(self.columns.separator);
        lexer.skip(|next| matches!(next, ' ' | '\t' | '=') && next != separator);
        lexer.peek()
    }

    /// Skips a cell of another column, and the separator after it. A row may end before it.
    fn skip_cell(&mut self, lexer: &mut Lexer) -> Result<(), Error> {
        if lexer.at_line_end() {
            return Ok(());
        }
        let start = lexer.place();
        let mut dropped = [0; PIECE];
        loop {
            lexer.reader.byte(0);
            let text = lexer.reader.unread();
            let piece = &text[..text.len().min(PIECE)];
            let piece = &piece[..memchr::memchr2(b'\n', b'\r', piece).unwrap_or(piece.len())];
            // The lexer counts lines, so csv-core only hears of a line end, or of the end of input.
            let is_at_line_end = piece.is_empty();
            let given = if is_at_line_end { b"\n" } else { piece };
            let (result, read, _) = self.parser.read_field(given, &mut dropped);
            lexer.reader.consume_text(if is_at_line_end { 0 } else { read });
            if matches!(result, ReadFieldResult::Field { .. }) {
                return Ok(());
            } else if is_at_line_end && !lexer.eat_line_end() {
                return Err(Error::at(start, Fault::UnclosedCell));
            }
        }
    }
}

/// A column's name in lower case, without spaces, quotes or a colon.
fn letters(name: &[u8]) -> impl Iterator<Item = char> {
    let characters = std::str::from_utf8(name).unwrap_or_default().chars().filter_map(meaning);
    let kept = characters.filter(|&next| !is_quote(next) && !matches!(next, ' ' | '\t' | ':'));
    kept.map(|letter| letter.to_ascii_lowercase())
}
