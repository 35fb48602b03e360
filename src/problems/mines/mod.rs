//! Minesweeper.

mod advice;
mod corners;
mod describe;
mod drawing;
mod explain;
mod generate;
mod judges;
mod ladder;
mod rules;
mod strict;
mod submit;

pub use judges::JUDGES;

use super::case::{Case, Named};
use super::difference::{Difference, Position, Remark, has_words, is_blank};
use super::generator::{Generator, Plan};
use super::ladder::Rung;
use super::problem::Problem;
use super::random::Random;
use super::reply::Values;
use super::strict::{Invalid, Text};
use super::submission::Template;
use crate::api::error::Cause;
use crate::api::mode::Mode;
use crate::runner::Language;
use rules::FieldRules;
use std::io;

impl Problem for FieldRules {
    fn name(&self) -> &'static str {
        "mines"
    }

    fn mode(&self) -> Mode {
        Mode::Mines(self.format)
    }

    fn noun(&self) -> &'static str {
        "field"
    }

    fn most_cases(&self) -> u64 {
        if self.format.many { u64::MAX } else { 1 }
    }

    fn terminator(&self) -> &'static [u8] {
        if self.format.many { b"0 0\n" } else { b"" }
    }

    fn what_to_type(&self) -> &'static str {
        match self.format.many {
            true => "each field as `rows columns` and then its rows, and `0 0` to finish",
            false => "the field as `rows columns` and then its rows",
        }
    }

    fn advice(&self, cause: &Cause) -> Option<String> {
        advice::advice(cause)
    }

    fn read_strictly(&self, text: &mut Text) -> Result<String, Invalid> {
        strict::fields(text, self)
    }

    fn refusal(&self, plan: &Plan) -> Option<&'static str> {
        let is_one_too_many = !self.format.many && plan.cases != 1;
        let refusal =
            is_one_too_many.then_some("takes exactly one field; size it with --rows and --cols");
        plan.length.as_ref().map(|_| "takes no --length").or(refusal)
    }

    fn generate(&self, plan: &Plan, generator: &mut Generator) -> io::Result<()> {
        generate::stream(self, plan, generator)
    }

    fn write_case(&self, case: &Case, text: &mut Vec<u8>) {
        text.extend(format!("{} {}\n", case.len(), case[0].len()).bytes());
        case.iter().for_each(|row| text.extend(row.iter().chain(b"\n")));
    }

    fn read_cases(&self, text: &[u8]) -> Vec<Case> {
        let lines: Vec<Vec<u8>> =
            text.trim_ascii_end().split(|&byte| byte == b'\n').map(Vec::from).collect();
        lines
            .split(|line| line.contains(&b' '))
            .filter(|rows| !rows.is_empty())
            .map(Vec::from)
            .collect()
    }

    fn all_corners(&self) -> Vec<Named> {
        corners::corners(self)
    }

    fn random_case(&self, random: &mut Random, largest: u64) -> Case {
        generate::case(self, random, largest)
    }

    fn plain_symbol(&self) -> u8 {
        self.format.safe
    }

    fn has_labels(&self) -> bool {
        self.format.many
    }

    fn has_cells(&self) -> bool {
        true
    }

    fn locate(&self, position: Position) -> (u64, String) {
        (position.block, explain::place(self.format, position))
    }

    fn is_echo(&self, difference: &Difference) -> bool {
        explain::is_echo(self.format, difference)
    }

    fn explain(&self, difference: &Difference, colour: bool) -> Remark {
        explain::explain(self.format, difference, colour)
    }

    /// A label is whatever ends in a colon, or has letters.
    fn values(&self, output: &[u8]) -> Values {
        let lines = output.split(|byte| b"\r\n".contains(byte));
        let rows = lines
            .filter_map(|line| line.rsplit(|&byte| byte == b':').next())
            .filter(|row| !has_words(row));
        let cells = |row: &[u8]| row.iter().copied().filter(|byte| !is_blank(byte)).collect();
        rows.map(cells).filter(|row: &Vec<u8>| !row.is_empty()).collect()
    }

    fn ladder(&self) -> Vec<Rung> {
        ladder::ladder(self)
    }

    fn plain(&self, language: Language) -> Option<Template> {
        submit::plain(self.format, language)
    }

    fn tuned(&self, language: Language) -> Option<String> {
        submit::tuned(self.format, language)
    }
}
