//! The report on all of a work's programs, and the commands that it suggests.

use crate::check::Verdict;
use crate::cli::arguments::{RunArguments, Test};
use crate::cli::files::pair_of_files;
use crate::cli::streams::look;
use crate::engine::Count;
use crate::grade::Options;
use crate::handin::{HandIn, Roster, Work};
use crate::mark::{Outcome, Results, Tested};
use crate::problem::{Judge, judges_of};
use crate::report::{Style, screen};
use crate::text::{Look, Page, shell_line, short_name};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The longest input that is repeated in a `printf` command.
const LONGEST_INLINE: usize = 200;

pub struct Feedback<'a> {
    pub arguments: &'a Test,
    pub options: Options<'a>,
    pub roster: &'a Roster,
    /// A note on each given input that breaks the statement.
    pub invalid_inputs: &'a [String],
}

impl Feedback<'_> {
    /// A class has been told once already, so only those who fail are told again.
    pub fn note_invalid_inputs(&self, results: &mut Results) {
        let is_told =
            |outcome: &Outcome| !self.roster.is_class || outcome.verdict() != Verdict::Accepted;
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
                Ok(outcome) if outcome.verdict() == Verdict::Accepted => {
                    self.success(page, outcome)
                }
                Ok(outcome) => self.failure(page, work, program.as_deref(), has_several, outcome),
                Err(why) => page.say(format_args!(
                    "not tested: {}",
                    why.to_string().lines().next().unwrap_or_default()
                )),
            }
            if has_several {
                page.end_paragraph();
            } else if let Some(name) = name.filter(|_| result.is_ok()) {
                page.say(format_args!("note: `{name}` was marked"));
            }
        }
        results.notes.iter().for_each(|note| page.say(format_args!("note: {note}")));
    }

    fn success(&self, page: &mut Page, outcome: &Outcome) {
        let Options { judge, has_named_judge, .. } = self.options;
        let (common, grade) = (&self.arguments.common, &outcome.grade);
        if self.arguments.is_stress {
            let runs = common.runs.unwrap_or_default();
            let (corners, random) =
                (Count(grade.passed - runs, "corner case"), Count(runs, "random input"));
            page.say(format!(
                "{}: {corners} and {random}, seed {}",
                page.look.verdict("passed", true),
                common.seed
            ));
        } else {
            page.say(format!(
                "{}: {}{}; slowest {:.2} s of {}, peak memory {:.1} MiB",
                page.look.verdict(Verdict::Accepted, true),
                Count(grade.passed, "input"),
                if has_named_judge { format!(" for {}", judge.name) } else { String::new() },
                grade.peak_time.as_secs_f64(),
                grade.stated_limit,
                grade.peak_mebibytes,
            ));
        }
        screen::warnings_and_notes(page, outcome);
    }

    fn failure(
        &self,
        page: &mut Page,
        work: &Work,
        program: Option<&Path>,
        has_several: bool,
        outcome: &Outcome,
    ) {
        let Test { common, cases, command, is_stress, .. } = self.arguments;
        // A student does not have the teacher's inputs, and of several programs only one is saved.
        let has_no_advice =
            (self.roster.is_class && cases.is_some()) || (common.save.is_some() && has_several);
        let entry = program.filter(|_| has_several || !self.arguments.entry.is_empty());
        let again = self.command(self.options.judge, &self.test_options(), work, entry);
        let (input_lines, input_width) = if *is_stress { (120, 2100) } else { (10, 102) };
        let whole_input = (!has_no_advice).then(|| save_advice(common, again.clone()));
        screen::failure(page, outcome, &Style { input_lines, input_width, whole_input });
        if let Some(judge) = outcome.diagnosis.right_judge {
            page.end_paragraph();
            page.show(&(shell_advice(&self.command(judge, &[], work, entry)) + "\n"));
        }
        if let Some(failure) = outcome.diagnosis.failure.as_ref().filter(|_| *is_stress) {
            page.end_paragraph();
            page.say("to reproduce:");
            if failure.input.text.len() <= LONGEST_INLINE {
                page.show(&format!(
                    "  printf '{}' | {}\n",
                    failure.input.text.escape_ascii(),
                    shell_line(command)
                ));
            }
            page.show(&format!("  hintstream {}\n", shell_line(&again)));
        }
    }

    /// The arguments that test one program alone.
    fn command(
        &self,
        judge: &Judge,
        options: &[OsString],
        work: &Work,
        entry: Option<&Path>,
    ) -> Vec<OsString> {
        let is_stress = self.arguments.is_stress;
        let mut words: Vec<OsString> =
            vec![if is_stress { "stress" } else { "test" }.into(), judge.problem.name().into()];
        let was_named = self.options.has_named_judge && judge.name == self.options.judge.name;
        if is_stress || was_named || judges_of(judge.problem.name())[0].name != judge.name {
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
        if common.seed != 1 || self.arguments.is_stress {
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

/// The end of a message that gives the arguments that would work.
pub fn shell_advice(arguments: &[impl AsRef<OsStr>]) -> String {
    format!("try:\n  hintstream {}", shell_line(arguments))
}

/// How to get the whole of an input that was cut short. `arguments` are those that found it.
fn save_advice(common: &RunArguments, mut arguments: Vec<OsString>) -> String {
    if common.save.is_some() {
        return "it is saved whole".into();
    }
    let end_of_ours = arguments.iter().position(|word| word == "--").unwrap_or(arguments.len());
    let mut name = String::from("failing");
    for number in 2.. {
        if pair_of_files(name.as_ref()).iter().all(|file| file.symlink_metadata().is_err()) {
            break;
        }
        name = format!("failing-{number}");
    }
    arguments.splice(end_of_ours..end_of_ours, ["--save".into(), name.into()]);
    format!("to write it whole: hintstream {}", shell_line(&arguments))
}
