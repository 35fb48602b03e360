//! `--save`.

use super::feedback::shell_line;
use crate::cli::arguments::RunArguments;
use crate::cli::error::CommandError;
use crate::mark::Outcome;
use crate::problem::{about, files, test_set};
use crate::text::shown;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;

/// So that `--save` fails at once, and not after a long search.
pub fn check_can_save(name: &Path) -> Result<(), CommandError> {
    for file in files(name) {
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
    test_set::save(name, &failure.input.text, &failure.input.answer)?;
    let [input, answer] = files(name).map(|file| shown(&file));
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
        if files(name.as_ref()).iter().all(|file| file.symlink_metadata().is_err()) {
            break;
        }
        name = format!("failing-{number}");
    }
    arguments.splice(end_of_ours..end_of_ours, ["--save".into(), name.into()]);
    format!("to write it whole: hintstream {}", shell_line(&arguments))
}
