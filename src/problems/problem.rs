//! What the tools may ask of a problem.

use super::case::{Case, Named};
use super::difference::{Difference, InputPart, Position, Remark};
use super::generator::{Generator, Plan};
use super::ladder::Rung;
use super::random::Random;
use super::reply::Values;
use super::strict::{Invalid, Text};
use super::submission::Template;
use crate::api::error::{Cause, Error};
use crate::api::mode::Mode;
use crate::api::workspace::Workspace;
use crate::runner::Language;
use crate::runner::rules::Driver;
use std::cell::Cell;
use std::io::{self, Read, Write};

/// A problem, in one judge's format and with that judge's limits.
pub trait Problem: Sync {
    /// The MODE of the command line.
    fn name(&self) -> &'static str;
    fn mode(&self) -> Mode;
    /// What a case is called.
    fn noun(&self) -> &'static str;
    /// The cases that one input may hold.
    fn most_cases(&self) -> u64;
    /// What follows the last case.
    fn terminator(&self) -> &'static [u8];
    fn what_to_type(&self) -> &'static str;
    /// The command that may suit a malformed input better.
    fn advice(&self, cause: &Cause) -> Option<String>;

    /// Reads an input as the problem setter would, and returns a line of counts.
    fn read_strictly(&self, text: &mut Text) -> Result<String, Invalid>;
    /// Why `gen` cannot follow `plan`, if it cannot, in words that follow the judge's name.
    fn refusal(&self, plan: &Plan) -> Option<&'static str>;
    fn generate(&self, plan: &Plan, generator: &mut Generator) -> io::Result<()>;

    fn write_case(&self, case: &Case, text: &mut Vec<u8>);
    /// The cases of an input that follows the statement.
    fn read_cases(&self, text: &[u8]) -> Vec<Case>;
    /// The inputs that break solutions, the small ones first. Some may be beyond this judge.
    fn all_corners(&self) -> Vec<Named>;
    /// No side is longer than `largest`, if the judge allows that.
    fn random_case(&self, random: &mut Random, largest: u64) -> Case;
    /// The symbol that shrinking puts in place of others.
    fn plain_symbol(&self) -> u8;
    /// Smaller cases that cutting whole lines and columns does not reach.
    fn other_cuts(&self, _case: &Case) -> Vec<Case> {
        Vec::new()
    }

    /// Whether each block of the answer starts with a label.
    fn has_labels(&self) -> bool;
    /// Whether blanks between symbols would be a way to space a line, not to separate values.
    fn has_cells(&self) -> bool;
    /// The number of the case that `position` answers, and the place in words.
    fn locate(&self, position: Position) -> (u64, String);
    /// Whether the wrong line repeats the input.
    fn is_echo(&self, difference: &Difference) -> bool;
    /// What is wrong with a line that is there but differs.
    fn explain(&self, difference: &Difference, colour: bool) -> Remark;
    /// Solves `input` into `answer`, whose reader sets `wrong` on seeing a difference. Returns the
    /// input of that line, if `explain` needs it.
    fn solve_and_recall(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        answer: &mut dyn Write,
        _wrong: &Cell<Option<Position>>,
    ) -> Result<Vec<InputPart>, Error> {
        workspace.solve(self.mode(), input, answer).map(|_| Vec::new())
    }

    /// What the judge supplies around a solution, if it calls a function.
    fn driver(&self, _language: Language) -> Option<Driver> {
        None
    }
    fn values(&self, output: &[u8]) -> Values;
    fn ladder(&self) -> Vec<Rung>;

    fn plain(&self, language: Language) -> Option<Template>;
    /// The submission that is built for speed and for untidy input.
    fn tuned(&self, language: Language) -> Option<String>;
}

impl dyn Problem + '_ {
    /// The input that holds `cases`.
    pub fn render(&self, cases: &[Case]) -> Vec<u8> {
        let mut text = Vec::new();
        cases.iter().for_each(|case| self.write_case(case, &mut text));
        text.extend(self.terminator());
        text
    }

    /// Returns a line of counts, or the first violation of the statement.
    pub fn validate(&self, input: &mut dyn Read) -> Result<String, Invalid> {
        let mut text = Text::new(input)?;
        let counts = self.read_strictly(&mut text)?;
        if text.next.is_some() { text.unexpected("the end of input") } else { Ok(counts) }
    }

    pub fn allows(&self, cases: &[Case]) -> bool {
        self.validate(&mut &self.render(cases)[..]).is_ok()
    }

    /// The smallest case that the judge allows.
    pub fn simplest_case(&self) -> Case {
        self.corners().swap_remove(0).cases.remove(0)
    }

    pub fn corners(&self) -> Vec<Named> {
        let mut corners = self.all_corners();
        corners.retain(|corner| self.allows(&corner.cases));
        corners
    }
}
