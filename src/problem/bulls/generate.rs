//! Random pairs.

use super::PairRules;
use super::corners::corners;
use crate::problem::case::{Case, NamedInput};
use crate::problem::generator::{Generator, Plan};
use crate::problem::parts::CaseMaker;
use crate::problem::random::{BLOCK, Random};
use std::io;

impl CaseMaker for PairRules {
    fn refusal(&self, plan: &Plan) -> Option<&'static str> {
        if plan.rows.is_some() || plan.columns.is_some() || plan.density.is_some() {
            Some("takes no --rows, --cols or --density")
        } else if self.distinct && plan.length.as_ref().is_some_and(|length| *length.end() > 10) {
            Some("has distinct digits, so --length is at most 10")
        } else {
            None
        }
    }

    fn generate(&self, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
        let lengths = plan.length.as_ref().unwrap_or(&self.length);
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

    fn random_case(&self, random: &mut Random, largest: u64) -> Case {
        let length = random.size(&self.length, largest);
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

    fn all_corners(&self) -> Vec<NamedInput> {
        corners(self)
    }
}

/// Writes a pair in which no item repeats a digit, and which is not the terminator.
fn distinct_pair(rules: &PairRules, length: usize, generator: &mut Generator) -> io::Result<()> {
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
