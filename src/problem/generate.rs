//! Writes a seeded random input of any size, in constant memory. Every detail here and in each
//! problem's `generate.rs` decides what `gen` prints for a seed, which must never change.

use super::{Case, NamedInput, Problem};
use crate::engine::{Sink, Writer};
use std::io;
use std::ops::RangeInclusive;

/// Bytes drawn at a time. A multiple of `BLOCK`, so it has no effect on what is drawn.
const PIECE: usize = 128 * BLOCK;

/// What `gen` was asked for. A size that is not given is the judge's.
pub struct Plan {
    pub seed: u64,
    /// No case is begun once there are this many, or this many bytes.
    pub cases: u64,
    pub bytes: u64,
    pub rows: Option<RangeInclusive<u64>>,
    pub columns: Option<RangeInclusive<u64>>,
    pub density: Option<f64>,
    pub length: Option<RangeInclusive<u64>>,
}

impl Problem {
    /// Why `gen` cannot follow `plan`, if it cannot, in words that follow the judge's name.
    pub fn refusal(self, plan: &Plan) -> Option<&'static str> {
        let Plan { rows, columns, density, length, .. } = plan;
        Some(match self {
            Self::Mines(_) if length.is_some() => "takes no --length",
            Self::Mines(fields) if !fields.format.many && plan.cases != 1 => {
                "takes exactly one field; size it with --rows and --cols"
            }
            Self::Bulls(_) if rows.is_some() || columns.is_some() || density.is_some() => {
                "takes no --rows, --cols or --density"
            }
            Self::Bulls(pairs) if pairs.distinct && *length.as_ref()?.end() > 10 => {
                "has distinct digits, so --length is at most 10"
            }
            _ => return None,
        })
    }

    pub fn generate(self, plan: &Plan, out: &mut dyn Sink) -> io::Result<()> {
        let mut buffer = Writer::buffer();
        let writer = Writer::new(out, &mut buffer);
        let mut generator = Generator { writer, random: Random::new(plan.seed), written: 0 };
        match self {
            Self::Mines(fields) => fields.generate(plan, &mut generator)?,
            Self::Bulls(pairs) => pairs.generate(plan, &mut generator)?,
        }
        generator.put(self.terminator())?;
        generator.writer.flush();
        generator.writer.failure.map_or(Ok(()), Err)
    }

    /// No side is longer than `largest`, if the judge allows that.
    pub fn random_cases(self, count: u64, largest: u64, random: &mut Random) -> Vec<Case> {
        let case = |_| match self {
            Self::Mines(fields) => fields.random_case(random, largest),
            Self::Bulls(pairs) => pairs.random_case(random, largest),
        };
        (0..count).map(case).collect()
    }

    /// The inputs that break solutions, the small ones first, as far as the judge allows them.
    pub fn corners(self) -> Vec<NamedInput> {
        let mut corners = match self {
            Self::Mines(fields) => fields.corners(),
            Self::Bulls(pairs) => pairs.corners(),
        };
        corners.retain(|corner| self.allows(&corner.cases));
        corners
    }

    /// The smallest that the judge allows.
    pub fn simplest_case(self) -> Case {
        self.corners().swap_remove(0).cases.swap_remove(0)
    }
}

pub struct Generator<'a> {
    pub writer: Writer<'a>,
    pub random: Random,
    pub written: u64,
}

impl Generator<'_> {
    /// Writes `count` lines of `width` random symbols. `draw` fills them as one flat run, and the
    /// line ends are then put in: `ends[0]`, `ends[1]`, and so on in turn.
    #[inline]
    pub fn lines(
        &mut self,
        count: u64,
        width: usize,
        mut ends: [u8; 2],
        draw: impl Fn(&mut Random, usize, &mut [u8]),
    ) -> io::Result<()> {
        let mut bytes_left = u128::from(count) * (width as u128 + 1);
        let mut next_end = width;
        while bytes_left > 0 {
            let length = bytes_left.min(PIECE as u128) as usize;
            let out = self.writer.room();
            draw(&mut self.random, length, out);
            while next_end < length {
                out[next_end] = ends[0];
                ends = [ends[1], ends[0]];
                next_end += width + 1;
            }
            next_end -= length;
            bytes_left -= length as u128;
            self.commit(length)?;
        }
        Ok(())
    }

    pub fn put(&mut self, text: &[u8]) -> io::Result<()> {
        self.writer.room()[..text.len()].copy_from_slice(text);
        self.commit(text.len())
    }

    pub fn commit(&mut self, count: usize) -> io::Result<()> {
        self.writer.commit(count);
        self.written = self.written.saturating_add(count as u64);
        self.writer.failure.take().map_or(Ok(()), Err)
    }
}

/// Bytes made at a time. A buffer to be filled needs this many more than are wanted.
pub const BLOCK: usize = 32;

/// The wyrand generator. It is our own, since crates do not promise how they map random bits to ranges.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    /// `range` must be neither empty nor all of `u64`.
    #[inline]
    pub fn within(&mut self, range: &RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end() - range.start() + 1);
        range.start() + ((u128::from(self.next()) * choices) >> 64) as u64
    }

    /// A size within `limits`, and at most `largest` if they allow that.
    pub fn size(&mut self, limits: &RangeInclusive<u64>, largest: u64) -> usize {
        let (least, most) = (*limits.start(), *limits.end());
        self.within(&(least..=largest.clamp(least, most))) as usize
    }
}
