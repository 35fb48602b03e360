//! The hints, and a wrong one in words.

use super::PairRules;
use crate::engine::workspace::Workspace;
use crate::fast::bulls::FastPairs;
use crate::fast::simd::Isa;
use crate::problem::answer::InputPart;
use crate::problem::parts::{AnswerFormat, Location};
use crate::problem::{AnswerLine, Comparison, Difference, LineKind, Remark};
use crate::solve::bulls::items::Items;
use crate::solve::bulls::layout::Layout;
use crate::solve::bulls::{self, Step, parse};
use crate::solve::errors::Error;
use crate::solve::errors::excerpt::Escaped;
use crate::solve::stream::Buffers;
use crate::solve::text::decoding::{self, decoded};
use std::cell::RefCell;
use std::io::{self, Read, Write};

/// Digits of an item that are kept, to be shown beside a wrong hint.
const KEPT: usize = 100;

impl AnswerFormat for PairRules {
    /// A hint does not show its pair, and the input can be read only once. So each time that the solver
    /// has taken a pair or a batch, its hints are compared, while the reader still holds their text.
    fn solve(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        comparison: &mut dyn Comparison,
    ) -> Result<Vec<InputPart>, Error> {
        let (format, isa) = (self.format, workspace.isa);
        let comparison = RefCell::new(comparison);
        let mut fast = FastPairs::new(isa, format);
        let mut wrong_pair = Vec::new();
        let mut pairs = 0;
        let mut after_pair = |digits: [&[u8]; 2], step: &mut Step| {
            let batch = fast.take(step);
            step.writer.flush();
            // The number of the parser's pair.
            let parsed = pairs + 1;
            pairs = parsed + batch.pairs as u64;
            let wrong = comparison.borrow().first_wrong_line();
            if let Some(wrong) = wrong.filter(|_| wrong_pair.is_empty()) {
                wrong_pair = if wrong.line <= parsed {
                    parts(digits)
                } else {
                    let (buffer, unread) = step.reader.with_margins();
                    let text = &buffer[unread.start - batch.read..unread.start];
                    parse_again(text, step.layout, isa, wrong.line - parsed).unwrap_or_default()
                };
            }
        };
        let mut text = decoded(input, decoding::buffer());
        workspace.buffers.run(&mut text, &mut SharedComparison(&comparison), |stream| {
            bulls::solve(stream, format, isa, &mut after_pair)
        })?;
        Ok(wrong_pair)
    }

    fn line_kind(&self, _position: AnswerLine) -> LineKind {
        LineKind::Numbers
    }

    fn locate(&self, position: AnswerLine) -> Location {
        Location { case: position.line, words: format!("pair {}", position.line) }
    }

    /// The line holds the secret and then the guess, or the secret alone.
    fn is_echo(&self, difference: &Difference) -> bool {
        let Difference { actual, input, .. } = difference;
        let Some(secret) = input.first() else { return false };
        let words = actual.split(|byte| !byte.is_ascii_digit());
        let numbers: Vec<&[u8]> = words.filter(|word| !word.is_empty()).collect();
        let repeats_the_items = numbers
            .iter()
            .zip(input)
            .all(|(number, item)| number.starts_with(&item.start) && number.len() <= item.length);
        // An item of one or two digits may as well be a count, unless a space gives it away.
        let has_a_stray_space =
            numbers.len() > 1 && actual.contains(&b' ') && self.format.between != b' ';
        !numbers.is_empty() && repeats_the_items && (secret.length > 2 || has_a_stray_space)
    }

    fn describe(&self, difference: &Difference, _colour: bool) -> Remark {
        let Difference { position, output_line, expected, actual, .. } = difference;
        let drawing = format!(
            "{}  expected  {}\n  actual    {}\n",
            difference.input_lines(),
            Escaped(expected),
            Escaped(&actual[..actual.len().min(64)]),
        );
        let words = format!("pair {}: {}", position.line, difference.expected_and_found());
        Remark { words, output_line: Some(*output_line), drawing }
    }
}

/// The solver writes to it, while each step asks what it has found.
struct SharedComparison<'a, 'b>(&'a RefCell<&'b mut dyn Comparison>);

impl Write for SharedComparison<'_, '_> {
    fn write(&mut self, hints: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(hints)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Pair `number`, from 1, of the `text` of a batch. It is empty if the batch has fewer.
fn parse_again(
    mut text: &[u8],
    mut layout: Layout,
    isa: Isa,
    number: u64,
) -> Result<Vec<InputPart>, Error> {
    Buffers::new(text.len()).run(&mut text, &mut io::sink(), |stream| {
        let mut items = Items::new(stream.held, stream.widest, false, isa);
        for _ in 0..number {
            if parse::pair(&mut stream.lexer, &mut items, &mut layout)?.is_none() {
                return Ok(Vec::new());
            }
        }
        Ok(parts(items.digits()))
    })
}

fn parts([secret, guess]: [&[u8]; 2]) -> Vec<InputPart> {
    let part = |name: &'static str, digits: &[u8]| InputPart {
        name,
        start: digits[..digits.len().min(KEPT)].into(),
        length: digits.len(),
    };
    vec![part("secret", secret), part("guess", guess)]
}
