//! The tolerant path: one pair in any accepted spelling, or the fault in it.

use super::{Format, Tally, kernel};
use crate::engine::simd::Isa;
use crate::engine::stream::{Broken, Stop, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotADigit,
    UnclosedQuote { quote: u8 },
    TooLong { limit: usize },
    Lengths { secret: usize, guess: usize, lone: bool },
    ThirdItem,
    NoGuess,
}

/// Reads and tallies a pair, or returns `None` at the end of the batch. `room` holds the secret.
pub fn pair(
    stream: &mut Stream,
    isa: Isa,
    format: Format,
    room: &mut [u8],
) -> Result<Option<Tally>, Stop<Fault>> {
    if !find_item(stream)? {
        return Ok(None);
    }
    let (limit, secret_place) = (room.len(), stream.reader.place);
    let length = item(stream, limit, |stream, at| stream.take_into(&mut room[at..], is_digit))?;
    let secret = &room[..length];

    let no_guess = Stop::Malformed(secret_place, Fault::NoGuess);
    let lone = !find_item_on_line(stream)?;
    if lone && !find_item(stream)? {
        return Err(no_guess);
    }
    // The guess is tallied as it arrives, and never held.
    let guess_place = stream.reader.place;
    let mut tally = Tally::default();
    let mut is_as_long = true;
    let guess = item(stream, limit, |stream, at| {
        let (held, text) = (secret.get(at..).unwrap_or_default(), stream.reader.unread());
        let mut count = held.len().min(text.len());
        is_as_long = is_as_long
            && count > 0
            && kernel::tally(isa, &mut tally, &held[..count], &text[..count]);
        if !is_as_long {
            // A fault is certain; the digits are only counted, for its wording.
            count = text.iter().take(limit - at).take_while(|&&byte| is_digit(byte)).count();
        }
        stream.reader.consume(count, count);
        count
    })?;
    if format.terminated && secret == b"0" && guess == 1 && tally.bulls == 1 {
        return Ok(None);
    }
    if find_item_on_line(stream)? {
        let is_item = matches!(stream.peek()?, Some(b'0'..=b'9' | b'"' | b'\''));
        return match (is_item, lone) {
            (true, true) => Err(no_guess),
            (true, false) => stream.fault(Fault::ThirdItem),
            (false, _) => stream.fault(Fault::NotADigit),
        };
    }
    if guess != length {
        return Err(Stop::Malformed(guess_place, Fault::Lengths { secret: length, guess, lone }));
    }
    Ok(Some(tally))
}

/// Skips blanks and labels; returns whether any input is left.
fn find_item(stream: &mut Stream) -> Result<bool, Broken> {
    while !find_item_on_line(stream)? {
        if !stream.eat_line_end()? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Skips gaps and labels; returns whether anything is left on the line.
#[inline(always)]
fn find_item_on_line(stream: &mut Stream) -> Result<bool, Broken> {
    loop {
        stream.skip_gap()?;
        match stream.peek()? {
            None | Some(b'\n' | b'\r') => return Ok(false),
            Some(b'0'..=b'9') => return Ok(true),
            Some(b'"' | b'\'') if matches!(stream.ahead(1)?, Some(b'0'..=b'9')) => return Ok(true),
            _ if eat_label(stream)? => {}
            _ => return Ok(true),
        }
    }
}

#[inline(never)]
fn eat_label(stream: &mut Stream) -> Result<bool, Broken> {
    if stream.eat("=")? || stream.eat("input:")? {
        return Ok(true);
    }
    // A spreadsheet may quote its header row.
    for label in ["secret", "guess", "\"secret\"", "\"guess\"", "'secret'", "'guess'"] {
        // The digit in `secret1` must not pass for an item.
        if stream.looking_at(label)?
            && !matches!(stream.ahead(label.len())?, Some(byte) if byte.is_ascii_alphanumeric())
        {
            return stream.eat(label);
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
    stream: &mut Stream,
    limit: usize,
    mut take: impl FnMut(&mut Stream, usize) -> usize,
) -> Result<usize, Stop<Fault>> {
    let start = stream.reader.place;
    let quote = stream.peek()?.filter(|&byte| byte == b'"' || byte == b'\'');
    if quote.is_some() {
        stream.reader.consume(1, 1);
    }
    let mut length = 0;
    while let Some(b'0'..=b'9') = stream.peek()? {
        if length == limit {
            return Err(Stop::Malformed(start, Fault::TooLong { limit }));
        }
        length += take(stream, length);
    }
    if length == 0 {
        return stream.fault(Fault::NotADigit);
    }
    if let Some(quote) = quote {
        if stream.peek()? != Some(quote) {
            return stream.fault(Fault::UnclosedQuote { quote });
        }
        stream.reader.consume(1, 1);
    }
    if stream.at_line_end()? || stream.eat_gap_character()? || stream.eat("=")? {
        Ok(length)
    } else {
        stream.fault(Fault::NotADigit)
    }
}
