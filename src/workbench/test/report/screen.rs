//! One solution's outcome, on one screen.

use super::output;
use crate::solve::errors::wording::Count;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::difference::Remark;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::run::Ending;
use crate::workbench::runner::shortening::shortened;
use crate::workbench::test::measures::Coverage;
use crate::workbench::test::outcome::{Explanation, Finding, Outcome, Quote, Warning, WarningKind};
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;

const WIDTH: usize = 110;

pub struct Style<'a> {
    pub judge: &'static Judge,
    pub names_judge: bool,
    pub colour: bool,
    /// The time limit in words.
    pub limit: &'a str,
    /// An input with more lines, or longer ones, is cut short.
    pub input_lines: usize,
    pub input_width: usize,
    /// The command that writes the whole input, or where it is saved.
    pub whole_input: &'a str,
}

/// The report on a solution that passed all of its `inputs`.
pub fn success(outcome: &Outcome, style: &Style, inputs: u64) -> String {
    let slowest = outcome.peaks.time.as_secs_f64();
    let memory = outcome.peaks.mebibytes();
    let judge =
        if style.names_judge { format!(" for {}", style.judge.name) } else { String::new() };
    format!(
        "accepted: {}{judge}; slowest {slowest:.2} s of {}, peak memory {memory:.1} MiB\n{}",
        Count(inputs, "input"),
        style.limit,
        remarks(outcome)
    )
}

/// The report on a solution that failed, in paragraphs.
pub fn failure(outcome: &Outcome, style: &Style) -> String {
    let mut paragraphs = Vec::new();
    if outcome.verdict == Verdict::CompileError {
        paragraphs.push(format!("{}\n", outcome.verdict));
        paragraphs.push(outcome.objections.iter().map(finding).collect());
        paragraphs.push(indented(&outcome.compiler_errors, 14, 0));
    }
    let apart = if outcome.objections.is_empty() { "" } else { "apart from that: " };
    if let Some(failure) = &outcome.failure {
        paragraphs.push(format!("{apart}{}", headline(failure, style)));
        paragraphs.push(input(failure, style));
        paragraphs.push(what_it_did(outcome, failure, style) + &how_often_right(outcome));
    } else if outcome.right_values > 0 {
        let inputs = Count(outcome.right_values, "input");
        paragraphs.push(format!("{apart}its answers are right, on {inputs}\n"));
    }
    let (compilers, others): (Vec<&Warning>, Vec<&Warning>) =
        outcome.warnings.iter().partition(|warning| warning.kind == WarningKind::Compiler);
    let causes = outcome.causes.iter().map(cause);
    paragraphs.push(compilers.into_iter().map(warning).chain(causes).collect());
    paragraphs.push(others.into_iter().map(warning).chain(notes(outcome)).collect());
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

/// The warnings and notes on a solution that passed.
pub fn remarks(outcome: &Outcome) -> String {
    outcome.warnings.iter().map(warning).chain(notes(outcome)).collect()
}

fn how_often_right(outcome: &Outcome) -> String {
    let Outcome { passed, right_values, .. } = *outcome;
    match outcome.coverage {
        Coverage::Part => String::new(),
        Coverage::OnlyTheSmallest => {
            "it ran out of time on the smallest input, so no others count\n".into()
        }
        Coverage::All { inputs } => {
            let mut text = format!("it was right on {passed} of {}", Count(inputs, "input"));
            if right_values > passed {
                text += &format!(", and had the right values on {right_values}");
            }
            text + "\n"
        }
    }
}

fn headline(failure: &Trial, style: &Style) -> String {
    if let Some(excess) = failure.excess_memory() {
        return format!("{} ({excess}) on this input:\n", failure.verdict);
    }
    let detail = match failure.process.ending {
        Ending::TimedOut => format!(" (still running after {})", style.limit),
        Ending::EndlessOutput => format!(" (stopped after {} bytes)", failure.process.output.len()),
        Ending::OverCap(cap) => format!(" (stopped at {cap})"),
        _ if failure.verdict == Verdict::MemoryLimit => " (its heap is full)".into(),
        Ending::Exited(status) if !status.success() => format!(" ({status})"),
        Ending::Exited(_) => String::new(),
    };
    format!("{}{detail} on this input:\n", failure.verdict)
}

fn input(failure: &Trial, style: &Style) -> String {
    let text = String::from_utf8_lossy(&failure.input.text);
    let lines: Vec<&str> = text.lines().collect();
    let has_few_lines = lines.len() <= style.input_lines;
    let is_whole = has_few_lines && lines.iter().all(|line| line.len() <= style.input_width);
    let first_lines = lines.iter().take(if has_few_lines { lines.len() } else { 4 });
    let shown: String = first_lines.map(|line| shortened(line, style.input_width) + "\n").collect();
    // An input that could not be shrunk is still the user's file, so it has a name.
    if failure.input.breaks_statement() {
        let cut_short = if is_whole { "" } else { "cut short from " };
        return format!("{shown}({cut_short}{})\n", failure.input.name);
    }
    if is_whole {
        return shown;
    }
    let lines = Count(lines.len() as u64, "line");
    format!("{shown}(cut short from {lines}, {} bytes; {})\n", text.len(), style.whole_input)
}

fn what_it_did(outcome: &Outcome, failure: &Trial, style: &Style) -> String {
    let mut text = where_it_stopped(outcome, failure);
    let mut remarks = Vec::new();
    let has_printed_all = failure.actual.len() >= failure.expected.len();
    if failure.has_stray_exit_code() && failure.fails_in_spite_of_its_values() {
        text += "the values are right on this input, but a judge needs the exit code to be 0\n";
        remarks = failure.report.remarks(false);
        text += &also(&remarks);
    } else if Verdict::from(failure.report.verdict()) == Verdict::Accepted {
        text += "the output itself was right\n";
    } else if failure.verdict != Verdict::Crash || outcome.diagnosis.is_none() || has_printed_all {
        // Not for a crash that has a diagnosis, if all that it shows is that the output stops short.
        remarks = output::remarks(style.judge, outcome, failure, style.colour);
        if let [first, others @ ..] = &remarks[..] {
            if !first.words.is_empty() {
                text += &format!("{first}\n");
            }
            text += &first.drawing;
            text += &also(others);
        }
        if failure.has_stray_exit_code() {
            text += "also: a judge needs the exit code to be 0\n";
        }
    }
    if failure.verdict == Verdict::MemoryLimit {
        text +=
            "  look for an array far larger than the input needs, or one that grows without end\n";
    }
    text + &other_failures(outcome, failure, remarks) + &standard_error(outcome, failure)
}

fn where_it_stopped(outcome: &Outcome, failure: &Trial) -> String {
    let Some(diagnosis) = &outcome.diagnosis else { return String::new() };
    // A loop that has missed the end of the input is stopped at any of its lines.
    let is_innocent = failure.verdict == Verdict::EndlessOutput
        && outcome.has_cause(&[Cause::LineEnds, Cause::Terminator]);
    if is_innocent || outcome.causes.iter().any(|cause| cause.evidence == *diagnosis) {
        return String::new();
    }
    let mut text = finding(diagnosis);
    for caller in &outcome.callers {
        text += &format!("called from {}:{}\n{}", caller.file, caller.line, quoted(caller));
    }
    let was_stopped = matches!(failure.verdict, Verdict::Timeout | Verdict::EndlessOutput);
    if was_stopped && !failure.is_asleep() && outcome.causes.is_empty() {
        text += "  look at the loops around that line: one of them goes on for too long\n";
    }
    text
}

fn also(remarks: &[Remark]) -> String {
    remarks.iter().map(|remark| format!("also: {remark}\n")).collect()
}

/// A line for each further fault that the search found, unless `told` has it.
fn other_failures(outcome: &Outcome, shown: &Trial, mut told: Vec<Remark>) -> String {
    let has_told_of_labels = shown.has_right_values() || shown.is_mislabelled();
    let mut text = String::new();
    for other in &outcome.other_failures {
        if other.input.breaks_statement() {
            text += &format!("also: {} on {}\n", other.verdict, other.input.name);
        } else if !other.has_right_values() && other.verdict != shown.verdict {
            text += &format!("also, on another input: {}{}\n", other.verdict, on_one_line(other));
        }
        if !other.process.ending.is_success() {
            continue;
        }
        let remarks = if other.has_right_values() && !has_told_of_labels {
            other.report.remarks(false)
        } else {
            other.report.refused_slips()
        };
        let is_new = |remark: &Remark| told.iter().all(|old| old.words != remark.words);
        if let Some(remark) = remarks.into_iter().find(is_new) {
            text += &format!("also, on another input: {remark}\n");
            told.push(remark);
        }
    }
    text
}

/// The input of a run, with `/` between its lines, and what went wrong. Empty for a long input.
fn on_one_line(run: &Trial) -> String {
    let input = String::from_utf8_lossy(run.input.text.trim_ascii()).replace('\n', " / ");
    if input.len() > WIDTH / 2 {
        return String::new();
    }
    match run.report.remarks(false).first().filter(|_| run.has_finished()) {
        Some(remark) => format!(" on `{input}`: {}", remark.words),
        None => format!(" on `{input}`"),
    }
}

fn standard_error(outcome: &Outcome, failure: &Trial) -> String {
    let errors = failure.process.errors.trim_ascii();
    // A sanitizer's own report is no reading for a beginner.
    if errors.is_empty() || outcome.has_cause(&[Cause::Memory]) {
        return String::new();
    }
    let (first, last) = if outcome.diagnosis.is_some() { (2, 1) } else { (4, 3) };
    format!("its standard error:\n{}", indented(errors, first, last))
}

fn cause(Explanation { cause, evidence, detail, drawing, advice, .. }: &Explanation) -> String {
    let mut text = format!("cause ({}): {}", cause.name(), finding(evidence));
    if !detail.is_empty() {
        text += &format!("  {detail}\n");
    }
    text + &format!("{drawing}  {advice}\n")
}

fn warning(warning: &Warning) -> String {
    let advice = warning.advice.map(|advice| format!("  {advice}\n")).unwrap_or_default();
    format!("warning ({}): {}{advice}", warning.kind.name(), finding(&warning.finding))
}

fn notes(outcome: &Outcome) -> impl Iterator<Item = String> {
    outcome.notes.iter().chain(&outcome.facts).map(|note| format!("note: {note}\n"))
}

fn finding(finding: &Finding) -> String {
    format!("{finding}\n{}", finding.quote.as_ref().map(quoted).unwrap_or_default())
}

fn quoted(Quote { line, text, .. }: &Quote) -> String {
    text.as_ref().map(|text| format!("{line:6} | {text}\n")).unwrap_or_default()
}

/// The first and the last few lines of `text`.
fn indented(text: &str, first: usize, last: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let shown = |lines: &[&str]| -> String {
        let indent = |line: &&str| format!("  {}\n", shortened(&line.replace('\t', "  "), WIDTH));
        lines.iter().map(indent).collect()
    };
    match lines.len().saturating_sub(first + last) {
        0 | 1 => shown(&lines),
        left_out => {
            let (start, end) = (shown(&lines[..first]), shown(&lines[lines.len() - last..]));
            format!("{start}  ... ({left_out} more lines)\n{end}")
        }
    }
}
