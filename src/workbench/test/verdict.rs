//! What a judge would say of a run.

use crate::workbench::check::OutputVerdict;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    Crash,
    Timeout,
    MemoryLimit,
    EndlessOutput,
    #[default]
    CompileError,
}

impl Verdict {
    /// Whether at most the whitespace is wrong.
    pub fn has_right_text(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::PresentationError)
    }
}

impl From<OutputVerdict> for Verdict {
    fn from(verdict: OutputVerdict) -> Verdict {
        match verdict {
            OutputVerdict::Accepted => Verdict::Accepted,
            OutputVerdict::PresentationError => Verdict::PresentationError,
            OutputVerdict::WrongAnswer => Verdict::WrongAnswer,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Verdict::Accepted => OutputVerdict::Accepted.name(),
            Verdict::PresentationError => OutputVerdict::PresentationError.name(),
            Verdict::WrongAnswer => OutputVerdict::WrongAnswer.name(),
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
            Verdict::MemoryLimit => "memory limit",
            Verdict::EndlessOutput => "endless output",
            Verdict::CompileError => "compile error",
        })
    }
}
