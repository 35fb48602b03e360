//! The digits of a pair, and the quotes around them. Only the secret is held: the guess is tallied
//! as it arrives.

use super::fault::Fault;
use super::kernels::long;
use super::score::Tally;
use crate::engine::buffers::Store;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::spelling::{self, is_gap, is_line_end, is_quote};
use crate::engine::stop::{Broken, Place, Stop};

/// Digits of a guess that are kept, to be shown beside a wrong hint.
const KEPT: usize = 100;
/// Digits of a long guess that go through the lexer at a time.
const PIECE: usize = 1024;

pub struct Items<'a> {
    isa: Isa,
    /// The most digits in an item.
    limit: usize,
    /// The last secret is `secret[..secret_length]`.
    secret: &'a mut [u8],
    secret_length: usize,
    guess_start: [u8; KEPT],
}

impl<'a> Items<'a> {
    pub fn new(store: Store<'a>, isa: Isa) -> Items<'a> {
        // Room for one digit more, which shows that a secret is too long.
        let secret = &mut store.lines[..store.widest + 1];
        Items { isa, limit: store.widest, secret, secret_length: 0, guess_start: [0; KEPT] }
    }

    /// The length of the last pair, and the first digits of its secret and guess.
    pub fn last_pair(&self) -> (usize, [&[u8]; 2]) {
        let kept = self.secret_length.min(KEPT);
        (self.secret_length, [&self.secret[..kept], &self.guess_start[..kept]])
    }

    pub fn are_both_zero(&self, guess_length: usize) -> bool {
        let is_one_digit = self.secret_length == 1 && guess_length == 1;
        is_one_digit && self.secret[0] == b'0' && self.guess_start[0] == b'0'
    }

    /// Reads a secret with any quotes, and returns its number of digits.
    #[inline]
    pub fn read_secret(&mut self, lexer: &mut Lexer) -> Result<usize, Stop<Fault>> {
        let start = lexer.reader.place;
        let quote = lexer.eat(is_quote)?;
        self.secret_length = take_digits(lexer, self.secret)?;
        self.close(lexer, start, quote, self.secret_length)
    }

    /// The same for a guess, which it tallies as far as the secret goes.
    #[inline]
    pub fn read_guess(
        &mut self,
        lexer: &mut Lexer,
        tally: &mut Tally,
    ) -> Result<usize, Stop<Fault>> {
        let start = lexer.reader.place;
        let quote = lexer.eat(is_quote)?;
        let mut length = take_digits(lexer, &mut self.guess_start)?;
        let overlap = length.min(self.secret_length);
        long::tally(self.isa, tally, &self.secret[..overlap], &self.guess_start[..overlap]);
        if length == KEPT {
            length = self.read_long_guess(lexer, tally)?;
        }
        self.close(lexer, start, quote, length)
    }

    /// Goes on after the digits that are kept, and returns the whole length.
    fn read_long_guess(&self, lexer: &mut Lexer, tally: &mut Tally) -> Result<usize, Broken> {
        let secret_from = |at: usize| self.secret.get(at..self.secret_length).unwrap_or_default();
        let mut length = KEPT;
        let mut piece = [0; PIECE];
        while length <= self.limit {
            // What is buffered is most likely plain digits, so try it where it lies.
            let (secret, text) = (secret_from(length), lexer.reader.unread());
            let overlap = secret.len().min(text.len());
            let mut trial = *tally;
            let are_digits =
                long::tally(self.isa, &mut trial, &secret[..overlap], &text[..overlap]);
            if are_digits {
                *tally = trial;
                lexer.reader.consume(overlap, overlap);
                length += overlap;
            }

            // The lexer reads on, and takes digits in any spelling.
            let secret = secret_from(length);
            let count = take_digits(lexer, &mut piece)?;
            let overlap = secret.len().min(count);
            long::tally(self.isa, tally, &secret[..overlap], &piece[..overlap]);
            length += count;
            if count < PIECE {
                break;
            }
        }
        Ok(length)
    }

    /// Checks an item whose digits are read, and consumes its closing quote.
    #[inline(always)]
    fn close(
        &self,
        lexer: &mut Lexer,
        start: Place,
        quote: Option<char>,
        length: usize,
    ) -> Result<usize, Stop<Fault>> {
        if length > self.limit {
            return Err(Stop::Malformed(start, Fault::TooLong { limit: self.limit }));
        } else if length == 0 {
            return lexer.fault(Fault::NotADigit);
        }
        if let Some(quote) = quote {
            if lexer.eat(|next| next == quote)?.is_none() {
                return lexer.fault(Fault::UnclosedQuote { quote });
            }
        }
        match lexer.peek()? {
            next if is_line_end(next) || is_gap(next) || next == '=' => Ok(length),
            _ => lexer.fault(Fault::NotADigit),
        }
    }
}

/// Moves the digits that come next to `out` for as long as there is room, and returns their number.
#[inline(always)]
fn take_digits(lexer: &mut Lexer, out: &mut [u8]) -> Result<usize, Broken> {
    let mut count = 0;
    loop {
        count += lexer.reader.take_ascii(&mut out[count..], |byte| byte.is_ascii_digit());
        if count == out.len() || !lexer.peek()?.is_ascii_digit() {
            return Ok(count);
        }
        count += take_other_digits(lexer, &mut out[count..])?;
    }
}

/// Moves the digit that comes next, and any buffered ones after it that are not ASCII.
fn take_other_digits(lexer: &mut Lexer, out: &mut [u8]) -> Result<usize, Broken> {
    out[0] = lexer.peek()? as u8;
    lexer.skip_one()?;
    let text = lexer.reader.unread();
    let (mut at, mut count) = (0, 1);
    for copy in &mut out[1..] {
        // A digit of one byte is ASCII, which the caller takes faster.
        let Some((digit @ '0'..='9', length @ 2..)) = spelling::quick_meaning(&text[at..]) else {
            break;
        };
        *copy = digit as u8;
        at += length;
        count += 1;
    }
    lexer.reader.consume(at, count - 1);
    Ok(count)
}
