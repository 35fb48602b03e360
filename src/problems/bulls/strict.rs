//! Pairs, held to the statement.

use super::rules::PairRules;
use crate::api::wording::Count;
use crate::problems::strict::{Invalid, Text, span, violation};

pub fn pairs(text: &mut Text, rules: &PairRules) -> Result<String, Invalid> {
    let (mut pairs, mut digits) = (0, 0);
    loop {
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

/// The length of a secret or guess that is not too long.
fn item(text: &mut Text, rules: &PairRules) -> Result<u64, Invalid> {
    let (start, mut length, mut seen) = (text.place, 0, [false; 10]);
    while let Some(digit @ b'0'..=b'9') = text.next {
        let room = rules.length.end() - length;
        if room == 0 {
            return violation(
                start,
                format_args!("more than {length} digits"),
                span(&rules.length),
            );
        }
        if rules.distinct && seen[usize::from(digit - b'0')] {
            return violation(
                text.place,
                format_args!("a repeated `{}`", char::from(digit)),
                "distinct digits",
            );
        }
        seen[usize::from(digit - b'0')] = true;
        let most = if rules.distinct { 1 } else { room };
        let digits = text.run(most, |byte| byte.is_ascii_digit()).len();
        length += digits as u64;
        text.skip(digits)?;
    }
    if length == 0 { text.unexpected("a digit") } else { Ok(length) }
}
