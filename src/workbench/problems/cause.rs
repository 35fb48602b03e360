//! Why a solution fails.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Terminator,
    LineEnds,
    Shape,
    NoMines,
    Neighbours,
    Overlap,
    Edge,
    Sides,
    Digit,
    Bulls,
    Cows,
    LeadingZero,
    Repeats,
    Size,
    CarryOver,
    Layout,
    Memory,
    FileIo,
    OtherJudge,
    Unsteady,
}

impl Cause {
    /// Scripts rely on these names.
    pub fn name(self) -> &'static str {
        match self {
            Cause::Terminator => "terminator",
            Cause::LineEnds => "line-ends",
            Cause::Shape => "shape",
            Cause::NoMines => "no-mines",
            Cause::Neighbours => "neighbours",
            Cause::Overlap => "overlap",
            Cause::Edge => "edge",
            Cause::Sides => "sides",
            Cause::Digit => "digit",
            Cause::Bulls => "bulls",
            Cause::Cows => "cows",
            Cause::LeadingZero => "leading-zero",
            Cause::Repeats => "repeats",
            Cause::Size => "size",
            Cause::CarryOver => "carry-over",
            Cause::Layout => "layout",
            Cause::Memory => "memory",
            Cause::FileIo => "file-io",
            Cause::OtherJudge => "other-judge",
            Cause::Unsteady => "unsteady",
        }
    }
}
