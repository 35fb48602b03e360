//! Scoring a pair, in linear time and constant memory.

use std::fmt;
use std::io::Write;

/// The score of a guess. It displays as `xAyB`, and is ordered by bulls and then by cows.
///
/// ```
/// assert_eq!(format!("{:>6}", hintstream::Hint { bulls: 1, cows: 3 }), "  1A3B");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hint {
    /// Positions at which secret and guess agree.
    pub bulls: usize,
    /// The most further digits that rearranging the guess could make agree.
    pub cows: usize,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // A width needs the whole text at once. Each count has at most 20 digits.
        let mut text = [b' '; 42];
        write!(&mut text[..], "{}A{}B", self.bulls, self.cows).map_err(|_| fmt::Error)?;
        formatter.pad(std::str::from_utf8(&text).map_err(|_| fmt::Error)?.trim_end())
    }
}

#[derive(Default)]
pub struct Tally {
    pub length: usize,
    pub bulls: usize,
    /// For each digit, its count in the secret minus its count in the guess.
    pub surplus: [isize; 10],
}

impl Tally {
    /// Both items are ASCII digits, and of one length.
    #[inline]
    pub fn of(secret: &[u8], guess: &[u8]) -> Tally {
        let mut tally = Tally { length: secret.len(), ..Tally::default() };
        for (&held, &guessed) in secret.iter().zip(guess) {
            tally.bulls += usize::from(held == guessed);
            tally.surplus[usize::from(held - b'0')] += 1;
            tally.surplus[usize::from(guessed - b'0')] -= 1;
        }
        tally
    }

    #[inline]
    pub fn hint(&self) -> Hint {
        // Every digit of the secret is a bull, a cow, or one that the guess has run out of.
        let unmatched: isize = self.surplus.iter().map(|&count| count.max(0)).sum();
        Hint { bulls: self.bulls, cows: self.length - self.bulls - unmatched as usize }
    }
}
