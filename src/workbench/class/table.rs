//! A row for each program, as text, CSV or JSON.

use super::platforms::Student;
use crate::workbench::Format;
use crate::workbench::page::{Look, Page};
use crate::workbench::problems::cause::Cause;
use crate::workbench::runner::run::Ending;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::measures::Peaks;
use crate::workbench::test::outcome::{CompileFault, Explanation, Outcome, Untested};
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;
use std::{io, iter};
use unicode_width::UnicodeWidthStr;

pub struct Row<'a> {
    pub file: &'a str,
    pub student: Option<&'a Student>,
    /// Its path inside the folder.
    pub program: Option<&'a Path>,
    /// For the text table: what is in the first column, and what tells it from a student's other rows.
    pub name: &'a str,
    pub short_program: Option<&'a Path>,
    pub outcome: Result<&'a Outcome, &'a Untested>,
    /// On all that was handed in.
    pub notes: &'a [String],
    pub report: &'a str,
    /// How many inputs the test has. Its column is called `cases`.
    pub inputs: u64,
}

#[rustfmt::skip]
const COLUMNS: [&str; 14] = [
    "file", "verdict", "passed", "cases", "causes", "warnings",
    "right_values", "seconds", "memory_mib", "student", "id", "late", "program", "note",
];
const VERDICT_WIDTH: usize = "presentation error".len();
/// Without it, Excel reads a CSV file in the machine's own code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The first column of the text table.
pub struct NameColumn {
    title: &'static str,
    pub names: Vec<String>,
    width: usize,
}

impl NameColumn {
    pub fn of(solutions: &[(&Path, Option<&Student>)]) -> NameColumn {
        let has_students = solutions.iter().any(|(_, student)| student.is_some());
        let title = if has_students { "student" } else { "file" };
        let paths = without_shared_start(solutions.iter().map(|(path, _)| *path).collect());
        let cells =
            paths.iter().zip(solutions).map(|(path, (_, student))| name_cell(path, *student));
        let names: Vec<String> = cells.collect();
        let width = names.iter().map(|name| name.width()).fold(title.len(), usize::max);
        NameColumn { title, names, width }
    }

    fn line(
        &self,
        [name, verdict, passed, values, seconds, memory, remarks]: [&str; 7],
        look: Look,
    ) -> String {
        let padding = " ".repeat(self.width - name.width());
        let line = format!(
            "{name}{padding}  {verdict:VERDICT_WIDTH$}  {passed:>7}  {values:>6}  {seconds:>7}  {memory:>5}  {remarks}"
        );
        let mut page = Page::new(look);
        page.say(line.trim_end());
        page.into_text()
    }
}

/// Each path without the folders that all of them lie in.
pub fn without_shared_start(paths: Vec<&Path>) -> Vec<&Path> {
    let is_shared = |folder: &&Path| {
        paths.iter().all(|path| path.parent().is_some_and(|parent| parent.starts_with(folder)))
    };
    let shared = paths.first().and_then(|first| first.ancestors().find(is_shared));
    let shared = shared.unwrap_or(Path::new(""));
    paths.iter().map(|path| path.strip_prefix(shared).unwrap_or(path)).collect()
}

fn name_cell(file: &Path, student: Option<&Student>) -> String {
    let Some(Student { name, id, is_late, .. }) = student else { return short_name(file) };
    let late = if *is_late == Some(true) { " (late)" } else { "" };
    short_name(format!("{name} {id}{late}").trim_matches(' '))
}

pub fn head(format: Format, names: &NameColumn, look: Look) -> io::Result<Vec<u8>> {
    let titles = [names.title, "verdict", "passed", "values", "seconds", "MiB", "causes and notes"];
    match format {
        Format::Text => Ok(names.line(titles, look).into()),
        Format::Json => Ok(Vec::new()),
        Format::Csv => Ok([BYTE_ORDER_MARK, &csv_line(COLUMNS.map(String::from))?].concat()),
    }
}

pub fn verdict(outcome: Result<&Outcome, &Untested>) -> String {
    outcome.map_or("not tested".into(), |outcome| outcome.verdict.to_string())
}

/// The last line of the text table.
pub fn foot(verdicts: &BTreeMap<String, usize>) -> String {
    let counts: Vec<String> =
        verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    format!("in all: {}\n", counts.join(", "))
}

/// An empty cell for what is not known.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Row<'_> {
    pub fn line(&self, format: Format, names: &NameColumn, look: Look) -> io::Result<Vec<u8>> {
        match format {
            Format::Text => Ok(self.text(names, look).into()),
            Format::Json => Ok(self.json().into()),
            Format::Csv => csv_line([
                short_name(self.file),
                verdict(self.outcome),
                cell(self.passed()),
                self.inputs.to_string(),
                self.causes().join(" "),
                self.warnings().join(" "),
                cell(self.right_values()),
                cell(self.seconds()),
                cell(self.mebibytes()),
                cell(self.student.map(|student| short_name(&student.name))),
                cell(self.student.map(|student| short_name(&student.id))),
                cell(self.is_late()),
                cell(self.program.map(short_name)),
                self.fault_and_note(),
            ]),
        }
    }

    fn text(&self, names: &NameColumn, look: Look) -> String {
        let mut remarks: Vec<String> = self.causes().into_iter().map(String::from).collect();
        remarks.extend(self.warnings().iter().map(|name| format!("warning: {name}")));
        remarks.push(
            self.outcome.map_or_else(Untested::to_string, |outcome| outcome.notes.join("; ")),
        );
        remarks.extend_from_slice(self.notes);
        remarks.retain(|remark| !remark.is_empty());
        let program = self.short_program.map(|path| format!("[{}] ", short_name(path)));
        let is_accepted = self.outcome.is_ok_and(|outcome| outcome.verdict == Verdict::Accepted);
        names.line(
            [
                self.name,
                &look.verdict(format!("{:VERDICT_WIDTH$}", verdict(self.outcome)), is_accepted),
                &cell(self.passed().map(|passed| format!("{passed}/{}", self.inputs))),
                &cell(self.right_values()),
                &cell(self.seconds().map(|seconds| format!("{seconds:.2}"))),
                &cell(self.mebibytes().map(|mebibytes| format!("{mebibytes:.1}"))),
                &(cell(program) + &remarks.join(", ")),
            ],
            look,
        )
    }

    fn json(&self) -> String {
        let outcome = self.outcome.ok();
        let failure = outcome.and_then(|outcome| outcome.failure.as_ref());
        let diagnosis = outcome.and_then(|outcome| outcome.diagnosis.as_ref());
        let object = json!({
            "file": self.file,
            "verdict": outcome.map(|outcome| outcome.verdict.to_string()),
            "causes": self.causes(),
            "evidence": self.explanations().iter().map(evidence).collect::<Vec<String>>(),
            "diagnosis": diagnosis.map(ToString::to_string),
            "statement": outcome.and_then(|outcome| outcome.statement.as_ref()).map(ToString::to_string),
            "warnings": self.warnings(),
            "input": failure.map(|failure| String::from_utf8_lossy(&failure.input.text)),
            "passed": self.passed(),
            "right_values": self.right_values(),
            "cases": self.inputs,
            "seconds": self.seconds(),
            "memory_mib": self.mebibytes(),
            "student": self.student.map(|student| &student.name),
            "id": self.student.map(|student| &student.id),
            "late": self.is_late(),
            "program": self.program.map(short_name),
            "report": self.report,
            "note": self.note(),
        });
        format!("{object}\n")
    }

    fn passed(&self) -> Option<u64> {
        Some(self.outcome.ok()?.passed)
    }

    fn right_values(&self) -> Option<u64> {
        Some(self.outcome.ok()?.right_values)
    }

    /// `None` if it never ran.
    fn peaks(&self) -> Option<Peaks> {
        Some(self.outcome.ok()?.peaks).filter(|peaks| peaks.memory > 0)
    }

    fn seconds(&self) -> Option<f64> {
        Some(self.peaks()?.time.as_millis() as f64 / 1000.0)
    }

    fn mebibytes(&self) -> Option<f64> {
        Some((self.peaks()?.mebibytes() * 10.0).round() / 10.0)
    }

    fn is_late(&self) -> Option<bool> {
        self.student?.is_late
    }

    fn explanations(&self) -> &[Explanation] {
        self.outcome.map_or(&[], |outcome| &outcome.causes)
    }

    fn causes(&self) -> Vec<&'static str> {
        self.explanations().iter().map(|explanation| explanation.cause.name()).collect()
    }

    /// Each kind once.
    fn warnings(&self) -> Vec<&'static str> {
        let warnings = self.outcome.iter().flat_map(|outcome| &outcome.warnings);
        let mut names: Vec<&str> = warnings.map(|warning| warning.kind.name()).collect();
        names.dedup();
        names
    }

    fn note(&self) -> String {
        let own =
            self.outcome.map_or_else(Untested::to_string, |outcome| outcome.all_notes().join("; "));
        let notes = iter::once(&own).chain(self.notes).filter(|note| !note.is_empty());
        notes.map(String::as_str).collect::<Vec<&str>>().join("; ")
    }

    /// A spreadsheet has no other column for what is wrong.
    fn fault_and_note(&self) -> String {
        let mut parts = self.outcome.map_or(Vec::new(), fault);
        parts.push(self.note());
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join("; ")
    }
}

/// What happened, and why.
fn fault(outcome: &Outcome) -> Vec<String> {
    let mut parts: Vec<String> = outcome.objections.iter().map(ToString::to_string).collect();
    parts.extend(outcome.diagnosis.as_ref().map(ToString::to_string));
    if let Some(CompileFault { first, advice, .. }) = &outcome.compile_fault {
        parts.extend(iter::once(first).chain(advice).map(ToString::to_string));
    }
    // Beside a cause, one wrong value says nothing more.
    let needs_detail = outcome.causes.is_empty() || outcome.has_cause(&[Cause::Layout]);
    if parts.is_empty() && needs_detail {
        parts.extend(outcome.failure.as_ref().map(what_happened));
    }
    parts.extend(outcome.statement.as_ref().map(ToString::to_string));
    parts.extend(outcome.causes.iter().map(evidence_line));
    parts
}

fn what_happened(failure: &Trial) -> String {
    if let Some(excess) = failure.excess_memory() {
        return excess;
    }
    match failure.process.ending {
        Ending::Exited(status) if status.success() => {
            failure.report.remarks(false).first().map(ToString::to_string).unwrap_or_default()
        }
        Ending::Exited(status) => format!("it ends with {status}"),
        Ending::TimedOut => "it is still running at the time limit".into(),
        Ending::EndlessOutput => "it does not stop printing".into(),
        Ending::OverCap(cap) => format!("it takes more than {cap}"),
    }
}

fn evidence_line(Explanation { evidence, details, .. }: &Explanation) -> String {
    [&[evidence.to_string()], &details[..]].concat().join("; ")
}

fn evidence(explanation: &Explanation) -> String {
    format!("{}\n{}", evidence_line(explanation), explanation.drawing).trim_end().into()
}

fn csv_line(cells: [String; COLUMNS.len()]) -> io::Result<Vec<u8>> {
    // A spreadsheet takes a cell that starts so for a formula; after a `'` it stays text.
    let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
    // LibreOffice splits at a `;` too. A cell with the comment character gets quotes.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    writer.write_record(
        cells.map(|cell| if is_formula(&cell) { format!("'{cell}") } else { cell }),
    )?;
    writer.into_inner().map_err(|error| error.into_error())
}
