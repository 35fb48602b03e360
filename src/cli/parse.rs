//! Reading the command line. One form is allowed that clap's grammar cannot express: a `--judge`
//! with no mode.

use super::arguments::Arguments;
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use clap::{Command, CommandFactory, FromArgMatches};
use std::ffi::{OsStr, OsString};

pub fn grammar() -> Command {
    Arguments::command().mut_subcommands(|command| command.display_name("hintstream"))
}

/// `words` start with the program's name.
pub fn arguments(words: &[OsString]) -> Result<Arguments, clap::Error> {
    let error = match strictly(words) {
        Ok(arguments) => return Ok(arguments),
        Err(error) => error,
    };
    let Some(command) = operands(words).into_iter().find(|&at| is_command(&words[at])) else {
        return Err(error);
    };
    match with_judges_mode(words, command) {
        Some(words) => strictly(&words),
        None => Err(error),
    }
}

/// Puts the named judge's mode after the word at `command`, if that needs one and has none.
fn with_judges_mode(words: &[OsString], command: usize) -> Option<Vec<OsString>> {
    let judge = named_judge(words)?;
    let has_mode = operands(words).into_iter().any(|at| is_mode(&words[at]));
    if has_mode || !takes_mode(&words[command]) {
        return None;
    }
    let mut words = words.to_vec();
    words.insert(command + 1, judge.problem.name.into());
    Some(words)
}

fn strictly(words: &[OsString]) -> Result<Arguments, clap::Error> {
    Arguments::from_arg_matches(&grammar().try_get_matches_from(words)?)
}

pub fn is_command(word: &OsStr) -> bool {
    grammar().find_subcommand(word).is_some()
}

pub fn is_mode(word: &OsStr) -> bool {
    judges().any(|judge| word == judge.problem.name)
}

pub fn takes_mode(command: &OsStr) -> bool {
    let has_mode = |command: &Command| command.get_arguments().any(|arg| arg.get_id() == "mode");
    grammar().find_subcommand(command).is_some_and(has_mode)
}

/// What follows `--` belongs to a solution.
fn ours(words: &[OsString]) -> &[OsString] {
    words.split(|word| word == "--").next().unwrap_or_default()
}

/// The indices of our words that are neither options nor their values.
pub fn operands(words: &[OsString]) -> Vec<usize> {
    let grammar = grammar();
    let options = grammar.get_subcommands().flat_map(Command::get_arguments);
    let with_values: Vec<String> = options
        .filter(|option| option.get_action().takes_values())
        .filter_map(|option| Some(format!("--{}", option.get_long()?)))
        .collect();
    let is_operand = |&at: &usize| {
        let is_option = words[at].as_encoded_bytes().starts_with(b"-") && words[at] != "-";
        let is_value = with_values.iter().any(|option| words[at - 1] == **option);
        !is_option && !is_value
    };
    (1..ours(words).len()).filter(is_operand).collect()
}

pub fn named_judge(words: &[OsString]) -> Option<&'static Judge> {
    let texts = ours(words).iter().filter_map(|word| word.to_str());
    let texts: Vec<&str> = texts.flat_map(|text| text.splitn(2, '=')).collect();
    let option = texts.windows(2).rfind(|pair| pair[0] == "--judge")?;
    judges().find(|judge| judge.name == option[1])
}
