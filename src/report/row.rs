//! What a row says of one program.

use crate::check::verdict::Verdict;
use crate::handin::roster::Work;
use crate::mark::outcome::Outcome;
use crate::mark::programs::Tested;
use crate::problem::cause::Cause;
use crate::text::shortening::short_name;
use crate::toolchain::diagnostic::{Diagnostic, Kind};
use serde_json::{Value, json};

/// The keys that differ between a student's programs, and those that say whose it is.
pub fn of(work: &Work, tested: &Tested) -> Value {
    let student = work.student.as_ref();
    let outcome = tested.result.as_ref().ok();
    let (mut causes, mut evidence, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for each in outcome.iter().flat_map(|outcome| outcome.all(|_| true)) {
        match each.kind {
            Kind::Cause(name) => {
                causes.push(name);
                evidence.push(each.to_string());
            }
            Kind::Warning(name) if !warnings.contains(&name) => warnings.push(name),
            _ => {}
        }
    }
    let first = |kind: Kind| Some(outcome?.first(kind)?.to_string());
    let whole = outcome.filter(|outcome| !outcome.grade.is_cut_short);
    let is_refused = outcome.is_some_and(|outcome| outcome.verdict() == Verdict::CompileError);
    // One that never ran has no time or memory.
    let ran = outcome.map(|outcome| &outcome.grade).filter(|grade| grade.inputs_run > 0);
    json!({
        "file": work.file,
        "student": student.map(|student| &student.name),
        "id": student.map(|student| &student.id),
        "late": student.and_then(|student| student.is_late),
        "program": tested.program.as_ref().map(short_name),
        "verdict": outcome.map(|outcome| outcome.verdict().to_string()),
        "passed": if is_refused { Some(0) } else { whole.map(|outcome| outcome.grade.passed) },
        "right_values": whole.filter(|outcome| !outcome.grade.is_in_doubt).map(|outcome| outcome.grade.right_values),
        "seconds": ran.map(|grade| grade.peak_time.as_millis() as f64 / 1000.0),
        "memory_mib": ran.map(|grade| (grade.peak_mebibytes * 10.0).round() / 10.0),
        "causes": causes,
        "evidence": evidence,
        "warnings": warnings,
        "diagnosis": first(Kind::Stop),
        "statement": first(Kind::Statement),
        "input": outcome.and_then(|outcome| Some(String::from_utf8_lossy(&outcome.diagnosis.failure.as_ref()?.input.text))),
    })
}

/// What happened, and why.
pub fn fault(outcome: &Outcome) -> Vec<String> {
    let errors = outcome.errors().chain(outcome.first(Kind::Stop));
    let mut parts: Vec<String> = errors.map(Diagnostic::to_string).collect();
    let causes: Vec<&Diagnostic> = outcome.all(|kind| matches!(kind, Kind::Cause(_))).collect();
    // Beside a cause, one wrong value says nothing more.
    let needs_detail = causes.is_empty() || outcome.diagnosis.has(&[Cause::Layout]);
    if let Some(failure) =
        outcome.diagnosis.failure.as_ref().filter(|_| parts.is_empty() && needs_detail)
    {
        let first_remark = || Some(failure.report.remarks(false).first()?.to_string());
        parts.extend(failure.how_it_ended("the time limit").or_else(first_remark));
    }
    parts.extend(
        outcome.first(Kind::Statement).into_iter().chain(causes).map(Diagnostic::to_string),
    );
    parts
}
