//! The ladder of Bulls and Cows inputs, simplest first.

use super::Pairs;
use super::generate::{cycled, distinct_digits, pair, written};
use crate::problem::ladder::{self, width};
use crate::problem::{Case, Cause, Control, Growth, Problem, Random, Reply, Rung, RungInputs};
use std::ops::RangeInclusive;

/// The most digits below the rung of long pairs. Any integer type holds them.
const SHORT: usize = 9;

impl Pairs {
    pub fn rungs(self) -> Vec<Rung> {
        let mut rungs = Vec::new();
        if self.format.terminated {
            rungs.extend(ladder::terminator(&Problem::Bulls(self).easy_case(), has_second_hint));
        }
        rungs.extend(four_distinct_digits());
        rungs.extend(short_pairs(self));
        rungs.extend(several_pairs());
        rungs.extend(large_inputs(self));
        rungs
    }
}

/// If it never finishes, any number of them may follow.
fn has_second_hint(reply: &Reply) -> bool {
    reply.printed.len() == 4 || (!reply.has_finished && reply.printed.len() > 4)
}

/// Like the sample: four digits, none of them twice, and no `0` in front.
fn four_distinct_digits() -> Vec<Rung> {
    // The first six have a cow of the first digit and of the last, since they are also run alone.
    let listed = "1234 5678/1234 1567/1234 5674/1234 2567/1239 9567/1230 5067/\
        1234 5671/1234 4567/1234 1234/1234 4321/1234 1243";
    let simple = [pairs(listed, 4..=4, is_simple), every_placement()].concat();
    let rung = |cause: Cause, fails_where: &'static str, advice: &str| {
        Rung::new(cause, RungInputs::each(simple.clone()), fails_where, advice)
    };
    let digit = |digit: u8| {
        let others = simple.iter().map(|pair| without_digit(pair, digit));
        let right = format!("its values are right without the digit {}", char::from(digit));
        let advice = "the digits are 0 to 9: check the size of your table of digits, and its loops";
        Rung {
            control: Control::Cases(right, others.collect()),
            ..rung(Cause::Digit, "when one special digit appears", advice)
        }
    };
    let mut rungs: Vec<Rung> = (b'0'..=b'9').map(digit).collect();
    rungs.extend([
        Rung {
            is_failure: |reply| !reply.has_answered || reply.actual.len() != 2,
            is_first_run: true,
            ..rung(
                Cause::Shape,
                "in how many numbers it gives, even on four different digits",
                "give two numbers for each pair, as text; flush any buffered output; \
                a function must return its answer, since the judge does not see what it prints",
            )
        },
        Rung {
            is_failure: |reply| reply.actual.first() != reply.expected.first(),
            ..rung(
                Cause::Bulls,
                "when it counts bulls, even with no repeated digit",
                "start at 0, add 1 for each position where both have the same digit, and give the bulls first",
            )
        },
        rung(
            Cause::Cows,
            "when it counts cows, even with no repeated digit",
            "add 1 for each digit that both have, but in different positions; a bull is not also a cow",
        ),
    ]);
    rungs
}

fn short_pairs(rules: Pairs) -> [Rung; 4] {
    let length = "take the length from the secret: it is not always four";
    let shifted =
        &[("123456789", "123456789"), ("1234567890", "2345678901"), ("123456789", "987654321")];
    let fewer = pairs("1 1/1 2/12 21/123 132", 1..=3, is_simple);
    let zeros = pairs("0123 0123/0123 1045/1045 0123/0 0", 1..=SHORT, has_only_a_leading_zero);
    let as_text = if rules.format.terminated {
        "read both as text: a number loses its first `0`; only `0 0` ends the input"
    } else {
        "keep both as text: a number loses its first `0`"
    };
    let repeated = "11 12/12 11/12 22/21 11/112 231/122 311/1122 2211/1123 2111";
    [
        Rung::new(Cause::Size, RungInputs::each(fewer), "on fewer than four digits", length),
        Rung::new(Cause::Size, growing(4..=SHORT, shifted), "on more than four digits", length),
        Rung::new(
            Cause::LeadingZero,
            RungInputs::each(zeros),
            "when the secret or the guess starts with `0`",
            as_text,
        ),
        Rung::new(
            Cause::Repeats,
            RungInputs::each(pairs(repeated, 2..=SHORT, has_repeats)),
            "when a digit is repeated",
            "count and remove all the bulls first; then match each digit only once",
        ),
    ]
}

fn several_pairs() -> [Rung; 2] {
    let together = [
        "1234 1243/1234 1243",
        "1234 5678/5678 1234",
        "1234 5678/9012 3456/7890 1234",
        "123456789 987654321/12 21/123 345",
    ];
    let together = RungInputs::Listed(together.map(written).to_vec());
    let advice = "set every counter and table to 0 before each pair";
    [
        ladder::stopping_early(pair("1234 1243"), "pair"),
        Rung {
            control: Control::EachAlone,
            ..Rung::new(Cause::CarryOver, together, "on several pairs together", advice)
        },
    ]
}

fn large_inputs(rules: Pairs) -> [Rung; 2] {
    let patterns =
        &[("7", "7"), ("7", "8"), ("12", "21"), ("1234567890", "2345678901"), ("112", "921")];
    [
        Rung::new(
            Cause::Size,
            growing(SHORT..=rules.longest as usize, patterns),
            "on a long pair",
            "look for an array or a number type that is too small; a count can be 10 or more",
        ),
        // A fault that shows with fewer than 8 is no limit.
        Rung::new(
            Cause::Size,
            RungInputs::copies(
                pair("1234 1243"),
                8..=rules.most_pairs.min(12_000) as usize,
                "pair",
            ),
            "on many pairs",
            "look for an array that is full, or an index that is never reset",
        ),
    ]
}

/// Each of the `patterns`, repeated to each length.
fn growing(sizes: RangeInclusive<usize>, patterns: &'static [(&str, &str)]) -> RungInputs {
    let of_size = |length: usize| {
        patterns.iter().map(|(secret, guess)| vec![cycled(secret, guess, length)]).collect()
    };
    RungInputs::Growing(Growth { sizes, unit: "digit", of_size: Box::new(of_size), measure: width })
}

/// The `listed` pairs, and then up to 150 random ones that are wanted.
fn pairs(listed: &str, lengths: RangeInclusive<usize>, is_wanted: fn(&Case) -> bool) -> Vec<Case> {
    let mut random = Random::new(1);
    let drawn = lengths.cycle().take(2000).enumerate().map(|(index, length)| {
        let has_few_digits = index % 5 < 2;
        random_pair(&mut random, length, has_few_digits)
    });
    let mut pairs = written(listed);
    pairs.extend(drawn.filter(is_wanted).take(150));
    pairs
}

/// Each way in which the digits of the secret `1234` can stand in a guess, or be left out of it.
fn every_placement() -> Vec<Case> {
    let mut guesses: Vec<Vec<u8>> = vec![Vec::new()];
    // Each position has a digit of its own that the secret lacks.
    for miss in *b"5678" {
        let mut longer = Vec::new();
        for guess in &guesses {
            for digit in [b'1', b'2', b'3', b'4', miss] {
                if !guess.contains(&digit) {
                    longer.push([guess.as_slice(), &[digit]].concat());
                }
            }
        }
        guesses = longer;
    }
    guesses.into_iter().map(|guess| vec![b"1234".to_vec(), guess]).collect()
}

/// A pair with the same hint, in which a digit that it lacks stands in for `digit`.
fn without_digit(pair: &Case, digit: u8) -> Case {
    let lacking = (b'1'..=b'9').find(|other| !pair.concat().contains(other));
    let lacking = lacking.expect("two items of four digits lack one of nine");
    let mut pair = pair.clone();
    for old in pair.iter_mut().flatten().filter(|old| **old == digit) {
        *old = lacking;
    }
    pair
}

fn random_pair(random: &mut Random, length: usize, has_few_digits: bool) -> Case {
    let mut pair = vec![vec![0; length]; 2];
    for item in &mut pair {
        distinct_digits(random, item);
    }
    if has_few_digits {
        let pool = pair[0][..length.min(3)].to_vec();
        for digit in pair.iter_mut().flatten() {
            *digit = pool[random.within(&(0..=pool.len() as u64 - 1)) as usize];
        }
    }
    pair
}

/// No digit occurs twice in an item, and none starts with `0`.
fn is_simple(pair: &Case) -> bool {
    !has_repeats(pair) && !has_leading_zero(pair)
}

fn has_only_a_leading_zero(pair: &Case) -> bool {
    has_leading_zero(pair) && !has_repeats(pair)
}

fn has_repeats(pair: &Case) -> bool {
    pair.iter().any(|item| (1..item.len()).any(|at| item[..at].contains(&item[at])))
}

fn has_leading_zero(pair: &Case) -> bool {
    pair.iter().any(|item| item[0] == b'0')
}
