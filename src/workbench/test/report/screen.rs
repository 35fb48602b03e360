//! One solution's outcome, on one screen.

use super::output;
use crate::solve::errors::wording::Count;
use crate::workbench::page::{Look, Page};
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::difference::Remark;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::run::Ending;
use crate::workbench::runner::shortening::shortened;
use crate::workbench::test::finding::{Finding, Quote};
use crate::workbench::test::measures::Coverage;
use crate::workbench::test::outcome::{CompileFault, Explanation, Outcome, Warning, WarningKind};
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;

const WIDTH: usize = 110;
const MOST_DEBUG_LINES: usize = 6;

pub struct Style<'a> {
    pub judge: &'static Judge,
    pub names_judge: bool,
    pub look: Look,
    /// The time limit in words.
    pub limit: &'a str,
    /// An input with more lines, or longer ones, is cut short.
    pub input_lines: usize,
    pub input_width: usize,
    /// The command that writes the whole input, or where it is saved.
    pub whole_input: Option<String>,
}

/// The report on a solution that passed all of its `inputs`.
pub fn success(outcome: &Outcome, style: &Style, inputs: u64) -> String {
    let slowest = outcome.peaks.time.as_secs_f64();
    let memory = outcome.peaks.mebibytes();
    let judge =
        if style.names_judge { format!(" for {}", style.judge.name) } else { String::new() };
    let mut page = Page::new(style.look);
    page.say(format_args!(
        "{}: {}{judge}; slowest {slowest:.2} s of {}, peak memory {memory:.1} MiB",
        style.look.verdict(Verdict::Accepted, true),
        Count(inputs, "input"),
        style.limit,
    ));
    warnings_and_notes(&mut page, outcome);
    page.into_text()
}

/// The report on a solution that failed, in paragraphs.
pub fn failure(outcome: &Outcome, style: &Style) -> String {
    let mut page = Page::new(style.look);
    if outcome.verdict == Verdict::CompileError {
        compile_error(&mut page, outcome);
    }
    let apart = if outcome.objections.is_empty() { "" } else { "apart from that: " };
    if let Some(failure) = &outcome.failure {
        page.say(format_args!("{apart}{}", headline(failure, style)));
        page.end_paragraph();
        page.show(&input(failure, style));
        page.end_paragraph();
        what_it_did(&mut page, outcome, failure, style);
        how_often_right(&mut page, outcome);
    } else if outcome.right_values > 0 {
        let inputs = Count(outcome.right_values, "input");
        page.say(format_args!("{apart}its answers are right, on {inputs}"));
    }
    page.end_paragraph();
    let (compilers, others): (Vec<&Warning>, Vec<&Warning>) =
        outcome.warnings.iter().partition(|warning| warning.kind == WarningKind::Compiler);
    compilers.into_iter().for_each(|each| warning(&mut page, each));
    outcome.causes.iter().for_each(|each| cause(&mut page, each));
    page.end_paragraph();
    others.into_iter().for_each(|each| warning(&mut page, each));
    notes(&mut page, outcome);
    page.into_text()
}

/// For a solution that passed.
pub fn warnings_and_notes(page: &mut Page, outcome: &Outcome) {
    outcome.warnings.iter().for_each(|each| warning(page, each));
    notes(page, outcome);
}

fn compile_error(page: &mut Page, outcome: &Outcome) {
    page.say(page.look.verdict(outcome.verdict, false));
    page.end_paragraph();
    outcome.objections.iter().for_each(|objection| finding(page, "", objection));
    page.end_paragraph();
    if let Some(CompileFault { first, messages, advice }) = &outcome.compile_fault {
        match messages {
            Some(messages) => page.show(&indented(messages, 14, 0)),
            None => finding(page, "", first),
        }
        if let Some(advice) = advice {
            finding(page, "  ", advice);
        }
    }
    page.end_paragraph();
}

fn how_often_right(page: &mut Page, outcome: &Outcome) {
    let Outcome { passed, right_values, .. } = *outcome;
    match outcome.coverage {
        Coverage::Part => {}
        Coverage::OnlyTheSmallest => {
            page.say("it is too slow even on the smallest input, so the test stopped there");
        }
        Coverage::All { inputs } => {
            let mut text = format!("it was right on {passed} of {}", Count(inputs, "input"));
            if right_values > passed {
                text += &format!("; on {right_values}, if only the values count");
            }
            page.say(text);
        }
    }
}

fn headline(failure: &Trial, style: &Style) -> String {
    let verdict = style.look.verdict(failure.verdict, false);
    match how_it_ended(failure, style.limit) {
        Some(ending) => format!("{verdict} ({ending}) on this input:"),
        None => format!("{verdict} on this input:"),
    }
}

/// `None` if that is not its fault. `limit` is the time limit in words.
pub fn how_it_ended(failure: &Trial, limit: &str) -> Option<String> {
    failure.excess_memory().or_else(|| match failure.process.ending {
        Ending::TimedOut => Some(format!("still running after {limit}")),
        Ending::EndlessOutput => {
            Some(format!("stopped after {} bytes", failure.process.output.len()))
        }
        Ending::OverCap(cap) => Some(format!("stopped at {cap}")),
        _ if failure.verdict == Verdict::MemoryLimit => Some("its heap is full".into()),
        Ending::Exited(status) => (!status.success()).then(|| status.to_string()),
    })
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
    let whole: String = style.whole_input.iter().map(|advice| format!("; {advice}")).collect();
    format!("{shown}(cut short from {lines}, {} bytes{whole})\n", text.len())
}

fn what_it_did(page: &mut Page, outcome: &Outcome, failure: &Trial, style: &Style) {
    where_it_stopped(page, outcome, failure);
    let mut remarks = Vec::new();
    let died_in_silence = failure.process.output.is_empty() && !failure.process.ending.is_success();
    let has_printed_all = failure.actual.len() >= failure.expected.len();
    if failure.has_stray_exit_code() && failure.fails_in_spite_of_its_values() {
        page.say("the values are right, but the exit code must be 0");
        remarks = failure.report.remarks(false);
        also(page, &remarks);
    } else if Verdict::from(failure.report.verdict()) == Verdict::Accepted {
        page.say("the output was right");
    } else if !died_in_silence
        && (failure.verdict != Verdict::Crash || outcome.diagnosis.is_none() || has_printed_all)
    {
        // Not for a crash that has a diagnosis, if all that it shows is that the output stops short.
        remarks = output::remarks(failure, style.look.colour);
        if let [first, others @ ..] = &remarks[..] {
            page.say(first);
            // Where lines are missing or extra, a drawing would set one beside another's answer.
            if first.drawing.is_empty() || failure.printed.len() != failure.expected.len() {
                printed(page, "its output:", &failure.process.output);
            } else {
                page.show(&first.drawing);
            }
            also(page, others);
        }
        if failure.has_stray_exit_code() {
            page.say("also: the exit code must be 0");
        }
    }
    if let Some(statement) = &outcome.statement {
        finding(page, "", statement);
    }
    if failure.verdict == Verdict::MemoryLimit {
        advise(page, "look for an array that is far too large, or that never stops growing");
    }
    other_failures(page, outcome, failure, remarks);
    printed(page, "the function printed:", &failure.process.debug_output);
    standard_error(page, outcome, failure);
}

fn where_it_stopped(page: &mut Page, outcome: &Outcome, failure: &Trial) {
    let Some(diagnosis) = &outcome.diagnosis else { return };
    // A loop that has missed the end of the input is stopped at any of its lines.
    let is_innocent = failure.verdict == Verdict::EndlessOutput
        && outcome.has_cause(&[Cause::LineEnds, Cause::Terminator]);
    if is_innocent || outcome.causes.iter().any(|cause| cause.evidence == *diagnosis) {
        return;
    }
    finding(page, "", diagnosis);
    for caller in &outcome.callers {
        page.say(format_args!("called from {}:{}", caller.file, caller.line));
        quote(page, caller);
    }
    let was_stopped = matches!(failure.verdict, Verdict::Timeout | Verdict::EndlessOutput);
    if was_stopped && !failure.is_asleep() && outcome.causes.is_empty() {
        advise(page, "look at the loops around that line: one of them runs too long");
    }
}

fn also(page: &mut Page, remarks: &[Remark]) {
    for remark in remarks {
        page.say(format_args!("also: {remark}"));
    }
}

/// A line for each further fault that the search found, unless `told` has it.
fn other_failures(page: &mut Page, outcome: &Outcome, shown: &Trial, mut told: Vec<Remark>) {
    let has_told_of_labels = shown.has_right_values() || shown.is_mislabelled();
    for other in &outcome.other_failures {
        let verdict = other.verdict;
        if other.input.breaks_statement() {
            page.say(format_args!("also: {verdict} on {}", other.input.name));
        } else if !other.has_right_values() && verdict != shown.verdict {
            page.say(format_args!("also, on another input: {verdict}{}", on_one_line(other)));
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
            page.say(format_args!("also, on another input: {remark}"));
            told.push(remark);
        }
    }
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

fn printed(page: &mut Page, heading: &str, text: &[u8]) {
    let printed = String::from_utf8_lossy(text);
    let mut lines = printed.trim_end().lines();
    let first: String = lines.by_ref().take(MOST_DEBUG_LINES).map(indented_line).collect();
    if !first.is_empty() {
        page.say(heading);
        page.show(&first);
        page.show(if lines.next().is_some() { "  ...\n" } else { "" });
    }
}

fn standard_error(page: &mut Page, outcome: &Outcome, failure: &Trial) {
    let errors = failure.process.errors.trim_ascii();
    // A sanitizer's own report is no reading for a beginner.
    if errors.is_empty() || outcome.has_cause(&[Cause::Memory]) {
        return;
    }
    let (first, last) = if outcome.diagnosis.is_some() { (2, 1) } else { (4, 3) };
    page.say("its standard error:");
    page.show(&indented(errors, first, last));
}

fn cause(page: &mut Page, Explanation { cause, evidence, details, advice, .. }: &Explanation) {
    finding(page, &format!("cause ({}): ", cause.name()), evidence);
    details.iter().for_each(|detail| advise(page, detail));
    advise(page, advice);
}

fn warning(page: &mut Page, warning: &Warning) {
    finding(page, &format!("warning ({}): ", warning.kind.name()), &warning.finding);
    advise(page, warning.advice.unwrap_or_default());
}

fn notes(page: &mut Page, outcome: &Outcome) {
    for note in outcome.all_notes() {
        page.say(format_args!("note: {note}"));
    }
}

fn finding(page: &mut Page, label: &str, finding: &Finding) {
    page.say(format_args!("{label}{finding}"));
    if let Some(line) = &finding.quote {
        quote(page, line);
    }
}

fn quote(page: &mut Page, quote: &Quote) {
    for (line, text) in &quote.text {
        page.show(&format!("{line:6} | {text}\n"));
    }
}

/// A line under the one that it is about, unless it is empty.
fn advise(page: &mut Page, words: &str) {
    if !words.is_empty() {
        page.say(format_args!("  {words}"));
    }
}

/// The first and the last few lines of `text`.
fn indented(text: &str, first: usize, last: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let shown = |lines: &[&str]| -> String { lines.iter().copied().map(indented_line).collect() };
    match lines.len().saturating_sub(first + last) {
        0 | 1 => shown(&lines),
        left_out => {
            let (start, end) = (shown(&lines[..first]), shown(&lines[lines.len() - last..]));
            format!("{start}  ... ({left_out} more lines)\n{end}")
        }
    }
}

fn indented_line(line: &str) -> String {
    format!("  {}\n", shortened(&line.replace('\t', "  "), WIDTH))
}
