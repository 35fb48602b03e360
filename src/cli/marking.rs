//! Tests all the works side by side, and gives out their reports and rows.

use super::error::{CommandError, Status};
use super::feedback::Feedback;
use super::session::{Session, save};
use super::streams::{look, print, say};
use crate::workbench::Format;
use crate::workbench::class::reports;
use crate::workbench::class::table::Table;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::test::outcome::Untested;
use crate::workbench::test::parallel::{self, Next};
use crate::workbench::test::programs::{self, Results};
use crate::workbench::test_set::write_new;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Writes each report at once. Prints the rows in the order given, each as soon as those before it
/// are done.
pub fn mark(
    feedback: &Feedback,
    threads: usize,
    session: &Session,
) -> Result<Status, CommandError> {
    let Feedback { arguments, options, roster, inputs, .. } = *feedback;
    let report_names = reports::file_names(&roster.works);
    let queue = Mutex::new(Queue {
        feedback,
        table: Table::new(arguments.format, look(), inputs, &roster.works),
        waiting: BTreeMap::new(),
        next: 0,
        worst: Status::Success,
        error: None,
    });
    parallel::each(roster.works.iter(), threads.min(roster.works.len()), |index, work| {
        let mut results = match &work.hand_in {
            Some(hand_in) => programs::of_hand_in(options, hand_in),
            None => programs::of_command(options, &arguments.command),
        };
        if session.launcher.check_signal().is_err() && !results.has_verdict() {
            return Next::Stop;
        }
        feedback.note_invalid_inputs(&mut results);
        let report = feedback.to_hand_back(work, &results);
        let mut queue = queue.lock().unwrap();
        if let Some(folder) = &arguments.reports {
            let written = write_new(&folder.join(&report_names[index]), report.as_bytes());
            queue.keep_error(written.map_err(Into::into));
        }
        queue.waiting.insert(index, (results, report));
        session.ticker.without_line(|| queue.print_ready());
        if queue.error.is_some() { Next::Stop } else { Next::GoOn }
    });
    session.ticker.without_line(|| queue.into_inner().unwrap().finish())
}

struct Queue<'a> {
    feedback: &'a Feedback<'a>,
    table: Table,
    /// The results and the reports of works that were marked before the one numbered `next`.
    waiting: BTreeMap<usize, (Results, String)>,
    next: usize,
    worst: Status,
    /// Something could not be written, which ends the job.
    error: Option<CommandError>,
}

impl Queue<'_> {
    fn print_ready(&mut self) {
        while let Some((results, report)) = self.waiting.remove(&self.next) {
            let printed = self.print(&results, &report);
            self.keep_error(printed);
            self.next += 1;
        }
    }

    fn finish(mut self) -> Result<Status, CommandError> {
        // After Ctrl-C, rows may still wait for one that will never come.
        while let Some(&first) = self.waiting.keys().next() {
            self.next = first;
            self.print_ready();
        }
        if let Some(foot) = self.table.foot() {
            self.keep_error(print(foot.as_bytes()));
            if !self.feedback.roster.is_class && self.worst != Status::Success {
                say(format_args!("for the report on one of these programs, name it with --entry"));
            }
        }
        self.error.map_or(Ok(self.worst), Err)
    }

    /// A lone program gets its report in place of a table of text.
    fn print(&mut self, results: &Results, report: &str) -> Result<(), CommandError> {
        let Feedback { arguments, roster, .. } = self.feedback;
        let work = &roster.works[self.next];
        let is_lone = !roster.is_class && results.programs.len() == 1;
        for tested in &results.programs {
            self.worst = self.worst.max(match &tested.result {
                Ok(outcome) => outcome.verdict.into(),
                Err(Untested::NoSolution(_)) if !is_lone => Status::Wrong,
                Err(why) => {
                    say(format_args!("not tested: {}: {why}", short_name(&work.file)));
                    Status::Trouble
                }
            });
        }
        let is_text = arguments.format == Format::Text;
        if !is_lone || !is_text {
            print(self.table.rows(work, results, report)?.as_bytes())?;
        } else if results.has_verdict() {
            print(self.feedback.on_screen(work, results).as_bytes())?;
        }
        // Only now, so that a failure to save loses nothing.
        let failed = results.outcomes().find(|outcome| outcome.failure.is_some());
        match failed.map(|outcome| save(&arguments.common, outcome)).transpose()? {
            Some(saved) if is_text => print(saved.as_bytes()),
            _ => Ok(()),
        }
    }

    fn keep_error(&mut self, result: Result<(), CommandError>) {
        if let Err(error) = result {
            self.error.get_or_insert(error);
        }
    }
}
