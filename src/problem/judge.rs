//! What a row of the judge table holds.

use super::language::Language;
use super::parts::Problem;
use super::testing::RunRules;

pub struct Judge {
    pub name: &'static str,
    /// The problem's number on its site, which serves as a name too.
    pub number: Option<&'static str>,
    pub title: &'static str,
    /// The statement's format and limits.
    pub problem: &'static Problem,
    pub ignores: Leniency,
    /// The language that `bundle` prints unless another is asked for.
    pub language: Language,
    /// The judge whose submissions serve this one too.
    pub same_submissions_as: Option<&'static Judge>,
    #[cfg(unix)]
    pub running: RunRules,
}

/// What a judge's checker ignores in an output.
#[derive(Clone, Copy)]
pub struct Leniency {
    /// These bytes at the end of any line.
    pub trailing: &'static [u8],
    /// Empty lines, or no line end, at the very end.
    pub ending: bool,
    /// A tab where a space is due.
    pub tabs: bool,
    /// Double quotes around a line.
    pub quotes: bool,
}

impl Leniency {
    pub const NONE: Leniency =
        Leniency { trailing: b"", ending: false, tabs: false, quotes: false };
}
