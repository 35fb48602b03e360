//! One solution's outcome, on one screen.

use crate::check::{Verdict, check};
use crate::engine::Count;
use crate::grade::Judged;
use crate::mark::Outcome;
use crate::problem::{Cause, Difference, LineKind, Remark};
use crate::text::{Page, shortened};
use crate::toolchain::{COMPILER, Diagnostic, Kind, SourceLine};

const WIDTH: usize = 110;
const MOST_QUOTED: usize = 4;

pub struct Style {
    /// An input with more lines, or longer ones, is cut short.
    pub input_lines: usize,
    pub input_width: usize,
    /// The command that writes the whole input, or where it is saved.
    pub whole_input: Option<String>,
}

/// The report on a solution that failed, in paragraphs.
pub fn failure(page: &mut Page, outcome: &Outcome, style: &Style) {
    let mut apart = "";
    if outcome.verdict() == Verdict::CompileError {
        compile_error(page, outcome);
        apart = "apart from that: ";
    }
    let grade = &outcome.grade;
    if let Some(failure) = &outcome.diagnosis.failure {
        input(page, apart, outcome, failure, style);
        what_it_did(page, outcome, failure);
        if !grade.is_cut_short {
            let mut text =
                format!("it was right on {} of {}", grade.passed, Count(grade.inputs_run, "input"));
            if grade.right_values > grade.passed && !grade.is_in_doubt {
                text += &format!("; on {}, if only the values count", grade.right_values);
            }
            page.say(text);
        }
        if grade.failed_files.len() > 1 {
            page.say(format_args!("it fails on {}", grade.failed_files.join(", ")));
        }
    } else if grade.passed > 0 {
        page.say(format_args!("{apart}its answers are right, on {}", Count(grade.passed, "input")));
    }
    page.end_paragraph();
    if let Some(further) = &outcome.diagnosis.further {
        input(page, "also: ", outcome, further, style);
        page.show(
            &remarks(further, page.look.colour)
                .first()
                .map_or(String::new(), |first| format!("{first}\n")),
        );
        page.end_paragraph();
    }
    show_all(page, outcome, |kind| kind == COMPILER);
    outcome.causes().for_each(|cause| show(page, cause));
    page.end_paragraph();
    show_all(page, outcome, |kind| matches!(kind, Kind::Warning(_)) && kind != COMPILER);
    notes(page, outcome);
}

/// For a solution that passed.
pub fn warnings_and_notes(page: &mut Page, outcome: &Outcome) {
    show_all(page, outcome, |kind| matches!(kind, Kind::Warning(_)));
    notes(page, outcome);
}

fn notes(page: &mut Page, outcome: &Outcome) {
    outcome.notes().for_each(|note| page.say(format_args!("note: {note}")));
}

fn compile_error(page: &mut Page, outcome: &Outcome) {
    page.say(page.look.verdict(Verdict::CompileError, false));
    page.end_paragraph();
    let mut transcript = outcome.first(Kind::Transcript);
    for error in outcome.errors() {
        match transcript.take() {
            Some(transcript) => page.show(&indented(&transcript.message, 14, 0)),
            None => show(page, error),
        }
    }
    page.end_paragraph();
}

/// The verdict of one run, and its input.
fn input(page: &mut Page, before: &str, outcome: &Outcome, failure: &Judged, style: &Style) {
    let verdict = page.look.verdict(failure.verdict, false);
    let ending = failure.how_it_ended(&outcome.grade.stated_limit.to_string());
    let ending = ending.map(|ending| format!(" ({ending})")).unwrap_or_default();
    let name = failure.input.file.as_deref().unwrap_or("this input");
    page.say(format_args!("{before}{verdict}{ending} on {name}:"));
    page.end_paragraph();

    let text = String::from_utf8_lossy(&failure.input.text);
    let lines: Vec<&str> = text.lines().collect();
    let has_few_lines = lines.len() <= style.input_lines;
    for line in lines.iter().take(if has_few_lines { lines.len() } else { 4 }) {
        page.show(&(shortened(line, style.input_width) + "\n"));
    }
    if !has_few_lines || lines.iter().any(|line| line.len() > style.input_width) {
        let advice = style.whole_input.iter().filter(|_| failure.input.file.is_none());
        let advice: String = advice.map(|advice| format!("; {advice}")).collect();
        let lines = Count(lines.len() as u64, "line");
        page.show(&format!("(cut short from {lines}, {} bytes{advice})\n", text.len()));
    }
    page.end_paragraph();
}

fn what_it_did(page: &mut Page, outcome: &Outcome, failure: &Judged) {
    let diagnosis = &outcome.diagnosis;
    let stop = outcome.first(Kind::Stop);
    // A loop that has missed the end of the input is stopped at any of its lines.
    let is_innocent = failure.verdict == Verdict::EndlessOutput
        && diagnosis.has(&[Cause::LineEnds, Cause::Terminator]);
    let memory = outcome.first(Kind::Cause(Cause::Memory));
    if !is_innocent && memory.map(Diagnostic::to_string) != stop.map(Diagnostic::to_string) {
        show_all(page, outcome, |kind| kind == Kind::Stop);
    }

    let output = &failure.process.output;
    // After a crash, it is no news that the output stops short.
    let stops_short = failure.verdict == Verdict::Crash
        && stop.is_some()
        && failure.actual.len() < failure.expected.len();
    let died_in_silence = output.is_empty() && !failure.process.ending.is_success();
    let told = remarks(failure, page.look.colour);
    match &told[..] {
        [] => page.say("the output was right"),
        _ if stops_short || died_in_silence => {}
        [first, others @ ..] => {
            page.say(first);
            // Where lines are missing or extra, a drawing would set one beside another's answer.
            let has_prompt =
                failure.comparison.difference.as_ref().is_some_and(Difference::is_prompt);
            if has_prompt || failure.printed.len() != failure.expected.len() {
                excerpt(page, "its output:", output, 6, 0);
            } else {
                page.show(&first.drawing);
            }
            others.iter().for_each(|other| page.say(format_args!("also: {other}")));
        }
    }
    if failure.has_stray_exit_code() {
        page.say("the exit code must be 0");
    }
    show_all(page, outcome, |kind| kind == Kind::Statement);
    if failure.verdict == Verdict::MemoryLimit {
        page.say("  look for an array that is far too large, or that never stops growing");
    }
    if failure.input.file.is_none() {
        other_failures(page, outcome, failure, &told);
    }
    excerpt(page, "the function printed:", &failure.traces.debug_output, 6, 0);
    // A sanitizer's own report is no reading for a beginner.
    if memory.is_none() {
        let (first, last) = if stop.is_some() { (2, 1) } else { (4, 3) };
        excerpt(
            page,
            "its standard error:",
            failure.process.errors.trim_ascii().as_bytes(),
            first,
            last,
        );
    }
}

/// A line for each other kind of failure that the grading found, unless `told` has it.
fn other_failures(page: &mut Page, outcome: &Outcome, shown: &Judged, told: &[Remark]) {
    for other in outcome.grade.failures.iter().filter(|other| !other.fails_like(shown)) {
        let is_new = |remark: &Remark| told.iter().all(|old| old.words != remark.words);
        let fault = match other.verdict {
            _ if other.is_right_but_for_layout() => other
                .comparison
                .remarks(false)
                .into_iter()
                .find(is_new)
                .map(|remark| remark.to_string()),
            Verdict::WrongAnswer => Some("wrong values".into()),
            verdict => Some(verdict.to_string()),
        };
        fault.iter().for_each(|fault| page.say(format_args!("also, on another input: {fault}")));
    }
}

/// What is wrong with an output, the main fault first.
fn remarks(failure: &Judged, colour: bool) -> Vec<Remark> {
    let mut remarks = failure.comparison.remarks(colour);
    if is_mislabelled(failure) && !failure.is_right_but_for_layout() {
        remarks.splice(..0, wrong_value_past_labels(failure, colour));
    }
    remarks
}

/// Whether the first difference is in a label.
fn is_mislabelled(Judged { comparison, .. }: &Judged) -> bool {
    comparison.difference.as_ref().is_some_and(|difference| {
        comparison.judge.problem.line_kind(difference.position) == LineKind::Label
            && !difference.actual.is_empty()
    })
}

/// The first wrong value, as `check` would find it if the labels were right.
fn wrong_value_past_labels(failure: &Judged, colour: bool) -> Option<Remark> {
    let judge = failure.comparison.judge;
    let mut values = failure.actual.iter();
    let mut mended = Vec::new();
    for line in failure.input.answer.split_inclusive(|&byte| byte == b'\n') {
        if judge.problem.values(line).is_empty() {
            mended.extend(line);
        } else if let Some(values) = values.next() {
            mended.extend(values.iter().chain(b"\n"));
        } else {
            break;
        }
    }
    let comparison = check(judge, true, &mut &failure.input.text[..], &mut &mended[..]);
    let remark = comparison.ok()?.remarks(colour).into_iter().next()?;
    // The number of the output line would be that of the mended output.
    Some(Remark { output_line: None, ..remark })
}

fn show_all(page: &mut Page, outcome: &Outcome, is_wanted: impl Fn(Kind) -> bool) {
    outcome.all(is_wanted).for_each(|each| show(page, each));
}

fn show(page: &mut Page, diagnostic: &Diagnostic) {
    match diagnostic.kind {
        Kind::Cause(name) => page.say(format_args!("cause ({name}): {diagnostic}")),
        Kind::Warning(name) => page.say(format_args!("warning ({name}): {diagnostic}")),
        Kind::Advice => page.say(format_args!("  {diagnostic}")),
        _ => page.say(diagnostic),
    }
    page.show(&diagnostic.at.as_ref().map(quoted).unwrap_or_default());
    diagnostic.help.iter().for_each(|help| page.say(format_args!("  {help}")));
}

fn quoted(SourceLine { file, line }: &SourceLine) -> String {
    let mut quote = String::new();
    for number in (1..=*line).rev().take(MOST_QUOTED) {
        let Some(text) = file.line(number) else { break };
        let text = text.trim().replace('\t', " ");
        quote.insert_str(0, &format!("{number:6} | {}\n", shortened(&text, 100)));
        // GCC names the last line of `cout << a`, `<< b`, whichever part is meant.
        if !text.starts_with("<<") {
            break;
        }
    }
    quote
}

fn excerpt(page: &mut Page, heading: &str, text: &[u8], first: usize, last: usize) {
    let lines = indented(&String::from_utf8_lossy(text), first, last);
    if !lines.is_empty() {
        page.say(heading);
        page.show(&lines);
    }
}

/// The first and the last few lines of `text`.
fn indented(text: &str, first: usize, last: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let indented = |line: &&str| format!("  {}\n", shortened(&line.replace('\t', "  "), WIDTH));
    let shown = |lines: &[&str]| -> String { lines.iter().map(indented).collect() };
    if lines.len() <= first + last + 1 {
        return shown(&lines);
    }
    format!("{}  ...\n{}", shown(&lines[..first]), shown(&lines[lines.len() - last..]))
}
