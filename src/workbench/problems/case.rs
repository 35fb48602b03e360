//! An input as its cases, and an output as its values.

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

/// The values in an output, without labels and whitespace. Each is a row of a grid, or a number of a
/// pair's hint.
pub type Values = Vec<Vec<u8>>;

/// What a solution gave for one input, as a ladder sees it.
pub struct Reply<'a> {
    pub cases: &'a [Case],
    pub expected: &'a Values,
    pub actual: &'a Values,
    pub output: &'a [u8],
    /// It ended in time, with exit code 0.
    pub has_finished: bool,
    /// It finished, and at most its whitespace is wrong.
    pub has_right_text: bool,
    /// The output is what a function returned.
    pub is_function: bool,
}

impl Reply<'_> {
    pub fn is_wrong(&self) -> bool {
        !self.has_finished || !are_right(self.actual, self.expected)
    }
}

/// Whether each actual line is one or more whole expected lines, in order. Lines that run together
/// are a slip of layout, but a line that ends early is another shape.
pub fn are_right(actual: &[Vec<u8>], expected: &[Vec<u8>]) -> bool {
    let mut expected = expected.iter();
    for line in actual {
        let mut rest = &line[..];
        while !rest.is_empty() {
            match expected.next().and_then(|wanted| rest.strip_prefix(&wanted[..])) {
                Some(after) => rest = after,
                None => return false,
            }
        }
    }
    expected.next().is_none()
}
