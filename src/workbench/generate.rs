//! `gen`: a seeded random input of any size, in constant memory.

use super::random::{BLOCK, Density, Random};
use crate::engine::buffers::CHUNK;
use crate::engine::deps::write_decimal;
use crate::engine::mines;
use crate::engine::writer::Writer;
use crate::judges::Rules;
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// Bytes drawn at a time. A multiple of `BLOCK`, so it has no effect on what is drawn.
const PIECE: usize = 128 * BLOCK;

pub struct Plan {
    pub seed: u64,
    /// No field or pair is begun once there are this many, or this many bytes.
    pub cases: u64,
    pub bytes: u64,
    pub rows: RangeInclusive<u64>,
    /// Columns of a field, or digits of a secret.
    pub width: RangeInclusive<u64>,
    pub density: f64,
}

pub fn generate(rules: &Rules, plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = vec![0; CHUNK + PIECE];
    let writer = Writer::new(out, &mut buffer);
    let mut generator = Generator { writer, random: Random::new(plan.seed), written: 0 };
    let density = Density::new(plan.density);
    let mut cases = 0;
    while cases < plan.cases && generator.written < plan.bytes {
        let width = generator.random.within(&plan.width) as usize;
        cases += match rules {
            Rules::Mines(rules) => {
                let rows = generator.random.within(&plan.rows);
                generator.field(rules.format, density, rows, width)?;
                1
            }
            Rules::Bulls(pairs) if pairs.distinct => {
                generator.distinct_pair(width, rules.terminator())?;
                1
            }
            Rules::Bulls(_) => {
                // Pairs of one length are drawn as one run, which is far quicker for short ones.
                let to_fill = (plan.bytes - generator.written).div_ceil(2 * width as u64 + 2);
                let is_fixed = plan.width.start() == plan.width.end();
                let count = if is_fixed { to_fill.min(plan.cases - cases) } else { 1 };
                generator.lines(2 * count, width, *b" \n", Random::digits)?;
                count
            }
        };
    }
    generator.put(rules.terminator())?;
    generator.writer.flush()
}

struct Generator<'a> {
    writer: Writer<'a>,
    random: Random,
    written: u64,
}

impl Generator<'_> {
    fn field(
        &mut self,
        format: mines::Format,
        density: Density,
        rows: u64,
        columns: usize,
    ) -> io::Result<()> {
        let out = self.writer.room(BLOCK)?;
        let space = write_decimal(rows, out);
        out[space] = b' ';
        let end = space + 1 + write_decimal(columns as u64, &mut out[space + 1..]);
        out[end] = b'\n';
        self.commit(end + 1);
        let draw = |random: &mut Random, count: usize, out: &mut [u8]| {
            random.cells(format, density, count, out)
        };
        self.lines(rows, columns, *b"\n\n", draw)
    }

    fn distinct_pair(&mut self, digits: usize, terminator: &[u8]) -> io::Result<()> {
        let mut line = [b' '; 22];
        let line = &mut line[..2 * digits + 2];
        line[2 * digits + 1] = b'\n';
        loop {
            self.random.distinct_digits(&mut line[..digits]);
            self.random.distinct_digits(&mut line[digits + 1..][..digits]);
            if line != terminator {
                return self.put(line);
            }
        }
    }

    /// Draws `count` lines as one flat run, then ends them with each of `ends` in turn.
    #[inline]
    fn lines(
        &mut self,
        count: u64,
        width: usize,
        mut ends: [u8; 2],
        draw: impl Fn(&mut Random, usize, &mut [u8]),
    ) -> io::Result<()> {
        let mut left = u128::from(count) * (width as u128 + 1);
        let mut next_end = width;
        while left > 0 {
            let length = left.min(PIECE as u128) as usize;
            let out = self.writer.room(PIECE)?;
            draw(&mut self.random, length, out);
            while next_end < length {
                out[next_end] = ends[0];
                (next_end, ends) = (next_end + width + 1, [ends[1], ends[0]]);
            }
            next_end -= length;
            left -= length as u128;
            self.commit(length);
        }
        Ok(())
    }

    fn put(&mut self, text: &[u8]) -> io::Result<()> {
        self.writer.room(text.len())?[..text.len()].copy_from_slice(text);
        self.commit(text.len());
        Ok(())
    }

    fn commit(&mut self, count: usize) {
        self.writer.commit(count);
        self.written = self.written.saturating_add(count as u64);
    }
}
