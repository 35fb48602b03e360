//! Compares the engine's output, as it is written, with the output under test.

use super::findings::{Difference, Findings, Position, Slip};
use super::output::{Output, is_blank};
use crate::library::workspace::Format;
use memchr::{memchr, memchr_iter, memrchr};
use std::cell::Cell;
use std::io::{self, Write};

/// Rows kept on each side of a wrong one.
const CONTEXT: usize = 2;

pub struct Comparer<'a> {
    has_grids: bool,
    output: Output<'a>,
    differs: &'a Cell<bool>,
    /// The start of an expected line that the next write will finish.
    partial: Vec<u8>,
    actual: Vec<u8>,
    /// The last line compared, and the last rows of its field.
    position: Position,
    above: Vec<Vec<u8>>,
    blank_line_due: bool,
    difference: Option<Difference>,
    /// Set once there is nothing more to learn.
    outcome: Option<io::Result<()>>,
}

impl<'a> Comparer<'a> {
    pub fn new(format: Format, output: Output<'a>, differs: &'a Cell<bool>) -> Comparer<'a> {
        Comparer {
            has_grids: matches!(format, Format::Mines(_)),
            output,
            differs,
            partial: Vec::new(),
            actual: Vec::new(),
            position: Position::default(),
            above: Vec::new(),
            blank_line_due: false,
            difference: None,
            outcome: None,
        }
    }

    pub fn finish(mut self, ignore_final_whitespace: bool) -> io::Result<Findings> {
        self.outcome.take().transpose()?;
        if self.difference.is_none() {
            let first_extra = self.output.line + 1;
            let blank_lines = self.output.next_text(0, &mut self.actual)?;
            if !self.actual.is_empty() {
                self.differ(None);
            } else if blank_lines > 0 {
                self.output.note_at(Slip::BlankLineAtEnd, first_extra);
            }
        }
        let slips = self.output.into_slips(ignore_final_whitespace);
        Ok(Findings { slips, difference: self.difference, last: self.position })
    }

    /// Compares whole lines: in bulk while they are the same, and one at a time where they are not.
    fn lines(&mut self, mut expected: &[u8]) -> io::Result<()> {
        while self.outcome.is_none() {
            if self.difference.is_none() && !self.blank_line_due {
                let same = self.output.skip_same(expected)?;
                self.pass_all(same);
                expected = &expected[same.len()..];
            }
            let Some(end) = memchr(b'\n', expected) else { break };
            self.line(&expected[..end])?;
            expected = &expected[end + 1..];
        }
        Ok(())
    }

    /// Moves the position over lines of the right answer, looking only at their last label and rows.
    fn pass_all(&mut self, mut lines: &[u8]) {
        if let Some(label) = memrchr(b'F', lines) {
            let end = label + memchr(b'\n', &lines[label..]).unwrap_or(0);
            self.pass(&lines[label..end]);
            lines = &lines[end + 1..];
        }
        let mut start = memchr_iter(b'\n', lines).nth_back(CONTEXT).map_or(0, |end| end + 1);
        self.position.row += memchr_iter(b'\n', &lines[..start]).count() as u64;
        while let Some(length) = memchr(b'\n', &lines[start..]) {
            self.pass(&lines[start..start + length]);
            start += length + 1;
        }
    }

    fn pass(&mut self, line: &[u8]) {
        if line.starts_with(b"F") {
            let digits = line.iter().filter(|byte| byte.is_ascii_digit());
            let field = digits.fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
            self.position = Position { field, row: 0 };
            self.above.clear();
        } else {
            self.position.row += 1;
            let mut row =
                if self.above.len() > CONTEXT { self.above.remove(0) } else { Vec::new() };
            line.clone_into(&mut row);
            self.above.push(row);
        }
    }

    fn line(&mut self, expected: &[u8]) -> io::Result<()> {
        if self.difference.is_some() {
            return self.line_below(expected);
        }
        if expected.is_empty() {
            self.blank_line_due = true;
            return Ok(());
        }
        self.pass(expected);
        let due = u64::from(std::mem::take(&mut self.blank_line_due));
        let first = self.output.line + 1;
        let blank_lines = self.output.next_text(expected.len(), &mut self.actual)?;
        if blank_lines > due && !self.actual.is_empty() {
            self.output.note_at(Slip::ExtraBlankLine, first + due);
        }
        if self.actual != expected && !self.matches_loosely(expected) {
            self.differ(Some(expected));
        } else if blank_lines < due {
            self.output.note(Slip::NoBlankBetweenFields);
        }
        Ok(())
    }

    /// Whether the actual line is `expected` but for blanks, perhaps with the next line after it.
    fn matches_loosely(&mut self, expected: &[u8]) -> bool {
        let mut marks = self.actual.iter().enumerate().filter(|(_, byte)| !is_blank(byte));
        let mut end = 0;
        for wanted in expected.iter().filter(|byte| !is_blank(byte)) {
            match marks.next() {
                Some((at, found)) if found == wanted => end = at + 1,
                _ => return false,
            }
        }
        let (text, rest) = self.actual.split_at(end);
        let is_label = self.has_grids && self.position.row == 0;
        if let Some(next) = rest.first() {
            // More cells, spaced as the others are, make a row too long, not a lost line end.
            let is_spaced_row = self.has_grids && text.iter().any(is_blank);
            if !is_label && (!is_blank(next) || is_spaced_row) {
                return false;
            }
            self.output.note(Slip::JoinedLines);
            self.output.hand_back(rest.trim_ascii_start());
        }
        if text.first().is_some_and(is_blank) {
            self.output.note(Slip::LeadingBlanks);
        }
        if text.trim_ascii_start() != expected {
            self.output.note(if is_label { Slip::LabelSpacing } else { Slip::Spacing });
        }
        true
    }

    fn differ(&mut self, expected: Option<&[u8]>) {
        // The wrong row itself was the last to be passed.
        self.above.pop();
        let actual = Some(std::mem::take(&mut self.actual)).filter(|actual| !actual.is_empty());
        if !self.has_grids || self.position.row == 0 || actual.is_none() {
            self.outcome = Some(Ok(()));
        }
        self.differs.set(true);
        self.difference = Some(Difference {
            position: self.position,
            output_line: self.output.line,
            expected: expected.map(<[u8]>::to_vec),
            actual,
            above: std::mem::take(&mut self.above),
            below: Vec::new(),
        });
    }

    /// Keeps a row under the wrong one, for the drawing.
    fn line_below(&mut self, expected: &[u8]) -> io::Result<()> {
        match &mut self.difference {
            Some(Difference { below, .. }) if !expected.is_empty() && below.len() < CONTEXT => {
                self.output.next_text(expected.len(), &mut self.actual)?;
                below.push((expected.to_vec(), std::mem::take(&mut self.actual)));
            }
            _ => self.outcome = Some(Ok(())),
        }
        Ok(())
    }

    fn take(&mut self, mut text: &[u8]) -> io::Result<()> {
        let Some(end) = memchr(b'\n', text) else {
            self.partial.extend_from_slice(text);
            return Ok(());
        };
        if !self.partial.is_empty() {
            let mut line = std::mem::take(&mut self.partial);
            line.extend_from_slice(&text[..end]);
            self.line(&line)?;
            line.clear();
            (self.partial, text) = (line, &text[end + 1..]);
        }
        let (whole, partial) = text.split_at(memrchr(b'\n', text).map_or(0, |end| end + 1));
        self.partial.extend_from_slice(partial);
        self.lines(whole)
    }
}

impl Write for Comparer<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.outcome.is_none() {
            if let Err(error) = self.take(text) {
                self.outcome = Some(Err(error));
            }
        }
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
