//! What a problem needs to find the cause of a failure: further runs of the solution.

use super::case::Case;

/// A cause, and the runs that show it.
pub struct Explanation {
    /// One of the released names in docs/debugging.md.
    pub name: &'static str,
    pub evidence: String,
    /// Where to look.
    pub advice: &'static str,
}

/// The values in an output, without labels and whitespace, line by line.
pub type Values = Vec<Vec<u8>>;

/// Lines that run together are a slip of layout, but a line that ends early is another shape.
pub fn are_right(actual: &Values, expected: &Values) -> bool {
    let mut expected = expected.iter();
    let is_whole_lines = |mut line: &[u8]| {
        while !line.is_empty() {
            line = line.strip_prefix(&expected.next()?[..])?;
        }
        Some(())
    };
    actual.iter().map(|line| &line[..]).try_for_each(is_whole_lines).is_some()
        && expected.next().is_none()
}

pub struct Reply {
    pub expected: Values,
    /// `None` after a crash or a timeout.
    pub actual: Option<Values>,
}

impl Reply {
    pub fn is_right(&self) -> bool {
        self.actual.as_ref().is_some_and(|actual| are_right(actual, &self.expected))
    }
}

/// Runs the solution. Each method returns `None` once time has run out, and nothing is then shown.
pub trait Lab {
    /// Runs it on one input.
    fn ask(&mut self, cases: &[Case]) -> Option<Reply>;
    /// Whether its values are right on all of `cases` that the judge allows, in as few inputs as
    /// may be.
    fn all_right(&mut self, cases: &[Case]) -> Option<bool>;

    /// Whether its values are wrong on one of `cases`, each on its own.
    fn any_wrong(&mut self, cases: &[Case]) -> Option<bool> {
        for case in cases {
            if !self.all_right(std::slice::from_ref(case))? {
                return Some(true);
            }
        }
        Some(false)
    }
}

/// The largest size from `least` to `most` that `is_right`, if `least` is.
pub fn last_right(
    least: usize,
    most: usize,
    mut is_right: impl FnMut(usize) -> Option<bool>,
) -> Option<usize> {
    (least <= most).then_some(())?;
    // Shrinking has often found the very size.
    if is_right(most)? {
        return Some(most);
    }
    is_right(least)?.then_some(())?;
    let (mut right, mut wrong) = (least, most);
    while wrong - right > 1 {
        let middle = right.midpoint(wrong);
        *(if is_right(middle)? { &mut right } else { &mut wrong }) = middle;
    }
    Some(right)
}
