//! The digits of the current pair.

use super::score::{Hint, Tally};
use crate::solve::errors::{Error, Fault, Place};
use crate::solve::reader::Reader;
use crate::solve::text::labels::is_filler;
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{is_line_end, is_quote};

pub const SECRET: usize = 0;
pub const GUESS: usize = 1;

/// Where digits may be handled in bulk. These defaults do nothing.
pub trait ItemShortcuts {
    /// Moves buffered digits to `out`, as ASCII. Returns how many.
    fn digits(&self, _: &mut Reader, _out: &mut [u8]) -> usize {
        0
    }

    /// Does the work of `Tally::of`, or returns `None`.
    fn tally(&self, _secret: &[u8], _guess: &[u8]) -> Option<Tally> {
        None
    }
}

pub struct Items<'a, S> {
    shortcuts: S,
    /// The pair `0 0` ends the input.
    terminated: bool,
    /// Each has room for one digit past the limit, which shows that an item is too long.
    rooms: [&'a mut [u8]; 2],
    lengths: [usize; 2],
}

impl<'a, S: ItemShortcuts> Items<'a, S> {
    pub fn new(held: &'a mut [u8], limit: usize, terminated: bool, shortcuts: S) -> Self {
        let (secret, guess) = held[..2 * (limit + 1)].split_at_mut(limit + 1);
        Items { shortcuts, terminated, rooms: [secret, guess], lengths: [0; 2] }
    }

    #[inline]
    pub fn digits(&self) -> [&[u8]; 2] {
        [SECRET, GUESS].map(|side| &self.rooms[side][..self.lengths[side]])
    }

    /// Reads the secret or the guess, with any quotes.
    #[inline]
    pub fn read(&mut self, lexer: &mut Lexer, side: usize) -> Result<(), Error> {
        let start = lexer.place();
        let quote = lexer.eat(is_quote);
        let room = &mut *self.rooms[side];
        let mut length = 0;
        loop {
            length += self.shortcuts.digits(&mut lexer.reader, &mut room[length..]);
            if length == room.len() {
                return Err(Error::at(start, Fault::TooLong { limit: length - 1 }));
            }
            let Some(digit) = lexer.eat(|next| next.is_ascii_digit()) else { break };
            room[length] = digit as u8;
            length += 1;
        }
        self.lengths[side] = length;

        let is_closed = quote.is_some() && lexer.eat(|next| Some(next) == quote).is_some();
        match (quote, lexer.peek()) {
            _ if length == 0 && is_closed => Err(Error::at(start, Fault::EmptyCell)),
            _ if length == 0 => Err(lexer.error(Fault::NotADigit)),
            (Some(quote), _) if !is_closed => Err(lexer.error(Fault::UnclosedQuote { quote })),
            (_, next) if is_line_end(next) || is_filler(next) => Ok(()),
            _ => Err(lexer.error(Fault::NotADigit)),
        }
    }

    #[inline]
    pub fn are_terminator(&self) -> bool {
        self.terminated && self.digits() == [b"0"; 2]
    }

    /// `place` is that of the guess.
    #[inline]
    pub fn score(&self, place: Place) -> Result<Hint, Error> {
        let [secret, guess] = self.digits();
        if secret.len() != guess.len() {
            let fault = Fault::Lengths { secret: secret.len(), guess: guess.len() };
            return Err(
                Error::at(place, fault).with_note("a spreadsheet may have dropped leading zeros")
            );
        }
        let tally = self.shortcuts.tally(secret, guess).unwrap_or_else(|| Tally::of(secret, guess));
        Ok(tally.hint())
    }
}
