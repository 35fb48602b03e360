//! All that is known of one solution.

use super::finding::{Finding, Quote};
use super::measures::{Coverage, Peaks};
use super::solution::Trial;
use super::verdict::Verdict;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::judge::Judge;
pub use crate::workbench::runner::built::WarningKind;
use crate::workbench::runner::files::unread::Unread;
use crate::workbench::runner::trouble::{Trouble, is_for_lack_of_room};
use std::fmt;
use std::io;
use std::time::Duration;

/// Why a solution has no verdict. Any advice, which may be for a teacher, is on further lines of the words.
pub enum Untested {
    /// It holds no program that we could build.
    NoSolution(String),
    /// This machine cannot read, build or run it.
    Trouble(Trouble),
}

impl Untested {
    fn words(&self) -> String {
        match self {
            Untested::NoSolution(words) => words.clone(),
            Untested::Trouble(error) => error.to_string(),
        }
    }

    pub fn without_advice(&self) -> String {
        self.words().lines().take(1).collect()
    }
}

impl fmt::Display for Untested {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.words().replace('\n', "; "))
    }
}

impl From<Trouble> for Untested {
    fn from(error: Trouble) -> Untested {
        Untested::Trouble(error)
    }
}

impl From<Unread> for Untested {
    fn from(why: Unread) -> Untested {
        match why {
            Unread::Io(error) if is_for_lack_of_room(&error) => Trouble::FullDisk.into(),
            Unread::Io(_) => Trouble::Io(io::Error::other(why.to_string())).into(),
            _ => Untested::NoSolution(format!("it {why}")),
        }
    }
}

#[derive(Default)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The run that the verdict and the causes are about.
    pub failure: Option<Trial>,
    /// A crash's error, or where a run was when it was stopped.
    pub diagnosis: Option<Finding>,
    /// The calls that led to the place where it was stopped.
    pub callers: Vec<Quote>,
    /// The statement that printed the first wrong byte.
    pub statement: Option<Finding>,
    pub compile_fault: Option<CompileFault>,
    /// Why the judge's compiler would refuse it. The rest is then of what our own has built.
    pub objections: Vec<Finding>,
    /// The first failure of each kind that the search found, on other inputs.
    pub other_failures: Vec<Trial>,
    pub causes: Vec<Explanation>,
    pub warnings: Vec<Warning>,
    /// How it was tested, and other remarks that need no action.
    pub facts: Vec<String>,
    pub notes: Vec<String>,
    /// Something in its output that this judge ignores. It is told only if all else is right.
    pub ignored_slip: Option<String>,
    /// The inputs that were accepted, and those on which the values were right.
    pub passed: u64,
    pub right_values: u64,
    pub coverage: Coverage,
    pub peaks: Peaks,
    /// What the judge adds to its time limit for this language.
    pub extra_time: Duration,
}

impl Outcome {
    pub fn new(verdict: Verdict) -> Outcome {
        Outcome { verdict, ..Outcome::default() }
    }

    /// A better program has greater ones.
    pub fn marks(&self) -> (bool, u64, u64) {
        (self.verdict == Verdict::Accepted, self.passed, self.right_values)
    }

    /// Whatever its runs have shown, the judge would not make one.
    pub fn refuse(&mut self, objection: Finding) {
        self.verdict = Verdict::CompileError;
        self.passed = 0;
        self.objections.push(objection);
    }

    /// The notes, and then what needs no action.
    pub fn all_notes(&self) -> Vec<&str> {
        let slip = self.ignored_slip.iter().filter(|_| self.verdict == Verdict::Accepted);
        self.notes.iter().chain(&self.facts).chain(slip).map(String::as_str).collect()
    }

    /// It fails in more than labels and whitespace.
    pub fn has_wrong_values(&self) -> bool {
        self.failure.as_ref().is_some_and(|run| !run.has_right_values())
    }

    pub fn has_cause(&self, among: &[Cause]) -> bool {
        self.causes.iter().any(|explanation| among.contains(&explanation.cause))
    }
}

/// Why it does not compile here.
pub struct CompileFault {
    pub first: Finding,
    /// All that the compiler said, where that is shown in place of `first`.
    pub messages: Option<String>,
    /// It has a quote if it is about another line.
    pub advice: Option<Finding>,
}

/// A cause, and what the runs showed.
#[derive(Clone)]
pub struct Explanation {
    pub cause: Cause,
    pub evidence: Finding,
    /// Where it is right, and how it is wrong. Each is a sentence.
    pub details: Vec<String>,
    pub advice: String,
    /// The judge that it was written for, if that is another.
    pub right_judge: Option<&'static Judge>,
}

impl Explanation {
    pub fn new(cause: Cause, evidence: impl Into<String>, advice: &str) -> Explanation {
        let evidence = Finding::says(evidence);
        Explanation {
            cause,
            evidence,
            details: Vec::new(),
            advice: advice.into(),
            right_judge: None,
        }
    }
}

pub struct Warning {
    pub kind: WarningKind,
    pub finding: Finding,
    pub advice: Option<&'static str>,
}
