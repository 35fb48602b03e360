//! A block of the input: how a worker reads it, finds the first whole pair in it, and scores it.

use crate::engine::bulls::fast::{self, Fast, Progress};
use crate::engine::bulls::frame::Frame;
use crate::engine::bulls::table::Table;
use crate::engine::limits::CACHE_LINE;
use crate::engine::reader::next_line;
use crate::engine::simd::bits::{Carry, SPAN, bits_where, first_bits};
use crate::engine::simd::{Isa, Job, Vector};
use crate::engine::stop::uninterrupted;
use std::io::{self, Read};

/// The engine's state as a worker last heard of it. If it is out of date, the engine solves the
/// block again.
#[derive(Clone, Copy, Default)]
pub struct Assumptions {
    pub table: Table,
    pub frame: Option<Frame>,
    pub lines: LinesPerPair,
}

/// How many lines a pair seems to take, which decides where a block's first whole pair starts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LinesPerPair {
    /// Any line with an item ends a pair.
    #[default]
    One,
    /// Secrets are told from guesses by counting runs of digits. Odd text, such as an invisible
    /// character inside an item, may put the count off by one.
    Two { is_count_off: bool },
}

/// The input, and what a block needs to know of those before it.
pub struct Source {
    pub text: Box<dyn Read + Send>,
    pub has_ended: bool,
    blocks: u64,
    /// An odd number of runs of digits has been counted so far.
    has_odd_runs: bool,
    ends_in_digit: bool,
}

impl Source {
    pub fn new(text: Box<dyn Read + Send>) -> Source {
        Source { text, has_ended: false, blocks: 0, has_odd_runs: false, ends_in_digit: false }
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
    /// The first item that starts in it seems to be a secret whose guess is on a later line.
    starts_with_secret: bool,

    pub assumed: Assumptions,
    /// Where the first seam ends.
    pub seam_end: usize,
    /// What the worker scored from there on.
    pub scored: Progress,
    hints: Vec<u8>,
}

impl Block {
    pub fn new(worker: usize, size: usize) -> Block {
        let bytes = vec![0; CACHE_LINE + size + fast::SLACK];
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
            assumed: Assumptions::default(),
            seam_end: 0,
            scored: Progress::default(),
            // Hints are at most a quarter longer than their pairs.
            hints: vec![0; size + size / 4 + fast::ROOM],
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[self.start..][..self.length]
    }

    pub fn hints(&self) -> &[u8] {
        &self.hints[..self.scored.written]
    }

    /// Reads the next block. This is all that must be done in the stream's order, under its lock.
    pub fn read(&mut self, source: &mut Source, isa: Isa) {
        let room = &mut self.bytes[self.start..][..self.size];
        let read = uninterrupted(|| source.text.read(room));
        self.length = *read.as_ref().unwrap_or(&0);
        self.error = read.err();
        self.number = source.blocks;
        self.starts_after_digit = source.ends_in_digit;
        self.starts_with_secret = false;
        if let LinesPerPair::Two { is_count_off } = self.assumed.lines {
            let is_mid_pair = source.has_odd_runs ^ is_count_off;
            self.starts_with_secret = !is_mid_pair;
            let has_odd_runs = isa.run(HasOddRuns(self)).unwrap_or(false);
            source.has_odd_runs ^= has_odd_runs;
        }
        source.blocks += 1;
        source.ends_in_digit = self.text().last().is_some_and(u8::is_ascii_digit);
        source.has_ended = self.length == 0;
    }

    pub fn score(&mut self, fast: &mut Fast) {
        self.seam_end = self.end_of_first_guess_line().unwrap_or(self.length);
        let text = &self.bytes[self.start + self.seam_end..];
        let length = self.length - self.seam_end;
        let Assumptions { table, frame, .. } = &self.assumed;
        self.scored = fast.pairs(text, length, table, frame.as_ref(), &mut self.hints);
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
