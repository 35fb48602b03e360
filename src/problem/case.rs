//! An input as its cases.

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
