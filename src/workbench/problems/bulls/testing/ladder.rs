//! The ladder of Bulls and Cows inputs, simplest first.

use super::describe;
use crate::workbench::problems::bulls::PairRules;
use crate::workbench::problems::bulls::corners::{cycled, pair, written};
use crate::workbench::problems::bulls::generate::distinct_digits;
use crate::workbench::problems::case::Case;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::ladder::{self, Control, Rung, RungInputs};
use crate::workbench::problems::random::Random;
use std::ops::RangeInclusive;

/// The most digits below the rung of long pairs. Any integer type holds them.
const SHORT: usize = 9;

pub fn rungs(rules: &PairRules) -> Vec<Rung> {
    let mut rungs = Vec::new();
    if rules.format.terminated {
        rungs.push(ladder::terminator(pair("1234 1325"), "line", describe::answers_terminator));
    }
    rungs.extend(four_distinct_digits());
    rungs.extend(other_pairs(rules));
    rungs.extend(several_pairs(rules));
    rungs
}

/// Like the sample: four digits, none of them twice, and no `0` in front.
fn four_distinct_digits() -> Vec<Rung> {
    // The first six have a cow of the first digit and of the last, since they are also run alone.
    let listed = "1234 5678/1234 1567/1234 5674/1234 2567/1239 9567/1230 5067/\
        1234 5671/1234 4567/1234 1234/1234 4321/1234 1243";
    let simple = [pairs(listed, 4..=4, is_simple), every_placement()].concat();
    let on_them =
        |cause: Cause| Rung { inputs: RungInputs::each(simple.clone()), ..Rung::of(cause) };
    let covers = |cases: &[Case]| is_one_short(cases, |pair| pair[0].len() == 4 && is_simple(pair));
    let digit = |digit: u8| {
        let others = simple.iter().map(|pair| without_digit(pair, digit));
        let right = format!("it is right without the digit {}", char::from(digit));
        Rung {
            control: Control::Cases(right, others.collect()),
            fails_where: "when one special digit appears",
            advice: "the digits are 0 to 9: check the size of your table of digits, and its loops",
            ..on_them(Cause::Digit)
        }
    };
    let mut rungs: Vec<Rung> = (b'0'..=b'9').map(digit).collect();
    rungs.extend([
        Rung {
            fails_where: "even on four different digits",
            advice: "give only two numbers for each pair: the bulls, then the cows",
            is_failure: |reply| !reply.has_finished || reply.actual.len() != 2,
            describe: describe::shape,
            covers,
            is_first_run: true,
            ..on_them(Cause::Shape)
        },
        Rung {
            fails_where: "when it counts bulls, even with no repeated digit",
            advice: "start at 0, and add 1 for each position where both have the same digit",
            is_failure: |reply| reply.actual.first() != reply.expected.first(),
            describe: describe::bulls,
            covers,
            ..on_them(Cause::Bulls)
        },
        Rung {
            passes: "the bulls are right",
            fails_where: "when it counts cows, even with no repeated digit",
            advice: "a cow is a digit that both have, but in different positions",
            describe: describe::cows,
            covers,
            ..on_them(Cause::Cows)
        },
    ]);
    rungs
}

fn other_pairs(rules: &PairRules) -> [Rung; 5] {
    let rotations = |length: usize| {
        let shifted =
            [("123456789", "123456789"), ("1234567890", "2345678901"), ("123456789", "987654321")];
        shifted.map(|(secret, guess)| vec![cycled(secret, guess, length)]).to_vec()
    };
    let patterns = |length: usize| {
        let patterns =
            [("7", "7"), ("7", "8"), ("12", "21"), ("1234567890", "2345678901"), ("112", "921")];
        patterns.map(|(secret, guess)| vec![cycled(secret, guess, length)]).to_vec()
    };
    let longest = *rules.length.end() as usize;
    let repeated = "11 12/12 11/12 22/21 11/112 231/122 311/1122 2211/1123 2111";
    [
        Rung {
            inputs: RungInputs::each(pairs("1 1/1 2/12 21/123 132", 1..=3, is_simple)),
            fails_where: "on fewer than four digits",
            advice: "take the length from the secret: it is not always four",
            covers: |cases| is_one_short(cases, |pair| pair[0].len() < 4 && is_simple(pair)),
            ..Rung::of(Cause::Size)
        },
        Rung {
            inputs: RungInputs::Growing {
                sizes: 4..=SHORT,
                unit: "digits",
                of_size: Box::new(rotations),
            },
            fails_where: "on more than four digits",
            advice: "the length is not always four: look for an array or a loop that is too short",
            covers: |cases| is_one_short(cases, |pair| pair[0].len() > 4 && is_simple(pair)),
            ..Rung::of(Cause::Size)
        },
        Rung {
            inputs: RungInputs::each(pairs(
                "0123 0123/0123 1045/1045 0123/0 0",
                1..=SHORT,
                has_only_a_leading_zero,
            )),
            fails_where: "when the secret or the guess starts with `0`",
            advice: if rules.format.terminated {
                "read both as text: a number loses its first `0`; only `0 0` ends the input"
            } else {
                "keep both as text: a number loses its first `0`"
            },
            covers: |cases| is_one_short(cases, has_only_a_leading_zero),
            ..Rung::of(Cause::LeadingZero)
        },
        Rung {
            inputs: RungInputs::each(pairs(repeated, 2..=SHORT, has_repeats)),
            passes: "it is right when all digits are different",
            fails_where: "when a digit is repeated",
            advice: "remove the bulls first; then match each digit only once",
            describe: describe::repeats,
            covers: |cases| is_one_short(cases, has_repeats),
            ..Rung::of(Cause::Repeats)
        },
        Rung {
            inputs: RungInputs::Growing {
                sizes: SHORT..=longest,
                unit: "digits",
                of_size: Box::new(patterns),
            },
            fails_where: "on a long pair",
            advice: "look for an array or a number type that is too small; a count can be 10 or more",
            covers: |cases| cases.len() == 1 && cases[0][0].len() > SHORT,
            ..Rung::of(Cause::Size)
        },
    ]
}

fn several_pairs(rules: &PairRules) -> [Rung; 3] {
    let together = [
        "1234 1243/1234 1243",
        "1234 5678/5678 1234",
        "1234 5678/9012 3456/7890 1234",
        "123456789 987654321/12 21/123 345",
    ];
    [
        Rung {
            inputs: RungInputs::Listed(vec![written("1234 1243/1234 1243/1234 1243")]),
            fails_where: "on more than one pair",
            advice: "keep reading pairs until the input ends",
            ..ladder::stopping_early()
        },
        Rung {
            inputs: RungInputs::Listed(together.map(written).to_vec()),
            control: Control::EachAlone,
            passes: "it is right on each pair alone",
            fails_where: "on several pairs together",
            advice: "set every counter and table to 0 before each pair",
            covers: |cases| (2..=8).contains(&cases.len()),
            ..Rung::of(Cause::CarryOver)
        },
        Rung {
            inputs: ladder::many(pair("1234 1243"), rules.most_pairs.min(12_000) as usize, "pairs"),
            fails_where: "on many pairs",
            advice: "look for an array that is full, or an index that is never reset",
            covers: |cases| cases.len() > 8,
            ..Rung::of(Cause::Size)
        },
    ]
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

fn is_one_short(cases: &[Case], is_wanted: fn(&Case) -> bool) -> bool {
    matches!(cases, [pair] if pair[0].len() <= SHORT && is_wanted(pair))
}
