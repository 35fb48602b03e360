//! The two problems, and the table of the `judges` that set them. A file here has what the two share,
//! and hands the rest to the file of the same name in `mines` and in `bulls`.

mod answer;
mod bulls;
pub mod bundle;
mod generate;
mod input;
mod judge;
mod judges;
mod ladder;
mod mines;
mod test_set;
mod values;

pub use answer::{
    AnswerLine, Difference, InputPart, LineBelow, LineKind, Remark, has_words, is_blank,
};
pub use bulls::drivers::Driver;
pub use generate::{Plan, Random};
pub use input::Invalid;
pub use judge::{Bonus, Dialect, JavaClass, Judge, Language, Leniency, Libraries, judges_of};
pub use judges::JUDGES;
pub use ladder::{Cause, Control, Edit, Growth, MOST_UNBATCHED, Reply, Rung, RungInputs};
pub use test_set::{corner_input, stress_set, test_set, usual_runs};
pub use values::{Values, are_right};

use crate::engine::{Error, Mode, Workspace};
use bulls::Pairs;
use mines::Fields;

/// A problem, in one judge's format and with that judge's limits.
#[derive(Clone, Copy)]
pub enum Problem {
    Mines(Fields),
    Bulls(Pairs),
}

impl Problem {
    /// The command's word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mines(_) => "mines",
            Self::Bulls(_) => "bulls",
        }
    }

    /// What a case is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Mines(_) => "field",
            Self::Bulls(_) => "pair",
        }
    }

    /// What the engine is told.
    pub fn mode(self) -> Mode {
        match self {
            Self::Mines(fields) => Mode::Mines(fields.format),
            Self::Bulls(pairs) => Mode::Bulls(pairs.format),
        }
    }

    /// The cases that one input may hold.
    pub fn most_cases(self) -> u64 {
        match self {
            Self::Mines(fields) if fields.format.many => u64::MAX,
            Self::Mines(_) => 1,
            Self::Bulls(pairs) => pairs.most_pairs,
        }
    }

    pub fn solve(self, mut input: &[u8]) -> Result<Vec<u8>, Error> {
        let mut answer = Vec::new();
        Workspace::new().solve(self.mode(), &mut input, &mut answer, |_| ()).map(|_| answer)
    }
}

/// One case of an input, as lines of one length: the rows of a field, or a secret and its guess.
pub type Case = Vec<Vec<u8>>;

/// An input that is there for a reason.
#[derive(Clone)]
pub struct NamedInput {
    pub name: String,
    pub cases: Vec<Case>,
}

impl NamedInput {
    pub fn new(name: impl Into<String>, cases: impl Into<Vec<Case>>) -> NamedInput {
        NamedInput { name: name.into(), cases: cases.into() }
    }
}
