//! The rows as text, CSV or JSON.

use crate::check::Verdict;
use crate::handin::{Work, shared_start};
use crate::mark::{Outcome, Results, Tested};
use crate::problem::Cause;
use crate::text::{Format, Look, Page, short_name};
use crate::toolchain::{Diagnostic, Kind};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::{io, mem};
use unicode_width::UnicodeWidthStr;

#[rustfmt::skip]
const COLUMNS: [&str; 14] = [
    "file", "verdict", "passed", "cases", "causes", "warnings",
    "right_values", "seconds", "memory_mib", "student", "id", "late", "program", "note",
];
const VERDICT_WIDTH: usize = "presentation error".len();
/// Without it, Excel reads a CSV file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Table {
    format: Format,
    look: Look,
    /// How many inputs the test has.
    inputs: u64,
    /// Of the first column of text.
    title: &'static str,
    width: usize,
    /// How many of the rows so far have each.
    verdicts: BTreeMap<String, usize>,
}

impl Table {
    pub fn new(format: Format, look: Look, inputs: u64, works: &[Work]) -> Table {
        let has_students = works.iter().any(|work| work.student.is_some());
        let title = if has_students { "student" } else { "file" };
        let width = works.iter().map(|work| work.name().width()).fold(title.len(), usize::max);
        Table { format, look, inputs, title, width, verdicts: BTreeMap::new() }
    }

    /// The head comes before the first rows. Notes on the whole work stand in its first row.
    pub fn rows(&mut self, work: &Work, results: &Results, report: &str) -> io::Result<String> {
        let mut lines = if self.verdicts.is_empty() { self.head()? } else { String::new() };
        let mut shared_notes = [&results.notes[..], &results.remarks].concat();
        let paths: Vec<_> =
            results.programs.iter().flat_map(|each| each.program.as_deref()).collect();
        let start = format!("`{}", short_name(shared_start(&paths).join("")));
        for tested in &results.programs {
            let mut row = row_of(work, tested);
            let verdict = row["verdict"].as_str().unwrap_or("not tested").to_owned();
            *self.verdicts.entry(verdict.clone()).or_default() += 1;
            let mut notes = match &tested.result {
                Ok(outcome) => self.notes(outcome),
                Err(why) => vec![why.on_one_line()],
            };
            notes.extend(mem::take(&mut shared_notes));
            notes.retain(|note| !note.is_empty());
            notes.dedup();
            row["note"] = notes.join("; ").into();
            row["cases"] = self.inputs.into();
            if self.format == Format::Json {
                row["report"] = report.into();
                lines += &format!("{row}\n");
                continue;
            }
            row["verdict"] = verdict.into();
            lines += &match self.format {
                Format::Csv => csv_line(COLUMNS.map(|key| cell(&row, key)))?,
                _ => self.text(&row, &work.name(), &remarks(&row, results).replace(&start, "`")),
            };
        }
        Ok(lines)
    }

    /// The last line, if the table has one.
    pub fn foot(&self) -> Option<String> {
        let counts: Vec<String> =
            self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        let has_foot = self.format == Format::Text && !counts.is_empty();
        has_foot.then(|| format!("in all: {}\n", counts.join(", ")))
    }

    fn head(&self) -> io::Result<String> {
        let titles = ["verdict", "passed", "values", "seconds", "MiB", "causes and notes"];
        Ok(match self.format {
            Format::Text => self.line(self.title, titles),
            Format::Json => String::new(),
            Format::Csv => BYTE_ORDER_MARK.to_owned() + &csv_line(COLUMNS.map(String::from))?,
        })
    }

    /// Text has no room for what needs no action, and CSV no other column for what is wrong.
    fn notes(&self, outcome: &Outcome) -> Vec<String> {
        let all = outcome.notes().map(ToString::to_string);
        match self.format {
            Format::Text => {
                outcome.all(|kind| kind == Kind::Note).map(ToString::to_string).collect()
            }
            Format::Json => all.collect(),
            Format::Csv => fault(outcome).into_iter().chain(all).collect(),
        }
    }

    fn text(&self, row: &Value, name: &str, remarks: &str) -> String {
        let verdict = format!("{:VERDICT_WIDTH$}", cell(row, "verdict"));
        let verdict = self.look.verdict(verdict, row["verdict"] == "accepted");
        let passed = row["passed"].as_u64().map(|passed| format!("{passed}/{}", self.inputs));
        let rounded = |key: &str, digits: usize| {
            row[key].as_f64().map(|number| format!("{number:.digits$}")).unwrap_or_default()
        };
        self.line(
            name,
            [
                &verdict,
                &passed.unwrap_or_default(),
                &cell(row, "right_values"),
                &rounded("seconds", 2),
                &rounded("memory_mib", 1),
                remarks,
            ],
        )
    }

    fn line(
        &self,
        name: &str,
        [verdict, passed, values, seconds, memory, remarks]: [&str; 6],
    ) -> String {
        let padding = " ".repeat(self.width - name.width());
        let line = format!(
            "{name}{padding}  {verdict:VERDICT_WIDTH$}  {passed:>7}  {values:>6}  {seconds:>7}  {memory:>5}  {remarks}"
        );
        let mut page = Page::new(self.look);
        page.say(line.trim_end());
        page.into_text()
    }
}

/// The last column of text. It names the program only where there are several.
fn remarks(row: &Value, results: &Results) -> String {
    let warnings = row["warnings"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut remarks = vec![cell(row, "causes").replace(' ', ", ")];
    remarks.extend(warnings.map(|name| format!("warning: {name}")));
    remarks.push(cell(row, "note"));
    let program = format!("`{}`", cell(row, "program"));
    if results.programs.len() > 1 && !cell(row, "note").starts_with(&program) {
        remarks.insert(0, program);
    }
    remarks.retain(|remark| !remark.is_empty());
    remarks.join(", ")
}

/// Empty for what is not known.
fn cell(row: &Value, key: &str) -> String {
    match &row[key] {
        Value::Null => String::new(),
        Value::String(note) if key == "note" => note.clone(),
        Value::String(name) => short_name(name),
        Value::Array(names) => Vec::from_iter(names.iter().filter_map(Value::as_str)).join(" "),
        other => other.to_string(),
    }
}

fn csv_line(cells: [String; COLUMNS.len()]) -> io::Result<String> {
    // A spreadsheet takes a cell that starts so for a formula; after a `'` it stays text.
    let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
    // LibreOffice splits at a `;` too. A cell with the comment character gets quotes.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    writer.write_record(
        cells.map(|cell| if is_formula(&cell) { format!("'{cell}") } else { cell }),
    )?;
    let line = writer.into_inner().map_err(|error| error.into_error())?;
    Ok(String::from_utf8_lossy(&line).into())
}

/// The keys that differ between a student's programs, and those that say whose it is.
fn row_of(work: &Work, tested: &Tested) -> Value {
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
