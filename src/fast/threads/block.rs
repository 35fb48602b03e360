//! A block of the input: how a worker finds the first whole pair in it, and scores from there.

use super::phase::Phase;
use crate::fast::bulls::batches::{self, Batcher, Scored};
use crate::fast::bulls::find::Spelling;
use crate::fast::lines::{next_line, skip_ignored_lines};
use crate::solve::limits::CACHE_LINE;
use std::io;

pub struct Block {
    /// Its place in the stream.
    pub number: u64,
    /// The text is `bytes[start..][..length]`, on a cache line, and at most `size` long.
    bytes: Vec<u8>,
    start: usize,
    pub length: usize,
    size: usize,
    /// In the last block, what a read after its text gives: no bytes, or an error.
    pub end: Option<io::Result<usize>>,

    /// Where the first seam ends.
    pub seam_end: usize,
    /// What the worker scored from there on.
    pub scored: Scored,
    hints: Vec<u8>,
}

impl Block {
    pub fn new(size: usize) -> Block {
        let bytes = vec![0; CACHE_LINE + size + batches::SLACK];
        Block {
            number: 0,
            start: bytes.as_ptr().align_offset(CACHE_LINE),
            bytes,
            length: 0,
            size,
            end: None,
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

    /// Only a column has a `phase`.
    pub fn score(&mut self, batcher: &mut Batcher, spelling: Spelling, phase: Option<Phase>) {
        let last_line = match phase {
            Some(phase) => phase.first_guess(self.text()),
            None => first_whole_row(self.text()),
        };
        self.seam_end = last_line.and_then(|at| next_line(self.text(), at)).unwrap_or(self.length);
        let text = &self.bytes[self.start + self.seam_end..];
        let length = self.length - self.seam_end;
        self.scored = batcher.pairs(text, length, spelling, &mut self.hints);
    }
}

/// Its first digit. The line that the block's edge cuts may be a comment.
fn first_whole_row(text: &[u8]) -> Option<usize> {
    let (start, _) = skip_ignored_lines(text, next_line(text, 0)?);
    (start..text.len()).find(|&at| text[at].is_ascii_digit())
}
