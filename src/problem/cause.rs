//! Why a solution fails.

use serde::Serialize;
use std::fmt;

/// Why a solution fails. Scripts rely on the names.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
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

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
