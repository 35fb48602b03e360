//! Writes a seeded random input of any size, in constant memory. Every detail here and in each
//! problem's `generate.rs` decides what `gen` prints for a seed, which must never change.

use crate::solve::writer::{Sink, Writer};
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

pub struct Generator<'a> {
    pub writer: Writer<'a>,
    pub random: Random,
    pub written: u64,
}

impl<'a> Generator<'a> {
    pub fn new(seed: u64, out: &'a mut dyn Sink, buffer: &'a mut Vec<u8>) -> Generator<'a> {
        Generator { writer: Writer::new(out, buffer), random: Random::new(seed), written: 0 }
    }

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

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush();
        self.writer.failure.map_or(Ok(()), Err)
    }
}

/// Bytes made at a time. A buffer to be filled needs this many more than are wanted.
pub const BLOCK: usize = 32;

/// The wyrand generator.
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
