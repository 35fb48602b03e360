//! All that the tools know about each problem. `problem.rs` lists it, and `mines` and `bulls` fill
//! it in. The other files hold what the two have in common.

pub mod answer;
mod bulls;
pub mod bundle;
pub mod generate;
pub mod input;
pub mod inputs;
pub mod judge;
#[cfg(unix)]
pub mod ladder;
mod mines;
pub mod parts;
pub mod test_set;
#[cfg(unix)]
pub mod testing;

use judge::Judge;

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
