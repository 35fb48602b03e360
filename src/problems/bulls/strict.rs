//! Pairs, held to the statement.

use super::rules::PairRules;
use crate::api::wording::Count;
use crate::engine::simd::bits::{SPAN, bits_where};
use crate::engine::simd::{Isa, Job, Vector};
use crate::problems::strict::{Invalid, Text, span, violation};

pub fn pairs(text: &mut Text, rules: &PairRules) -> Result<String, Invalid> {
    let (mut pairs, mut digits) = (0, 0);
    loop {
        // A judge that sets more rules than a length takes little input.
        if !rules.distinct && !rules.format.terminated && rules.most_pairs == u64::MAX {
            let (bytes, more) = Isa::best().run(Skim(text.buffered(), rules)).unwrap_or_default();
            (pairs, digits) = (pairs + more, digits + bytes as u64 - 2 * more);
            text.skip(bytes, more)?;
        }
        if text.next.is_none() && !rules.format.terminated {
            break;
        } else if text.next.is_none() {
            return text.unexpected("a pair, or the terminator `0 0`");
        }
        let (start, first) = (text.place, text.next);
        let secret = item(text, rules)?;
        text.expect(b' ', "a digit, or one space before the guess")?;
        let (second, both_zero) = (text.place, first == Some(b'0') && text.next == first);
        let guess = item(text, rules)?;
        let is_terminator = rules.format.terminated && both_zero && secret == 1 && guess == 1;
        if !is_terminator && !rules.length.contains(&secret) {
            return violation(start, Count(secret, "digit"), span(&rules.length));
        }
        if !is_terminator && pairs == rules.most_pairs {
            return violation(start, "one pair more", format_args!("at most {pairs} pairs"));
        }
        text.expect(b'\n', "a digit, or LF after the guess")?;
        if guess != secret {
            let found = format_args!("a guess of {}", Count(guess, "digit")).to_string();
            return violation(second, found, format_args!("{secret}, the length of the secret"));
        }
        if is_terminator {
            break;
        }
        pairs += 1;
        digits += secret + guess;
    }
    Ok(format!("{}, {}", Count(pairs, "pair"), Count(digits, "digit")))
}

/// Finds the bytes and the number of the valid lines that start a text. It may stop a little early.
struct Skim<'a>(&'a [u8], &'a PairRules);

impl Job for Skim<'_> {
    type Output = (usize, u64);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> (usize, u64) {
        let Skim(text, rules) = self;
        let (shortest, longest) = (*rules.length.start() as usize, *rules.length.end() as usize);
        let (mut start, mut pairs, mut spaces) = (0, 0, 0);
        for (index, span) in text.chunks_exact(SPAN).enumerate() {
            let mut ends = bits_where!(cpu, span, |text| text.is(b'\n'));
            let others = !(ends | bits_where!(cpu, span, |text| text.is_digit()));
            let mut earlier = 0;
            while ends != 0 {
                // Its one byte that is no digit must be a space in its very middle.
                let (end, line) =
                    (index * SPAN + ends.trailing_zeros() as usize, ends ^ (ends - 1));
                let length = (end - start) / 2;
                let is_pair =
                    spaces + (others & line & !earlier).count_ones() == 1 && (end - start) % 2 == 1;
                if !is_pair || length < shortest || length > longest || text[start + length] != b' '
                {
                    return (start, pairs);
                }
                (start, pairs, spaces, earlier, ends) =
                    (end + 1, pairs + 1, 0, line, ends & (ends - 1));
            }
            spaces += (others & !earlier).count_ones();
        }
        (start, pairs)
    }
}

/// The length of a secret or guess that is not too long.
fn item(text: &mut Text, rules: &PairRules) -> Result<u64, Invalid> {
    let (start, mut length, mut seen) = (text.place, 0, [false; 10]);
    while let Some(digit @ b'0'..=b'9') = text.next {
        if length == *rules.length.end() {
            return violation(
                start,
                format_args!("more than {length} digits"),
                span(&rules.length),
            );
        }
        if std::mem::replace(&mut seen[usize::from(digit - b'0')], true) && rules.distinct {
            return violation(
                text.place,
                format_args!("a repeated `{}`", char::from(digit)),
                "distinct digits",
            );
        }
        length += 1;
        text.advance()?;
    }
    if length == 0 { text.unexpected("a digit") } else { Ok(length) }
}
