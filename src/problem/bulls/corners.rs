//! The pairs that break solutions.

use super::PairRules;
use crate::problem::case::{Case, NamedInput};

/// `/` ends a pair.
const WRITTEN: &[(&str, &str)] = &[
    ("one bull", "1 1"),
    ("one miss", "1 0"),
    ("a pair like a terminator", "0 0"),
    ("the highest digit", "9 9"),
    ("a bull that is no cow", "01 00"),
    ("a later bull that is no cow", "01 11"),
    ("the lowest and highest digits as cows", "09 90"),
    ("one cow for each digit of the secret", "001 110"),
    ("a leading zero", "010 211"),
    ("repeated digits as cows", "0011 1100"),
    ("a repeated digit on both sides", "1123 0111"),
    ("a bull among cows", "1807 7810"),
    ("only bulls", "0123 0123"),
    ("only cows", "0123 1230"),
    ("nothing in common", "0123 4567"),
    ("two bulls and two cows", "9876 9867"),
    ("a leading zero in the guess", "1234 0123"),
    ("a leading zero in the secret", "0987 9012"),
    ("a pair after `0 0`", "0 0/1 1"),
    ("a pair that shares digits with the one before", "1234 5678/5678 1234"),
];

pub fn corners(rules: &PairRules) -> Vec<NamedInput> {
    let small = WRITTEN.iter().map(|&(name, pairs)| NamedInput::new(name, written(pairs)));
    let longest = *rules.length.end() as usize;
    let large = [
        NamedInput::new("ten bulls", [cycled("0", "0", 10)]),
        NamedInput::new("ten cows", [cycled("0123456789", "1234567890", 10)]),
        NamedInput::new("the longest pair, only bulls", [cycled("7", "7", longest)]),
        NamedInput::new("the longest pair, only cows", [cycled("01", "10", longest)]),
        NamedInput::new("the longest pair, nothing in common", [cycled("0", "1", longest)]),
        NamedInput::new(
            "a short pair after the longest",
            [cycled("0123456789", "0918273645", longest), pair("12 21")],
        ),
    ];
    small.chain(large).collect()
}

pub fn pair(line: &str) -> Case {
    line.split(' ').map(Vec::from).collect()
}

/// Several pairs, with `/` between them.
pub fn written(pairs: &str) -> Vec<Case> {
    pairs.split('/').map(pair).collect()
}

/// A pair whose items repeat these digits up to `length`.
pub fn cycled(secret: &str, guess: &str, length: usize) -> Case {
    [secret, guess].map(|item| item.bytes().cycle().take(length).collect()).to_vec()
}
