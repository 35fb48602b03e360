//! `test`, and its preset `stress`.

pub mod feedback;
mod marking;
pub mod suggest;

use super::arguments::{RunArguments, Stress, Test};
use super::error::{CommandError, CommandResult, Status};
use super::files::{check_can_save, make_empty_folder};
use super::progress::Ticker;
use super::streams::say;
use crate::engine::cores;
use crate::grade::{GivenSet, Options, TestInput, TestInputs, TimeLimit, read_given};
use crate::handin::{Item, Roster};
use crate::problem::{Judge, NamedInput, stress_set, test_set, usual_runs};
use crate::sandbox::{Launcher, Strength, confine, runs_with_room};
use crate::text::{Format, shell_line};
use crate::toolchain::language_of;
use feedback::Feedback;
use std::path::Path;
use std::time::Duration;

const STRESS_LIMIT: TimeLimit = TimeLimit::Wall(Duration::from_secs(1));
const STRESS_RUNS: u64 = 100;
/// A report says how many inputs were right, if that is soon known.
const MOST_TO_COUNT: u64 = 50;

pub fn run(judge: &'static Judge, has_named_judge: bool, arguments: &Test) -> CommandResult {
    let Test { common, files, format, is_stress, .. } = arguments;
    let roster = match arguments.command.first() {
        Some(program) => Roster::of_command(shell_line(&arguments.command), program.as_ref()),
        None => Roster::of(files),
    };
    if roster.is_class && common.save.is_some() {
        return Err(CommandError::new(
            "--save takes one solution; with many, --format json gives each failing input",
        ));
    }
    let strength = strength(arguments, &roster)?;
    let given = match &arguments.cases {
        Some(path) => read_given(judge, path)?,
        None => GivenSet::default(),
    };
    let invalid_inputs = &given.invalid_inputs;
    given.wrong_answers.iter().for_each(say);
    if roster.is_class {
        invalid_inputs.iter().for_each(say);
    }
    let problem = judge.problem;
    let generated = |runs: u64| -> TestInputs {
        let solved = move |named: NamedInput| TestInput::of(problem, named.cases);
        if *is_stress {
            return Box::new(stress_set(problem, common.seed, runs).map(solved));
        }
        Box::new(test_set(problem, common.seed, Some(runs)).map(solved))
    };
    let runs = common.runs.unwrap_or(usual_runs(problem));
    let inputs = || -> TestInputs {
        if arguments.cases.is_some() {
            Box::new(given.inputs.clone().into_iter())
        } else {
            generated(runs)
        }
    };
    let input_count = match arguments.cases {
        Some(_) => given.inputs.len() as u64,
        None => runs.saturating_add(generated(0).count() as u64),
    };
    let wants_marks = roster.is_class
        || arguments.reports.is_some()
        || arguments.cases.is_some()
        || *format != Format::Text;
    let (usual_limit, stop_after) = match is_stress {
        true => (STRESS_LIMIT, 0),
        false => (TimeLimit::Cpu(judge.time_limit), MOST_TO_COUNT),
    };
    if let Some(folder) = &arguments.reports {
        make_empty_folder(folder, "--reports")?;
    }

    let threads = runs_with_room(cores());
    let private = files.iter().chain(&arguments.cases).chain(&arguments.reports).cloned().collect();
    common.save.as_deref().map(check_can_save).transpose()?;
    let launcher = Launcher::new(strength, private)?;
    let ticker = Ticker::new();
    let options = Options {
        judge,
        has_named_judge,
        entries: &arguments.entry,
        launcher: &launcher,
        inputs: &inputs,
        input_count,
        limit: common.timeout.map_or(usual_limit, TimeLimit::Wall),
        has_users_limit: common.timeout.is_some(),
        stop_after: (!wants_marks).then_some(stop_after),
        explains: !is_stress,
        threads: (threads / roster.works.len()).max(1),
        progress: &|stage| ticker.show(stage),
    };
    let feedback = Feedback { arguments, options, roster: &roster, invalid_inputs };
    let status = ticker.during(|| marking::test_all(&feedback, threads, &ticker));
    // A signal such as Ctrl-C ends this process only now, when the scratch folders are gone.
    launcher.obey_signal()?;
    status
}

/// How solutions are confined. Fails if they cannot be, and seem to be other people's.
fn strength(arguments: &Test, roster: &Roster) -> CommandResult<Strength> {
    let Test { files, reports, unconfined, .. } = arguments;
    if *unconfined || files.is_empty() {
        return Ok(Strength::None);
    }
    let strength = confine::strongest()?;
    let is_marking = roster.is_class
        || reports.is_some()
        || files.iter().any(|file| Item::given(file).is_archive());
    if strength == Strength::None && is_marking {
        return Err(CommandError::new(
            "other people's solutions could read and change your files here, since this system has no Landlock to confine them\n\
             mark them in a virtual machine with a current Linux, or give --unconfined if you trust them",
        ));
    }
    Ok(strength)
}

/// A command, on many small inputs, with no search for a cause.
pub fn stress(judge: &'static Judge, Stress { common, command }: Stress) -> CommandResult {
    let preset = Test {
        common: RunArguments { runs: common.runs.or(Some(STRESS_RUNS)), ..common },
        cases: None,
        format: Format::Text,
        reports: None,
        entry: Vec::new(),
        unconfined: false,
        files: Vec::new(),
        command,
        is_stress: true,
    };
    let status = run(judge, false, &preset)?;
    let program = Path::new(&preset.command[0]);
    if status == Status::NotDone && language_of(program).is_some() && program.is_file() {
        let command = format!("test {} --judge {}", judge.problem.name(), judge.name);
        let file = shell_line(&[program]);
        say(format_args!("for a source file, use `hintstream {command} {file}`"));
    }
    Ok(status)
}
