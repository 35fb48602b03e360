//! A thread that reads a block of pairs in its turn, and scores what it can of it.

use crate::engine::buffers::aligned;
use crate::engine::bulls::PairFormat;
use crate::engine::bulls::fast::{self, Fast, Progress};
use crate::engine::deps::find_line_end;
use crate::engine::lexer::Separators;
use crate::engine::limits::CACHE_LINE;
use crate::engine::simd::bits::{Carry, SPAN, below, bits_where};
use crate::engine::simd::{Isa, Job, Vector};
use crate::engine::stop::uninterrupted;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, SyncSender};
use std::sync::{Arc, Mutex};

pub struct Shared {
    pub source: Mutex<Source>,
    /// What the main thread last knew. A block that assumed otherwise is read again there.
    pub assumptions: Mutex<(Separators, Count)>,
}

/// How a worker tells a secret from a guess at the start of a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// It need not: each pair has a line of its own.
    None,
    /// By the runs of digits so far, which unusual text may have put off by one.
    Runs { is_off: bool },
}

pub struct Source {
    text: Box<dyn Read + Send>,
    blocks: u64,
    has_odd_runs: bool,
    after_digit: bool,
    has_ended: bool,
}

impl Source {
    pub fn new(text: Box<dyn Read + Send>) -> Source {
        Source { text, blocks: 0, has_odd_runs: false, after_digit: false, has_ended: false }
    }
}

impl Read for Source {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.text.read(out)
    }
}

pub struct Block {
    pub worker: usize,
    /// Its place in the stream.
    pub number: u64,
    bytes: Vec<u8>,
    size: usize,
    /// How much of it was read.
    pub length: io::Result<usize>,
    /// Where the first pair that starts in it seems to end, and what is scored from there.
    pub from: usize,
    pub scored: Progress,
    pub hints: Vec<u8>,
    /// What the scoring assumed.
    pub table: Separators,
    pub count: Count,
}

impl Block {
    pub fn new(worker: usize, size: usize) -> Block {
        // Hints are at most a quarter longer than their pairs.
        let (bytes, hints) =
            (vec![0; CACHE_LINE + size + fast::SLACK], vec![0; size + size / 4 + fast::ROOM]);
        Block {
            worker,
            number: 0,
            bytes,
            size,
            length: Ok(0),
            from: 0,
            scored: Progress::default(),
            hints,
            table: 0,
            count: Count::None,
        }
    }

    pub fn text(&mut self) -> &[u8] {
        &aligned(&mut self.bytes)[..*self.length.as_ref().unwrap_or(&0)]
    }
}

pub struct Worker {
    pub isa: Isa,
    pub format: PairFormat,
    pub shared: Arc<Shared>,
    pub empty: Receiver<Block>,
    pub full: SyncSender<Block>,
}

impl Worker {
    /// Ends with the input, or when the main thread has no more use for it.
    pub fn run(self) -> Option<()> {
        let mut fast = Fast::new(self.isa, self.format);
        loop {
            let mut block = self.empty.recv().ok()?;
            let text = aligned(&mut block.bytes);
            (block.table, block.count) = *self.shared.assumptions.lock().ok()?;
            let mut source = self.shared.source.lock().ok().filter(|source| !source.has_ended)?;
            block.length = uninterrupted(|| source.read(&mut text[..block.size]));
            let (length, after_digit) = (*block.length.as_ref().unwrap_or(&0), source.after_digit);
            let starts_with_guess = match block.count {
                Count::None => true,
                Count::Runs { is_off } => {
                    let was_odd = source.has_odd_runs;
                    source.has_odd_runs ^=
                        self.isa.run(CountRuns(text, length, after_digit)) == Some(true);
                    was_odd != is_off
                }
            };
            source.after_digit = text[..length].last().is_some_and(u8::is_ascii_digit);
            (block.number, source.blocks, source.has_ended) =
                (source.blocks, source.blocks + 1, length == 0);
            drop(source);

            block.from =
                first_boundary(&text[..length], starts_with_guess, after_digit).unwrap_or(length);
            block.scored =
                fast.pairs(&text[block.from..], length - block.from, block.table, &mut block.hints);
            self.full.send(block).ok()?;
        }
    }
}

/// The start of the line after the first guess that starts in `text`.
fn first_boundary(text: &[u8], starts_with_guess: bool, after_digit: bool) -> Option<usize> {
    let is_start = |&at: &usize| {
        text[at].is_ascii_digit()
            && !at.checked_sub(1).map_or(after_digit, |before| text[before].is_ascii_digit())
    };
    let guess = (0..text.len()).filter(is_start).nth(usize::from(!starts_with_guess))?;
    let end = guess + find_line_end(&text[guess..])?;
    Some(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

struct CountRuns<'a>(&'a [u8], usize, bool);

impl Job for CountRuns<'_> {
    /// Whether an odd number of runs of digits start in the text.
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> bool {
        let CountRuns(text, length, after_digit) = self;
        let (mut starts, mut after_digit) = (0, Carry(after_digit.into()));
        for (span, at) in text.chunks_exact(SPAN).zip((0..length).step_by(SPAN)) {
            let digits = bits_where!(cpu, span, |text| text.is_digit());
            starts ^= digits & !after_digit.after(digits) & below(length - at);
        }
        starts.count_ones() % 2 == 1
    }
}
