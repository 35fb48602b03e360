//! The findings in words.

use super::findings::{Findings, Slip};
use crate::api::excerpt::Excerpt;
use crate::api::wording::Count;
use crate::problems::difference::{Difference, Remark};
use crate::problems::judge::Judge;
use crate::problems::problem::LineKind;
use crate::tools::verdict::Verdict;

#[derive(Clone)]
pub struct Report {
    pub(super) judge: &'static Judge,
    pub(super) findings: Findings,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        if self.findings.difference.is_some() {
            Verdict::WrongAnswer
        } else if self.refused_slips().is_empty() {
            Verdict::Accepted
        } else {
            Verdict::PresentationError
        }
    }

    /// The verdict on the first line, then what is wrong, or how much is right.
    pub fn text(&self, colour: bool) -> String {
        let mut text = format!("{}: ", self.verdict());
        if let [first, others @ ..] = &self.remarks(colour)[..] {
            text += &format!("{first}\n{}", first.drawing);
            text.extend(others.iter().map(|other| format!("also: {other}\n")));
        } else {
            let (problem, last) = (self.judge.problem, self.findings.last);
            let cases = if last.line == 0 { 0 } else { problem.answer.locate(last).case };
            text += &format!("{}\n", Count(cases, problem.noun));
        }
        text.extend(self.notes().map(|note| format!("note: {note}\n")));
        text
    }

    /// All that the judge would refuse: the first wrong line, and then each kind of slip.
    pub fn remarks(&self, colour: bool) -> Vec<Remark> {
        let wrong_line = self.findings.difference.as_ref();
        let wrong_line = wrong_line.map(|difference| self.difference(difference, colour));
        wrong_line.into_iter().chain(self.refused_slips()).collect()
    }

    /// Whether the first difference is in a label.
    pub fn is_mislabelled(&self) -> bool {
        let Some(difference) = &self.findings.difference else { return false };
        let kind = self.judge.problem.answer.line_kind(difference.position);
        kind == LineKind::Label && !difference.actual.is_empty()
    }

    /// The slips that this judge ignores.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let Judge { name, ignores, .. } = *self.judge;
        let ignored = self.slips(|slip| slip.is_ignored(ignores)).into_iter();
        ignored.map(move |slip| {
            format!("{slip}; {name} ignores this, a stricter judge would refuse it")
        })
    }

    pub fn refused_slips(&self) -> Vec<Remark> {
        self.slips(|slip| !slip.is_ignored(self.judge.ignores))
    }

    fn slips(&self, is_wanted: impl Fn(Slip) -> bool) -> Vec<Remark> {
        let wanted = self.findings.slips.iter().filter(|&&(slip, _)| is_wanted(slip));
        let mut remarks: Vec<Remark> =
            wanted.map(|&(slip, line)| Remark::at(line, self.slip(slip))).collect();
        remarks.dedup();
        remarks
    }

    fn slip(&self, slip: Slip) -> String {
        let noun = self.judge.problem.noun;
        match slip {
            Slip::ByteOrderMark => {
                "a byte order mark starts the output, as PowerShell's `>` writes it"
            }
            Slip::Crlf => "lines end in CRLF; expected LF",
            Slip::LoneCr | Slip::FinalCr => "lines end in CR; expected LF",
            Slip::TrailingTabs if self.judge.ignores.trailing.contains(&b' ') => {
                "a trailing tab at the end of a line"
            }
            Slip::TrailingSpaces | Slip::TrailingTabs => "trailing blanks at the end of a line",
            Slip::LeadingBlanks => "leading blanks at the start of a line",
            Slip::Spacing => "blanks added or missing inside a line",
            Slip::LabelSpacing => "a misspelt label, with blanks added or missing",
            Slip::Quotes => "quotes around an answer",
            Slip::JoinedLines => "a missing line end, so that two lines run together",
            Slip::NoBlankBetweenBlocks => return format!("no blank line between {noun}s"),
            Slip::ExtraBlankLine => "an extra blank line",
            Slip::BlankLineAtEnd => return format!("a blank line after the last {noun}"),
            Slip::NoFinalLineEnd => "no final line end; the last line must end in LF",
        }
        .into()
    }

    fn difference(&self, difference: &Difference, colour: bool) -> Remark {
        let Difference { expected, actual, output_line: line, .. } = difference;
        let problem = self.judge.problem;
        let place = problem.answer.locate(difference.position).words;
        let stops_here = self.findings.slips.contains(&(Slip::NoFinalLineEnd, *line));
        if expected.is_empty() {
            let (noun, actual) = (problem.noun, Excerpt::of(actual));
            Remark::at(*line, format!("the output runs on after the last {noun}, with {actual}"))
        } else if actual.is_empty() || (stops_here && expected.starts_with(actual)) {
            let (lines, expected) = (Count(*line, "line"), Excerpt::of(expected));
            let words =
                format!("the output is cut short at {place}, after {lines}; expected {expected}");
            Remark { words, output_line: None, drawing: difference.input_lines() }
        } else if difference.is_prompt() || problem.answer.is_echo(difference) {
            let what = if problem.answer.is_echo(difference) {
                "an echo of the input"
            } else {
                "a prompt or other text before the answer"
            };
            let contrast = difference.expected_and_found();
            Remark::at(
                *line,
                format!("{place}: {what}; a judge takes the answer alone: {contrast}"),
            )
        } else {
            problem.answer.explain(difference, colour)
        }
    }
}
