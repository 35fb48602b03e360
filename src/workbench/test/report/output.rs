//! What is wrong with the output of a failing run.

use crate::library::workspace::Workspace;
use crate::solve::errors::Excerpt;
use crate::workbench::check::check;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::difference::Remark;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::shortening::shortened;
use crate::workbench::test::first_wrong::{FirstWrong, first_wrong};
use crate::workbench::test::outcome::Outcome;
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;

/// An output of up to this many lines can be shown whole.
const SHORT: usize = 10;
const COLUMN_WIDTH: usize = 40;

/// The main fault first. Its words are empty where its drawing says it all.
pub fn remarks(
    judge: &'static Judge,
    outcome: &Outcome,
    failure: &Trial,
    colour: bool,
) -> Vec<Remark> {
    let mut remarks = failure.report.remarks(colour);
    let died_in_silence = failure.process.output.is_empty() && !failure.process.ending.is_success();
    if remarks.is_empty() || died_in_silence {
        return Vec::new();
    }
    let mut main = remarks.remove(0);
    if is_better_whole(outcome, failure) {
        // Only a wrong value has a drawing. Here it is wrong for being in another's place, so the
        // words about it go too.
        if !main.drawing.is_empty() {
            main.words.clear();
            main.output_line = None;
        }
        main.drawing = side_by_side(failure);
    } else if failure.is_mislabelled()
        && !failure.has_right_values()
        && let Some(wrong_value) = wrong_value_past_labels(judge, failure, colour)
    {
        remarks.insert(0, main);
        main = wrong_value;
    }
    if failure.verdict == Verdict::PresentationError {
        main.drawing = wrong_line(failure).unwrap_or_default();
    }
    remarks.insert(0, main);
    remarks
}

/// The first wrong line under the right one, in marks that show their spaces.
fn wrong_line(failure: &Trial) -> Option<String> {
    let FirstWrong { expected, actual, .. } = first_wrong(failure)?;
    let is_worth_it = !expected.is_empty() && !actual.is_empty() && expected != actual;
    let [expected, actual] = [expected, actual].map(Excerpt::of);
    is_worth_it.then(|| format!("  expected  {expected}\n  actual    {actual}\n"))
}

/// Whether the output is short, and its first wrong value would mislead.
fn is_better_whole(outcome: &Outcome, failure: &Trial) -> bool {
    let is_short = |text: &[u8]| lines(text).len() <= SHORT;
    let is_endless = failure.verdict == Verdict::EndlessOutput;
    let has_other_lines = failure.printed.len() != failure.expected.len();
    let misleads =
        has_other_lines || outcome.has_cause(&[Cause::Terminator, Cause::LineEnds, Cause::Shape]);
    misleads
        && is_short(&failure.input.answer)
        && (is_endless || is_short(&failure.process.output) || outcome.has_cause(&[Cause::Shape]))
}

/// The first lines of `text`, and one more if there are more.
fn lines(text: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(text);
    text.lines().take(SHORT + 1).map(|line| shortened(line, COLUMN_WIDTH)).collect()
}

fn side_by_side(failure: &Trial) -> String {
    let (expected, mut actual) = (lines(&failure.input.answer), lines(&failure.process.output));
    if actual.is_empty() {
        actual.push("(nothing)".into());
    } else if actual.len() > SHORT {
        actual.truncate(SHORT - 3);
        actual.push("...".into());
    }
    let width = expected.iter().map(String::len).fold("expected".len(), usize::max);
    let line =
        |left: &str, right: &str| format!("  {left:width$}   {right}").trim_end().to_owned() + "\n";
    let mut drawing = line("expected", "actual");
    for index in 0..expected.len().max(actual.len()) {
        let [left, right] =
            [&expected, &actual].map(|lines| lines.get(index).map_or("", String::as_str));
        drawing += &line(left, right);
    }
    drawing
}

/// The first wrong value, as `check` would find it if the labels were right.
fn wrong_value_past_labels(judge: &'static Judge, failure: &Trial, colour: bool) -> Option<Remark> {
    let mut values = failure.actual.iter();
    let mut mended = Vec::new();
    for line in failure.input.answer.split_inclusive(|&byte| byte == b'\n') {
        if judge.problem.testing.values(line).is_empty() {
            mended.extend(line);
        } else if let Some(values) = values.next() {
            mended.extend(values.iter().chain(b"\n"));
        } else {
            break;
        }
    }
    let report =
        check(&mut Workspace::new(), judge, &mut &failure.input.text[..], &mut &mended[..]);
    let remark = report.ok()?.remarks(colour).into_iter().next()?;
    // The number of the output line would be that of the mended output.
    Some(Remark { output_line: None, ..remark })
}
