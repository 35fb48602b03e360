//! The output under test, read in bounded memory, with its slips noted along the way.

use super::findings::Slip;
use crate::engine::reader::Reader;
use crate::problems::difference::is_blank;
use memchr::{memchr2, memrchr};
use std::io;

pub struct Output<'a> {
    source: Reader<'a>,
    /// Lines begun so far.
    pub line: u64,
    /// The current line, or as much as has been read of it.
    text: Vec<u8>,
    /// `text[..matched]` is done with. Always `matched <= text.len()`.
    matched: usize,
    /// The current line was too long to read to its end.
    is_cut: bool,
    /// Empty lines that were read as part of the last line's end.
    blank_lines_read: u64,
    pub slips: Vec<(Slip, u64)>,
}

impl<'a> Output<'a> {
    pub fn new(source: Reader<'a>) -> Output<'a> {
        let (text, slips) = (Vec::new(), Vec::new());
        Output { source, line: 0, text, matched: 0, is_cut: false, blank_lines_read: 0, slips }
    }

    pub fn note(&mut self, slip: Slip) {
        self.note_at(slip, self.line);
    }

    pub fn note_at(&mut self, slip: Slip, line: u64) {
        if !self.has_noted(slip) {
            self.slips.push((slip, line));
        }
    }

    fn has_noted(&self, slip: Slip) -> bool {
        self.slips.iter().any(|&(noted, _)| noted == slip)
    }

    /// Skips the leading lines of `expected` that come next byte for byte, and returns them. The
    /// caller adds their number to `line`.
    pub fn skip_same<'e>(&mut self, expected: &'e [u8]) -> io::Result<&'e [u8]> {
        let is_between_lines = self.text().is_empty() && !self.is_cut && self.blank_lines_read == 0;
        let actual = if is_between_lines { self.buffered()? } else { &[] };
        let blocks = expected.chunks(512).zip(actual.chunks(512));
        let mut same: usize =
            blocks.take_while(|(ours, theirs)| ours == theirs).map(|(ours, _)| ours.len()).sum();
        let rest = expected[same..].iter().zip(&actual[same..]);
        same += rest.take_while(|(ours, theirs)| ours == theirs).count();
        let lines = &expected[..memrchr(b'\n', &expected[..same]).map_or(0, |end| end + 1)];
        self.source.consume(lines.len(), 0);
        Ok(lines)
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
        let limit = 2 * length + 256;
        if self.is_cut && self.text().len() < limit {
            self.text.drain(..std::mem::take(&mut self.matched));
            self.read_line(limit)?;
        }
        let mut blank_lines = 0;
        while self.text().is_empty() {
            let read = std::mem::take(&mut self.blank_lines_read);
            (blank_lines, self.line) = (blank_lines + read, self.line + read);
            if self.buffered()?.is_empty() {
                break;
            }
            self.text.clear();
            (self.matched, self.line) = (0, self.line + 1);
            self.read_line(limit)?;
            blank_lines += u64::from(self.text.is_empty());
        }
        Ok(blank_lines)
    }

    /// Takes the text of a wrong line. The lines after a cut one are out of reach.
    pub fn take_text(&mut self) -> (Vec<u8>, bool) {
        let text = self.text().to_vec();
        self.consume(text.len());
        (text, self.is_cut)
    }

    /// Appends the rest of the line to `text`, or about `limit` bytes of it.
    fn read_line(&mut self, limit: usize) -> io::Result<()> {
        loop {
            if self.text.len() > 2 * limit {
                self.text.dedup_by(|next, last| {
                    is_blank(next) && is_blank(last) && {
                        // A tab, the lower byte, stands for the run: fewer judges ignore it.
                        *last = (*last).min(*next);
                        true
                    }
                });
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
            self.note(trailing(blank));
            self.text.pop();
        }
        self.read_line_end()
    }

    /// A CR ends a line only if text follows before the next LF. Otherwise it is trailing space.
    fn read_line_end(&mut self) -> io::Result<()> {
        let (mut returns, mut blank) = (0, None::<u8>);
        let end = loop {
            match self.buffered()?.first().copied() {
                Some(b'\r') => returns += 1,
                Some(byte @ (b' ' | b'\t')) => blank = Some(blank.unwrap_or(byte).min(byte)),
                end => break end,
            }
            self.source.consume(1, 0);
        };
        self.source.consume(usize::from(end == Some(b'\n')), 0);
        let slip = match end {
            Some(b'\n') | None if returns == 0 => end.is_none().then_some(Slip::NoFinalLineEnd),
            Some(b'\n') => Some(Slip::Crlf),
            None => (!self.has_noted(Slip::LoneCr)).then_some(Slip::FinalCr),
            Some(_) => {
                self.blank_lines_read = returns - 1;
                Some(Slip::LoneCr)
            }
        };
        let is_leading = slip == Some(Slip::LoneCr);
        let blank =
            blank.map(|blank| if is_leading { Slip::LeadingBlanks } else { trailing(blank) });
        slip.into_iter().chain(blank).for_each(|slip| self.note(slip));
        Ok(())
    }

    /// The unread bytes, of which there are none only at the end of the output.
    fn buffered(&mut self) -> io::Result<&[u8]> {
        if self.source.unread().is_empty() {
            self.source.fill()?;
        }
        Ok(self.source.unread())
    }
}

fn trailing(blank: u8) -> Slip {
    if blank == b'\t' { Slip::TrailingTabs } else { Slip::TrailingSpaces }
}
