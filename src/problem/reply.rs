//! An output as its values.

use super::case::Case;

/// The values in an output, without labels and whitespace. Each is a row of a grid, or a number of a
/// pair's hint.
pub type Values = Vec<Vec<u8>>;

/// What a solution gave for one input, as a ladder sees it.
pub struct Reply<'a> {
    pub cases: &'a [Case],
    pub expected: &'a [Vec<u8>],
    /// The values that are meant as the answer.
    pub actual: &'a [Vec<u8>],
    /// All that reads as values, extra text too.
    pub printed: &'a [Vec<u8>],
    pub output: &'a [u8],
    /// It ran to its end.
    pub has_finished: bool,
    /// It finished, or crashes after its answer on any input.
    pub has_answered: bool,
    /// It finished, and at most its whitespace is wrong.
    pub has_right_text: bool,
}

impl Reply<'_> {
    pub fn is_wrong(&self) -> bool {
        !self.has_answered || !are_right(self.actual, self.expected)
    }
}

/// Whether all of `wanted` stand among `found`, in order.
pub fn stand_in_order<T: PartialEq>(wanted: &[T], found: &[T]) -> bool {
    let mut found = found.iter();
    wanted.iter().all(|item| found.any(|other| other == item))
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
