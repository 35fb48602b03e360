//! The hints, and a wrong one in words.

use super::PairRules;
use crate::api::decoding::{self, decoded};
use crate::api::error::Error;
use crate::api::excerpt::Escaped;
use crate::api::workspace::Workspace;
use crate::engine::buffers::Buffers;
use crate::engine::bulls::{PairFormat, Solver};
use crate::engine::simd::Isa;
use crate::workbench::problems::case::Values;
use crate::workbench::problems::difference::{AnswerLine, Difference, InputPart, Remark};
use crate::workbench::problems::problem::{AnswerFormat, Comparison, LineKind, Location};
use std::io::{self, Read};

impl AnswerFormat for PairRules {
    /// A hint does not show its pair, and the input can be read only once. So each time that the solver
    /// has taken a pair or a batch, its hints are compared, while the reader still holds their text.
    fn solve(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        comparison: &mut dyn Comparison,
    ) -> Result<Vec<InputPart>, Error> {
        let mut text = decoded(input, decoding::buffer());
        let mut wrong_pair = Vec::new();
        let mut pairs_before = 0;
        workspace.step_pairs(self.format, &mut text, &mut io::sink(), &mut |solver, lexer| {
            // The hints of this step are all still in the writer's buffer.
            comparison.write_all(lexer.writer.take_waiting())?;
            if let Some(wrong) = comparison.first_wrong_line().filter(|_| wrong_pair.is_empty()) {
                let is_from_parser = solver.batch_bytes == 0;
                wrong_pair = if is_from_parser {
                    last_pair(solver)
                } else {
                    let batch = lexer.reader.behind(solver.batch_bytes);
                    nth_pair(self.format, batch, wrong.line - pairs_before)
                };
            }
            pairs_before = solver.pairs;
            Ok(())
        })?;
        Ok(wrong_pair)
    }

    /// Each number gets a comma, or 1 and 0 would pass for 10 when they run together.
    fn values(&self, output: &[u8]) -> Values {
        let words = output.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
        let numbers = words.filter(|word| word.iter().any(u8::is_ascii_digit));
        numbers.map(|number| [number, b","].concat()).collect()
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

/// Pair `number` of `text`, from 1.
fn nth_pair(format: PairFormat, mut text: &[u8], number: u64) -> Vec<InputPart> {
    let mut buffers = Buffers::new(text.len());
    let mut sink = io::sink();
    let (mut lexer, store) = buffers.open(&mut text, &mut sink);
    // Without vectors, each step is one pair.
    let mut solver = Solver::new(store, Isa::Scalar, format);
    for _ in 0..number {
        if !matches!(solver.step(&mut lexer), Ok(true)) {
            break;
        }
    }
    last_pair(&solver)
}

fn last_pair(solver: &Solver) -> Vec<InputPart> {
    let (length, [secret, guess]) = solver.parser.items.last_pair();
    vec![
        InputPart { name: "secret", start: secret.into(), length },
        InputPart { name: "guess", start: guess.into(), length },
    ]
}
