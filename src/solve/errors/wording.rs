//! The words for each fault: what was found; what was expected.

use super::excerpt::Excerpt;
use super::fault::Fault::{self, *};
use std::fmt::{self, Formatter};

const HEADER: &str = "a header of two numbers, rows and columns";
const NAMES: &str = "a CSV header that names the columns `secret` and `guess`";

/// A number with its noun: `1 cell`, `2 cells`.
pub struct Count(pub u64, pub &'static str);

impl fmt::Display for Count {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

pub fn write(out: &mut Formatter, fault: Fault, text: &Excerpt, starts_line: bool) -> fmt::Result {
    let cells = |count: usize| Count(count as u64, "cell");
    match fault {
        NotANumber => match text.bytes() {
            [b'-', b'0'..=b'9', ..] => {
                write!(out, "found a negative number, {text}; expected {HEADER}")
            }
            row @ [_, ..] if starts_line && row.iter().all(|byte| b"*.?# ".contains(byte)) => {
                write!(out, "found a row, {text}; expected {HEADER}")
            }
            _ => write!(out, "found {text}, which is not a number; expected {HEADER}"),
        },
        OneNumber => write!(out, "found one number alone; expected {HEADER}, on one line"),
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
        NotACell { mine, safe, row, rows } => write!(
            out,
            "found {text}; expected a cell, `{}` or `{}`, in row {row} of {rows}",
            mine as char, safe as char
        ),
        ShortRow { cells: count, columns } => {
            write!(out, "found a row that is too short, of {}; expected {columns}", cells(count))
        }
        LongRow { columns } => write!(
            out,
            "found a row that is too long, going on with {text}; expected {}",
            cells(columns)
        ),
        CutOff { row, rows, columns } => write!(
            out,
            "found the end of input, with the field cut off; \
             expected row {row} of {rows}, with {}",
            cells(columns)
        ),
        AfterTheField => out.write_str(
            "found more after the field; expected the end of input, as this format has one field",
        ),

        NotADigit => write!(out, "found {text}; expected a digit"),
        UnclosedQuote { quote } => {
            write!(out, "found {text}; expected a digit or the closing quote, `{quote}`")
        }
        TooLong { limit } => write!(
            out,
            "found an item that is too long; expected at most {limit} digits, the limit"
        ),
        // Either item may come first, so these do not say which is the secret.
        Lengths { secret, guess } => write!(
            out,
            "found a pair with items of {secret} and {guess} digits; expected the same length"
        ),
        HalfAPair => out.write_str(
            "found only one item of a pair; \
             expected the other beside it, as in rows, or alone on the next line, as in a column",
        ),
        ThirdItem => {
            write!(out, "found a third item, {text}; expected the end of the line, or {NAMES}")
        }
        AfterPair => {
            write!(out, "found {text} after the pair; expected the end of the line, or {NAMES}")
        }
        SameLabel => out.write_str(
            "found two items of a pair with the same label; expected one secret and one guess",
        ),
        NoItem => out
            .write_str("found a label with no item; expected digits after it, or on the next line"),

        ColumnInRows => out.write_str(
            "found one item on this line, as in a column; \
             expected two, since the header or the first pair chose rows",
        ),
        RowInColumn => out.write_str(
            "found two items on this line, as in rows; \
             expected one, since the first pair chose a column",
        ),
        NoLabel => out.write_str(
            "found an item without a label; \
             expected labelled items throughout, since the first one is labelled",
        ),
        StrayLabel => out.write_str(
            "found a labelled item; \
             expected items without labels throughout, since the first one has none",
        ),
        EmptyCell => {
            out.write_str("found an empty cell; expected a secret and a guess in each row")
        }
        SeparatorInColumn => out.write_str(
            "found an empty cell beside this item; \
             expected rows of two items, or a column with no commas, semicolons or tabs",
        ),
        UnnamedColumns => write!(
            out,
            "found a header of three or more columns, {text}; \
             expected it to name the two to read `secret` and `guess`, once each, \
             with one kind of ASCII separator"
        ),
        SurplusCell => write!(
            out,
            "found more cells than the header has, going on with {text}; \
             expected the end of the line, and quotes around a cell that holds a separator"
        ),
        LostCell => out.write_str(
            "found fewer cells than the header has, and another two that could be the pair; \
             expected a cell for each column",
        ),
        UnclosedCell => out.write_str(
            "found a quote that is never closed, or not at the end of a cell; \
             expected a closing `\"` and then a separator or a line end",
        ),
    }
}
