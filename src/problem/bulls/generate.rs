//! Random pairs, and those that break solutions.

use super::Pairs;
use crate::problem::generate::{BLOCK, Generator};
use crate::problem::{Case, NamedInput, Plan, Random};
use std::io;

impl Pairs {
    pub fn generate(self, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
        let lengths = &plan.length.clone().unwrap_or(self.lengths());
        let mut pairs = 0;
        while pairs < plan.cases && generator.written < plan.bytes {
            let length = generator.random.within(lengths);
            if self.distinct {
                distinct_pair(self, length as usize, generator)?;
                pairs += 1;
            } else {
                // Pairs of one length are drawn as one run, which is far quicker for short ones.
                let to_fill = (plan.bytes - generator.written).div_ceil(2 * length + 2);
                let is_fixed = lengths.start() == lengths.end();
                let count = if is_fixed { to_fill.min(plan.cases - pairs) } else { 1 };
                generator.lines(2 * count, length as usize, *b" \n", digits)?;
                pairs += count;
            }
        }
        Ok(())
    }

    pub fn random_case(self, random: &mut Random, largest: u64) -> Case {
        let length = random.size(&self.lengths(), largest);
        // Few digits make repeats likely.
        let highest_digit = random.within(&(1..=10)).min(9);
        let mut pair = vec![vec![0; length]; 2];
        for item in &mut pair {
            if self.distinct {
                distinct_digits(random, item);
            } else {
                item.fill_with(|| b'0' + random.within(&(0..=highest_digit)) as u8);
            }
        }
        pair
    }

    pub fn corners(self) -> Vec<NamedInput> {
        let small = WRITTEN.iter().map(|&(name, pairs)| NamedInput::new(name, written(pairs)));
        let longest = self.longest as usize;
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
}

/// Writes a pair in which no item repeats a digit, and which is not the terminator.
fn distinct_pair(rules: Pairs, length: usize, generator: &mut Generator) -> io::Result<()> {
    let mut longest_line = [b' '; 2 * 10 + 2];
    let line = &mut longest_line[..2 * length + 2];
    line[2 * length + 1] = b'\n';
    loop {
        distinct_digits(&mut generator.random, &mut line[..length]);
        distinct_digits(&mut generator.random, &mut line[length + 1..][..length]);
        let is_terminator = rules.format.terminated && line == b"0 0\n";
        if !is_terminator {
            return generator.put(line);
        }
    }
}

/// Fills the first `count` bytes with digits.
#[inline]
fn digits(random: &mut Random, count: usize, out: &mut [u8]) {
    for block in out[..count.next_multiple_of(BLOCK)].chunks_exact_mut(BLOCK) {
        // Sixteen bits are a fraction; its first two decimal places are two digits.
        for (digits, bytes) in block.chunks_exact_mut(2).zip(random_block(random).chunks_exact(2)) {
            let fraction = u16::from_le_bytes([bytes[0], bytes[1]]);
            let first_place = |fraction: u16| ((u32::from(fraction) * 10) >> 16) as u16;
            let second_place = first_place(fraction.wrapping_mul(10));
            let two = first_place(fraction) | (second_place << 8);
            digits.copy_from_slice(&(two + u16::from_le_bytes(*b"00")).to_le_bytes());
        }
    }
}

/// Fills `out`, of at most ten bytes, with digits that all differ.
pub fn distinct_digits(random: &mut Random, out: &mut [u8]) {
    let mut pool = *b"0123456789";
    for (index, digit) in out.iter_mut().enumerate() {
        pool.swap(index, random.within(&(index as u64..=9)) as usize);
        *digit = pool[index];
    }
}

#[inline]
fn random_block(random: &mut Random) -> [u8; BLOCK] {
    let mut bytes = [0; BLOCK];
    for word in bytes.chunks_exact_mut(8) {
        word.copy_from_slice(&random.next().to_le_bytes());
    }
    bytes
}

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
