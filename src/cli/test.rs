//! `test`.

use super::arguments::Test;
use super::error::{CommandError, Status};
use super::feedback::Feedback;
use super::session::Session;
use super::streams::say;
use super::{marking, shell};
use crate::fast::threads::cores;
use crate::workbench::Format;
use crate::workbench::class::roster::Roster;
use crate::workbench::inputs;
use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::files::item::Item;
use crate::workbench::runner::launch::Launcher;
use crate::workbench::runner::machine;
use crate::workbench::runner::seal::{self, strength::Strength};
use crate::workbench::test::given::{self, GivenSet};
use crate::workbench::test::input::TestInput;
use crate::workbench::test::options::{Options, TestInputs, TimeLimit};
use crate::workbench::test_set::make_empty_folder;

pub fn run(
    judge: &'static Judge,
    has_named_judge: bool,
    arguments: &Test,
) -> Result<Status, CommandError> {
    let Test { common, files, format, .. } = arguments;
    let roster = match arguments.command.first() {
        Some(program) => Roster::of_command(shell::line(&arguments.command), program.as_ref()),
        None => Roster::of(files),
    };
    if roster.is_class && common.save.is_some() {
        return Err(CommandError::trouble(
            "--save takes one solution; with many, --format json gives each failing input",
        ));
    }
    let strength = strength(arguments, &roster)?;
    let given = match &arguments.cases {
        Some(path) => given::read(judge, path)?,
        None => GivenSet::default(),
    };
    let invalid_inputs = &given.invalid_inputs;
    given.wrong_answers.iter().for_each(|remark| say(format_args!("{remark}")));
    if roster.is_class {
        invalid_inputs.iter().for_each(|remark| say(format_args!("{remark}")));
    }
    let inputs = || -> TestInputs {
        if arguments.cases.is_some() {
            return Box::new(given.inputs.clone().into_iter());
        }
        let generated = inputs::test_set(judge.problem, common.seed, common.runs);
        Box::new(generated.map(|named| TestInput::of(judge.problem, named)))
    };
    let count = match arguments.cases {
        Some(_) => given.inputs.len() as u64,
        None => inputs::test_set_size(judge.problem, common.runs),
    };
    if let Some(folder) = &arguments.reports {
        make_empty_folder(folder, "--reports")?;
    }

    let threads = machine::runs_with_room(cores());
    let private = files.iter().chain(&arguments.cases).chain(&arguments.reports).cloned().collect();
    Session::with(common, Launcher::new(strength, private)?, |session| {
        let options = Options {
            judge,
            has_named_judge,
            entries: &arguments.entry,
            launcher: &session.launcher,
            inputs: &inputs,
            limit: common.timeout.map_or(TimeLimit::Cpu(judge.running.time_limit), TimeLimit::Wall),
            has_users_limit: common.timeout.is_some(),
            counts_all: roster.is_class || arguments.reports.is_some() || *format != Format::Text,
            explains: true,
            threads: (threads / roster.works.len()).max(1),
            progress: &|activity| session.ticker.show(activity),
        };
        let feedback =
            Feedback { arguments, options, roster: &roster, inputs: count, invalid_inputs };
        marking::mark(&feedback, threads, session)
    })
}

/// How solutions are sealed. Fails if they cannot be, and seem to be other people's.
fn strength(arguments: &Test, roster: &Roster) -> Result<Strength, CommandError> {
    let Test { files, reports, unconfined, .. } = arguments;
    if *unconfined || files.is_empty() {
        return Ok(Strength::None);
    }
    let strength = seal::strongest()?;
    let is_marking = roster.is_class
        || reports.is_some()
        || files.iter().any(|file| Item::given(file).is_archive());
    if strength == Strength::None && is_marking {
        return Err(CommandError::trouble(
            "other people's solutions could read and change your files here, since this system has no Landlock to confine them\n\
             mark them in a virtual machine with a current Linux, or give --unconfined if you trust them",
        ));
    }
    Ok(strength)
}
