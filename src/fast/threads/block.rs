//! A block of the input: how a worker finds the first whole pair in it, and scores from there.

use crate::fast::bulls::batches::{self, Batcher, Scored};
use crate::fast::bulls::find::Spelling;
use crate::fast::lines::next_line;
use crate::fast::simd::bits::{Carry, SPAN, bits_where, first_bits};
use crate::fast::simd::{Isa, Job, Vector};
use crate::solve::limits::CACHE_LINE;
use std::io;

pub struct Block {
    /// The thread that it goes back to.
    pub owner: usize,
    /// Its place in the stream.
    pub number: u64,
    /// The text is `bytes[start..][..length]`, on a cache line, and at most `size` long.
    bytes: Vec<u8>,
    start: usize,
    pub length: usize,
    size: usize,
    /// In the last block, what a read after its text gives: no bytes, or an error.
    pub end: Option<io::Result<usize>>,
    /// That of its start, if the input is a column.
    pub phase: Option<Phase>,

    /// Where the first seam ends.
    pub seam_end: usize,
    /// What the worker scored from there on.
    pub scored: Scored,
    hints: Vec<u8>,
}

/// Where a place in a column lies in its pair, by the runs of digits before it. Digits in a comment
/// may put this off, which costs only speed: the engine then reads on by itself.
#[derive(Clone, Copy, Default)]
pub struct Phase {
    pub is_after_digit: bool,
    /// The next item to start is a guess.
    pub is_mid_pair: bool,
}

impl Block {
    pub fn new(owner: usize, size: usize) -> Block {
        let bytes = vec![0; CACHE_LINE + size + batches::SLACK];
        Block {
            owner,
            number: 0,
            start: bytes.as_ptr().align_offset(CACHE_LINE),
            bytes,
            length: 0,
            size,
            end: None,
            phase: None,
            seam_end: 0,
            scored: Scored::default(),
            // Hints are at most a quarter longer than their pairs.
            hints: vec![0; size + size / 4 + batches::ROOM],
        }
    }

    pub fn room(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..][..self.size]
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[self.start..][..self.length]
    }

    pub fn hints(&self) -> &[u8] {
        &self.hints[..self.scored.written]
    }

    pub fn phase_after(&self, before: Phase, isa: Isa) -> Phase {
        let has_odd_runs = isa.run(HasOddRuns { block: self, before }).unwrap_or(false);
        Phase {
            is_after_digit: self.text().last().is_some_and(u8::is_ascii_digit),
            is_mid_pair: before.is_mid_pair ^ has_odd_runs,
        }
    }

    pub fn score(&mut self, batcher: &mut Batcher, spelling: Spelling) {
        self.seam_end = self.end_of_first_guess_line().unwrap_or(self.length);
        let text = &self.bytes[self.start + self.seam_end..];
        let length = self.length - self.seam_end;
        self.scored = batcher.pairs(text, length, spelling, &mut self.hints);
    }

    fn end_of_first_guess_line(&self) -> Option<usize> {
        let text = self.text();
        // In rows, any item's line is a guess's.
        let phase = self.phase.unwrap_or(Phase { is_after_digit: false, is_mid_pair: true });
        let is_after_digit = |at: usize| match at {
            0 => phase.is_after_digit,
            _ => text[at - 1].is_ascii_digit(),
        };
        let mut items =
            (0..text.len()).filter(|&at| text[at].is_ascii_digit() && !is_after_digit(at));
        next_line(text, items.nth(usize::from(!phase.is_mid_pair))?)
    }
}

/// Whether an odd number of runs of digits start in a block.
struct HasOddRuns<'a> {
    block: &'a Block,
    before: Phase,
}

impl Job for HasOddRuns<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> bool {
        let Block { ref bytes, start, length, .. } = *self.block;
        let mut digit_carry = Carry(self.before.is_after_digit.into());
        // XOR keeps the parity of the number of bits, so one count at the end is enough.
        let mut all_starts = 0;
        for (span, at) in bytes[start..].chunks_exact(SPAN).zip((0..length).step_by(SPAN)) {
            let digits = bits_where!(cpu, span, |text| text.is_digit());
            let run_starts = digits & !digit_carry.after(digits);
            all_starts ^= run_starts & first_bits(length - at);
        }
        all_starts.count_ones() % 2 == 1
    }
}
