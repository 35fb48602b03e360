//! Compares the engine's output, as it is written, with the output under test.

use super::Comparison;
use super::comparison::Slip;
use super::output::Output;
use crate::problem::{AnswerLine, Difference, Judge, LineBelow, LineKind, is_blank};
use crate::text::common_length;
use memchr::{memchr, memchr_iter, memmem, memrchr};
use std::io::{self, Write};

/// Lines kept on each side of a wrong one.
const CONTEXT: usize = 2;

pub struct Comparer<'a> {
    judge: &'static Judge,
    /// A line may stand in quotes.
    allows_quotes: bool,
    output: Output<'a>,
    /// The start of an expected line that the next write will finish.
    partial: Vec<u8>,
    /// The last line compared.
    position: AnswerLine,
    /// The last few lines of its block, itself included.
    above: Vec<Vec<u8>>,
    is_blank_line_due: bool,
    difference: Option<Difference>,
    /// There is nothing more to learn, so the rest of the answer is dropped.
    is_done: bool,
    /// A failure to read the output. It is kept for `finish`, since the engine would report a failed write.
    read_error: Option<io::Error>,
}

impl<'a> Comparer<'a> {
    pub fn new(judge: &'static Judge, allows_quotes: bool, output: Output<'a>) -> Comparer<'a> {
        Comparer {
            judge,
            allows_quotes,
            output,
            partial: Vec::new(),
            position: AnswerLine { block: 1, line: 0 },
            above: Vec::new(),
            is_blank_line_due: false,
            difference: None,
            is_done: false,
            read_error: None,
        }
    }

    pub fn first_wrong_line(&self) -> Option<AnswerLine> {
        self.difference.as_ref().map(|difference| difference.position)
    }

    pub fn finish(mut self) -> io::Result<Comparison> {
        if let Some(error) = self.read_error {
            return Err(error);
        }
        if self.difference.is_some() {
            while !self.is_done {
                self.keep_line_below(b"")?;
            }
        } else {
            self.expect_end()?;
        }
        let Comparer { judge, output, difference, position, .. } = self;
        Ok(Comparison { judge, slips: output.slips, difference, last: position })
    }

    fn expect_end(&mut self) -> io::Result<()> {
        let first_extra = self.output.line + 1;
        let blank_lines = self.output.find_text(0)?;
        if !self.output.text().is_empty() {
            self.keep_difference(b"");
        } else if blank_lines > 0 {
            self.output.note_at(Slip::BlankLineAtEnd, first_extra, 0);
        }
        Ok(())
    }

    /// Takes the next piece of the answer, which may start and end inside a line.
    fn compare_piece(&mut self, mut piece: &[u8]) -> io::Result<()> {
        let Some(first_end) = memchr(b'\n', piece) else {
            self.partial.extend_from_slice(piece);
            return Ok(());
        };
        if !self.partial.is_empty() {
            let mut line = std::mem::take(&mut self.partial);
            line.extend_from_slice(&piece[..first_end]);
            self.compare_line(&line)?;
            // Its memory serves the next one.
            line.clear();
            self.partial = line;
            piece = &piece[first_end + 1..];
        }
        let whole_length = memrchr(b'\n', piece).map_or(0, |end| end + 1);
        let (whole, partial) = piece.split_at(whole_length);
        self.partial.extend_from_slice(partial);
        self.compare_lines(whole)
    }

    /// Compares whole lines: in bulk while they are the same, and one at a time where they are not.
    fn compare_lines(&mut self, mut expected: &[u8]) -> io::Result<()> {
        while !self.is_done {
            if self.difference.is_none() && !self.is_blank_line_due {
                let same = self.output.skip_same(expected)?;
                self.pass_lines(same);
                expected = &expected[same.len()..];
            }
            let Some(end) = memchr(b'\n', expected) else { break };
            self.compare_line(&expected[..end])?;
            expected = &expected[end + 1..];
        }
        Ok(())
    }

    /// Moves the position over lines that both outputs have. Only the last few can end up in a
    /// drawing, so the others are just counted.
    fn pass_lines(&mut self, lines: &[u8]) {
        let kept_from = memchr_iter(b'\n', lines).nth_back(CONTEXT).map_or(0, |end| end + 1);
        let (counted, kept) = lines.split_at(kept_from);
        if !counted.is_empty() {
            self.pass_by_counting(counted);
        }
        for line in kept.split_inclusive(|&byte| byte == b'\n') {
            self.output.line += 1;
            self.pass_line(&line[..line.len() - 1]);
        }
    }

    fn pass_by_counting(&mut self, lines: &[u8]) {
        let count = count_lines(lines);
        let empty_lines = count_empty_lines(lines);
        self.output.line += count;
        self.above.clear();
        if empty_lines == 0 {
            self.position.line += count;
            return;
        }
        // Without two line ends in a row, the one empty line is the first.
        let last_block_start = memmem::rfind(lines, b"\n\n").map_or(1, |at| at + 2);
        self.position.block += empty_lines;
        self.position.line = count_lines(&lines[last_block_start..]);
    }

    fn pass_line(&mut self, line: &[u8]) {
        if line.is_empty() {
            self.position = AnswerLine { block: self.position.block + 1, line: 0 };
            self.above.clear();
            return;
        }
        self.position.line += 1;
        // The oldest line gives its memory to the newest.
        let mut kept = if self.above.len() > CONTEXT { self.above.remove(0) } else { Vec::new() };
        line.clone_into(&mut kept);
        self.above.push(kept);
    }

    fn compare_line(&mut self, expected: &[u8]) -> io::Result<()> {
        if self.difference.is_some() {
            return self.keep_line_below(expected);
        }
        self.pass_line(expected);
        // A blank line is looked for together with the text after it.
        if expected.is_empty() {
            self.is_blank_line_due = true;
            return Ok(());
        }
        let blank_lines_due = u64::from(self.is_blank_line_due);
        self.is_blank_line_due = false;

        let next_line = self.output.line + 1;
        let blank_lines = self.output.find_text(expected.len())?;
        if blank_lines > blank_lines_due && !self.output.text().is_empty() {
            self.output.note_at(Slip::ExtraBlankLine, next_line + blank_lines_due, 0);
        }
        let is_there = self.consume_line(expected);
        if !is_there {
            self.keep_difference(expected);
        } else if blank_lines < blank_lines_due {
            self.output.note_at(Slip::NoBlankBetweenBlocks, self.output.line, 0);
        }
        Ok(())
    }

    /// Consumes `expected` if it comes next but for slips, and returns whether it did.
    fn consume_line(&mut self, expected: &[u8]) -> bool {
        let actual = self.output.text();
        let line = self.output.line;
        let start = self.output.matched;
        if actual == expected {
            self.output.consume(expected.len());
            return true;
        }
        let unquoted = actual.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        if self.allows_quotes && unquoted == Some(expected) {
            self.output.consume(actual.len());
            self.output.note_at(Slip::Quotes, line, start);
            return true;
        }

        let Some(length) = match_but_for_blanks(expected, actual) else { return false };
        let (text, rest) = actual.split_at(length);
        let kind = self.judge.problem.line_kind(self.position);
        let has_rest = !rest.is_empty();
        if has_rest && !could_be_next_line(kind, text, rest) {
            return false;
        }
        let has_leading_blanks = text.first().is_some_and(is_blank);
        let is_spaced_otherwise = text.trim_ascii_start() != expected;
        let spaces_for_tabs = text.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte });
        let has_only_other_blanks = spaces_for_tabs.eq(expected.iter().copied());
        let blanks_after = rest.iter().take_while(|byte| is_blank(byte)).count();
        let first_other = start + common_length(expected, text);

        self.output.consume(length + blanks_after);
        if has_rest {
            self.output.note_at(Slip::JoinedLines, line, start + length);
        }
        if has_leading_blanks {
            self.output.note_at(Slip::LeadingBlanks, line, start);
        }
        if is_spaced_otherwise {
            let slip = match kind {
                _ if has_only_other_blanks => Slip::TabForSpace,
                LineKind::Label => Slip::LabelSpacing,
                _ => Slip::Spacing,
            };
            self.output.note_at(slip, line, first_other);
        }
        true
    }

    fn keep_difference(&mut self, expected: &[u8]) {
        // The wrong line itself was the last to be passed.
        self.above.pop();
        let column = self.output.matched;
        let actual = self.output.take_text();
        // Nothing lies below the end, and the lines after a cut one are out of reach.
        self.is_done = actual.is_empty() || self.output.is_cut;
        self.difference = Some(Difference {
            position: self.position,
            output_line: self.output.line,
            column,
            expected: expected.to_vec(),
            actual,
            above: std::mem::take(&mut self.above),
            below: Vec::new(),
            input: Vec::new(),
        });
    }

    /// Keeps a line under the wrong one, for the drawing and for telling a prompt.
    fn keep_line_below(&mut self, expected: &[u8]) -> io::Result<()> {
        match &mut self.difference {
            Some(Difference { below, .. }) if below.len() < CONTEXT => {
                self.output.find_text(expected.len())?;
                let has_block_ended = below.last().is_some_and(|line| line.expected.is_empty());
                let expected = if has_block_ended { Vec::new() } else { expected.to_vec() };
                below.push(LineBelow { expected, actual: self.output.take_text() });
                self.is_done = self.output.is_cut;
            }
            _ => self.is_done = true,
        }
        Ok(())
    }
}

impl Write for Comparer<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.is_done {
            return Ok(text.len());
        }
        if let Err(error) = self.compare_piece(text) {
            self.read_error = Some(error);
            self.is_done = true;
        }
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The length of the start of `actual` that is `expected`, if blanks count for nothing in either.
fn match_but_for_blanks(expected: &[u8], actual: &[u8]) -> Option<usize> {
    let mut length = 0;
    for wanted in expected.iter().filter(|byte| !is_blank(byte)) {
        length += actual[length..].iter().take_while(|byte| is_blank(byte)).count();
        if actual.get(length) != Some(wanted) {
            return None;
        }
        length += 1;
    }
    Some(length)
}

/// Whether `rest`, which follows the right `text`, shows a lost line end and not a longer line.
fn could_be_next_line(kind: LineKind, text: &[u8], rest: &[u8]) -> bool {
    match kind {
        LineKind::Label => true,
        LineKind::Numbers => is_blank(&rest[0]),
        // More cells, spaced as the others are, make the row too long.
        LineKind::Cells => is_blank(&rest[0]) && !text.iter().any(is_blank),
    }
}

fn count_lines(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}

/// `text` is not empty, and starts a line.
fn count_empty_lines(text: &[u8]) -> u64 {
    let mut count = u64::from(text[0] == b'\n');
    // Each byte is paired with the next. A sum that fits one byte vectorises well.
    for (bytes, next_bytes) in text.chunks(128).zip(text[1..].chunks(128)) {
        let are_line_ends =
            |(&byte, &next): (&u8, &u8)| u8::from((byte == b'\n') & (next == b'\n'));
        count +=
            u64::from(bytes.iter().zip(next_bytes).map(are_line_ends).fold(0, u8::wrapping_add));
    }
    count
}
