//! What `test` says of each solution: its report, its row, and its file under `--reports`.

use super::arguments::Test;
use super::error::Status;
use super::session::save_advice;
use super::shell;
use super::streams::look;
use crate::workbench::class::platforms::Student;
use crate::workbench::class::reports::ReportFolder;
use crate::workbench::class::roster::Roster;
use crate::workbench::class::table::{self, NameColumn, Row};
use crate::workbench::page::Look;
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use crate::workbench::runner::files::HandIn;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::outcome::{Outcome, Untested};
use crate::workbench::test::report::screen::{self, Style};
use crate::workbench::test::verdict::Verdict;
use crate::workbench::text::shown;
use std::ffi::OsString;
use std::io;
use std::path::Path;

/// Solutions are known by their index in the roster. A command is number 0.
pub struct Feedback<'a> {
    pub arguments: &'a Test,
    pub roster: &'a Roster,
    judge: &'static Judge,
    has_named_judge: bool,
    inputs: u64,
    /// A note on each given input that breaks the statement.
    invalid_inputs: &'a [String],
    names: Vec<String>,
    name_column: NameColumn,
    folder: Option<ReportFolder>,
}

pub struct Marked {
    index: usize,
    name: String,
    pub result: Result<Outcome, Untested>,
    report: String,
}

impl Marked {
    pub fn status(&self) -> Status {
        match &self.result {
            Ok(outcome) => outcome.verdict.into(),
            Err(Untested::NoSolution(_)) => Status::Wrong,
            Err(Untested::Trouble(_)) => Status::Trouble,
        }
    }

    /// The message for standard error, if it was not tested.
    pub fn complaint(&self) -> Option<String> {
        let why = self.result.as_ref().err()?;
        Some(format!("not tested: {}: {why}", short_name(&self.name)))
    }
}

impl<'a> Feedback<'a> {
    pub fn new(
        judge: &'static Judge,
        has_named_judge: bool,
        arguments: &'a Test,
        roster: &'a Roster,
        inputs: u64,
        invalid_inputs: &'a [String],
    ) -> io::Result<Feedback<'a>> {
        let works = roster.works.iter();
        let mut solutions: Vec<(&Path, Option<&Student>)> =
            works.map(|work| (work.path.as_path(), work.student.as_ref())).collect();
        let mut names: Vec<String> = solutions.iter().map(|(path, _)| name_of(path)).collect();
        if let Some(program) = arguments.command.first() {
            names.push(shell::line(&arguments.command));
            solutions.push((program.as_ref(), None));
        }
        let students = solutions.iter().map(|(_, student)| *student);
        let name_column = NameColumn::of(names.iter().map(String::as_str).zip(students));
        let folder = match &arguments.reports {
            Some(folder) => Some(ReportFolder::new(folder, &solutions)?),
            None => None,
        };
        Ok(Feedback {
            arguments,
            roster,
            judge,
            has_named_judge,
            inputs,
            invalid_inputs,
            names,
            name_column,
            folder,
        })
    }

    pub fn marked(&self, index: usize, mut result: Result<Outcome, Untested>) -> Marked {
        if let Ok(outcome) = &mut result {
            outcome.notes.extend(
                self.roster.works.get(index).into_iter().flat_map(|work| work.notes.clone()),
            );
            // A class has been told once already, so only those who fail are told again.
            if !self.roster.is_class || outcome.verdict != Verdict::Accepted {
                outcome.notes.extend(self.invalid_inputs.iter().take(3).cloned());
            }
        }
        let report = match &result {
            Ok(outcome) => self.report(index, outcome, Look::default()),
            Err(why) => format!("not tested: {why}\n"),
        };
        Marked { index, name: self.names[index].clone(), result, report }
    }

    pub fn report(&self, index: usize, outcome: &Outcome, look: Look) -> String {
        let common = &self.arguments.common;
        let limit = match common.timeout {
            Some(timeout) => format!("{} s", timeout.as_secs_f64()),
            None => {
                let limit = self.judge.running.time_limit + outcome.extra_time;
                format!("{} s of CPU time", limit.as_secs_f64())
            }
        };
        let whole_input =
            save_advice(common, self.command(self.judge, &self.test_options(), index));
        let style = Style {
            judge: self.judge,
            names_judge: self.has_named_judge,
            look,
            limit: &limit,
            input_lines: 10,
            input_width: 102,
            whole_input: &whole_input,
        };
        if outcome.verdict == Verdict::Accepted {
            return screen::success(outcome, &style, self.inputs);
        }
        let mut report = screen::failure(outcome, &style);
        if let Some(judge) = outcome.causes.iter().find_map(|cause| cause.right_judge) {
            report += &format!("\n{}\n", shell::advice(&self.command(judge, &[], index)));
        }
        report
    }

    /// The arguments that test one solution alone.
    fn command(&self, judge: &Judge, options: &[OsString], index: usize) -> Vec<OsString> {
        let mut words: Vec<OsString> = vec!["test".into(), judge.problem.name.into()];
        let was_named = self.has_named_judge && judge.name == self.judge.name;
        if was_named || !is_default_of_its_mode(judge) {
            words.extend(["--judge".into(), judge.name.into()]);
        }
        words.extend_from_slice(options);
        if let Some(glob) = &self.arguments.entry {
            words.extend(["--entry".into(), glob.into()]);
        }
        if self.arguments.unconfined && !self.roster.is_class {
            words.push("--unconfined".into());
        }
        match self.roster.works.get(index).map(|work| &work.hand_in) {
            Some(HandIn::Path(path)) => words.push(path.into()),
            // A student has no download, and runs it in their own folder.
            Some(HandIn::Items(_)) => words.push(".".into()),
            None => {
                words.push("--".into());
                words.extend_from_slice(&self.arguments.command);
            }
        }
        words
    }

    /// The options that decide which input fails.
    fn test_options(&self) -> Vec<OsString> {
        let Test { common, cases, .. } = self.arguments;
        let mut options = Vec::new();
        if common.seed != 1 {
            options.extend(["--seed".into(), common.seed.to_string().into()]);
        }
        if let Some(runs) = common.runs {
            options.extend(["--runs".into(), runs.to_string().into()]);
        }
        if let Some(timeout) = common.timeout {
            options.extend(["--timeout".into(), timeout.as_secs_f64().to_string().into()]);
        }
        if let Some(path) = cases {
            options.extend(["--cases".into(), path.into()]);
        }
        options
    }

    pub fn table_head(&self) -> io::Result<Vec<u8>> {
        table::head(self.arguments.format, self.name_column)
    }

    pub fn row(&self, marked: &Marked) -> io::Result<Vec<u8>> {
        let Marked { index, name, result, report } = marked;
        let student = self.roster.works.get(*index).and_then(|work| work.student.as_ref());
        let row =
            Row { file: name, student, outcome: result.as_ref(), report, inputs: self.inputs };
        row.line(self.arguments.format, self.name_column, look())
    }

    /// Does nothing without `--reports`.
    pub fn write(&self, marked: &Marked) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        folder.write(marked.index, &marked.report)
    }
}

/// Names that are not UTF-8 are escaped, so that they stay distinct.
fn name_of(file: &Path) -> String {
    file.to_str().map_or_else(|| shown(file), String::from)
}

/// Whether MODE alone selects this judge.
fn is_default_of_its_mode(judge: &Judge) -> bool {
    let default = judges().find(|other| other.problem.name == judge.problem.name);
    default.is_some_and(|default| default.name == judge.name)
}
