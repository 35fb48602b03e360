//! What a comparison can find.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
}

/// A difference in whitespace alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    ByteOrderMark,
    Crlf,
    LoneCr,
    TrailingBlanks,
    LeadingBlanks,
    Spacing,
    LabelSpacing,
    JoinedLines,
    NoBlankBetweenFields,
    ExtraBlankLine,
    BlankLineAtEnd,
    NoFinalLineEnd,
}

/// A line of the right answer.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// From 1; 0 where there are no labels.
    pub field: u64,
    /// The row of the field or the number of the pair, from 1; 0 on a label.
    pub row: u64,
}

/// The first line that differs in more than whitespace. Lines are without their ends.
pub struct Difference {
    pub position: Position,
    pub output_line: u64,
    /// `None` if the output runs on.
    pub expected: Option<Vec<u8>>,
    /// `None` if the output is cut short.
    pub actual: Option<Vec<u8>>,
    /// The rows before it, which are right.
    pub above: Vec<Vec<u8>>,
    /// The rows after it, expected and actual.
    pub below: Vec<(Vec<u8>, Vec<u8>)>,
}

pub struct Findings {
    /// Each kind of slip, with the output line where it is first made.
    pub slips: Vec<(Slip, u64)>,
    pub difference: Option<Difference>,
    /// The last line of the right answer that was compared.
    pub last: Position,
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        match (&self.difference, self.slips.is_empty()) {
            (Some(_), _) => Verdict::WrongAnswer,
            (None, false) => Verdict::PresentationError,
            (None, true) => Verdict::Accepted,
        }
    }
}
