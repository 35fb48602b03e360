//! Tests all the works side by side, and gives out their reports and rows.

use super::feedback::Feedback;
use crate::check::Verdict;
use crate::cli::error::{CommandError, CommandResult, Status};
use crate::cli::files::{pair_of_files, write_new, write_pair};
use crate::cli::progress::Ticker;
use crate::cli::streams::{look, print, say};
use crate::error::Error;
use crate::grade::{Judged, Next, parallel};
use crate::handin::Work;
use crate::mark::{Results, programs};
use crate::report::{Table, file_names};
use crate::text::{Format, short_name, shown};

/// Writes each report at once. Prints the rows in the order given, each as soon as those before it
/// are done.
pub fn test_all(feedback: &Feedback, threads: usize, ticker: &Ticker) -> CommandResult {
    let Feedback { arguments, options, roster, .. } = *feedback;
    let is_interrupted = || options.launcher.check_signal().is_err();
    let test = |(work, report_name): (&Work, String)| {
        let mut results = match &work.hand_in {
            Some(hand_in) => programs::of_hand_in(options, hand_in),
            None => programs::of_command(options, &arguments.command),
        };
        if is_interrupted() && !results.has_verdict() {
            return None;
        }
        feedback.note_invalid_inputs(&mut results);
        let report = feedback.to_hand_back(work, &results);
        let written = arguments
            .reports
            .as_ref()
            .map(|folder| write_new(&folder.join(report_name), report.as_bytes()));
        Some((results, report, written))
    };

    let works =
        roster.works.iter().zip(file_names(&roster.works)).take_while(|_| !is_interrupted());
    let mut table = Table::new(arguments.format, look(), options.input_count, &roster.works);
    let mut due = roster.works.iter();
    let mut worst = Status::Success;
    let marked = parallel::in_order(works, threads.min(roster.works.len()), test, |tested| {
        if let (Some(work), Some((results, report, written))) = (due.next(), tested) {
            let status =
                ticker.without_line(|| give_out(feedback, &mut table, work, &results, &report))?;
            worst = worst.max(status);
            written.transpose()?;
        }
        Ok::<_, CommandError>(Next::GoOn)
    });
    if let Some(foot) = table.foot() {
        ticker.without_line(|| print(foot))?;
        if !roster.is_class && worst != Status::Success {
            say("for the report on one of these programs, name it with --entry");
        }
    }
    marked.map(|()| worst)
}

/// A lone program gets its report in place of a table of text.
fn give_out(
    feedback: &Feedback,
    table: &mut Table,
    work: &Work,
    results: &Results,
    report: &str,
) -> CommandResult {
    let Feedback { arguments, roster, .. } = feedback;
    let is_lone = !roster.is_class && results.programs.len() == 1;
    let mut worst = Status::Success;
    for tested in &results.programs {
        worst = worst.max(match &tested.result {
            Ok(outcome) if outcome.verdict() == Verdict::Accepted => Status::Success,
            Ok(_) => Status::Wrong,
            Err(Error::NoSolution(_)) if !is_lone => Status::Wrong,
            Err(why) => {
                say(format_args!("not tested: {}: {}", short_name(&work.file), why.on_one_line()));
                Status::NotDone
            }
        });
    }
    let is_text = arguments.format == Format::Text;
    if !is_lone || !is_text {
        print(table.rows(work, results, report)?)?;
    } else if results.has_verdict() {
        print(feedback.on_screen(work, results))?;
    }
    // Only now, so that a failure to save loses nothing.
    let mut diagnoses = results.outcomes().map(|outcome| &outcome.diagnosis);
    let smallest = diagnoses.find_map(|each| each.further.as_ref().or(each.failure.as_ref()));
    if let (Some(name), Some(Judged { input, .. })) = (&arguments.common.save, smallest) {
        write_pair(name, &input.text, &input.answer)?;
        let [input, answer] = pair_of_files(name).map(|file| shown(&file));
        if is_text {
            print(format!("\nsaved: {input} and {answer}\n"))?;
        }
    }
    Ok(worst)
}
