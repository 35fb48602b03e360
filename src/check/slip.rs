//! A slip is a difference in layout alone, such as a trailing blank. Some judges ignore some.

use crate::problem::judge::{Judge, Leniency};

/// A byte of the output under test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// From 1.
    pub line: u64,
    /// From 0.
    pub column: usize,
    /// The byte is right, but something is missing beside it.
    pub is_by_gap: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    ByteOrderMark,
    Crlf,
    LoneCr,
    /// The output ends in a CR.
    FinalCr,
    TrailingSpaces,
    TrailingTabs,
    LeadingBlanks,
    Spacing,
    LabelSpacing,
    TabForSpace,
    Quotes,
    JoinedLines,
    NoBlankBetweenBlocks,
    ExtraBlankLine,
    BlankLineAtEnd,
    NoFinalLineEnd,
}

impl Slip {
    pub fn is_ignored(self, ignores: Leniency) -> bool {
        match self {
            Slip::Crlf | Slip::FinalCr => ignores.trailing.contains(&b'\r'),
            Slip::TrailingSpaces => ignores.trailing.contains(&b' '),
            Slip::TrailingTabs => ignores.trailing.contains(&b'\t'),
            Slip::BlankLineAtEnd | Slip::NoFinalLineEnd => ignores.ending,
            Slip::TabForSpace => ignores.tabs,
            Slip::Quotes => ignores.quotes,
            _ => false,
        }
    }

    pub fn words(self, judge: &Judge) -> String {
        let noun = judge.problem.noun;
        let words: &str = match self {
            Slip::ByteOrderMark => {
                "a byte order mark starts the output, as PowerShell's `>` writes it"
            }
            Slip::Crlf => "lines end in CRLF; expected LF",
            Slip::LoneCr | Slip::FinalCr => "lines end in CR; expected LF",
            Slip::TrailingTabs if Slip::TrailingSpaces.is_ignored(judge.ignores) => {
                "a trailing tab at the end of a line"
            }
            Slip::TrailingSpaces | Slip::TrailingTabs => "trailing blanks at the end of a line",
            Slip::LeadingBlanks => "leading blanks at the start of a line",
            Slip::Spacing => "blanks added or missing inside a line",
            Slip::LabelSpacing => "a misspelt label, with blanks added or missing",
            Slip::TabForSpace => "a tab in place of a space",
            Slip::Quotes => "quotes around an answer",
            Slip::JoinedLines => "a missing line end between two lines",
            Slip::NoBlankBetweenBlocks => &format!("no blank line between {noun}s"),
            Slip::ExtraBlankLine => "an extra blank line",
            Slip::BlankLineAtEnd => &format!("a blank line after the last {noun}"),
            Slip::NoFinalLineEnd => "no final line end; the last line must end in LF",
        };
        words.into()
    }
}
