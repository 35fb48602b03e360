//! `stress`.

use super::arguments::{RunArguments, Stress};
use super::error::{CommandError, Status};
use super::session::{Session, save, save_advice};
use super::shell;
use super::streams::{look, print};
use crate::solve::errors::wording::Count;
use crate::workbench::page::Page;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::languages::language_of;
use crate::workbench::runner::launch::Launcher;
use crate::workbench::runner::seal::strength::Strength;
use crate::workbench::test::examine;
use crate::workbench::test::input::TestInput;
use crate::workbench::test::options::{Options, TestInputs, TimeLimit};
use crate::workbench::test::outcome::Outcome;
use crate::workbench::test::report::screen::{self, Style};
use crate::workbench::test::solution::{SecondRun, Trial};
use crate::workbench::test::stress_set::stress_set;
use std::env;
use std::path::Path;
use std::time::Duration;

const DEFAULT_RUNS: u64 = 100;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
/// The longest input that is repeated in a `printf` command.
const LONGEST_INLINE: usize = 200;

pub fn run(judge: &'static Judge, arguments: &Stress) -> Result<Status, CommandError> {
    let Stress { common, command } = arguments;
    let inputs = || -> TestInputs {
        let generated = stress_set(judge.problem, common.seed, runs(common));
        Box::new(generated.map(|named| TestInput::of(judge.problem, named)))
    };
    let launcher = Launcher::new(Strength::None, Vec::new())?;
    let outcome = Session::with(common, launcher, |session| {
        let options = Options {
            judge,
            // A command is not compiled, so this changes nothing.
            has_named_judge: false,
            entries: &[],
            launcher: &session.launcher,
            inputs: &inputs,
            limit: TimeLimit::Wall(limit(common)),
            has_users_limit: common.timeout.is_some(),
            counts_all: false,
            explains: false,
            threads: 1,
            progress: &|activity| session.ticker.show(activity),
        };
        examine::command(options, command).map_err(|error| {
            CommandError::trouble(format!(
                "{error}{}",
                pointer_to_test(judge, Path::new(&command[0]))
            ))
        })
    })?;
    let report = match &outcome.failure {
        None => success(common, &outcome),
        Some(failure) => {
            failure_report(judge, common, &outcome, failure)
                + &to_reproduce(judge, arguments, failure)
        }
    };
    // The report comes first, so that a failure to save loses nothing.
    print(report.as_bytes())?;
    print(save(common, &outcome)?.as_bytes())?;
    Ok(outcome.verdict.into())
}

fn runs(common: &RunArguments) -> u64 {
    common.runs.unwrap_or(DEFAULT_RUNS)
}

fn limit(common: &RunArguments) -> Duration {
    common.timeout.unwrap_or(DEFAULT_TIMEOUT)
}

fn target(judge: &Judge) -> String {
    format!("{} --judge {}", judge.problem.name, judge.name)
}

fn pointer_to_test(judge: &Judge, program: &Path) -> String {
    if language_of(program).is_none() || !program.is_file() {
        return String::new();
    }
    format!(
        "; for a source file, use `hintstream test {} {}`",
        target(judge),
        shell::line(&[program])
    )
}

fn success(common: &RunArguments, outcome: &Outcome) -> String {
    let corners = Count(outcome.passed - runs(common), "corner case");
    let random = Count(runs(common), "random input");
    let mut page = Page::new(look());
    let passed = page.look.verdict("passed", true);
    page.say(format_args!("{passed}: {corners} and {random}, seed {}", common.seed));
    screen::warnings_and_notes(&mut page, outcome);
    page.into_text()
}

fn failure_report(
    judge: &'static Judge,
    common: &RunArguments,
    outcome: &Outcome,
    failure: &Trial,
) -> String {
    let style = Style {
        judge,
        names_judge: false,
        look: look(),
        limit: &format!("{} s", limit(common).as_secs_f64()),
        input_lines: 120,
        input_width: 2100,
        whole_input: Some(save_advice(common, env::args_os().skip(1).collect())),
    };
    let mut report = screen::failure(outcome, &style);
    if failure.second_run == SecondRun::Different {
        report += "another run on the same input gave another result\n";
    }
    report
}

fn to_reproduce(judge: &Judge, Stress { common, command }: &Stress, failure: &Trial) -> String {
    let command = shell::line(command);
    let mut text = String::from("\nto reproduce:\n");
    if failure.input.text.len() <= LONGEST_INLINE {
        text += &format!("  printf '{}' | {command}\n", failure.input.text.escape_ascii());
    }
    let mut options = format!("--seed {} --runs {}", common.seed, runs(common));
    if let Some(timeout) = common.timeout {
        options += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    text + &format!("  hintstream stress {} {options} -- {command}\n", target(judge))
}
