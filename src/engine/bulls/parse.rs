//! The tolerant path: one pair in any accepted spelling, or the fault in it.

use super::format::PairFormat;
use super::kernel;
use super::score::Tally;
use crate::engine::buffers::LineStore;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::stop::{Broken, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotADigit,
    UnclosedQuote { quote: u8 },
    TooLong { limit: usize },
    Lengths { secret: usize, guess: usize, lone: bool },
    ThirdItem,
    NoGuess,
}

pub struct Parser<'a> {
    pub isa: Isa,
    pub format: PairFormat,
    room: &'a mut [u8],
    /// Digits in the last secret, which starts `room`.
    length: usize,
    guess_start: [u8; 100],
}

impl<'a> Parser<'a> {
    pub fn new(store: LineStore<'a>, isa: Isa, format: PairFormat) -> Parser<'a> {
        Parser {
            isa,
            format,
            room: &mut store.bytes[..store.widest],
            length: 0,
            guess_start: [0; 100],
        }
    }

    /// The length of the last pair, and the first digits of its secret and guess.
    pub fn last_pair(&self) -> (usize, [&[u8]; 2]) {
        let kept = self.length.min(self.guess_start.len());
        (self.length, [&self.room[..kept], &self.guess_start[..kept]])
    }

    /// Reads and tallies a pair, or returns `None` at the end of the batch.
    pub fn pair(&mut self, lexer: &mut Lexer) -> Result<Option<Tally>, Stop<Fault>> {
        let Parser { isa, format, ref mut room, ref mut guess_start, .. } = *self;
        if !find_item(lexer)? {
            return Ok(None);
        }
        let (limit, secret_place) = (room.len(), lexer.reader.place);
        let length = item(lexer, limit, |lexer, at| lexer.take_into(&mut room[at..], is_digit))?;
        self.length = length;
        let secret = &room[..length];

        let no_guess = Stop::Malformed(secret_place, Fault::NoGuess);
        let lone = !find_item_on_line(lexer)?;
        if lone && !find_item(lexer)? {
            return Err(no_guess);
        }
        // The guess is tallied as it arrives, and never held.
        let guess_place = lexer.reader.place;
        let mut tally = Tally::default();
        let mut is_as_long = true;
        let guess = item(lexer, limit, |lexer, at| {
            let (held, text) = (secret.get(at..).unwrap_or_default(), lexer.reader.unread());
            let mut count = held.len().min(text.len());
            is_as_long = is_as_long
                && count > 0
                && kernel::tally(isa, &mut tally, &held[..count], &text[..count]);
            if !is_as_long {
                // A fault is certain; the digits are only counted, for its wording.
                count = text.iter().take(limit - at).take_while(|&&byte| is_digit(byte)).count();
            }
            guess_start
                .iter_mut()
                .skip(at)
                .zip(&text[..count])
                .for_each(|(kept, &digit)| *kept = digit);
            lexer.reader.consume(count, count);
            count
        })?;
        if format.terminated && secret == b"0" && guess == 1 && tally.bulls == 1 {
            return Ok(None);
        }
        if find_item_on_line(lexer)? {
            let is_item = matches!(lexer.peek()?, Some(b'0'..=b'9' | b'"' | b'\''));
            return match (is_item, lone) {
                (true, true) => Err(no_guess),
                (true, false) => lexer.fault(Fault::ThirdItem),
                (false, _) => lexer.fault(Fault::NotADigit),
            };
        }
        if guess != length {
            return Err(Stop::Malformed(
                guess_place,
                Fault::Lengths { secret: length, guess, lone },
            ));
        }
        Ok(Some(tally))
    }
}

/// Skips blanks and labels; returns whether any input is left.
fn find_item(lexer: &mut Lexer) -> Result<bool, Broken> {
    while !find_item_on_line(lexer)? {
        if !lexer.eat_line_end()? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Skips gaps and labels; returns whether anything is left on the line.
#[inline(always)]
fn find_item_on_line(lexer: &mut Lexer) -> Result<bool, Broken> {
    loop {
        lexer.skip_gap()?;
        match lexer.peek()? {
            None | Some(b'\n' | b'\r') => return Ok(false),
            Some(b'0'..=b'9') => return Ok(true),
            Some(b'"' | b'\'') if matches!(lexer.ahead(1)?, Some(b'0'..=b'9')) => return Ok(true),
            _ if eat_label(lexer)? => {}
            _ => return Ok(true),
        }
    }
}

#[inline(never)]
fn eat_label(lexer: &mut Lexer) -> Result<bool, Broken> {
    if lexer.eat("=")? || lexer.eat("input:")? {
        return Ok(true);
    }
    // A spreadsheet may quote its header row.
    for label in ["secret", "guess", "\"secret\"", "\"guess\"", "'secret'", "'guess'"] {
        // The digit in `secret1` must not pass for an item.
        if lexer.looking_at(label)?
            && !matches!(lexer.ahead(label.len())?, Some(byte) if byte.is_ascii_alphanumeric())
        {
            return lexer.eat(label);
        }
    }
    Ok(false)
}

fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

/// Reads an item and returns its length. Given the length so far, `take` consumes one or more digits
/// and returns their number.
#[inline]
fn item(
    lexer: &mut Lexer,
    limit: usize,
    mut take: impl FnMut(&mut Lexer, usize) -> usize,
) -> Result<usize, Stop<Fault>> {
    let start = lexer.reader.place;
    let quote = lexer.peek()?.filter(|&byte| byte == b'"' || byte == b'\'');
    if quote.is_some() {
        lexer.reader.consume(1, 1);
    }
    let mut length = 0;
    while let Some(b'0'..=b'9') = lexer.peek()? {
        if length == limit {
            return Err(Stop::Malformed(start, Fault::TooLong { limit }));
        }
        length += take(lexer, length);
    }
    if length == 0 {
        return lexer.fault(Fault::NotADigit);
    }
    if let Some(quote) = quote {
        if lexer.peek()? != Some(quote) {
            return lexer.fault(Fault::UnclosedQuote { quote });
        }
        lexer.reader.consume(1, 1);
    }
    if lexer.at_line_end()? || lexer.eat_gap_character()? || lexer.eat("=")? {
        Ok(length)
    } else {
        lexer.fault(Fault::NotADigit)
    }
}
