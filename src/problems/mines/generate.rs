//! Random fields.

use super::rules::FieldRules;
use crate::engine::mines::FieldFormat;
use crate::engine::writer::write_decimal;
use crate::problems::case::Case;
use crate::problems::generator::{Generator, Plan};
use crate::problems::random::{BLOCK, Random};
use std::io;

const DEFAULT_DENSITY: f64 = 0.2;

pub fn stream(rules: &FieldRules, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
    let density = Density::new(plan.density.unwrap_or(DEFAULT_DENSITY));
    let [rows, columns] =
        [&plan.rows, &plan.columns].map(|side| side.as_ref().unwrap_or(&rules.side));
    let mut fields = 0;
    while fields < plan.cases && generator.written < plan.bytes {
        let (columns, rows) = (generator.random.within(columns), generator.random.within(rows));
        let out = generator.writer.room(BLOCK)?;
        let space = write_decimal(rows, out);
        out[space] = b' ';
        let end = space + 1 + write_decimal(columns, &mut out[space + 1..]);
        out[end] = b'\n';
        generator.commit(end + 1);
        generator.lines(rows, columns as usize, *b"\n\n", |random, count, out| {
            cells(random, rules.format, density, count, out)
        })?;
        fields += 1;
    }
    Ok(())
}

pub fn case(rules: &FieldRules, random: &mut Random, largest: u64) -> Case {
    let [rows, columns] = [(); 2].map(|()| random.size(&rules.side, largest));
    let elevenths = random.within(&(1..=10));
    rules.grid(rows, columns, |_, _| random.within(&(1..=11)) <= elevenths)
}

/// Makes each of the first `count` bytes a mine with probability `density`.
#[inline]
fn cells(random: &mut Random, format: FieldFormat, density: Density, count: usize, out: &mut [u8]) {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let (mines, flip) = (EACH * u64::from(format.mine), u64::from(format.mine ^ format.safe));
    for block in out[..count.next_multiple_of(BLOCK)].chunks_exact_mut(BLOCK) {
        // Seven bits decide a cell. Rounding the threshold at random keeps the density exact.
        let threshold = (density.0 + (random.next() >> 32)) >> 32;
        for cells in block.chunks_exact_mut(8) {
            // A byte carries into its top bit if it reaches the threshold.
            let sums = (random.next() & (EACH * 127)) + EACH * (128 - threshold);
            let is_safe = (sums >> 7) & EACH;
            cells.copy_from_slice(&(mines ^ (is_safe * flip)).to_le_bytes());
        }
    }
}

/// A probability in units of 2^-39, so that no cell depends on floating point.
#[derive(Clone, Copy)]
struct Density(u64);

impl Density {
    fn new(probability: f64) -> Density {
        Density((probability * (1u64 << 39) as f64) as u64)
    }
}
