//! Compares the engine's output, as it is written, with the output under test.

use super::findings::{Findings, Slip};
use super::output::Output;
use crate::problems::difference::{Difference, LineBelow, Position, is_blank};
use crate::problems::judge::Judge;
use crate::problems::problem::{Comparison, LineKind};
use memchr::{memchr, memchr_iter, memmem, memrchr};
use std::io::{self, Write};

/// Lines kept on each side of a wrong one.
const CONTEXT: usize = 2;

pub struct Comparer<'a> {
    judge: &'a Judge,
    output: Output<'a>,
    /// The start of an expected line that the next write will finish.
    partial: Vec<u8>,
    /// The last line compared, and the last lines of its block.
    position: Position,
    above: Vec<Vec<u8>>,
    blank_line_due: bool,
    difference: Option<Difference>,
    /// Set once there is nothing more to learn.
    outcome: Option<io::Result<()>>,
}

impl<'a> Comparer<'a> {
    pub fn new(judge: &'a Judge, output: Output<'a>) -> Comparer<'a> {
        Comparer {
            judge,
            output,
            partial: Vec::new(),
            position: Position { block: 1, line: 0 },
            above: Vec::new(),
            blank_line_due: false,
            difference: None,
            outcome: None,
        }
    }

    pub fn finish(mut self) -> io::Result<Findings> {
        if let Some(Err(error)) = self.outcome.take_if(|outcome| outcome.is_err()) {
            return Err(error);
        }
        while self.difference.is_some() && self.outcome.is_none() {
            self.line_below(b"")?;
        }
        if self.difference.is_none() {
            let first_extra = self.output.line + 1;
            let blank_lines = self.output.find_text(0)?;
            if !self.output.text().is_empty() {
                self.differ(b"");
            } else if blank_lines > 0 {
                self.output.note_at(Slip::BlankLineAtEnd, first_extra);
            }
        }
        Ok(Findings { slips: self.output.slips, difference: self.difference, last: self.position })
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

    /// Moves the position over lines that both outputs have, looking closely only at the last few.
    fn pass_all(&mut self, lines: &[u8]) {
        let start = memchr_iter(b'\n', lines).nth_back(CONTEXT).map_or(0, |end| end + 1);
        let (early, late) = lines.split_at(start);
        let [count, empty] = count_lines(early);
        let last_empty = (empty > 0).then(|| memmem::rfind(early, b"\n\n").map_or(1, |at| at + 2));
        self.output.line += count;
        self.position.block += empty;
        self.position.line =
            last_empty.map_or(self.position.line + count, |at| count_lines(&early[at..])[0]);
        if start > 0 {
            self.above.clear();
        }
        for line in late.split_inclusive(|&byte| byte == b'\n') {
            self.output.line += 1;
            self.pass(&line[..line.len() - 1]);
        }
    }

    fn pass(&mut self, line: &[u8]) {
        if line.is_empty() {
            self.position = Position { block: self.position.block + 1, line: 0 };
            return self.above.clear();
        }
        self.position.line += 1;
        let mut kept = if self.above.len() > CONTEXT { self.above.remove(0) } else { Vec::new() };
        line.clone_into(&mut kept);
        self.above.push(kept);
    }

    fn line(&mut self, expected: &[u8]) -> io::Result<()> {
        if self.difference.is_some() {
            return self.line_below(expected);
        }
        self.pass(expected);
        let due = u64::from(std::mem::replace(&mut self.blank_line_due, expected.is_empty()));
        if expected.is_empty() {
            return Ok(());
        }
        let first = self.output.line + 1;
        let blank_lines = self.output.find_text(expected.len())?;
        if blank_lines > due && !self.output.text().is_empty() {
            self.output.note_at(Slip::ExtraBlankLine, first + due);
        }
        if self.output.text() == expected {
            self.output.consume(expected.len());
        } else if !self.takes_loosely(expected) {
            self.differ(expected);
            return Ok(());
        }
        if blank_lines < due {
            self.output.note(Slip::NoBlankBetweenBlocks);
        }
        Ok(())
    }

    /// Consumes `expected` if it comes next but for blanks, perhaps with the next line after it.
    fn takes_loosely(&mut self, expected: &[u8]) -> bool {
        let (problem, actual) = (self.judge.problem, self.output.text());
        let unquoted = actual.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        if self.judge.ignores.quotes && unquoted == Some(expected) {
            self.output.consume(actual.len());
            self.output.note(Slip::Quotes);
            return true;
        }
        let mut marks = actual.iter().enumerate().filter(|(_, byte)| !is_blank(byte));
        let mut end = 0;
        for wanted in expected.iter().filter(|byte| !is_blank(byte)) {
            match marks.next() {
                Some((at, found)) if found == wanted => end = at + 1,
                _ => return false,
            }
        }
        let (text, rest) = actual.split_at(end);
        let kind = problem.answer.line_kind(self.position);
        let is_label = kind == LineKind::Label;
        // More cells, spaced as the others are, make a row too long, not a lost line end.
        let is_spaced_row = kind == LineKind::Cells && text.iter().any(is_blank);
        if rest.first().is_some_and(|next| !is_label && (!is_blank(next) || is_spaced_row)) {
            return false;
        }
        let slips = [
            (!rest.is_empty()).then_some(Slip::JoinedLines),
            text.first().is_some_and(is_blank).then_some(Slip::LeadingBlanks),
            (text.trim_ascii_start() != expected).then_some(if is_label {
                Slip::LabelSpacing
            } else {
                Slip::Spacing
            }),
        ];
        self.output.consume(end + rest.iter().take_while(|byte| is_blank(byte)).count());
        slips.into_iter().flatten().for_each(|slip| self.output.note(slip));
        true
    }

    fn differ(&mut self, expected: &[u8]) {
        // The wrong line itself was the last to be passed.
        self.above.pop();
        let (actual, is_cut) = self.output.take_text();
        if actual.is_empty() || is_cut {
            self.outcome = Some(Ok(()));
        }
        self.difference = Some(Difference {
            position: self.position,
            output_line: self.output.line,
            expected: expected.to_vec(),
            actual,
            above: std::mem::take(&mut self.above),
            below: Vec::new(),
            input: Vec::new(),
        });
    }

    /// Keeps a line under the wrong one, for the drawing and for telling a prompt.
    fn line_below(&mut self, expected: &[u8]) -> io::Result<()> {
        match &mut self.difference {
            Some(Difference { below, .. }) if below.len() < CONTEXT => {
                self.output.find_text(expected.len())?;
                let has_ended = below.last().is_some_and(|line| line.expected.is_empty());
                let (actual, is_cut) = self.output.take_text();
                let expected = if has_ended { Vec::new() } else { expected.to_vec() };
                below.push(LineBelow { expected, actual });
                self.outcome = is_cut.then_some(Ok(()));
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

impl Comparison for Comparer<'_> {
    fn first_wrong_line(&self) -> Option<Position> {
        self.difference.as_ref().map(|difference| difference.position)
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

/// The lines in `text`, and how many of them are empty.
fn count_lines(text: &[u8]) -> [u64; 2] {
    let Some(after) = text.get(1..) else { return [0, 0] };
    // Sums of one byte vectorise well.
    let empty_lines = |(before, after): (&[u8], &[u8])| {
        let is_empty = |(a, b): (&u8, &u8)| u8::from((*a == b'\n') & (*b == b'\n'));
        u64::from(before.iter().zip(after).map(is_empty).fold(0, u8::wrapping_add))
    };
    let empty: u64 = text.chunks(256).zip(after.chunks(256)).map(empty_lines).sum();
    [memchr_iter(b'\n', text).count() as u64, empty + u64::from(text[0] == b'\n')]
}
