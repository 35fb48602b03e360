//! What can be wrong with a pair.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotADigit,
    UnclosedQuote { quote: char },
    TooLong { limit: usize },
    Lengths { secret: usize, guess: usize, is_split: bool },
    // The first item may be the row's number if it is shorter than the second, or if the header
    // puts it in another column.
    ThirdItem { may_follow_index: bool, second_length: usize },
    AfterGuess,
    // A lone item, and then a pair or the end of input.
    NoGuess { before_pair: bool },

    // The rules in `table.rs` say what each of these refuses.
    EmptyCell,
    EmptyCellAbove,
    ThirdColumn,
    UnusedLabel,
    SameLabel,
    List,
    Across,
}
