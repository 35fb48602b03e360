//! The words for each fault: what was found; what was expected.

use super::excerpt::Excerpt;
use crate::engine::{bulls, mines};
use std::fmt::{self, Formatter};

const HEADER: &str = "a header of two numbers, rows and columns";

/// A number with its noun: `1 cell`, `2 cells`.
pub struct Count(pub u64, pub &'static str);

impl fmt::Display for Count {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

pub fn field(
    out: &mut Formatter,
    fault: mines::Fault,
    found: &Excerpt,
    starts_line: bool,
) -> fmt::Result {
    use mines::Fault::*;
    match fault {
        NotANumber => match found.bytes() {
            [b'-', b'0'..=b'9', ..] => {
                write!(out, "found a negative number, {found}; expected {HEADER}")
            }
            row @ [_, ..] if starts_line && row.iter().all(|byte| b"*.?# ".contains(byte)) => {
                write!(out, "found a row, {found}; expected {HEADER}")
            }
            _ => write!(out, "found {found}, which is not a number; expected {HEADER}"),
        },
        OneNumber => {
            write!(out, "found one number alone; expected {HEADER}, on one line")
        }
        ZeroSide { rows, columns } => write!(
            out,
            "found the header `{rows} {columns}`, zero on one side only; \
             expected two positive numbers, or `0 0` to end the input"
        ),
        TooManyRows => write!(
            out,
            "found a header that is too large; expected at most {} rows, the limit",
            u64::MAX
        ),
        TooManyColumns { limit, .. } => write!(
            out,
            "found a header that is too large; expected at most {limit} columns, the limit"
        ),
        NotACell { format, row, header } => {
            let (mine, safe) = (char::from(format.mine), char::from(format.safe));
            write!(
                out,
                "found {found}; expected a cell, `{mine}` or `{safe}`, in row {} of {}",
                row + 1,
                header.rows
            )
        }
        ShortRow { cells, columns } => {
            write!(
                out,
                "found a row that is too short, of {}; expected {columns}",
                Count(cells as u64, "cell")
            )
        }
        LongRow { columns } => {
            write!(
                out,
                "found a row that is too long, going on with {found}; expected {}",
                Count(columns as u64, "cell")
            )
        }
        CutOff { row, header } => write!(
            out,
            "found the end of input, with the field cut off; expected row {} of {}, with {}",
            row + 1,
            header.rows,
            Count(header.columns as u64, "cell")
        ),
        AfterTheField => write!(
            out,
            "found more after the field; expected the end of input, as this format has one field"
        ),
    }
}

pub fn pair(out: &mut Formatter, fault: bulls::Fault, found: &Excerpt) -> fmt::Result {
    use bulls::Fault::*;
    match fault {
        NotADigit => write!(out, "found {found}; expected a digit"),
        UnclosedQuote { quote } => {
            write!(out, "found {found}; expected a digit or the closing quote, `{quote}`")
        }
        TooLong { limit } => write!(
            out,
            "found an item that is too long; expected at most {limit} digits, the limit"
        ),
        Lengths { secret, guess, .. } => write!(
            out,
            "found a guess of {} for a secret of {secret}; expected the same length",
            Count(guess as u64, "digit"),
        ),
        ThirdItem { .. } => {
            write!(out, "found a third item, {found}; expected the end of the line after the guess")
        }
        AfterGuess => write!(
            out,
            "found a third column, {found}; expected the end of the line after the guess"
        ),
        NoGuess { .. } => out.write_str(
            "found a secret with no guess; expected the guess beside it, or alone on the next line",
        ),
        EmptyCell => out.write_str(
            "found an empty cell beside this item; expected a secret and a guess in each row",
        ),
        EmptyCellAbove => out.write_str(
            "found an empty cell beside this item, as a later row shows; \
             expected a secret and a guess in each row (the hints from here on are of the wrong pairs)",
        ),
        ThirdColumn => out.write_str(
            "found an empty cell, and this item in a third column that the header names; \
             expected a secret and a guess in each row, and no other column",
        ),
        UnusedLabel => out.write_str(
            "found an empty cell beside this item: the label of the other has no digits; \
             expected a secret and a guess in each pair",
        ),
        SameLabel => out.write_str(
            "found two items of a pair with the same label or heading; expected one secret and one guess",
        ),
        List => out.write_str(
            "found a list under one label; expected one secret for each guess, beside it or above it",
        ),
        Across => out.write_str(
            "found a table that runs across, with several items after one label; \
             expected it to run down, with a secret and its guess on each line",
        ),
    }
}
