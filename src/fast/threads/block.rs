//! A block of the input: how a worker reads it, finds the first whole pair in it, and scores it.

use crate::fast::bulls::batches::{self, Batcher, Scored};
use crate::fast::bulls::find::Spelling;
use crate::fast::lines::next_line;
use crate::fast::simd::bits::{Carry, SPAN, bits_where, first_bits};
use crate::fast::simd::{Isa, Job, Vector};
use crate::solve::bulls::layout::{Layout, Shape};
use crate::solve::limits::CACHE_LINE;
use crate::solve::reader::uninterrupted;
use std::io::{self, Read};

/// The input, and what a block needs to know of those before it.
pub struct BlockSource {
    pub text: Box<dyn Read + Send>,
    pub has_ended: bool,
    blocks: u64,
    /// A guess is yet to come. It is counted only in a column, by runs of digits. Digits in a
    /// comment may put the count off, which costs only speed: the engine then reads on by itself.
    is_mid_pair: bool,
    ends_in_digit: bool,
}

impl BlockSource {
    pub fn new(text: Box<dyn Read + Send>) -> BlockSource {
        BlockSource { text, has_ended: false, blocks: 0, is_mid_pair: false, ends_in_digit: false }
    }

    /// The first block will follow `unread`, which starts between two pairs.
    pub fn go_on_after(&mut self, unread: &[u8]) {
        let runs = unread.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
        self.is_mid_pair = runs.count() % 2 == 1;
        self.ends_in_digit = unread.last().is_some_and(u8::is_ascii_digit);
    }
}

pub struct Block {
    /// The worker that it goes back to.
    pub worker: usize,
    /// Its place in the stream.
    pub number: u64,
    /// The text is `bytes[start..][..length]`, on a cache line, and at most `size` long.
    bytes: Vec<u8>,
    start: usize,
    length: usize,
    size: usize,
    /// Why it has no text, if the read failed.
    pub error: Option<io::Error>,
    starts_after_digit: bool,
    /// The first item that starts in it is a secret whose guess is on a later line.
    starts_with_secret: bool,

    /// Where the first seam ends.
    pub seam_end: usize,
    /// What the worker scored from there on.
    pub scored: Scored,
    hints: Vec<u8>,
}

impl Block {
    pub fn new(worker: usize, size: usize) -> Block {
        let bytes = vec![0; CACHE_LINE + size + batches::SLACK];
        Block {
            worker,
            number: 0,
            start: bytes.as_ptr().align_offset(CACHE_LINE),
            bytes,
            length: 0,
            size,
            error: None,
            starts_after_digit: false,
            starts_with_secret: false,
            seam_end: 0,
            scored: Scored::default(),
            // Hints are at most a quarter longer than their pairs.
            hints: vec![0; size + size / 4 + batches::ROOM],
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[self.start..][..self.length]
    }

    pub fn hints(&self) -> &[u8] {
        &self.hints[..self.scored.written]
    }

    /// Reads the next block. This is all that must be done in the stream's order, under its lock.
    pub fn read(&mut self, source: &mut BlockSource, isa: Isa, layout: Layout) {
        let room = &mut self.bytes[self.start..][..self.size];
        let read = uninterrupted(|| source.text.read(room));
        self.length = *read.as_ref().unwrap_or(&0);
        self.error = read.err();
        self.number = source.blocks;
        self.starts_after_digit = source.ends_in_digit;
        if layout.shape == Some(Shape::Column) {
            self.starts_with_secret = !source.is_mid_pair;
            source.is_mid_pair ^= isa.run(HasOddRuns(self)).unwrap_or(false);
        }
        source.blocks += 1;
        source.ends_in_digit = self.text().last().is_some_and(u8::is_ascii_digit);
        source.has_ended = self.length == 0;
    }

    pub fn score(&mut self, batcher: &mut Batcher, spelling: Spelling) {
        self.seam_end = self.end_of_first_guess_line().unwrap_or(self.length);
        let text = &self.bytes[self.start + self.seam_end..];
        let length = self.length - self.seam_end;
        self.scored = batcher.pairs(text, length, spelling, &mut self.hints);
    }

    fn end_of_first_guess_line(&self) -> Option<usize> {
        let text = self.text();
        let is_after_digit = |at: usize| match at {
            0 => self.starts_after_digit,
            _ => text[at - 1].is_ascii_digit(),
        };
        let mut items =
            (0..text.len()).filter(|&at| text[at].is_ascii_digit() && !is_after_digit(at));
        if self.starts_with_secret {
            items.next();
        }
        next_line(text, items.next()?)
    }
}

/// Whether an odd number of runs of digits start in a block.
struct HasOddRuns<'a>(&'a Block);

impl Job for HasOddRuns<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> bool {
        let Block { ref bytes, start, length, starts_after_digit, .. } = *self.0;
        let mut digit_carry = Carry(starts_after_digit.into());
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
