//! What can be wrong with an input. `wording.rs` says what each fault means.

/// Rows count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    // In a field.
    NotANumber,
    OneNumber,
    ZeroSide { rows: u64, columns: u64 },
    TooManyRows,
    TooManyColumns { rows: u64, limit: usize },
    NotACell { mine: u8, safe: u8, row: u64, rows: u64 },
    ShortRow { cells: usize, columns: usize },
    LongRow { columns: usize },
    CutOff { row: u64, rows: u64, columns: usize },
    AfterTheField,

    // In a pair.
    NotADigit,
    UnclosedQuote { quote: char },
    TooLong { limit: usize },
    Lengths { secret: usize, guess: usize },
    HalfAPair,
    ThirdItem,
    AfterPair,
    SameLabel,
    NoItem,

    // In the layout of pairs.
    ColumnInRows,
    RowInColumn,
    NoLabel,
    StrayLabel,
    EmptyCell,
    SeparatorInColumn,
    UnnamedColumns,
    SurplusCell,
    LostCell,
    UnclosedCell,
}

/// The kinds of [`Error`](super::Error). All but `Read` and `Write` are malformed input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read.
    Read,
    /// The output could not be written.
    Write,
    /// A field's header is not two positive numbers, or a table's does not name the pair's columns.
    Header,
    /// A header or an item is beyond the limits.
    TooLarge,
    /// A character is not a cell, or not a digit.
    Character,
    /// A row differs in length from its header, or a guess from its secret.
    Length,
    /// A field lacks rows, or a pair lacks an item or a label.
    Incomplete,
    /// Something follows what was already complete.
    Surplus,
}

impl Fault {
    pub fn kind(self) -> ErrorKind {
        use Fault::*;
        match self {
            NotANumber | OneNumber | ZeroSide { .. } | UnnamedColumns => ErrorKind::Header,
            TooManyRows | TooManyColumns { .. } | TooLong { .. } => ErrorKind::TooLarge,
            NotACell { .. } | NotADigit | AfterPair => ErrorKind::Character,
            UnclosedQuote { .. } | UnclosedCell => ErrorKind::Character,
            ShortRow { .. } | LongRow { .. } | Lengths { .. } => ErrorKind::Length,
            CutOff { .. } | HalfAPair | SameLabel | NoItem | LostCell => ErrorKind::Incomplete,
            ColumnInRows | NoLabel | EmptyCell | SeparatorInColumn => ErrorKind::Incomplete,
            AfterTheField | ThirdItem | SurplusCell => ErrorKind::Surplus,
            RowInColumn | StrayLabel => ErrorKind::Surplus,
        }
    }
}
