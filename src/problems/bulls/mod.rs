//! Bulls and Cows.

mod corners;
mod describe;
mod drivers;
mod generate;
mod judges;
mod ladder;
mod recall;
mod rules;
mod strict;
mod submit;

pub use judges::JUDGES;

use super::case::{Case, Named};
use super::difference::{Difference, InputPart, Position, Remark};
use super::generator::{Generator, Plan};
use super::ladder::Rung;
use super::problem::Problem;
use super::random::Random;
use super::reply::Values;
use super::strict::{Invalid, Text};
use super::submission::Template;
use crate::api::error::{Cause, Error};
use crate::api::excerpt::Escaped;
use crate::api::mode::Mode;
use crate::api::workspace::Workspace;
use crate::runner::Language;
use crate::runner::rules::Driver;
use rules::PairRules;
use std::cell::Cell;
use std::io::{self, Read, Write};

impl Problem for PairRules {
    fn name(&self) -> &'static str {
        "bulls"
    }

    fn mode(&self) -> Mode {
        Mode::Bulls(self.format)
    }

    fn noun(&self) -> &'static str {
        "pair"
    }

    fn most_cases(&self) -> u64 {
        self.most_pairs
    }

    fn terminator(&self) -> &'static [u8] {
        if self.format.terminated { b"0 0\n" } else { b"" }
    }

    fn what_to_type(&self) -> &'static str {
        "a secret and a guess on each line, such as `1234 1354`"
    }

    fn advice(&self, cause: &Cause) -> Option<String> {
        let Cause::Pair(_, found) = cause else { return None };
        let is_row =
            !found.bytes().is_empty() && found.bytes().iter().all(|byte| b" *.?#".contains(byte));
        is_row.then(|| "this looks like a Minesweeper field: try `hintstream mines`".into())
    }

    fn read_strictly(&self, text: &mut Text) -> Result<String, Invalid> {
        strict::pairs(text, self)
    }

    fn refusal(&self, plan: &Plan) -> Option<&'static str> {
        let is_too_long =
            self.distinct && plan.length.as_ref().is_some_and(|length| *length.end() > 10);
        let is_foreign = plan.rows.is_some() || plan.columns.is_some() || plan.density.is_some();
        let refusal = is_too_long.then_some("has distinct digits, so --length is at most 10");
        is_foreign.then_some("takes no --rows, --cols or --density").or(refusal)
    }

    fn generate(&self, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
        generate::stream(self, plan, generator)
    }

    fn write_case(&self, case: &Case, text: &mut Vec<u8>) {
        text.extend(case.join(&b' ').iter().chain(b"\n"));
    }

    fn read_cases(&self, text: &[u8]) -> Vec<Case> {
        let lines = text[..text.len() - self.terminator().len()]
            .split(|&byte| byte == b'\n')
            .filter(|line| !line.is_empty());
        lines.map(|line| line.split(|&byte| byte == b' ').map(Vec::from).collect()).collect()
    }

    fn all_corners(&self) -> Vec<Named> {
        corners::corners(self)
    }

    fn random_case(&self, random: &mut Random, largest: u64) -> Case {
        generate::case(self, random, largest)
    }

    fn plain_symbol(&self) -> u8 {
        b'0'
    }

    /// A cow is a digit in two different places, so cutting whole columns cannot remove it alone.
    fn other_cuts(&self, case: &Case) -> Vec<Case> {
        // The candidates grow with the square of the length, and each costs a run.
        let length = if case[0].len() <= 8 { case[0].len() } else { 0 };
        let without = |item: &[u8], at: usize| [&item[..at], &item[at + 1..]].concat();
        let cut =
            |both: usize| vec![without(&case[0], both / length), without(&case[1], both % length)];
        (0..length * length).map(cut).collect()
    }

    fn has_labels(&self) -> bool {
        false
    }

    fn has_cells(&self) -> bool {
        false
    }

    fn locate(&self, position: Position) -> (u64, String) {
        (position.line, format!("pair {}", position.line))
    }

    /// It holds the secret and then the guess, or the secret alone.
    fn is_echo(&self, Difference { actual, input, .. }: &Difference) -> bool {
        let numbers: Vec<&[u8]> = actual
            .split(|byte| !byte.is_ascii_digit())
            .filter(|number| !number.is_empty())
            .collect();
        let is_same = |(number, item): (&&[u8], &InputPart)| {
            number.starts_with(&item.start) && number.len() <= item.length
        };
        // One digit is too easily a count.
        !numbers.is_empty()
            && input.first().is_some_and(|secret| {
                secret.length > 2
                    || (numbers.len() > 1 && actual.contains(&b' ') && self.format.between != b' ')
            })
            && numbers.iter().zip(input).all(is_same)
    }

    fn explain(&self, difference: &Difference, _colour: bool) -> Remark {
        let Difference { position, output_line, expected, actual, .. } = difference;
        let drawing = format!(
            "{}  expected  {}\n  actual    {}\n",
            difference.input_lines(),
            Escaped(expected),
            Escaped(&actual[..actual.len().min(64)]),
        );
        let words = format!("pair {}: {}", position.line, difference.contrast());
        Remark { words, output_line: Some(*output_line), drawing }
    }

    fn solve_and_recall(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        answer: &mut dyn Write,
        wrong: &Cell<Option<Position>>,
    ) -> Result<Vec<InputPart>, Error> {
        recall::solve(self.format, workspace, input, answer, wrong)
    }

    fn driver(&self, language: Language) -> Option<Driver> {
        self.is_called.then(|| drivers::driver(language))
    }

    /// The numbers, each with a mark at its end.
    fn values(&self, output: &[u8]) -> Values {
        let numbers = output
            .split(|&byte| !byte.is_ascii_digit() && byte != b'-')
            .filter(|number| number.iter().any(u8::is_ascii_digit));
        numbers.map(|number| [number, b","].concat()).collect()
    }

    fn ladder(&self) -> Vec<Rung> {
        ladder::ladder(self)
    }

    fn plain(&self, language: Language) -> Option<Template> {
        submit::plain(self, language)
    }

    fn tuned(&self, language: Language) -> Option<String> {
        (language == Language::Rust).then(|| submit::tuned_rust(self).into())
    }
}
