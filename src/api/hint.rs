//! Scoring one pair.

use super::error::{Error, Reason};
use super::excerpt::Excerpt;
use crate::engine::bulls::{self, Fault, Tally};
use crate::engine::simd::Isa;
use crate::engine::stop::Place;
use std::fmt;

/// The score of a guess. It displays as `xAyB`.
///
/// ```
/// assert_eq!(hintstream::Hint { bulls: 1, cows: 3 }.to_string(), "1A3B");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// Positions at which secret and guess agree.
    pub bulls: usize,
    /// The most further digits that rearranging the guess could make agree.
    pub cows: usize,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}A{}B", self.bulls, self.cows)
    }
}

/// Scores a guess against a secret, in linear time and without allocating.
///
/// Both must be ASCII digits, and of one length. An error is placed as if the pair were the line
/// `secret guess`.
///
/// ```
/// let hint = hintstream::score("1123", "0111")?;
/// assert_eq!((hint.bulls, hint.cows), (1, 1));
/// assert_eq!(hintstream::score("12", "1x").unwrap_err().column(), 5);
/// # Ok::<(), hintstream::Error>(())
/// ```
pub fn score(secret: impl AsRef<[u8]>, guess: impl AsRef<[u8]>) -> Result<Hint, Error> {
    let (secret, guess) = (secret.as_ref(), guess.as_ref());
    if secret.len() != guess.len() {
        return Err(error_in(secret, guess));
    }
    let mut tally = Tally::default();
    let are_digits = bulls::tally(Isa::best(), &mut tally, secret, guess);
    if !are_digits {
        return Err(error_in(secret, guess));
    }
    let (bulls, cows) = tally.hint();
    Ok(Hint { bulls, cows })
}

/// The first character that is no digit, or else the difference in length.
fn error_in(secret: &[u8], guess: &[u8]) -> Error {
    let error = |offset: usize, fault: Fault, found: Excerpt| Error {
        place: Place { line: 1, column: offset as u64 + 1 },
        reason: Reason::Pair(fault, found),
        note: None,
    };
    let guess_start = secret.len() + 1;
    for (start, item) in [(0, secret), (guess_start, guess)] {
        if let Some(at) = item.iter().position(|byte| !byte.is_ascii_digit()) {
            return error(start + at, Fault::NotADigit, Excerpt::of(&item[at..]));
        }
    }
    let lengths = Fault::Lengths { secret: secret.len(), guess: guess.len(), is_split: false };
    error(guess_start, lengths, Excerpt::default())
}
