//! An output as its values, whatever text stands around them.

use super::Problem;

/// The values in an output, without labels and whitespace. Each is a row of a grid, or a number of a
/// pair's hint.
pub type Values = Vec<Vec<u8>>;

impl Problem {
    /// All that reads as values in `output`.
    pub fn values(self, output: &[u8]) -> Values {
        match self {
            Self::Mines(fields) => fields.values(output),
            Self::Bulls(pairs) => pairs.values(output),
        }
    }

    /// How many values a row of hints, or the hint for a pair, is.
    pub fn values_in_a_line(self) -> usize {
        if matches!(self, Self::Mines(_)) { 1 } else { 2 }
    }

    /// Of an output that has more values than expected, those that are meant as the answer.
    pub fn answer_among(self, output: &[u8], expected: &Values) -> Option<Values> {
        match self {
            Self::Mines(fields) => fields.answer_among(output, expected),
            Self::Bulls(pairs) => pairs.answer_among(output, expected),
        }
    }

    /// How many lines of `output` could be hints in an answer like `expected`.
    pub fn count_hints(self, output: &[u8], expected: &Values) -> usize {
        match self {
            Self::Mines(fields) => fields.count_hints(output, expected),
            Self::Bulls(pairs) => pairs.count_hints(output),
        }
    }

    /// Whether `line` is written just as the answer's hints are.
    pub fn is_in_form(self, line: &[u8]) -> bool {
        match self {
            Self::Mines(fields) => fields.is_in_form(line),
            Self::Bulls(pairs) => pairs.is_in_form(line),
        }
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
