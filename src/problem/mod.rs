//! All that the tools know about each problem. `problem.rs` lists it, and `mines` and `bulls` fill
//! it in. The other files hold what the two have in common.

mod answer;
mod bulls;
pub mod bundle;
mod generate;
mod input;
pub mod inputs;
mod judge;
#[cfg(unix)]
mod ladder;
mod mines;
mod parts;
pub mod test_set;
#[cfg(unix)]
mod testing;

pub use answer::{AnswerLine, Difference, LineBelow, Remark, has_words, is_blank};
pub use generate::{Plan, Random};
pub use input::Invalid;
pub use judge::{BuildRules, Dialect, Driver, JavaClass, Judge, Language, Leniency, Libraries};
pub use ladder::{
    Cause, Control, Edit, Growth, MOST_UNBATCHED, Reply, Rung, RungInputs, Values, are_right,
};
pub use parts::{Comparison, LineKind, Problem};
pub use test_set::{about, files, make_empty_folder, solve, write_new};
pub use testing::Bonus;

/// Every judge. The first is the default, and the first of each problem is that problem's.
pub fn judges() -> impl Iterator<Item = &'static Judge> {
    mines::judges::JUDGES.iter().chain(bulls::judges::JUDGES)
}

pub fn default_judge() -> &'static Judge {
    &mines::judges::JUDGES[0]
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
