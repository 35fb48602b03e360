//! `test`.

use super::arguments::Test;
use super::class;
use super::failure::{Failure, Status};
use super::feedback::Feedback;
use super::streams::{print, say, wants_colour};
use super::trials::{Supervision, finish, save};
use crate::pipeline::cores;
use crate::problems::judge::Judge;
use crate::tools::Format;
use crate::tools::inputs;
use crate::tools::test::examine;
use crate::tools::test::options::{Inputs, Options, TimeLimit};
use crate::tools::test::outcome::Untested;
use crate::tools::test_set::{self, GivenSet, Input};

pub fn run(judge: &'static Judge, arguments: &Test) -> Result<Status, Failure> {
    let Test { trials, files, format, .. } = arguments;
    if files.len() > 1 && trials.save.is_some() {
        return Err(Failure::trouble(
            "--save takes one solution; with many, --format json gives each failing input",
        ));
    }
    let given = match &arguments.cases {
        Some(folder) => test_set::read(judge, folder)?,
        None => GivenSet::default(),
    };
    for remark in &given.wrong_answers {
        say(format_args!("{remark}"));
    }
    if files.len() > 1 {
        for remark in &given.invalid_inputs {
            say(format_args!("{remark}"));
        }
    }
    let inputs = || -> Inputs {
        if arguments.cases.is_some() {
            return Box::new(given.inputs.clone().into_iter());
        }
        let generated = inputs::test_set(judge.problem, trials.seed, trials.runs);
        Box::new(generated.map(|named| Input::of(judge.problem, named)))
    };
    let feedback = Feedback::new(judge, arguments, inputs().count() as u64, &given.invalid_inputs)?;

    Supervision::run(trials, |supervision| {
        let options = Options {
            judge,
            launcher: &supervision.launcher,
            inputs: &inputs,
            limit: trials.timeout.map_or(TimeLimit::Cpu(judge.time_limit), TimeLimit::Wall),
            is_strict: trials.timeout.is_some(),
            counts_all: files.len() > 1 || *format != Format::Text,
            explains: true,
            threads: cores().div_ceil(files.len().max(1)),
            progress: &|stage| supervision.show(stage),
        };
        if files.len() > 1 {
            class::mark(options, supervision, &feedback)
        } else {
            test_one(options, supervision, &feedback)
        }
    })
}

fn test_one(
    options: Options,
    supervision: &Supervision,
    feedback: &Feedback,
) -> Result<Status, Failure> {
    let Test { trials, files, command, format, .. } = feedback.arguments;
    let result = match files.first() {
        Some(file) => examine::submission(options, file),
        None => examine::command(options, command).map_err(Untested::Trouble),
    };
    supervision.erase_progress();
    supervision.launcher.check_signal()?;

    let marked = feedback.marked(0, result);
    let written = feedback.write(&marked);
    let status = match (&marked.result, format) {
        (Ok(outcome), Format::Text) => {
            finish(&feedback.report(0, outcome, wants_colour()), trials, outcome)?
        }
        (Err(_), Format::Text) => Status::Trouble,
        (result, _) => {
            print(&feedback.table_head()?)?;
            print(&feedback.row(&marked)?)?;
            if let Ok(outcome) = result {
                save(trials, outcome)?;
            }
            marked.status()
        }
    };
    written?;
    match marked.complaint() {
        Some(complaint) => Err(Failure::trouble(complaint)),
        None => Ok(status),
    }
}
