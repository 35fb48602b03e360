//! The `test` that someone meant, when they have given source files to a command that failed.

use super::feedback::shell_advice;
use crate::cli::arguments::mode_named;
use crate::cli::error::CommandError;
use crate::cli::parse::{self, is_command, named_judge, operands};
use crate::handin::{HandIn, SolutionFiles};
use crate::text::has_any;
use crate::toolchain::language_of;
use std::ffi::OsString;
use std::path::Path;

/// Words that give away a solution of Bulls and Cows. The more common mode is the guess otherwise.
const BULLS_CLUES: [&str; 5] = ["bull", "cow", "secret", "guess", "blow"];

/// Ends the message with a command that would work, if there is one.
pub fn add_advice(mut error: CommandError, typed: &[OsString]) -> CommandError {
    if let Some(arguments) = working_arguments(typed) {
        error.message += &format!("\n{}", shell_advice(&arguments));
    }
    error
}

/// `typed` starts with the program's name, and the result does not.
fn working_arguments(typed: &[OsString]) -> Option<Vec<OsString>> {
    let grammar = parse::grammar();
    let operands = operands(&grammar, typed);
    let is_test = typed[*operands.first()?] == "test";
    let is_solution = |path: &Path| path.exists() && (is_test || language_of(path).is_some());
    let mut mode = None;
    let mut solution = None;
    let mut meant = typed.to_vec();
    // From the end, so that the indices hold while words are taken out.
    for &at in operands.iter().rev() {
        let word = &typed[at];
        if word.to_str().and_then(mode_named).is_some() {
            mode = Some(meant.remove(at));
        } else if is_command(&grammar, word) {
            meant.remove(at);
        } else if is_solution(word.as_ref()) {
            solution = Some(Path::new(word));
        } else {
            return None;
        }
    }
    let solution = solution?;
    if mode.is_none() && named_judge(typed).is_none() {
        mode = Some(guess_mode(solution).into());
    }
    meant.splice(1..1, ["test".into()].into_iter().chain(mode));

    // A `test` that was understood has failed for a reason that this cannot mend.
    let was_understood = is_test && parse::request(typed).is_ok();
    (!was_understood && parse::request(&meant).is_ok()).then(|| meant.split_off(1))
}

fn guess_mode(solution: &Path) -> &'static str {
    let handed_in = SolutionFiles::read(&HandIn::Path(solution.into())).unwrap_or_default();
    let text: String = handed_in.files.iter().map(|file| file.text.to_lowercase()).collect();
    let is_bulls = has_any(&text, &BULLS_CLUES) && !text.contains("field");
    if is_bulls { "bulls" } else { "mines" }
}
