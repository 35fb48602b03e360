//! The report on all of a work's programs, and the commands that it suggests.

use super::arguments::Test;
use super::session::save_advice;
use super::shell;
use super::streams::look;
use crate::workbench::class::roster::{Roster, Work};
use crate::workbench::page::{Look, Page};
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use crate::workbench::runner::files::HandIn;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::options::{Options, TimeLimit};
use crate::workbench::test::outcome::Outcome;
use crate::workbench::test::programs::{Results, Tested};
use crate::workbench::test::report::screen::{self, Style};
use crate::workbench::test::verdict::Verdict;
use std::ffi::OsString;
use std::path::Path;

pub struct Feedback<'a> {
    pub arguments: &'a Test,
    pub options: Options<'a>,
    pub roster: &'a Roster,
    /// How many the test has.
    pub inputs: u64,
    /// A note on each given input that breaks the statement.
    pub invalid_inputs: &'a [String],
}

impl Feedback<'_> {
    /// A class has been told once already, so only those who fail are told again.
    pub fn note_invalid_inputs(&self, results: &mut Results) {
        let is_told =
            |outcome: &Outcome| !self.roster.is_class || outcome.verdict != Verdict::Accepted;
        if results.outcomes().any(is_told) {
            results.notes.extend(self.invalid_inputs.iter().take(3).cloned());
        }
    }

    /// It has nothing that is meant for the teacher.
    pub fn to_hand_back(&self, work: &Work, results: &Results) -> String {
        let mut page = Page::new(Look::default());
        if work.student.is_some() {
            page.say(work.name());
            page.end_paragraph();
        }
        self.report(&mut page, work, results);
        page.into_text()
    }

    pub fn on_screen(&self, work: &Work, results: &Results) -> String {
        let mut page = Page::new(look());
        self.report(&mut page, work, results);
        results.remarks.iter().for_each(|remark| page.say(format_args!("note: {remark}")));
        page.into_text()
    }

    fn report(&self, page: &mut Page, work: &Work, results: &Results) {
        let has_several = results.programs.len() > 1;
        for Tested { program, result } in &results.programs {
            let name = program.as_ref().map(short_name);
            if let Some(name) = name.as_ref().filter(|_| has_several) {
                page.say(format_args!("== {name}"));
            }
            match result {
                Ok(outcome) => page.show(&self.of_program(
                    work,
                    program.as_deref(),
                    has_several,
                    outcome,
                    page.look,
                )),
                Err(why) => page.say(format_args!("not tested: {}", why.without_advice())),
            }
            if has_several {
                page.end_paragraph();
            } else if let Some(name) = name.filter(|_| result.is_ok()) {
                page.say(format_args!("note: `{name}` was marked"));
            }
        }
        results.notes.iter().for_each(|note| page.say(format_args!("note: {note}")));
    }

    fn of_program(
        &self,
        work: &Work,
        program: Option<&Path>,
        has_several: bool,
        outcome: &Outcome,
        look: Look,
    ) -> String {
        let Options { judge, has_named_judge, limit, .. } = self.options;
        let Test { common, cases, .. } = self.arguments;
        let seconds = (limit.duration() + outcome.extra_time).as_secs_f64();
        let kind = if matches!(limit, TimeLimit::Cpu(_)) { " of CPU time" } else { "" };
        // A student does not have the teacher's inputs, and of several programs only one is saved.
        let has_no_advice =
            (self.roster.is_class && cases.is_some()) || (common.save.is_some() && has_several);
        let entry = program.filter(|_| has_several || !self.arguments.entry.is_empty());
        let command = self.command(judge, &self.test_options(), work, entry);
        let style = Style {
            judge,
            names_judge: has_named_judge,
            look,
            limit: &format!("{seconds} s{kind}"),
            input_lines: 10,
            input_width: 102,
            whole_input: (!has_no_advice).then(|| save_advice(common, command)),
        };
        if outcome.verdict == Verdict::Accepted {
            return screen::success(outcome, &style, self.inputs);
        }
        let mut report = screen::failure(outcome, &style);
        if let Some(judge) = outcome.causes.iter().find_map(|cause| cause.right_judge) {
            report += &format!("\n{}\n", shell::advice(&self.command(judge, &[], work, entry)));
        }
        report
    }

    /// The arguments that test one program alone.
    fn command(
        &self,
        judge: &Judge,
        options: &[OsString],
        work: &Work,
        entry: Option<&Path>,
    ) -> Vec<OsString> {
        let mut words: Vec<OsString> = vec!["test".into(), judge.problem.name.into()];
        let was_named = self.options.has_named_judge && judge.name == self.options.judge.name;
        if was_named || !is_default_of_its_mode(judge) {
            words.extend(["--judge".into(), judge.name.into()]);
        }
        words.extend_from_slice(options);
        if self.arguments.unconfined && !self.roster.is_class {
            words.push("--unconfined".into());
        }
        let (path, entry) = match &work.hand_in {
            Some(HandIn::Path(path)) => (path.as_path(), entry.map(short_name)),
            // A student has no download, and runs it in their own folder, where it lies in no zip.
            Some(HandIn::Items(..)) => {
                (".".as_ref(), entry.and_then(Path::file_name).map(short_name))
            }
            None => return [&words[..], &["--".into()], &self.arguments.command].concat(),
        };
        words.extend(entry.into_iter().flat_map(|entry| ["--entry".into(), entry.into()]));
        words.push(path.into());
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
}

/// Whether MODE alone selects this judge.
fn is_default_of_its_mode(judge: &Judge) -> bool {
    let default = judges().find(|other| other.problem.name == judge.problem.name);
    default.is_some_and(|default| default.name == judge.name)
}
