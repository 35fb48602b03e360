//! Tests all the works side by side, and gives out their reports and rows.

use super::feedback::{Feedback, shell_line};
use crate::check::Verdict;
use crate::cli::arguments::RunArguments;
use crate::cli::error::{CommandError, Status};
use crate::cli::files::{pair_of_files, write_new, write_pair};
use crate::cli::streams::{look, print, say};
use crate::error::Error;
use crate::grade::{Next, parallel};
use crate::handin::Work;
use crate::mark::{Outcome, Results, programs};
use crate::report::{Table, file_names};
use crate::text::{Format, about, short_name, shown};
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;

/// Writes each report at once. Prints the rows in the order given, each as soon as those before it
/// are done.
pub fn mark(
    feedback: &Feedback,
    threads: usize,
    line: &ProgressBar,
) -> Result<Status, CommandError> {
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
                line.suspend(|| give_out(feedback, &mut table, work, &results, &report))?;
            worst = worst.max(status);
            written.transpose()?;
        }
        Ok::<_, CommandError>(Next::GoOn)
    });
    if let Some(foot) = table.foot() {
        line.suspend(|| print(foot))?;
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
) -> Result<Status, CommandError> {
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
    let failed = results.outcomes().find(|outcome| outcome.diagnosis.failure.is_some());
    if let Some(saved) = failed.map(|outcome| save(&arguments.common, outcome)).transpose()?
        && is_text
    {
        print(saved)?;
    }
    Ok(worst)
}

/// So that `--save` fails at once, and not after a long search.
pub fn check_can_save(name: &Path) -> Result<(), CommandError> {
    for file in pair_of_files(name) {
        if file.symlink_metadata().is_ok() {
            let message = format!("{} exists already; --save never overwrites", shown(&file));
            return Err(CommandError::new(message));
        }
        let written = File::create_new(&file).and_then(|_| fs::remove_file(&file));
        written.map_err(about(&file, "cannot write"))?;
    }
    Ok(())
}

/// Saves the failing input if asked to, and returns the words that say so.
pub fn save(common: &RunArguments, outcome: &Outcome) -> Result<String, CommandError> {
    let smallest = outcome.diagnosis.further.as_ref().or(outcome.diagnosis.failure.as_ref());
    let (Some(name), Some(failure)) = (&common.save, smallest) else {
        return Ok(String::new());
    };
    write_pair(name, &failure.input.text, &failure.input.answer)?;
    let [input, answer] = pair_of_files(name).map(|file| shown(&file));
    Ok(format!("\nsaved: {input} and {answer}\n"))
}

/// How to get the whole of an input that was cut short. `arguments` are those that found it.
pub fn save_advice(common: &RunArguments, mut arguments: Vec<OsString>) -> String {
    if common.save.is_some() {
        return "it is saved whole".into();
    }
    let end_of_ours = arguments.iter().position(|word| word == "--").unwrap_or(arguments.len());
    let mut name = String::from("failing");
    for number in 2.. {
        if pair_of_files(name.as_ref()).iter().all(|file| file.symlink_metadata().is_err()) {
            break;
        }
        name = format!("failing-{number}");
    }
    arguments.splice(end_of_ours..end_of_ours, ["--save".into(), name.into()]);
    format!("to write it whole: hintstream {}", shell_line(&arguments))
}
