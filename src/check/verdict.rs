//! What a judge says of an output, of a run or of a program.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    #[cfg(unix)]
    Crash,
    #[cfg(unix)]
    Timeout,
    #[cfg(unix)]
    MemoryLimit,
    #[cfg(unix)]
    EndlessOutput,
    #[cfg(unix)]
    CompileError,
}

impl Verdict {
    /// Whether at most the whitespace is wrong.
    #[cfg(unix)]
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
            #[cfg(unix)]
            Verdict::Crash => "crash",
            #[cfg(unix)]
            Verdict::Timeout => "timeout",
            #[cfg(unix)]
            Verdict::MemoryLimit => "memory limit",
            #[cfg(unix)]
            Verdict::EndlessOutput => "endless output",
            #[cfg(unix)]
            Verdict::CompileError => "compile error",
        })
    }
}
