//! Random inputs for `stress`, varied in size and make-up from run to run.

use crate::judges::Rules;
use crate::workbench::case::Case;
use crate::workbench::random::{BLOCK, Density, Random};
use std::ops::RangeInclusive;

pub fn random(rules: &Rules, random: &mut Random, run: u64) -> Vec<Case> {
    // Most faults show on small cases, and many of those fit in a run.
    let (most_cases, largest) = [(40, 4), (12, 12), (4, u64::MAX)][(run % 3) as usize];
    let count = random.within(&(1..=rules.most_cases().min(most_cases)));
    (0..count).map(|_| case(rules, random, largest)).collect()
}

fn case(rules: &Rules, random: &mut Random, largest: u64) -> Case {
    let mut size = |limits: &RangeInclusive<u64>| {
        random.within(&(*limits.start()..=largest.clamp(*limits.start(), *limits.end()))) as usize
    };
    let (lines, width) = match rules {
        Rules::Mines(rules) => (size(&rules.side), size(&rules.side)),
        Rules::Bulls(rules) => (2, size(&rules.length)),
    };
    // Tenths of the cells that are mines, or how many different digits are in use.
    let variety = random.within(&(1..=10)) as u8;
    let mut line = || {
        let mut line = vec![0; width + BLOCK];
        match rules {
            Rules::Mines(rules) => random.cells(
                rules.format,
                Density::new(f64::from(variety) / 11.0),
                width,
                &mut line,
            ),
            Rules::Bulls(rules) if rules.distinct => random.distinct_digits(&mut line[..width]),
            Rules::Bulls(_) => {
                line.fill_with(|| b'0' + random.within(&(0..=u64::from(variety.min(9)))) as u8)
            }
        }
        line.truncate(width);
        line
    };
    (0..lines).map(|_| line()).collect()
}
