//! Scoring one pair.

use crate::fast::simd::Isa;
use crate::solve::bulls::items::ItemShortcuts;
use crate::solve::bulls::score::{Hint, Tally};
use crate::solve::errors::{Error, Excerpt, Fault, Place};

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
    if secret.len() == guess.len() {
        // The kernel checks the digits as it goes.
        if let Some(tally) = Isa::best().tally(secret, guess) {
            return Ok(tally.hint());
        }
    }
    let place = |offset: usize| Place { line: 1, column: offset as u64 + 1 };
    let guess_start = secret.len() + 1;
    for (start, item) in [(0, secret), (guess_start, guess)] {
        if let Some(at) = item.iter().position(|byte| !byte.is_ascii_digit()) {
            let found = Excerpt::of(&item[at..]);
            return Err(Error::quoting(place(start + at), Fault::NotADigit, found));
        }
    }
    if secret.len() != guess.len() {
        let lengths = Fault::Lengths { secret: secret.len(), guess: guess.len() };
        return Err(Error::at(place(guess_start), lengths));
    }
    Ok(Tally::of(secret, guess).hint())
}
