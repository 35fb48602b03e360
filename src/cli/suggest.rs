//! The command that someone meant, when the one that they typed has failed.

use super::arguments::{self, Arguments};
use super::parse::{self, is_command, is_mode, named_judge, operands, takes_mode};
use crate::runner::files::SolutionFiles;
use crate::runner::languages::language_of;
use clap::Command;
use clap::error::{ContextKind, ContextValue};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Words that give away a solution of Bulls and Cows. The more common mode is the guess otherwise.
const BULLS_CLUES: [&str; 5] = ["bull", "cow", "secret", "guess", "blow"];

/// `typed` starts with the program's name, and the result does not.
pub fn working_arguments(typed: &[OsString]) -> Option<Vec<OsString>> {
    // `stress` has pointed to `test` itself.
    if let Ok(Arguments { command: Some(arguments::Command::Stress(_)), .. }) =
        parse::arguments(typed)
    {
        return None;
    }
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
    if mode.is_none() && command.as_deref().is_some_and(takes_mode) && named_judge(typed).is_none()
    {
        mode = Some(guess_mode(&paths).into());
    }

    meant.splice(1..1, command.into_iter().chain(mode));
    let says_something_new = meaningful(&meant) != meaningful(typed);
    (says_something_new && parse::arguments(&meant).is_ok()).then(|| meant.split_off(1))
}

/// The operands alone: moving an option is no news.
fn meaningful(words: &[OsString]) -> Vec<&OsString> {
    operands(words).into_iter().map(|at| &words[at]).collect()
}

/// The command or mode that `word` is a misspelling of, or else `word`.
fn corrected(word: &OsStr) -> OsString {
    let is_bare = word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    if !is_bare || Path::new(word).exists() {
        return word.into();
    }
    // clap says which command is nearest only where nothing but a command can stand.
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
    let handed_in =
        paths.first().and_then(|path| SolutionFiles::read(path).ok()).unwrap_or_default();
    let text: String = handed_in.files.iter().map(|file| file.text.to_lowercase()).collect();
    let is_bulls = BULLS_CLUES.iter().any(|clue| text.contains(clue)) && !text.contains("field");
    if is_bulls { "bulls" } else { "mines" }
}
