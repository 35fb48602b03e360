//! What the tools know of a problem: a few facts, and five small parts.

use super::answer::InputPart;
use super::bundle::Template;
use super::generate::Generator;
use super::input::Text;
use super::testing::Testing;
use super::{AnswerLine, Case, Difference, Invalid, Language, NamedInput, Plan, Random, Remark};
use crate::engine::workspace::{Mode, Workspace};
use crate::solve::errors::Error;
use std::io::{self, Read, Write};

/// A problem, in one judge's format and with that judge's limits.
pub struct Problem {
    /// `mines` or `bulls`.
    pub name: &'static str,
    /// What the engine is told: the problem, with this judge's format.
    pub mode: Mode,
    /// What a case is called.
    pub noun: &'static str,
    /// The cases that one input may hold.
    pub most_cases: u64,
    /// What follows the last case.
    pub terminator: &'static [u8],
    /// Said to a person who is about to type an input.
    pub what_to_type: &'static str,

    pub input: &'static dyn InputFormat,
    pub answer: &'static dyn AnswerFormat,
    pub case_maker: &'static dyn CaseMaker,
    pub submissions: &'static dyn Submissions,
    #[cfg(unix)]
    pub testing: &'static dyn Testing,
}

/// An input as the statement gives it. Each problem's is in its `input.rs`.
pub trait InputFormat: Sync {
    /// Reads an input as the problem setter would, and returns a line of counts.
    fn read_strictly(&self, text: &mut Text) -> Result<String, Invalid>;
    fn write_case(&self, case: &Case, text: &mut Vec<u8>);
}

/// The right output, and the words for a wrong one. Each problem's is in its `answer.rs`.
pub trait AnswerFormat: Sync {
    /// Writes the answer to `input` into `comparison`. Returns the input of the first wrong line,
    /// where the answer does not show it.
    fn solve(
        &self,
        workspace: &mut Workspace,
        input: &mut dyn Read,
        comparison: &mut dyn Comparison,
    ) -> Result<Vec<InputPart>, Error>;
    fn line_kind(&self, position: AnswerLine) -> LineKind;
    fn locate(&self, position: AnswerLine) -> Location;
    /// Whether the wrong line repeats the input.
    fn is_echo(&self, difference: &Difference) -> bool;
    /// What is wrong with a line that is there but differs.
    fn describe(&self, difference: &Difference, colour: bool) -> Remark;
}

/// Takes the answer as it is written, and compares it with an output.
pub trait Comparison: Write {
    fn first_wrong_line(&self) -> Option<AnswerLine>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Such as `Field #1:`.
    Label,
    /// Symbols side by side, with nothing between them.
    Cells,
    /// Numbers, which a blank may separate.
    Numbers,
}

pub struct Location {
    /// The case that the line answers, from 1.
    pub case: u64,
    /// Such as "field 2, row 1".
    pub words: String,
}

/// Makes the cases of inputs. Each problem's is in its `generate.rs`.
pub trait CaseMaker: Sync {
    /// Why `gen` cannot follow `plan`, if it cannot, in words that follow the judge's name.
    fn refusal(&self, plan: &Plan) -> Option<&'static str>;
    fn generate(&self, plan: &Plan, generator: &mut Generator) -> io::Result<()>;
    /// No side is longer than `largest`, if the judge allows that.
    fn random_case(&self, random: &mut Random, largest: u64) -> Case;
    /// The inputs that break solutions, the small ones first. Some may be beyond this judge.
    fn all_corners(&self) -> Vec<NamedInput>;
}

/// The programs that `bundle` prints. Each problem's is in its `submit.rs`.
pub trait Submissions: Sync {
    /// The short one, to read.
    fn plain(&self, language: Language) -> Option<Template>;
    /// The one that is built for speed and for untidy input.
    fn tuned(&self, language: Language) -> Option<String>;
}

impl Problem {
    /// The input that holds `cases`.
    pub fn render(&self, cases: &[Case]) -> Vec<u8> {
        let mut text = Vec::new();
        for case in cases {
            self.input.write_case(case, &mut text);
        }
        text.extend(self.terminator);
        text
    }

    /// Returns a line of counts, or the first violation of the statement.
    pub fn validate(&self, input: &mut dyn Read) -> Result<String, Invalid> {
        let mut text = Text::new(input)?;
        let counts = self.input.read_strictly(&mut text)?;
        if text.next.is_some() {
            return text.unexpected("the end of input");
        }
        Ok(counts)
    }

    pub fn allows(&self, cases: &[Case]) -> bool {
        self.validate(&mut self.render(cases).as_slice()).is_ok()
    }

    /// The smallest that the judge allows.
    #[cfg(unix)]
    pub fn simplest_case(&self) -> Case {
        self.corners().swap_remove(0).cases.swap_remove(0)
    }

    /// The corner cases that the judge allows, the small ones first.
    pub fn corners(&self) -> Vec<NamedInput> {
        let mut corners = self.case_maker.all_corners();
        corners.retain(|corner| self.allows(&corner.cases));
        corners
    }
}
