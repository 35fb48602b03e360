//! A row for each solution, as text, CSV or JSON.

use super::outcome::Outcome;
use crate::api::excerpt::shortened;
use crate::tools::notation::Notation;
use serde_json::json;
use std::io;

pub struct Row<'a> {
    pub file: &'a str,
    /// The error says why it was not tested.
    pub outcome: Result<&'a Outcome, &'a str>,
    /// The inputs of the set.
    pub cases: u64,
}

const COLUMNS: [&str; 7] = ["file", "verdict", "passed", "cases", "causes", "warnings", "note"];

/// `width` is that of the longest file name.
pub fn head(notation: Notation, width: usize) -> io::Result<Vec<u8>> {
    match notation {
        Notation::Text => Ok(format!(
            "{:width$}  {:18}  {:>7}  causes and warnings\n",
            "file", "verdict", "passed"
        )
        .into()),
        Notation::Json => Ok(Vec::new()),
        Notation::Csv => csv_line(COLUMNS.map(String::from)),
    }
}

pub fn file_cell(file: &str) -> String {
    shortened(file, 200)
}

impl Row<'_> {
    pub fn line(&self, notation: Notation, width: usize) -> io::Result<Vec<u8>> {
        let (outcome, cases) = (self.outcome.ok(), self.cases);
        let causes: Vec<&str> =
            outcome.iter().flat_map(|outcome| &outcome.causes).map(|cause| cause.name).collect();
        let warnings: Vec<&str> =
            outcome.iter().flat_map(|outcome| &outcome.warnings).map(|warning| warning.0).collect();
        let verdict = outcome.map(|outcome| outcome.verdict.to_string());
        let passed = outcome.map_or(0, |outcome| outcome.passed);
        let note = self.outcome.map_or_else(String::from, |outcome| outcome.notes.join("; "));
        let (file, shown_verdict) =
            (file_cell(self.file), verdict.clone().unwrap_or("not tested".into()));
        match notation {
            Notation::Text => {
                let warnings = warnings.iter().map(|name| format!("warning: {name}"));
                let remarks = causes
                    .iter()
                    .map(|name| name.to_string())
                    .chain(warnings)
                    .chain((!note.is_empty()).then_some(note));
                let (mark, remarks) =
                    (format!("{passed}/{cases}"), remarks.collect::<Vec<String>>().join(", "));
                Ok(format!(
                    "{}\n",
                    format!("{file:width$}  {shown_verdict:18}  {mark:>7}  {remarks}").trim_end()
                )
                .into())
            }
            Notation::Csv => csv_line([
                file,
                shown_verdict,
                passed.to_string(),
                cases.to_string(),
                causes.join(" "),
                warnings.join(" "),
                note,
            ]),
            Notation::Json => {
                let trial = outcome.and_then(|outcome| outcome.trial.as_ref());
                let evidence: Vec<&String> = outcome
                    .iter()
                    .flat_map(|outcome| &outcome.causes)
                    .map(|cause| &cause.evidence)
                    .collect();
                let object = json!({
                    "file": self.file,
                    "verdict": verdict,
                    "causes": causes,
                    "evidence": evidence,
                    "diagnosis": outcome.and_then(|outcome| outcome.diagnosis.as_ref()),
                    "warnings": warnings,
                    "input": trial.map(|trial| String::from_utf8_lossy(&trial.input.text)),
                    "passed": passed,
                    "cases": cases,
                    "note": note,
                });
                Ok(format!("{object}\n").into())
            }
        }
    }
}

fn csv_line(cells: [String; 7]) -> io::Result<Vec<u8>> {
    // A spreadsheet takes a cell that starts so for a formula; after a `'` it stays text.
    let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(
        cells.map(|cell| if is_formula(&cell) { format!("'{cell}") } else { cell }),
    )?;
    writer.into_inner().map_err(|error| error.into_error())
}
