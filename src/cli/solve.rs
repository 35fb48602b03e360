//! `mines` and `bulls`.

use super::bulk::Bulk;
use super::error::{CommandError, Status, ignore_broken_pipe};
use super::memory::usable_cores;
use super::progress::{Metered, Progress};
use super::skipped::Skipped;
use super::streams::{self, Input, say};
use crate::engine::workspace::{Mode, Workspace};
use crate::fast::threads::ahead::Ahead;
use crate::problem::judge::Judge;
use crate::solve::errors::{Error, Reason};
use std::path::Path;

/// On a shorter file, threads take longer to start than they save.
const WORTH_THREADS: u64 = 8 << 20;

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, CommandError> {
    let Input { name, source, file, is_terminal, length } =
        Input::open(path, judge.problem.what_to_type)?;
    let is_regular = length.is_some();
    let wants_threads = length.is_none_or(|length| length >= WORTH_THREADS);
    let mut workspace = Workspace::new();
    let progress = if is_terminal { Progress::hidden() } else { Progress::beside_output() };
    let at_end = if is_regular { Skipped::in_file } else { Skipped::in_pipe };
    let bulk = Bulk {
        may_wait: !is_regular,
        // For pairs, the workers use the other cores.
        allows_thread: wants_threads && matches!(judge.problem.mode, Mode::Mines(_)),
        progress: Progress::hidden(),
    };
    let solved = bulk.run(|output| match judge.problem.mode {
        Mode::Bulls(format) if wants_threads => {
            let ahead = Ahead {
                isa: workspace.isa,
                format,
                start_after: 1 << 20,
                block_size: 192 << 10,
                // With more than four, reading is the limit.
                workers: || usable_cores().min(4),
                file: if is_regular { streams::file_text(file.as_deref()) } else { None },
            };
            let mut meter = Metered::new((), progress);
            let on_read = &mut |count, _| meter.passed(count, "read");
            ahead.solve(&mut workspace.buffers, source, output, on_read, at_end)
        }
        mode => workspace.solve(mode, &mut Metered::new(source, progress), output, at_end),
    });
    match solved? {
        Ok(skipped) => {
            for remark in skipped.remarks() {
                say(format_args!("{name}:{remark}"));
            }
        }
        Err(Error { reason: Reason::Write(error), .. }) => ignore_broken_pipe(Err(error))?,
        Err(error) => return Err(CommandError::solving(&name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}
