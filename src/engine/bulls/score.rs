//! The scorer: linear time, constant memory, and a pair may come in pieces.

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub length: usize,
    pub bulls: usize,
    /// For each digit, its count in the secret minus its count in the guess.
    pub surplus: [isize; 10],
}

impl Tally {
    /// Adds the next positions of a pair; returns false if they hold anything but digits.
    #[inline]
    pub fn add(&mut self, secret: &[u8], guess: &[u8]) -> bool {
        for (&held, &guessed) in secret.iter().zip(guess) {
            if !held.is_ascii_digit() || !guessed.is_ascii_digit() {
                return false;
            }
            self.bulls += usize::from(held == guessed);
            self.surplus[usize::from(held - b'0')] += 1;
            self.surplus[usize::from(guessed - b'0')] -= 1;
        }
        self.length += secret.len().min(guess.len());
        true
    }

    /// Bulls and cows.
    #[inline]
    pub fn hint(&self) -> (usize, usize) {
        // Every digit of the secret is a bull, a cow, or one that the guess has run out of.
        let unmatched: isize = self.surplus.iter().map(|&count| count.max(0)).sum();
        (self.bulls, self.length - self.bulls - unmatched as usize)
    }
}
