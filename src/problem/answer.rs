//! Where an output first differs from the answer, and the words for that.

use super::Problem;
use crate::engine::{Escaped, Excerpt};
use crate::text::Lookalike;
use std::collections::BTreeSet;
use std::fmt;

impl Problem {
    pub fn line_kind(self, position: AnswerLine) -> LineKind {
        match self {
            Self::Mines(fields) if fields.row_at(position) == 0 => LineKind::Label,
            Self::Mines(_) => LineKind::Cells,
            Self::Bulls(_) => LineKind::Numbers,
        }
    }

    /// The case that the line answers, from 1.
    pub fn case_at(self, position: AnswerLine) -> u64 {
        match self {
            Self::Mines(_) => position.block,
            Self::Bulls(_) => position.line,
        }
    }

    /// Such as "field 2, row 1".
    pub fn locate(self, position: AnswerLine) -> String {
        let case = format!("{} {}", self.noun(), self.case_at(position));
        match self {
            Self::Mines(fields) if fields.row_at(position) > 0 => {
                format!("{case}, row {}", fields.row_at(position))
            }
            _ => case,
        }
    }

    /// What is wrong with a line that is there but differs.
    pub fn describe(self, difference: &Difference, colour: bool) -> Remark {
        let mistake = match self {
            Self::Mines(fields) if fields.is_echo(difference) => ECHO,
            Self::Bulls(pairs) if pairs.is_echo(difference) => ECHO,
            _ if difference.is_prompt() => "a prompt or other text before the answer",
            Self::Mines(fields) => match fields.wrong_text(difference) {
                Some(mistake) => mistake,
                None => return fields.wrong_cell(difference, colour),
            },
            Self::Bulls(pairs) => return pairs.wrong_hint(difference),
        };
        let (place, both) = (self.locate(difference.position), difference.expected_and_found());
        Remark::at(difference.output_line, format!("{place}: {mistake}: {both}"))
    }
}

const ECHO: &str = "an echo of the input";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Such as `Field #1:`.
    Label,
    /// Symbols side by side, with nothing between them.
    Cells,
    /// Numbers, which a blank may separate.
    Numbers,
}

/// A line of the right answer. Empty lines split an answer into blocks.
#[derive(Clone, Copy)]
pub struct AnswerLine {
    /// From 1.
    pub block: u64,
    /// From 1 within the block, a label included; 0 before its first line.
    pub line: u64,
}

/// The first line that differs in more than whitespace. Lines are without their ends.
#[derive(Clone)]
pub struct Difference {
    pub position: AnswerLine,
    pub output_line: u64,
    /// Where `actual` starts in that line, from 0.
    pub column: usize,
    /// Empty if the output runs on.
    pub expected: Vec<u8>,
    /// Empty if the output is cut short.
    pub actual: Vec<u8>,
    /// The last lines of the block before it, which are right.
    pub above: Vec<Vec<u8>>,
    /// The next lines of the block.
    pub below: Vec<LineBelow>,
    /// The input that the line answers, where the answer does not show it.
    pub input: Vec<InputPart>,
}

#[derive(Clone)]
pub struct LineBelow {
    /// Empty past the end of the block.
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
}

/// A secret or a guess, of which only the start is kept.
#[derive(Clone)]
pub struct InputPart {
    pub name: &'static str,
    pub start: Vec<u8>,
    pub length: usize,
}

/// One thing that is wrong with an output. It displays as one line, without the drawing.
#[derive(Clone, PartialEq)]
pub struct Remark {
    pub words: String,
    pub output_line: Option<u64>,
    /// Whole lines that go under the words.
    pub drawing: String,
}

impl Remark {
    pub fn at(output_line: u64, words: String) -> Remark {
        Remark { words, output_line: Some(output_line), drawing: String::new() }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.output_line {
            Some(line) => write!(out, "{} (output line {line})", self.words),
            None => write!(out, "{}", self.words),
        }
    }
}

impl Difference {
    /// `expected X, found Y`, and the name of a character that only looks right.
    pub fn expected_and_found(&self) -> String {
        let [expected, actual] = [&self.expected, &self.actual].map(|line| Excerpt::of(line));
        let lookalike = Lookalike::at_first_difference(&self.expected, &self.actual);
        let name = lookalike.map(|lookalike| format!("; {lookalike}")).unwrap_or_default();
        format!("expected {expected}, found {actual}{name}")
    }

    /// Whether text that is no part of the answer stands before the right line, or in its place
    /// while the right line follows.
    pub fn is_prompt(&self) -> bool {
        let Difference { expected, actual, below, .. } = self;
        if actual.strip_suffix(expected.as_slice()).is_some_and(has_words) {
            return true;
        }
        let right_line_follows = below.iter().any(|line| line.actual.ends_with(expected));
        // A line that starts as the right one does, such as `Field 1:`, is that line misspelt.
        let starts_alike = actual.starts_with(&expected[..expected.len().min("Field".len())]);
        right_line_follows && (has_words(actual) || has_words(expected)) && !starts_alike
    }

    /// Whether a label is left out, and its first row stands in its place.
    pub fn lacks_label(&self) -> bool {
        let is_next = |next: &LineBelow| next.expected == without_blanks(&self.actual);
        has_words(&self.expected) && self.below.first().is_some_and(is_next) && !self.is_prompt()
    }

    /// A line for each part of the input.
    pub fn input_lines(&self) -> String {
        let mut text = String::new();
        for InputPart { name, start, length } in &self.input {
            text += &format!("  {name:8}  {}", Escaped(start));
            if *length > start.len() {
                text += &format!("... ({length} digits)");
            }
            text.push('\n');
        }
        text
    }
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub fn without_blanks(line: &[u8]) -> Vec<u8> {
    line.iter().copied().filter(|byte| !is_blank(byte)).collect()
}

/// Whether `line` has three different letters. `1A3B` has only two, and a row of `O` for `0` one.
pub fn has_words(line: &[u8]) -> bool {
    let text = String::from_utf8_lossy(line);
    let letters: BTreeSet<char> = text.chars().filter(|symbol| symbol.is_alphabetic()).collect();
    letters.len() > 2
}
