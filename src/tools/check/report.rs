//! The findings in words.

use super::findings::{Findings, Slip};
use crate::api::excerpt::Excerpt;
use crate::api::wording::Count;
use crate::problems::difference::Difference;
use crate::problems::judge::Judge;
use crate::tools::verdict::Verdict;

pub struct Report {
    pub(super) judge: &'static Judge,
    pub(super) findings: Findings,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match (&self.findings.difference, self.slips(false).next()) {
            (Some(_), _) => Verdict::WrongAnswer,
            (None, Some(_)) => Verdict::PresentationError,
            (None, None) => Verdict::Accepted,
        }
    }

    /// The verdict on the first line, then the details.
    pub fn text(&self, colour: bool) -> String {
        let notes: String = self.notes().map(|note| format!("note: {note}\n")).collect();
        format!("{}: {}{notes}", self.verdict(), self.details(colour))
    }

    /// What is wrong, or how much is right.
    pub fn details(&self, colour: bool) -> String {
        let (problem, last) = (self.judge.problem, self.findings.last);
        let mut slips = self.slips(false).map(|slip| slip + "\n");
        let first = match &self.findings.difference {
            Some(difference) => self.difference(difference, colour),
            None => slips.next().unwrap_or_else(|| {
                let cases = if last.line == 0 { 0 } else { problem.locate(last).0 };
                format!("{}\n", Count(cases, problem.noun()))
            }),
        };
        slips.fold(first, |text, slip| text + "also: " + &slip)
    }

    /// Whether the first difference is in a label.
    pub fn is_mislabelled(&self) -> bool {
        let is_first = |difference: &Difference| {
            difference.position.line == 1 && !difference.actual.is_empty()
        };
        self.judge.problem.has_labels() && self.findings.difference.as_ref().is_some_and(is_first)
    }

    /// The slips that this judge ignores.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let name = self.judge.name;
        self.slips(true).map(move |slip| {
            format!("{slip}; {name} ignores this, a stricter judge would refuse it")
        })
    }

    fn slips(&self, ignored: bool) -> impl Iterator<Item = String> {
        let slips = self.findings.slips.iter();
        let chosen = slips.filter(move |(slip, _)| slip.is_ignored(self.judge.ignores) == ignored);
        let mut words: Vec<(String, u64)> =
            chosen.map(|&(slip, line)| (self.slip(slip), line)).collect();
        words.dedup();
        words.into_iter().map(|(words, line)| format!("{words} (output line {line})"))
    }

    fn slip(&self, slip: Slip) -> String {
        let noun = self.judge.problem.noun();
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

    fn difference(&self, difference: &Difference, colour: bool) -> String {
        let Difference { expected, actual, output_line: line, .. } = difference;
        let problem = self.judge.problem;
        let stops_here = self.findings.slips.contains(&(Slip::NoFinalLineEnd, *line));
        if expected.is_empty() {
            let (noun, actual) = (problem.noun(), Excerpt::of(actual));
            format!(
                "the output runs on after the last {noun}, with {actual} (output line {line})\n"
            )
        } else if actual.is_empty() || (stops_here && expected.starts_with(actual)) {
            format!(
                "the output is cut short at {}, after {}; expected {}\n{}",
                problem.locate(difference.position).1,
                Count(*line, "line"),
                Excerpt::of(expected),
                difference.input_lines()
            )
        } else if difference.is_prompt() || problem.is_echo(difference) {
            let what = if problem.is_echo(difference) {
                "an echo of the input"
            } else {
                "a prompt or other text before the answer"
            };
            format!(
                "{}: {what}; a judge takes the answer alone: {}\n",
                problem.locate(difference.position).1,
                difference.contrast()
            )
        } else {
            problem.explain(difference, colour)
        }
    }
}
