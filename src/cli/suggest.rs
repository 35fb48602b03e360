//! The command that someone meant, when the one that they typed has failed.

use super::arguments;
use super::parse::{self, is_command, is_mode, named_judge, operands, takes_mode};
use crate::workbench::runner::files::{HandIn, SolutionFiles};
use crate::workbench::runner::languages::language_of;
use clap::Command;
use clap::error::{ContextKind, ContextValue};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Words that give away a solution of Bulls and Cows. The more common mode is the guess otherwise.
const BULLS_CLUES: [&str; 5] = ["bull", "cow", "secret", "guess", "blow"];

/// `typed` starts with the program's name, and the result does not.
pub fn working_arguments(typed: &[OsString]) -> Option<Vec<OsString>> {
    // `stress` gives its own advice.
    if is_stress(typed) {
        return None;
    }
    // Take the command and the mode out, mend or guess them, and put them back in their places.
    let mut command = None;
    let mut mode = None;
    let mut paths = Vec::new();
    let mut meant = typed.to_vec();
    // From the end, so that the indices hold while words are taken out.
    for at in operands(typed).into_iter().rev() {
        let word = corrected(&typed[at]);
        if is_mode(&word) {
            mode = Some(word);
        } else if is_command(&word) {
            command = Some(word);
        } else {
            paths.push(Path::new(&typed[at]));
            continue;
        }
        meant.remove(at);
    }
    if !paths.is_empty() && paths.iter().all(|path| language_of(path).is_some()) {
        command = Some("test".into());
    }
    let needs_mode = command.as_deref().is_some_and(takes_mode) && named_judge(typed).is_none();
    if needs_mode && mode.is_none() {
        mode = Some(guess_mode(&paths).into());
    }
    meant.splice(1..1, command.into_iter().chain(mode));

    // Advice that only moves an option would be no news.
    let is_the_same = operand_words(&meant) == operand_words(typed);
    if is_the_same || parse::arguments(&meant).is_err() {
        return None;
    }
    Some(meant.split_off(1))
}

fn is_stress(words: &[OsString]) -> bool {
    let command = parse::arguments(words).ok().and_then(|arguments| arguments.command);
    matches!(command, Some(arguments::Command::Stress(_)))
}

fn operand_words(words: &[OsString]) -> Vec<&OsString> {
    operands(words).into_iter().map(|at| &words[at]).collect()
}

/// The command or mode that `word` is a misspelling of, or else `word`.
fn corrected(word: &OsStr) -> OsString {
    let is_bare = word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    if !is_bare || Path::new(word).exists() {
        return word.into();
    }
    // clap suggests a command only where no file could stand, so ask a grammar of commands alone.
    let commands =
        Command::new("hintstream").subcommands(parse::grammar().get_subcommands().cloned());
    let error = commands.try_get_matches_from(["hintstream".as_ref(), word]).err();
    match error.as_ref().and_then(|error| error.get(ContextKind::SuggestedSubcommand)) {
        Some(ContextValue::Strings(nearest_last)) => {
            nearest_last.last().map_or(word.into(), Into::into)
        }
        _ => word.into(),
    }
}

fn guess_mode(paths: &[&Path]) -> &'static str {
    let read = |path: &&Path| SolutionFiles::read(&HandIn::Path(path.into())).ok();
    let handed_in = paths.first().and_then(read).unwrap_or_default();
    let text: String = handed_in.files.iter().map(|file| file.text.to_lowercase()).collect();
    let is_bulls = BULLS_CLUES.iter().any(|clue| text.contains(clue)) && !text.contains("field");
    if is_bulls { "bulls" } else { "mines" }
}
