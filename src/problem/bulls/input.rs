//! Pairs, as the statement gives them.

use super::Pairs;
use crate::engine::{Count, Place, Step, Stream, Workspace, decoded, decoding_buffer, solve_bulls};
use crate::problem::input::{Text, span, violation};
use crate::problem::{Case, Invalid};
use std::io;

impl Pairs {
    pub fn read_strictly(self, text: &mut Text) -> Result<String, Invalid> {
        let (mut pairs, mut digits) = (0, 0);
        while let Some(length) = pair(text, self, pairs)? {
            pairs += 1;
            digits += 2 * length;
        }
        Ok(format!("{}, {}", Count(pairs, "pair"), Count(digits, "digit")))
    }

    /// The pairs of an input in any form that the solver reads.
    pub fn read_leniently(self, mut text: &[u8]) -> Option<Vec<Case>> {
        let mut pairs = Vec::new();
        let mut keep = |items: [&[u8]; 2], _: &mut Step| pairs.push(items.map(Vec::from).to_vec());
        let mut workspace = Workspace::new();
        let isa = workspace.isa;
        let mut text = decoded(&mut text, decoding_buffer());
        let solve = |stream: &mut Stream| solve_bulls(stream, self.format, isa, &mut keep);
        workspace.buffers.run(&mut text, &mut io::sink(), solve).ok()?;
        Some(pairs)
    }
}

/// Reads a pair with its line end, and returns its length. The end of the pairs gives `None`.
fn pair(text: &mut Text, rules: Pairs, pairs_before: u64) -> Result<Option<u64>, Invalid> {
    if text.next.is_none() && rules.format.terminated {
        return text.unexpected("a pair, or the terminator `0 0`");
    }
    if text.next.is_none() {
        return Ok(None);
    }
    let secret = item(text, rules)?;
    text.expect(b' ', "a digit, or one space before the guess")?;
    let guess = item(text, rules)?;

    let is_terminator = rules.format.terminated && secret.is_zero && guess.is_zero;
    if !is_terminator && !rules.lengths().contains(&secret.length) {
        return violation(secret.start, Count(secret.length, "digit"), span(&rules.lengths()));
    }
    if !is_terminator && pairs_before == rules.most_pairs {
        return violation(secret.start, "one pair more", format!("at most {pairs_before} pairs"));
    }
    text.expect(b'\n', "a digit, or LF after the guess")?;
    if guess.length != secret.length {
        let found = format!("a guess of {}", Count(guess.length, "digit"));
        let expected = format!("{}, the length of the secret", secret.length);
        return violation(guess.start, found, expected);
    }
    Ok(if is_terminator { None } else { Some(secret.length) })
}

/// A secret or a guess.
struct ItemSpan {
    start: Place,
    length: u64,
    /// It is the one digit `0`.
    is_zero: bool,
}

#[inline(always)]
fn item(text: &mut Text, rules: Pairs) -> Result<ItemSpan, Invalid> {
    let start = text.place;
    let starts_with_zero = text.next == Some(b'0');
    let mut length = 0;
    let mut seen = [false; 10];
    while let Some(digit @ b'0'..=b'9') = text.next {
        let room = rules.longest - length;
        if room == 0 {
            return violation(start, format!("more than {length} digits"), span(&rules.lengths()));
        }
        if rules.distinct && seen[usize::from(digit - b'0')] {
            let found = format!("a repeated `{}`", char::from(digit));
            return violation(text.place, found, "distinct digits");
        }
        seen[usize::from(digit - b'0')] = true;
        // Digits that must differ are taken one at a time.
        let most = if rules.distinct { 1 } else { room };
        let digits = text.run(most, |byte| byte.is_ascii_digit()).len();
        length += digits as u64;
        text.skip(digits)?;
    }
    if length == 0 {
        return text.unexpected("a digit");
    }
    Ok(ItemSpan { start, length, is_zero: starts_with_zero && length == 1 })
}
