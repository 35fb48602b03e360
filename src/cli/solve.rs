//! `mines` and `bulls`.

use super::error::{CommandError, Status, ignore_broken_pipe};
use super::progress::{Metered, Progress};
use super::streams::{self, Input, WritingThread, say};
use crate::api::error::{Error, Reason};
use crate::api::job::Skipped;
use crate::api::wording::Count;
use crate::api::workspace::{Mode, Workspace};
use crate::engine::stop::Broken;
use crate::pipeline::ahead::{self, Options};
use crate::pipeline::cores;
use crate::workbench::problems::judge::Judge;
use std::path::Path;

/// With more workers than four, reading is the limit.
const OPTIONS: Options =
    Options { start_after: 2 << 20, block_size: 1 << 18, workers: || cores().min(4) };

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, CommandError> {
    let Input { name, source, is_terminal } = Input::open(path, judge.problem.what_to_type)?;
    let mut workspace = Workspace::new();
    let progress = if is_terminal { Progress::hidden() } else { Progress::beside_output() };
    let solved = match judge.problem.mode {
        // The workers use the other cores.
        Mode::Bulls(format) => streams::in_bulk(WritingThread::Never, |output| {
            let mut meter = Metered::new((), progress);
            let mut on_read = |count| meter.passed(count, "read");
            ahead::solve(&mut workspace, format, OPTIONS, source, output, &mut on_read).result
        }),
        mode => streams::in_bulk(WritingThread::Allowed, |output| {
            workspace.solve(mode, &mut Metered::new(source, progress), output)
        }),
    };
    match solved? {
        Ok(skipped) => mention(&name, judge.problem.noun, skipped),
        Err(Error { reason: Reason::Io(Broken::Write(error)), .. }) => {
            ignore_broken_pipe(Err(error))?
        }
        Err(error) => return Err(CommandError::solving(&name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}

fn mention(name: &str, noun: &str, Skipped { titles, early_terminator }: Skipped) {
    if let Some((place, first)) = titles.first {
        say(format_args!(
            "{name}:{}: skipped {}, starting with {first}",
            place.line,
            Count(titles.count as u64, "title line")
        ));
    }
    if let Some(line) = early_terminator {
        say(format_args!(
            "{name}:{line}: `0 0` ends the input here, so what looks like another {noun} after it was ignored"
        ));
    }
}
