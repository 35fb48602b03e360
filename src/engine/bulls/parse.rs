//! The tolerant path: one pair in any accepted spelling, or the fault in it.

use super::format::PairFormat;
use super::labels::{Role, word_at};
use super::long;
use super::score::Tally;
use crate::engine::buffers::Store;
use crate::engine::lexer::{Lexer, Separators, is_gap, is_line_end};
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Place, Stop};
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotADigit,
    UnclosedQuote {
        quote: char,
    },
    TooLong {
        limit: usize,
    },
    Lengths {
        secret: usize,
        guess: usize,
        lone: bool,
    },
    ThirdItem,
    AfterGuess,
    /// A lone item, and then a pair or the end of input.
    NoGuess {
        before_pair: bool,
    },
    EmptyCell,
    SameLabel,
    Across,
}

pub struct Parser<'a> {
    isa: Isa,
    format: PairFormat,
    room: &'a mut [u8],
    /// Digits in the last secret, which starts `room`.
    length: usize,
    guess_start: [u8; 100],
    /// The separators that have split two columns.
    pub table: Separators,
    /// The label that the next item will have, and its line.
    label: Option<(Role, u64)>,
    /// The label of an earlier secret whose guess had none: it may have headed a list.
    heading: Option<Role>,
}

/// An item that is next.
struct Item {
    place: Place,
    label: Option<Role>,
    /// The label stood on a line above, as a column's does.
    is_headed: bool,
    /// Those on its line before it.
    separators: Separators,
}

impl<'a> Parser<'a> {
    pub fn new(store: Store<'a>, isa: Isa, format: PairFormat) -> Parser<'a> {
        let room = &mut store.lines[..store.widest];
        Parser {
            isa,
            format,
            room,
            length: 0,
            guess_start: [0; 100],
            table: 0,
            label: None,
            heading: None,
        }
    }

    /// The length of the last pair, and the first digits of its secret and guess.
    pub fn last_pair(&self) -> (usize, [&[u8]; 2]) {
        let kept = self.length.min(self.guess_start.len());
        (self.length, [&self.room[..kept], &self.guess_start[..kept]])
    }

    /// Whether nothing that is consumed bears on the next pair, but for `table`.
    pub fn is_between_pairs(&self, lexer: &Lexer) -> bool {
        self.label.is_none() && lexer.separators == 0
    }

    /// Reads and tallies a pair with its line end, or returns `None` at the end of the batch.
    pub fn pair(&mut self, lexer: &mut Lexer) -> Result<Option<Tally>, Stop<Fault>> {
        let fault = |item: &Item, fault: Fault| Err(Stop::Malformed(item.place, fault));
        if !self.find_item(lexer)? {
            return Ok(None);
        }
        let secret = self.next_item(lexer);
        self.read_secret(lexer)?;
        let lone = !self.find_item_on_line(lexer)?;
        if lone && self.leaves_a_cell_empty(&secret, lexer) {
            return fault(&secret, Fault::EmptyCell);
        } else if lone && !self.find_item(lexer)? {
            return fault(&secret, Fault::NoGuess { before_pair: false });
        }
        let guess = self.next_item(lexer);
        let (length, tally) = self.read_guess(lexer)?;
        if self.format.terminated
            && self.room[..self.length] == *b"0"
            && length == 1
            && tally.bulls == 1
        {
            return Ok(None);
        }
        let heading = secret.label.filter(|_| guess.label.is_none());
        if self.find_item_on_line(lexer)? {
            return match matches!(lexer.peek()?, '0'..='9' | '"' | '\'') {
                true if lone => fault(&secret, Fault::NoGuess { before_pair: true }),
                true if heading.is_some() && guess.separators != 0 => fault(&secret, Fault::Across),
                true => lexer.fault(Fault::ThirdItem),
                false => lexer.fault(Fault::AfterGuess),
            };
        }
        if lone && self.leaves_a_cell_empty(&guess, lexer) {
            return fault(&guess, Fault::EmptyCell);
        } else if (secret.label.is_some() && secret.label == guess.label)
            || (lone && secret.is_headed && heading.is_some())
        {
            return fault(&guess, Fault::SameLabel);
        } else if are_opposite(heading, self.heading) {
            return fault(&secret, Fault::Across);
        }
        lexer.eat_line_end()?;
        if !lone {
            self.table |= guess.separators;
        }
        self.heading = heading.or(self.heading);
        // A label in a cell of its own: only the next line tells which way the table runs.
        let may_run_across =
            heading.is_some() && !lone && secret.separators & guess.separators != 0;
        if may_run_across {
            self.find_item(lexer)?;
        }
        if may_run_across && are_opposite(heading, self.label.map(|label| label.0)) {
            return fault(&secret, Fault::Across);
        } else if length != self.length {
            return fault(&guess, Fault::Lengths { secret: self.length, guess: length, lone });
        }
        Ok(Some(tally))
    }

    fn next_item(&mut self, lexer: &mut Lexer) -> Item {
        let is_headed = self.label.map_or(false, |label| label.1 < lexer.reader.place.line);
        let label = self.label.take().map(|label| label.0);
        Item {
            place: lexer.reader.place,
            label,
            is_headed,
            separators: take(&mut lexer.separators),
        }
    }

    /// For an item that is alone on its line, at whose end the lexer stands.
    fn leaves_a_cell_empty(&self, item: &Item, lexer: &Lexer) -> bool {
        item.label.is_none() && (item.separators | lexer.separators) & self.table != 0
    }

    /// Skips blanks and labels; returns whether any input is left.
    pub fn find_item(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        while !self.find_item_on_line(lexer)? {
            if !lexer.eat_line_end()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Skips gaps and labels; returns whether anything is left on the line.
    pub fn find_item_on_line(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        loop {
            lexer.skip_gap()?;
            match lexer.peek()? {
                '0'..='9' => return Ok(true),
                '=' => lexer.bump()?,
                next if is_line_end(next) => return Ok(false),
                _ if self.eat_label(lexer)? => {}
                _ => return Ok(true),
            }
        }
    }

    fn eat_label(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        let (word, line) = match word_at(lexer, 0)? {
            Some(word) => (word, lexer.reader.place.line),
            None => return Ok(false),
        };
        lexer.advance(word.end);
        if word.role != Role::Input {
            let separators = take(&mut lexer.separators);
            // Two labels side by side head the columns, and name no item.
            let is_header = self.label.map_or(false, |label| label.1 == line);
            self.table |= if is_header { separators } else { 0 };
            self.label = Some((word.role, line)).filter(|_| !is_header);
        }
        Ok(true)
    }

    fn read_secret(&mut self, lexer: &mut Lexer) -> Result<(), Stop<Fault>> {
        let room = &mut *self.room;
        self.length = digits(lexer, room.len(), |lexer, at, digit| {
            room[at] = digit;
            lexer.take_into(&mut room[at + 1..], |byte| byte.is_ascii_digit())
        })?;
        Ok(())
    }

    /// The guess is tallied as it arrives, and never held.
    fn read_guess(&mut self, lexer: &mut Lexer) -> Result<(usize, Tally), Stop<Fault>> {
        let (isa, secret, start) = (self.isa, &self.room[..self.length], &mut self.guess_start);
        let (mut tally, mut is_plain) = (Tally::default(), true);
        let length = digits(lexer, self.room.len(), |lexer, at, digit| {
            let (held, text) = (secret.get(at..).unwrap_or_default(), lexer.reader.unread());
            tally.add(held, &[digit]);
            // The rest is most likely plain digits. Once it is not, each goes through the lexer.
            let (before, count) = (tally, held.len().saturating_sub(1).min(text.len()));
            is_plain = is_plain
                && (count == 0
                    || long::tally(isa, &mut tally, &held[1..][..count], &text[..count]));
            let count = if is_plain { count } else { 0 };
            if !is_plain {
                tally = before;
            }
            start
                .iter_mut()
                .skip(at)
                .zip([digit].iter().chain(&text[..count]))
                .for_each(|(kept, &digit)| *kept = digit);
            lexer.reader.consume(count, count);
            count
        })?;
        Ok((length, tally))
    }
}

fn are_opposite(one: Option<Role>, other: Option<Role>) -> bool {
    one.is_some() && other.is_some() && one != other
}

/// Reads an item and returns its length. `take` gets a digit and its position, may consume the digits
/// after it, and returns how many it did.
#[inline]
fn digits(
    lexer: &mut Lexer,
    limit: usize,
    mut take: impl FnMut(&mut Lexer, usize, u8) -> usize,
) -> Result<usize, Stop<Fault>> {
    let start = lexer.reader.place;
    let quote = Some(lexer.peek()?).filter(|next| matches!(next, '"' | '\''));
    if quote.is_some() {
        lexer.bump()?;
    }
    let mut length = 0;
    while let digit @ '0'..='9' = lexer.peek()? {
        if length == limit {
            return Err(Stop::Malformed(start, Fault::TooLong { limit }));
        }
        lexer.bump()?;
        length += 1 + take(lexer, length, digit as u8);
    }
    if length == 0 {
        return lexer.fault(Fault::NotADigit);
    }
    if let Some(quote) = quote {
        if lexer.peek()? != quote {
            return lexer.fault(Fault::UnclosedQuote { quote });
        }
        lexer.bump()?;
    }
    match lexer.peek()? {
        next if is_line_end(next) || is_gap(next) || next == '=' => Ok(length),
        _ => lexer.fault(Fault::NotADigit),
    }
}
