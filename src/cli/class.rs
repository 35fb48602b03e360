//! `test` on many solutions, side by side.

use super::error::{CommandError, Status};
use super::feedback::{Feedback, Marked};
use super::runner::Runner;
use super::streams::{print, say};
use crate::pipeline::cores;
use crate::tools::test::options::Options;
use crate::tools::test::{examine, parallel};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Prints a row for each solution, in the order given, as soon as those before it are done.
pub fn mark(
    options: Options,
    runner: &Runner,
    feedback: &Feedback,
) -> Result<Status, CommandError> {
    print(&feedback.table_head()?)?;
    let queue = Mutex::new(Queue { waiting: BTreeMap::new(), next: 0, worst: Ok(Status::Success) });
    parallel::each(feedback.arguments.files.iter(), cores(), |index, file| {
        let marked = feedback.marked(index, examine::source(options, file));
        if runner.launcher.check_signal().is_err() {
            return false;
        }
        let mut queue = queue.lock().unwrap();
        runner.erase_progress();
        queue.waiting.insert(index, marked);
        queue.print_ready(feedback);
        queue.worst.is_ok()
    });
    queue.into_inner().unwrap().worst
}

struct Queue {
    waiting: BTreeMap<usize, Marked>,
    next: usize,
    /// The worst status so far, or the failure to write that ends the job.
    worst: Result<Status, CommandError>,
}

impl Queue {
    fn print_ready(&mut self, feedback: &Feedback) {
        while let Ok(worst) = self.worst {
            let Some(marked) = self.waiting.remove(&self.next) else { return };
            self.next += 1;
            self.worst = deliver(feedback, &marked).map(|()| worst.max(marked.status()));
        }
    }
}

fn deliver(feedback: &Feedback, marked: &Marked) -> Result<(), CommandError> {
    if let (Status::Trouble, Some(complaint)) = (marked.status(), marked.complaint()) {
        say(format_args!("{complaint}"));
    }
    print(&feedback.row(marked)?)?;
    Ok(feedback.write(marked)?)
}
