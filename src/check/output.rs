//! The output under test, read in bounded memory, with its slips noted along the way.

use super::comparison::{Slip, Spot};
use crate::engine::Reader;
use crate::problem::is_blank;
use crate::text::common_length;
use memchr::{memchr2, memrchr};
use std::io;

pub struct Output<'a> {
    source: Reader<'a>,
    /// Lines begun so far.
    pub line: u64,
    /// The current line, or as much as has been read of it.
    text: Vec<u8>,
    /// `text[..matched]` is done with. Always `matched <= text.len()`.
    pub matched: usize,
    /// The current line was too long to read to its end.
    pub is_cut: bool,
    /// Empty lines that were read as part of the last line's end.
    blank_lines_read: u64,
    pub slips: Vec<(Slip, Spot)>,
}

impl<'a> Output<'a> {
    pub fn new(source: Reader<'a>) -> Output<'a> {
        Output {
            source,
            line: 0,
            text: Vec::new(),
            matched: 0,
            is_cut: false,
            blank_lines_read: 0,
            slips: Vec::new(),
        }
    }

    /// Notes a slip at the end of the text that has been read.
    fn note(&mut self, slip: Slip) {
        self.note_at(slip, self.line, self.text.len());
    }

    /// For a missing line end, `column` is where it is due.
    pub fn note_at(&mut self, slip: Slip, line: u64, column: usize) {
        if !self.has_noted(slip) {
            let is_by_gap = matches!(
                slip,
                Slip::JoinedLines | Slip::NoFinalLineEnd | Slip::NoBlankBetweenBlocks
            );
            let column = column.saturating_sub(usize::from(is_by_gap));
            self.slips.push((slip, Spot { line, column, is_by_gap }));
        }
    }

    fn has_noted(&self, slip: Slip) -> bool {
        self.slips.iter().any(|&(noted, _)| noted == slip)
    }

    /// Skips the leading lines of `expected` that come next byte for byte, and returns them. The
    /// caller adds their number to `line`.
    pub fn skip_same<'e>(&mut self, expected: &'e [u8]) -> io::Result<&'e [u8]> {
        let is_between_lines = self.text().is_empty() && !self.is_cut && self.blank_lines_read == 0;
        if !is_between_lines {
            return Ok(&[]);
        }
        let same = common_length(expected, self.buffered()?);
        let whole_lines = memrchr(b'\n', &expected[..same]).map_or(0, |end| end + 1);
        self.source.consume(whole_lines, 0);
        Ok(&expected[..whole_lines])
    }

    /// What is left of the current line, without trailing blanks.
    pub fn text(&self) -> &[u8] {
        &self.text[self.matched..]
    }

    pub fn consume(&mut self, bytes: usize) {
        debug_assert!(bytes <= self.text().len());
        self.matched += bytes;
    }

    /// Moves on to where there is text, and returns how many blank lines that passed. The text is
    /// empty at the end of the output, and cut if far longer than `length`.
    pub fn find_text(&mut self, length: usize) -> io::Result<u64> {
        // Room for a blank after every cell, and for some words.
        let limit = 2 * length + 256;
        if self.is_cut && self.text().len() < limit {
            self.text.drain(..self.matched);
            self.matched = 0;
            self.read_line(limit)?;
        }
        let mut blank_lines = 0;
        while self.text().is_empty() {
            blank_lines += self.blank_lines_read;
            self.line += self.blank_lines_read;
            self.blank_lines_read = 0;
            if self.buffered()?.is_empty() {
                break;
            }
            self.text.clear();
            self.matched = 0;
            self.line += 1;
            self.read_line(limit)?;
            if self.text.is_empty() {
                blank_lines += 1;
            }
        }
        Ok(blank_lines)
    }

    /// Takes the text of a wrong line.
    pub fn take_text(&mut self) -> Vec<u8> {
        let text = self.text().to_vec();
        self.consume(text.len());
        text
    }

    /// Appends the rest of the line to `text`. A line is cut if it has more than `limit` bytes even with
    /// its runs of blanks squeezed. Squeezing waits for twice that many, so that it is seldom done.
    fn read_line(&mut self, limit: usize) -> io::Result<()> {
        loop {
            if self.text.len() > 2 * limit {
                squeeze_blanks(&mut self.text);
                self.is_cut = self.text.len() > limit;
                if self.is_cut {
                    return Ok(());
                }
            }
            self.buffered()?;
            let buffered = self.source.unread();
            let buffered = &buffered[..buffered.len().min(limit)];
            let length = memchr2(b'\n', b'\r', buffered).unwrap_or(buffered.len());
            let is_last = buffered.is_empty() || length < buffered.len();
            self.text.extend_from_slice(&buffered[..length]);
            self.source.consume(length, 0);
            if is_last {
                break;
            }
        }
        self.is_cut = false;
        while let Some(blank) = self.text.last().copied().filter(is_blank) {
            self.text.pop();
            self.note(trailing(blank));
        }
        self.read_line_end()
    }

    /// A CR ends a line only if text follows before the next LF. Otherwise it is trailing space.
    fn read_line_end(&mut self) -> io::Result<()> {
        let mut returns = 0;
        let mut blank = None;
        let next = loop {
            match self.buffered()?.first().copied() {
                Some(b'\r') => returns += 1,
                Some(b'\t') => blank = Some(b'\t'),
                Some(b' ') => blank = blank.or(Some(b' ')),
                next => break next,
            }
            self.source.consume(1, 0);
        };
        match next {
            Some(b'\n') => {
                self.source.consume(1, 0);
                if returns > 0 {
                    self.note(Slip::Crlf);
                }
            }
            None if returns == 0 => self.note(Slip::NoFinalLineEnd),
            None if self.has_noted(Slip::LoneCr) => {}
            None => self.note(Slip::FinalCr),
            // Each CR has ended a line, and any blanks start the next one.
            Some(_) => {
                self.blank_lines_read = returns - 1;
                self.note(Slip::LoneCr);
                if blank.is_some() {
                    self.note(Slip::LeadingBlanks);
                }
                return Ok(());
            }
        }
        if let Some(blank) = blank {
            self.note(trailing(blank));
        }
        Ok(())
    }

    /// The unread bytes, of which there are none only at the end of the output.
    fn buffered(&mut self) -> io::Result<&[u8]> {
        self.source.byte(0);
        self.source.failure.take().map_or(Ok(self.source.unread()), Err)
    }
}

fn trailing(blank: u8) -> Slip {
    if blank == b'\t' { Slip::TrailingTabs } else { Slip::TrailingSpaces }
}

/// Leaves one blank of each run: a tab if it has one, since fewer judges ignore that.
fn squeeze_blanks(text: &mut Vec<u8>) {
    text.dedup_by(|next, kept| {
        let is_same_run = is_blank(next) && is_blank(kept);
        if is_same_run && *next == b'\t' {
            *kept = b'\t';
        }
        is_same_run
    });
}
