//! The first byte of an output that the judge would refuse.

use super::solution::Trial;
use crate::workbench::problems::difference::{has_words, is_blank, without_blanks};
use crate::workbench::problems::judge::Leniency;
use crate::workbench::text::common_length;
use memchr::memmem;

pub struct FirstWrong<'a> {
    pub flaw: Flaw,
    /// The offset of the byte that `flaw` speaks of.
    pub at: usize,
    /// The line of the answer, and that of the output, without their ends.
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Text,
    Blank,
    EmptyLine,
    NoTextAfter,
    NoLineEndAfter,
    NoEmptyLineBefore,
}

/// `None` if no byte is to blame: the output is right as far as it goes, or lacks a whole label.
pub fn first_wrong(run: &Trial) -> Option<FirstWrong<'_>> {
    let ignores = run.report.judge.ignores;
    let mut answer = run.input.answer.split(|&byte| byte == b'\n').peekable();
    let mut start = 0;
    for line in run.process.output.split_inclusive(|&byte| byte == b'\n') {
        let actual = without_ignored(line, ignores);
        let (expected, next) = (answer.next().unwrap_or_default(), answer.peek().copied());
        if lacks_label(expected, actual, next, &run.process.output[start..]) {
            return None;
        }
        let flaw = if !passes_for(actual, expected, ignores) {
            Some(flaw_in_line(expected, actual, next.unwrap_or_default()))
        } else if ignores.ending {
            None
        } else if next.is_none() {
            Some((Flaw::EmptyLine, 0))
        } else {
            (!line.ends_with(b"\n")).then(|| (Flaw::NoLineEndAfter, line.len() - 1))
        };
        if let Some((flaw, column)) = flaw {
            return Some(FirstWrong { flaw, at: start + column, expected, actual });
        }
        start += line.len();
    }
    None
}

fn without_ignored(line: &[u8], ignores: Leniency) -> &[u8] {
    let mut line = line.strip_suffix(b"\n").unwrap_or(line);
    while let [start @ .., last] = line
        && ignores.trailing.contains(last)
    {
        line = start;
    }
    line
}

fn passes_for(actual: &[u8], expected: &[u8], ignores: Leniency) -> bool {
    let untabbed = actual.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte });
    actual == expected
        || (ignores.tabs && untabbed.eq(expected.iter().copied()))
        || (ignores.quotes && actual == [b"\"", expected, b"\""].concat())
}

/// `rest` is the output from `actual` on.
fn lacks_label(expected: &[u8], actual: &[u8], next: Option<&[u8]>, rest: &[u8]) -> bool {
    let is_next_line = next.is_some_and(|next| without_blanks(actual) == next);
    has_words(expected) && is_next_line && memmem::find(rest, expected).is_none()
}

/// With its column. `next` is the line of the answer after `expected`.
fn flaw_in_line(expected: &[u8], actual: &[u8], next: &[u8]) -> (Flaw, usize) {
    let same = common_length(expected, actual);
    let (due, found) = (&expected[same..], &actual[same..]);
    let is_next_line = !next.is_empty() && found.starts_with(next);
    if actual.is_empty() {
        (Flaw::EmptyLine, 0)
    } else if expected.is_empty() && is_next_line {
        (Flaw::NoEmptyLineBefore, 0)
    } else if due.is_empty() && is_next_line {
        (Flaw::NoLineEndAfter, same - 1)
    } else if same > 0 && due.ends_with(found) {
        (Flaw::NoTextAfter, same - 1)
    } else if is_blank(&found[0]) {
        (Flaw::Blank, same)
    } else {
        (Flaw::Text, same)
    }
}
