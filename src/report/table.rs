//! The rows as text, CSV or JSON.

use crate::check::Verdict;
use crate::handin::{Work, shared_start};
use crate::mark::{Outcome, Results, Tested};
use crate::problem::Cause;
use crate::text::{Format, Look, Page, short_name};
use crate::toolchain::{Diagnostic, Kind};
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::io;
use unicode_width::UnicodeWidthStr;

const VERDICT_WIDTH: usize = "presentation error".len();

/// What is said of one program. These are the columns of CSV, in order; JSON has a few more keys.
#[derive(Serialize)]
struct Row {
    file: String,
    verdict: Option<String>,
    passed: Option<u64>,
    cases: u64,
    #[serde(serialize_with = "spaced")]
    causes: Vec<String>,
    #[serde(serialize_with = "spaced")]
    warnings: Vec<String>,
    right_values: Option<u64>,
    seconds: Option<f64>,
    memory_mib: Option<f64>,
    student: Option<String>,
    id: Option<String>,
    late: Option<bool>,
    program: Option<String>,
    note: String,
}

fn spaced<S: serde::Serializer>(names: &[String], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&names.join(" "))
}

impl Row {
    fn new(work: &Work, tested: &Tested, cases: u64, note: String) -> Row {
        let student = work.student.as_ref();
        let outcome = tested.result.as_ref().ok();
        let (mut causes, mut warnings) = (Vec::new(), Vec::new());
        for each in outcome.iter().flat_map(|outcome| outcome.all(|_| true)) {
            match each.kind {
                Kind::Cause(cause) => causes.push(cause.to_string()),
                Kind::Warning(name) if !warnings.contains(&name.into()) => {
                    warnings.push(name.into())
                }
                _ => {}
            }
        }
        let (verdict, grade) = outcome.map(|outcome| (outcome.verdict(), &outcome.grade)).unzip();
        let whole = grade.filter(|grade| !grade.is_cut_short);
        let is_refused = verdict == Some(Verdict::CompileError);
        // One that never ran has no time or memory.
        let ran = grade.filter(|grade| grade.inputs_run > 0);
        Row {
            file: work.file.clone(),
            verdict: verdict.map(|verdict| verdict.to_string()),
            passed: if is_refused { Some(0) } else { whole.map(|grade| grade.passed) },
            cases,
            causes,
            warnings,
            right_values: whole.filter(|grade| !grade.is_in_doubt).map(|grade| grade.right_values),
            seconds: ran.map(|grade| grade.peak_time.as_millis() as f64 / 1000.0),
            memory_mib: ran.map(|grade| (grade.peak_mebibytes * 10.0).round() / 10.0),
            student: student.map(|student| student.name.clone()),
            id: student.map(|student| student.id.clone()),
            late: student.and_then(|student| student.is_late),
            program: tested.program.as_ref().map(short_name),
            note,
        }
    }

    /// Only JSON has null for no verdict.
    fn verdict(&self) -> &str {
        self.verdict.as_deref().unwrap_or("not tested")
    }

    fn json(&self, outcome: Option<&Outcome>, report: &str) -> String {
        let first = |kind: Kind| Some(outcome?.first(kind)?.to_string());
        let evidence = outcome.into_iter().flat_map(Outcome::causes).map(Diagnostic::to_string);
        let failure = outcome.and_then(|outcome| outcome.diagnosis.failure.as_ref());
        let mut row = json!(self);
        row["causes"] = json!(self.causes);
        row["warnings"] = json!(self.warnings);
        row["evidence"] = evidence.collect();
        row["diagnosis"] = first(Kind::Stop).into();
        row["statement"] = first(Kind::Statement).into();
        row["input"] = failure.map(|failure| String::from_utf8_lossy(&failure.input.text)).into();
        row["report"] = report.into();
        format!("{row}\n")
    }

    fn csv(mut self, is_first: bool) -> io::Result<String> {
        self.verdict = Some(self.verdict().into());
        let names =
            [Some(&mut self.file), self.student.as_mut(), self.id.as_mut(), self.program.as_mut()];
        for name in names.into_iter().flatten() {
            *name = never_a_formula(short_name(&name));
        }
        self.note = never_a_formula(self.note);
        // Without a byte order mark, Excel reads the file in the machine's own code page.
        let start = Vec::from(if is_first { "\u{feff}" } else { "" });
        // LibreOffice splits at a `;` too. A cell with the comment character gets quotes.
        let mut writer =
            csv::WriterBuilder::new().comment(Some(b';')).has_headers(is_first).from_writer(start);
        writer.serialize(self)?;
        let lines = writer.into_inner().map_err(|error| error.into_error())?;
        Ok(String::from_utf8_lossy(&lines).into())
    }

    /// The last column of text.
    fn remarks(&self, names_program: bool) -> String {
        let program = format!("`{}`", self.program.as_deref().unwrap_or_default());
        let mut remarks = Vec::new();
        if names_program && !self.note.starts_with(&program) {
            remarks.push(program);
        }
        remarks.extend(self.causes.clone());
        remarks.extend(self.warnings.iter().map(|name| format!("warning: {name}")));
        if !self.note.is_empty() {
            remarks.push(self.note.clone());
        }
        remarks.join(", ")
    }
}

/// A spreadsheet takes a cell that starts so for a formula; after a `'` it stays text.
fn never_a_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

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
        let mut lines = String::new();
        let mut shared_notes = [&results.notes[..], &results.remarks].concat();
        let paths: Vec<_> =
            results.programs.iter().flat_map(|each| each.program.as_deref()).collect();
        let start = format!("`{}", short_name(shared_start(&paths).join("")));
        for tested in &results.programs {
            let mut notes = match &tested.result {
                Ok(outcome) => self.notes(outcome),
                Err(why) => vec![why.on_one_line()],
            };
            notes.append(&mut shared_notes);
            notes.retain(|note| !note.is_empty());
            notes.dedup();
            let row = Row::new(work, tested, self.inputs, notes.join("; "));
            let is_first = self.verdicts.is_empty();
            *self.verdicts.entry(row.verdict().into()).or_default() += 1;
            if is_first && self.format == Format::Text {
                let titles = ["verdict", "passed", "values", "seconds", "MiB", "causes and notes"];
                lines += &self.line(self.title, titles);
            }
            lines += &match self.format {
                Format::Json => row.json(tested.result.as_ref().ok(), report),
                Format::Csv => row.csv(is_first)?,
                Format::Text => {
                    let remarks = row.remarks(results.programs.len() > 1).replace(&start, "`");
                    self.text(&row, &work.name(), &remarks)
                }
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

    fn text(&self, row: &Row, name: &str, remarks: &str) -> String {
        let verdict = format!("{:VERDICT_WIDTH$}", row.verdict());
        let verdict = self.look.verdict(verdict, row.verdict() == "accepted");
        let passed = row.passed.map(|passed| format!("{passed}/{}", row.cases)).unwrap_or_default();
        let values = row.right_values.map(|values| values.to_string()).unwrap_or_default();
        let seconds = row.seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default();
        let memory = row.memory_mib.map(|memory| format!("{memory:.1}")).unwrap_or_default();
        self.line(name, [&verdict, &passed, &values, &seconds, &memory, remarks])
    }

    fn line(&self, name: &str, cells: [&str; 6]) -> String {
        let [verdict, passed, values, seconds, memory, remarks] = cells;
        let padding = " ".repeat(self.width - name.width());
        let line = format!(
            "{name}{padding}  {verdict:VERDICT_WIDTH$}  {passed:>7}  {values:>6}  {seconds:>7}  {memory:>5}  {remarks}"
        );
        let mut page = Page::new(self.look);
        page.say(line.trim_end());
        page.into_text()
    }
}

/// What happened, and why.
fn fault(outcome: &Outcome) -> Vec<String> {
    let errors = outcome.errors().chain(outcome.first(Kind::Stop));
    let mut parts: Vec<String> = errors.map(Diagnostic::to_string).collect();
    let causes: Vec<&Diagnostic> = outcome.causes().collect();
    // Beside a cause, one wrong value says nothing more.
    let needs_detail = causes.is_empty() || outcome.diagnosis.has(&[Cause::Layout]);
    if let Some(failure) =
        outcome.diagnosis.failure.as_ref().filter(|_| parts.is_empty() && needs_detail)
    {
        let first_remark = || Some(failure.comparison.remarks(false).first()?.to_string());
        parts.extend(failure.how_it_ended("the time limit").or_else(first_remark));
    }
    parts.extend(
        outcome.first(Kind::Statement).into_iter().chain(causes).map(Diagnostic::to_string),
    );
    parts
}

#[cfg(test)]
mod tests {
    use super::never_a_formula;

    #[test]
    fn each_start_of_a_formula_gets_an_apostrophe() {
        for cell in ["=1", "+1", "-1", "@a", " =1"] {
            assert_eq!(never_a_formula(cell.into()), format!("'{cell}"));
        }
        assert_eq!(never_a_formula("a=1".into()), "a=1");
    }
}
