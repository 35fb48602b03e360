//! The output under test, read in bounded memory, with its slips noted along the way.

use super::findings::Slip;
use crate::engine::reader::Reader;
use memchr::{memchr_iter, memchr2, memrchr};
use std::io;

pub struct Output<'a> {
    source: Reader<'a>,
    /// Lines begun so far.
    pub line: u64,
    /// Text of the current line that was handed back.
    rest: Vec<u8>,
    /// The current line was too long to read to its end.
    is_cut: bool,
    slips: Vec<(Slip, u64)>,
    /// How many of the slips have more than whitespace after them.
    inner_slips: usize,
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

impl<'a> Output<'a> {
    pub fn new(source: Reader<'a>) -> Output<'a> {
        Output {
            source,
            line: 0,
            rest: Vec::new(),
            is_cut: false,
            slips: Vec::new(),
            inner_slips: 0,
        }
    }

    pub fn note(&mut self, slip: Slip) {
        self.note_at(slip, self.line);
    }

    pub fn note_at(&mut self, slip: Slip, line: u64) {
        if self.slips.iter().all(|&(noted, _)| noted != slip) {
            self.slips.push((slip, line));
        }
        use Slip::{BlankLineAtEnd, Crlf, LoneCr, NoFinalLineEnd, TrailingBlanks};
        if !matches!(slip, BlankLineAtEnd | Crlf | LoneCr | NoFinalLineEnd | TrailingBlanks) {
            self.inner_slips = self.slips.len();
        }
    }

    pub fn into_slips(mut self, ignore_final_whitespace: bool) -> Vec<(Slip, u64)> {
        if ignore_final_whitespace {
            self.slips.truncate(self.inner_slips);
        }
        self.slips
    }

    /// Skips the leading lines of `expected` that come next byte for byte, and returns them.
    pub fn skip_same<'e>(&mut self, expected: &'e [u8]) -> io::Result<&'e [u8]> {
        let actual = if self.rest.is_empty() { self.buffered()? } else { &[] };
        let blocks = expected.chunks(512).zip(actual.chunks(512));
        let mut same: usize =
            blocks.take_while(|(ours, theirs)| ours == theirs).map(|(ours, _)| ours.len()).sum();
        same += expected[same..]
            .iter()
            .zip(&actual[same..])
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        let lines = &expected[..memrchr(b'\n', &expected[..same]).map_or(0, |end| end + 1)];
        self.source.consume(lines.len(), 0);
        self.line += memchr_iter(b'\n', lines).count() as u64;
        if !lines.is_empty() {
            self.inner_slips = self.slips.len();
        }
        Ok(lines)
    }

    /// Makes `rest` the next line, under the current line's number.
    pub fn hand_back(&mut self, rest: &[u8]) {
        self.rest = rest.to_vec();
    }

    /// Reads the next line that is not blank, without trailing blanks, and counts the blank lines
    /// before it. The line is empty at the end of the output, and cut if far longer than `length`.
    pub fn next_text(&mut self, length: usize, text: &mut Vec<u8>) -> io::Result<u64> {
        let mut blank_lines = 0;
        while self.next_line(2 * length + 256, text)? && text.is_empty() {
            blank_lines += 1;
        }
        Ok(blank_lines)
    }

    fn next_line(&mut self, limit: usize, text: &mut Vec<u8>) -> io::Result<bool> {
        text.clear();
        text.append(&mut self.rest);
        let is_new = text.is_empty();
        match (is_new, self.is_cut) {
            // The lines after a cut one are out of reach.
            (true, true) => return Ok(false),
            (false, false) => return Ok(true),
            _ => {}
        }
        let ending = self.read_to_line_end(limit, text)?;
        if text.is_empty() && ending == Some(Slip::NoFinalLineEnd) {
            return Ok(false);
        }
        self.line += u64::from(is_new);
        if self.line == 1 && text.starts_with("\u{feff}".as_bytes()) {
            text.drain(..3);
            self.note(Slip::ByteOrderMark);
        }
        let end = text.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1);
        if end > 0 {
            self.inner_slips = self.slips.len();
        }
        if end < text.len() && !self.is_cut {
            text.truncate(end);
            self.note(Slip::TrailingBlanks);
        }
        if let Some(slip) = ending {
            self.note(slip);
        }
        Ok(true)
    }

    /// Appends the rest of the line to `text`, and returns what is wrong with its end.
    fn read_to_line_end(&mut self, limit: usize, text: &mut Vec<u8>) -> io::Result<Option<Slip>> {
        loop {
            if text.len() > 2 * limit {
                text.dedup_by(|next, last| is_blank(next) && is_blank(last));
                if text.len() > limit {
                    self.is_cut = true;
                    return Ok(None);
                }
            }
            self.is_cut = false;
            let buffered = self.buffered()?;
            let buffered = &buffered[..buffered.len().min(limit)];
            let length = memchr2(b'\n', b'\r', buffered).unwrap_or(buffered.len());
            let end = buffered.get(length).copied();
            text.extend_from_slice(&buffered[..length]);
            self.source.consume(length + usize::from(end.is_some()), 0);
            match end {
                Some(b'\n') => return Ok(None),
                Some(_) if self.buffered()?.starts_with(b"\n") => {
                    self.source.consume(1, 0);
                    return Ok(Some(Slip::Crlf));
                }
                Some(_) => return Ok(Some(Slip::LoneCr)),
                None if length == 0 => return Ok(Some(Slip::NoFinalLineEnd)),
                None => {}
            }
        }
    }

    /// The unread bytes, of which there are none only at the end of the output.
    fn buffered(&mut self) -> io::Result<&[u8]> {
        if self.source.unread().is_empty() {
            self.source.fill()?;
        }
        Ok(self.source.unread())
    }
}
