//! Random fields, and those that break solutions.

use super::Fields;
use crate::engine::{FieldFormat, write_decimal};
use crate::problem::generate::{BLOCK, Generator};
use crate::problem::{Case, NamedInput, Plan, Random};
use std::io;

const DEFAULT_DENSITY: f64 = 0.2;

impl Fields {
    pub fn generate(self, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
        // In units of 2^-39: 7 bits of threshold, and 32 of fraction to round it by. So no cell depends
        // on floating point.
        let density = (plan.density.unwrap_or(DEFAULT_DENSITY) * (1u64 << 39) as f64) as u64;
        let heights = &plan.rows.clone().unwrap_or(self.sides());
        let widths = &plan.columns.clone().unwrap_or(self.sides());
        let mut fields = 0;
        while fields < plan.cases && generator.written < plan.bytes {
            let columns = generator.random.within(widths);
            let rows = generator.random.within(heights);
            write_header(rows, columns, generator)?;
            generator.lines(rows, columns as usize, *b"\n\n", |random, count, out| {
                cells(random, self.format, density, count, out)
            })?;
            fields += 1;
        }
        Ok(())
    }

    pub fn random_case(self, random: &mut Random, largest: u64) -> Case {
        let rows = random.size(&self.sides(), largest);
        let columns = random.size(&self.sides(), largest);
        let elevenths = random.within(&(1..=10));
        self.grid(rows, columns, |_, _| random.within(&(1..=11)) <= elevenths)
    }

    pub fn corners(self) -> Vec<NamedInput> {
        let small =
            DRAWN.iter().map(|&(name, fields)| NamedInput::new(name, self.all_drawn(fields)));
        let side = self.longest_side as usize;
        let largest = |is_mine: &dyn Fn(usize, usize) -> bool| self.grid(side, side, is_mine);
        let large = [
            NamedInput::new(
                "the longest row",
                [self.grid(1, side, |_, column| column + 1 == side)],
            ),
            NamedInput::new("the longest column", [self.grid(side, 1, |row, _| row + 1 == side)]),
            NamedInput::new("the largest field, empty", [largest(&|_, _| false)]),
            NamedInput::new(
                "the largest field, its last column mined",
                [largest(&|_, column| column + 1 == side)],
            ),
            NamedInput::new(
                "the largest field, a lattice",
                [largest(&|row, column| row % 2 == 0 || column % 2 == 0)],
            ),
            NamedInput::new("the largest field, full", [largest(&|_, _| true)]),
            NamedInput::new(
                "a small field after the largest",
                [largest(&|_, _| true), self.drawn(".../...")],
            ),
            NamedInput::new(
                "a slightly smaller field after the largest",
                [largest(&|_, _| true), self.grid(side - 1, side - 1, |_, _| false)],
            ),
        ];
        small.chain(large).collect()
    }
}

fn write_header(rows: u64, columns: u64, generator: &mut Generator) -> io::Result<()> {
    let out = generator.writer.room();
    let space = write_decimal(rows, out);
    out[space] = b' ';
    let end = space + 1 + write_decimal(columns, &mut out[space + 1..]);
    out[end] = b'\n';
    generator.commit(end + 1)
}

/// Makes each of the first `count` bytes a mine with probability `density`.
#[inline]
fn cells(random: &mut Random, format: FieldFormat, density: u64, count: usize, out: &mut [u8]) {
    // Eight cells are drawn at once, a byte each. Multiplying by this copies a byte to all eight.
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let mines = EACH * u64::from(format.mine);
    let mine_to_safe = u64::from(format.mine ^ format.safe);
    for block in out[..count.next_multiple_of(BLOCK)].chunks_exact_mut(BLOCK) {
        // Seven bits decide a cell. Rounding the threshold at random keeps the density exact.
        let threshold = (density + (random.next() >> 32)) >> 32;
        for cells in block.chunks_exact_mut(8) {
            // A byte carries into its top bit if it reaches the threshold.
            let sums = (random.next() & (EACH * 127)) + EACH * (128 - threshold);
            let is_safe = (sums >> 7) & EACH;
            cells.copy_from_slice(&(mines ^ (is_safe * mine_to_safe)).to_le_bytes());
        }
    }
}

/// `/` ends a row, and a space a field.
const DRAWN: &[(&str, &str)] = &[
    ("one safe cell", "."),
    ("one mine", "*"),
    ("two mines side by side", "**"),
    ("more rows than columns", "./*"),
    ("a mine at the end of a row", "..*"),
    ("mines in the cell's own row", ".**"),
    ("a mine at the top of a column", "*/./."),
    ("a mine at the top left", "*./.."),
    ("a mine at the top right", ".*/.."),
    ("a mine at the bottom left", "../*."),
    ("a mine at the bottom right", "../.*"),
    ("wider than the sample", "...*."),
    ("taller than the sample", "././././*"),
    ("a row's end beside the next row's start", "..*/..."),
    ("one lone mine", ".../.*./..."),
    ("eight neighbours", "***/*.*/***"),
    ("only mines", "***/***/***"),
    ("no mines", ".../.../..."),
    ("two fields", ". *"),
    ("a small field after a larger one", "**/** ."),
    ("an empty field after a full one", "**/** ../.."),
    ("a field number of two digits", ". . . . . . . . . . . ."),
];
