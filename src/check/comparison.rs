//! What a comparison found, and the words for it.

use super::Verdict;
use crate::engine::{Count, Excerpt};
use crate::problem::{AnswerLine, Difference, Judge, Leniency, Remark};
use crate::text::{Look, Page, common_length};

#[derive(Clone)]
pub struct Comparison {
    pub judge: &'static Judge,
    /// Each kind of slip, with the place where it is first made.
    pub(super) slips: Vec<(Slip, Spot)>,
    pub difference: Option<Difference>,
    /// The last line of the answer that was compared.
    pub(super) last: AnswerLine,
}

impl Comparison {
    pub fn verdict(&self) -> Verdict {
        if self.difference.is_some() {
            Verdict::WrongAnswer
        } else if self.refused_slips().is_empty() {
            Verdict::Accepted
        } else {
            Verdict::PresentationError
        }
    }

    /// The verdict on the first line, then what is wrong, or how much is right.
    pub fn text(&self, look: Look) -> String {
        let mut page = Page::new(look);
        let remarks = self.remarks(look.colour);
        let verdict = look.verdict(self.verdict(), remarks.is_empty());
        if let [first, others @ ..] = &remarks[..] {
            page.say(format_args!("{verdict}: {first}"));
            page.show(&first.drawing);
            for other in others {
                page.say(format_args!("also: {other}"));
            }
        } else {
            let problem = self.judge.problem;
            let cases = if self.last.line == 0 { 0 } else { problem.case_at(self.last) };
            page.say(format_args!("{verdict}: {}", Count(cases, problem.noun())));
            for note in self.notes() {
                page.say(format_args!("note: {note}"));
            }
        }
        page.into_text()
    }

    /// All that the judge would refuse: the first wrong line, and then each kind of slip.
    pub fn remarks(&self, colour: bool) -> Vec<Remark> {
        let mut remarks = self.refused_slips();
        if let Some(difference) = &self.difference {
            remarks.insert(0, self.describe(difference, colour));
        }
        remarks
    }

    /// The slips that this judge ignores.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let name = self.judge.name;
        let ignored = self.slips_where(|slip| slip.is_ignored(self.judge.ignores));
        ignored
            .into_iter()
            .map(move |slip| format!("{slip}; {name} ignores this, but a stricter judge does not"))
    }

    pub fn refused_slips(&self) -> Vec<Remark> {
        self.slips_where(|slip| !slip.is_ignored(self.judge.ignores))
    }

    /// The first byte that the judge would refuse. `None` if no byte is to blame: the output is right
    /// as far as it goes, or lacks a whole label.
    pub fn first_wrong_byte(&self) -> Option<Spot> {
        let refused = self.slips.iter().filter(|(slip, _)| !slip.is_ignored(self.judge.ignores));
        let slip = refused.map(|&(_, spot)| spot).min();
        let Some(difference) = &self.difference else { return slip };
        let Difference { expected, actual, output_line: line, .. } = difference;
        if actual.is_empty() || difference.lacks_label() {
            return slip.filter(|slip| slip.line < *line);
        }
        let same = common_length(expected, actual);
        let is_by_gap = same > 0 && expected[same..].ends_with(&actual[same..]);
        let column = difference.column + same - usize::from(is_by_gap);
        slip.into_iter().chain([Spot { line: *line, column, is_by_gap }]).min()
    }

    fn slips_where(&self, is_wanted: impl Fn(Slip) -> bool) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for &(slip, Spot { line, .. }) in &self.slips {
            if is_wanted(slip) {
                remarks.push(Remark::at(line, slip.words(self.judge)));
            }
        }
        // Two kinds can have the same words.
        remarks.dedup();
        remarks
    }

    fn describe(&self, difference: &Difference, colour: bool) -> Remark {
        let Difference { expected, actual, .. } = difference;
        let line = difference.output_line;
        let problem = self.judge.problem;
        let place = problem.locate(difference.position);

        if expected.is_empty() {
            let (noun, actual) = (problem.noun(), Excerpt::of(actual));
            return Remark::at(
                line,
                format!("the output runs on after the last {noun}, with {actual}"),
            );
        }
        let stops_in_this_line = self
            .slips
            .iter()
            .any(|(slip, spot)| *slip == Slip::NoFinalLineEnd && spot.line == line);
        if actual.is_empty() || (stops_in_this_line && expected.starts_with(actual)) {
            let (lines, expected) = (Count(line, "line"), Excerpt::of(expected));
            let words =
                format!("the output is cut short at {place}, after {lines}; expected {expected}");
            return Remark { words, output_line: None, drawing: difference.input_lines() };
        }
        problem.describe(difference, colour)
    }
}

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

/// A difference in layout alone, such as a trailing blank. Some judges ignore some.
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
        let noun = judge.problem.noun();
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
