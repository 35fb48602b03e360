//! What `test` says of each solution: its report, its rows, and its file under `--reports`.

use super::arguments::Test;
use super::error::Status;
use super::session::save_advice;
use super::shell;
use super::streams::look;
use crate::workbench::class::platforms::Student;
use crate::workbench::class::reports::ReportFolder;
use crate::workbench::class::roster::Roster;
use crate::workbench::class::table::{self, NameColumn, Row, without_shared_start};
use crate::workbench::page::{Look, Page};
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use crate::workbench::runner::files::HandIn;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::outcome::{Outcome, Untested};
use crate::workbench::test::programs::{Results, Tested};
use crate::workbench::test::report::screen::{self, Style};
use crate::workbench::test::verdict::Verdict;
use crate::workbench::text::shown;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{io, mem};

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
    pub results: Results,
    /// To be handed back, so it has nothing that is meant for the teacher.
    report: String,
}

impl Marked {
    pub fn status(&self) -> Status {
        self.results.programs.iter().map(status).fold(Status::Success, Status::max)
    }

    /// A message for standard error on each program that was not tested.
    pub fn complaints(&self) -> impl Iterator<Item = (Status, String)> {
        let programs = &self.results.programs;
        programs.iter().filter_map(|tested| {
            let why = tested.result.as_ref().err()?;
            let mut path = PathBuf::from(&self.name);
            path.extend(tested.program.iter().filter(|_| programs.len() > 1));
            Some((status(tested), format!("not tested: {}: {why}", short_name(path))))
        })
    }
}

fn status(tested: &Tested) -> Status {
    match &tested.result {
        Ok(outcome) => outcome.verdict.into(),
        Err(Untested::NoSolution(_)) => Status::Wrong,
        Err(Untested::Trouble(_)) => Status::Trouble,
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
        let name_column = NameColumn::of(&solutions);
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

    pub fn marked(&self, index: usize, mut results: Results) -> Marked {
        for outcome in results.programs.iter_mut().filter_map(|tested| tested.result.as_mut().ok())
        {
            // A class has been told once already, so only those who fail are told again.
            if !self.roster.is_class || outcome.verdict != Verdict::Accepted {
                outcome.notes.extend(self.invalid_inputs.iter().take(3).cloned());
            }
        }
        let mut page = Page::new(Look::default());
        if self.student(index).is_some() {
            page.say(&self.name_column.names[index]);
            page.end_paragraph();
        }
        self.report(&mut page, index, &results);
        Marked { index, name: self.names[index].clone(), results, report: page.into_text() }
    }

    /// The report for whoever runs the test.
    pub fn screen(&self, Marked { index, results, .. }: &Marked) -> String {
        let mut page = Page::new(look());
        self.report(&mut page, *index, results);
        results.remarks.iter().for_each(|remark| page.say(format_args!("note: {remark}")));
        page.into_text()
    }

    fn student(&self, index: usize) -> Option<&Student> {
        self.roster.works.get(index)?.student.as_ref()
    }

    fn report(&self, page: &mut Page, index: usize, results: &Results) {
        let has_several = results.programs.len() > 1;
        for Tested { program, result } in &results.programs {
            let name = program.as_ref().map(short_name);
            if let Some(name) = name.as_ref().filter(|_| has_several) {
                page.say(format_args!("== {name}"));
            }
            let entry =
                program.as_deref().filter(|_| has_several || !self.arguments.entry.is_empty());
            match result {
                Ok(outcome) => page.show(&self.of_program(index, entry, outcome, page.look)),
                Err(why) => page.say(format_args!("not tested: {}", why.without_advice())),
            }
            if has_several {
                page.end_paragraph();
            } else if let Some(name) = name.filter(|_| result.is_ok()) {
                page.say(format_args!("note: `{name}` was marked"));
            }
        }
        if let Some(note) = &results.passed_over {
            page.say(format_args!("note: {note}"));
        }
    }

    /// `entry` is its path, if that is needed to tell it from others in its folder.
    fn of_program(
        &self,
        index: usize,
        entry: Option<&Path>,
        outcome: &Outcome,
        look: Look,
    ) -> String {
        let common = &self.arguments.common;
        let limit = match common.timeout {
            Some(timeout) => format!("{} s", timeout.as_secs_f64()),
            None => {
                let limit = self.judge.running.time_limit + outcome.extra_time;
                format!("{} s of CPU time", limit.as_secs_f64())
            }
        };
        // A student does not have the teacher's inputs, and of several programs only one is saved.
        let has_no_advice = (self.roster.is_class && self.arguments.cases.is_some())
            || (common.save.is_some() && entry.is_some());
        let command = self.command(self.judge, &self.test_options(), index, entry);
        let style = Style {
            judge: self.judge,
            names_judge: self.has_named_judge,
            look,
            limit: &limit,
            input_lines: 10,
            input_width: 102,
            whole_input: (!has_no_advice).then(|| save_advice(common, command)),
        };
        if outcome.verdict == Verdict::Accepted {
            return screen::success(outcome, &style, self.inputs);
        }
        let mut report = screen::failure(outcome, &style);
        if let Some(judge) = outcome.causes.iter().find_map(|cause| cause.right_judge) {
            report += &format!("\n{}\n", shell::advice(&self.command(judge, &[], index, entry)));
        }
        report
    }

    /// The arguments that test one solution alone.
    fn command(
        &self,
        judge: &Judge,
        options: &[OsString],
        index: usize,
        entry: Option<&Path>,
    ) -> Vec<OsString> {
        let mut words: Vec<OsString> = vec!["test".into(), judge.problem.name.into()];
        let was_named = self.has_named_judge && judge.name == self.judge.name;
        if was_named || !is_default_of_its_mode(judge) {
            words.extend(["--judge".into(), judge.name.into()]);
        }
        words.extend_from_slice(options);
        let hand_in = self.roster.works.get(index).map(|work| &work.hand_in);
        if let Some(path) = entry {
            // A student has no download, and runs it in their own folder, where it lies in no zip.
            let is_uploaded = matches!(hand_in, Some(HandIn::Items(..)));
            let name = path.file_name().filter(|_| is_uploaded).map_or(path, Path::new);
            words.extend(["--entry".into(), short_name(name).into()]);
        }
        if self.arguments.unconfined && !self.roster.is_class {
            words.push("--unconfined".into());
        }
        match hand_in {
            Some(HandIn::Path(path)) => words.push(path.into()),
            Some(HandIn::Items(..)) => words.push(".".into()),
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
        table::head(self.arguments.format, &self.name_column, look())
    }

    /// The notes on all that was handed in stand in the first.
    pub fn rows(&self, marked: &Marked) -> io::Result<Vec<u8>> {
        let Results { programs, passed_over, remarks } = &marked.results;
        let mut notes: Vec<String> = passed_over.iter().chain(remarks).cloned().collect();
        let paths = programs.iter().filter_map(|tested| tested.program.as_deref()).collect();
        let short_paths = if programs.len() > 1 { without_shared_start(paths) } else { Vec::new() };
        let mut lines = Vec::new();
        for (at, tested) in programs.iter().enumerate() {
            let row = Row {
                file: &marked.name,
                student: self.student(marked.index),
                program: tested.program.as_deref(),
                name: &self.name_column.names[marked.index],
                short_program: short_paths.get(at).copied(),
                outcome: tested.result.as_ref(),
                notes: &mem::take(&mut notes),
                report: &marked.report,
                inputs: self.inputs,
            };
            lines.extend(row.line(self.arguments.format, &self.name_column, look())?);
        }
        Ok(lines)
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
