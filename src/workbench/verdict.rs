//! What a judge would say.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    Crash,
    Timeout,
    EndlessOutput,
    CompileError,
}

impl Verdict {
    /// Whether at most the whitespace is wrong.
    pub fn has_right_text(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::PresentationError)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Verdict::Accepted => "accepted",
            Verdict::PresentationError => "presentation error",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
            Verdict::EndlessOutput => "endless output",
            Verdict::CompileError => "compile error",
        })
    }
}
