//! `test` on many solutions, side by side.

use super::error::{CommandError, Status};
use super::feedback::{Feedback, Marked};
use super::session::Session;
use super::streams::{print, say};
use crate::workbench::Format;
use crate::workbench::class::table;
use crate::workbench::test::options::Options;
use crate::workbench::test::parallel::{self, Next};
use crate::workbench::test::programs;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Writes each report at once. Prints the rows in the order given, each as soon as those before it
/// are done.
pub fn mark(
    options: Options,
    threads: usize,
    session: &Session,
    feedback: &Feedback,
) -> Result<Status, CommandError> {
    print(&feedback.table_head()?)?;
    let queue = Mutex::new(Queue::new());
    parallel::each(feedback.roster.works.iter(), threads, |index, work| {
        let results = programs::test(options, &work.hand_in);
        if session.launcher.check_signal().is_err() && !results.has_verdict() {
            return Next::Stop;
        }
        let marked = feedback.marked(index, results);
        let mut queue = queue.lock().unwrap();
        queue.keep_error(feedback.write(&marked).map_err(Into::into));
        queue.waiting.insert(index, marked);
        session.ticker.without_line(|| queue.print_ready(feedback));
        if queue.error.is_some() { Next::Stop } else { Next::GoOn }
    });
    session.ticker.without_line(|| queue.into_inner().unwrap().finish(feedback))
}

/// The table for one folder that holds several programs.
pub fn print_alone(feedback: &Feedback, marked: &Marked) -> Result<(), CommandError> {
    print(&feedback.table_head()?)?;
    let mut queue = Queue::new();
    queue.print(feedback, marked);
    queue.finish(feedback)?;
    if feedback.arguments.format == Format::Text {
        say(format_args!("for the report on one of these programs, name it with --entry"));
    }
    Ok(())
}

struct Queue {
    /// Solutions that were marked before the one numbered `next`.
    waiting: BTreeMap<usize, Marked>,
    next: usize,
    worst: Status,
    /// How many of the printed rows have each.
    verdicts: BTreeMap<String, usize>,
    /// A row or a report could not be written, which ends the job.
    error: Option<CommandError>,
}

impl Queue {
    fn new() -> Queue {
        Queue {
            waiting: BTreeMap::new(),
            next: 0,
            worst: Status::Success,
            verdicts: BTreeMap::new(),
            error: None,
        }
    }

    fn print_ready(&mut self, feedback: &Feedback) {
        while let Some(marked) = self.waiting.remove(&self.next) {
            self.next += 1;
            self.print(feedback, &marked);
        }
    }

    /// After Ctrl-C, rows may still wait for one that will never come.
    fn finish(mut self, feedback: &Feedback) -> Result<Status, CommandError> {
        while let Some((_, marked)) = self.waiting.pop_first() {
            self.print(feedback, &marked);
        }
        if feedback.arguments.format == Format::Text && !self.verdicts.is_empty() {
            self.keep_error(print(table::foot(&self.verdicts).as_bytes()));
        }
        self.error.map_or(Ok(self.worst), Err)
    }

    fn print(&mut self, feedback: &Feedback, marked: &Marked) {
        self.worst = self.worst.max(marked.status());
        for tested in &marked.results.programs {
            *self.verdicts.entry(table::verdict(tested.result.as_ref())).or_default() += 1;
        }
        self.keep_error(print_rows(feedback, marked));
    }

    fn keep_error(&mut self, result: Result<(), CommandError>) {
        if let Err(error) = result {
            self.error.get_or_insert(error);
        }
    }
}

fn print_rows(feedback: &Feedback, marked: &Marked) -> Result<(), CommandError> {
    for (_, words) in marked.complaints().filter(|(status, _)| *status == Status::Trouble) {
        say(format_args!("{words}"));
    }
    print(&feedback.rows(marked)?)
}
