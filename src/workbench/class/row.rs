//! What a row says of one program.

use super::roster::Work;
use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::outcome::{CompileFault, Explanation, Outcome};
use crate::workbench::test::programs::Tested;
use crate::workbench::test::report::screen::how_it_ended;
use crate::workbench::test::solution::Trial;
use serde_json::{Value, json};
use std::iter;

/// The keys that differ between a student's programs, and those that say whose it is.
pub fn of(work: &Work, tested: &Tested) -> Value {
    let student = work.student.as_ref();
    let outcome = tested.result.as_ref().ok();
    let causes = outcome.map_or(&[][..], |outcome| &outcome.causes);
    let warnings = outcome.iter().flat_map(|outcome| &outcome.warnings);
    let mut warnings: Vec<&str> = warnings.map(|warning| warning.kind.name()).collect();
    warnings.dedup();
    // One that never ran has none.
    let peaks = outcome.map(|outcome| outcome.peaks).filter(|peaks| peaks.memory > 0);
    json!({
        "file": work.file,
        "student": student.map(|student| &student.name),
        "id": student.map(|student| &student.id),
        "late": student.and_then(|student| student.is_late),
        "program": tested.program.as_ref().map(short_name),
        "verdict": outcome.map(|outcome| outcome.verdict.to_string()),
        "passed": outcome.map(|outcome| outcome.passed),
        "right_values": outcome.map(|outcome| outcome.right_values),
        "seconds": peaks.map(|peaks| peaks.time.as_millis() as f64 / 1000.0),
        "memory_mib": peaks.map(|peaks| (peaks.mebibytes() * 10.0).round() / 10.0),
        "causes": Vec::from_iter(causes.iter().map(|explanation| explanation.cause.name())),
        "evidence": Vec::from_iter(causes.iter().map(evidence_line)),
        "warnings": warnings,
        "diagnosis": outcome.and_then(|outcome| Some(outcome.diagnosis.as_ref()?.to_string())),
        "statement": outcome.and_then(|outcome| Some(outcome.statement.as_ref()?.to_string())),
        "input": outcome.and_then(|outcome| Some(String::from_utf8_lossy(&outcome.failure.as_ref()?.input.text))),
    })
}

/// What happened, and why.
pub fn fault(outcome: &Outcome) -> Vec<String> {
    let mut parts: Vec<String> = outcome.objections.iter().map(ToString::to_string).collect();
    parts.extend(outcome.diagnosis.as_ref().map(ToString::to_string));
    if let Some(CompileFault { first, advice, .. }) = &outcome.compile_fault {
        parts.extend(iter::once(first).chain(advice).map(ToString::to_string));
    }
    // Beside a cause, one wrong value says nothing more.
    let needs_detail = outcome.causes.is_empty() || outcome.has_cause(&[Cause::Layout]);
    if parts.is_empty() && needs_detail {
        parts.extend(outcome.failure.as_ref().and_then(what_happened));
    }
    parts.extend(outcome.statement.as_ref().map(ToString::to_string));
    parts.extend(outcome.causes.iter().map(evidence_line));
    parts
}

fn what_happened(failure: &Trial) -> Option<String> {
    let first_remark = || Some(failure.report.remarks(false).first()?.to_string());
    how_it_ended(failure, "the time limit").or_else(first_remark)
}

fn evidence_line(Explanation { evidence, details, .. }: &Explanation) -> String {
    [&[evidence.to_string()], &details[..]].concat().join("; ")
}
