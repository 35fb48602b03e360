//! Reads the command line. The mode may be left out, or stand for the command, as in `a.in`, `uva a.in`
//! and `test --judge uva a.c`. clap has no form for that, so the one missing word is put in first.

use super::arguments::{Arguments, Command, mode_named};
use crate::problem::{JUDGES, Judge, judges_of};
use clap::error::ErrorKind;
use clap::{Arg, CommandFactory, Error, FromArgMatches, ValueEnum};
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Request {
    pub command: Command,
    /// The one that was named, or else the mode's default.
    pub judge: &'static Judge,
    pub has_named_judge: bool,
}

pub fn grammar() -> clap::Command {
    Arguments::command().mut_subcommands(|command| command.display_name("hintstream"))
}

/// `words` start with the program's name.
pub fn request(words: &[OsString]) -> Result<Request, Error> {
    let (grammar, named) = (grammar(), named_judge(words));
    let operands = operands(&grammar, words);
    // Where the mode can be left out, a file or a folder may be called `uva` or `Minesweeper`.
    let mode_at = |index: usize, is_operand: fn(&Path) -> bool| {
        let word = &words[*operands.get(index)?];
        mode_named(word.to_str()?)
            .filter(|_| is_command(&grammar, word) || !is_operand(word.as_ref()))
    };
    let mut spelt = words.to_vec();
    let mut mode_as_command = None;
    match operands.first() {
        Some(&at) if takes_mode(&grammar, &words[at]) => {
            if let Some(judge) = named.filter(|_| mode_at(1, Path::exists).is_none()) {
                spelt.insert(at + 1, judge.problem.name().into());
            }
        }
        Some(&at) if is_command(&grammar, &words[at]) || is_mistyped(&words[at]) => {}
        // `--help` by itself is about all the commands.
        None if named.is_none() && !words.contains(&"--".into()) => {}
        _ => {
            mode_as_command = mode_at(0, Path::is_file);
            let command = judge_of(mode_as_command.as_deref(), named)?.0.problem.name().into();
            match mode_as_command {
                Some(_) => spelt[operands[0]] = command,
                None => spelt.insert(1, command),
            }
        }
    }
    let Arguments { judge, command } =
        Arguments::from_arg_matches(&grammar.try_get_matches_from(spelt)?)?;
    let (judge, has_named_judge) = judge_of(mode_as_command.as_deref().or(command.mode()), judge)?;
    Ok(Request { command, judge, has_named_judge })
}

pub fn is_command(grammar: &clap::Command, word: &OsStr) -> bool {
    word == "help" || grammar.find_subcommand(word).is_some()
}

fn takes_mode(grammar: &clap::Command, word: &OsStr) -> bool {
    let is_mode = |argument: &Arg| argument.get_id() == "mode";
    grammar.find_subcommand(word).is_some_and(|command| command.get_arguments().any(is_mode))
}

/// A plain word that is neither a mode nor a file is left to clap, which names the nearest command.
fn is_mistyped(word: &OsStr) -> bool {
    let is_plain = word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    is_plain && word.to_str().and_then(mode_named).is_none() && !Path::new(word).exists()
}

/// The indices of our words that are neither options nor their values.
pub fn operands(grammar: &clap::Command, words: &[OsString]) -> Vec<usize> {
    let of_commands = grammar.get_subcommands().flat_map(clap::Command::get_arguments);
    let with_values: Vec<String> = grammar
        .get_arguments()
        .chain(of_commands)
        .filter(|option| option.get_action().takes_values())
        .filter_map(|option| Some(format!("--{}", option.get_long()?)))
        .collect();
    let is_operand = |&at: &usize| {
        let is_option = words[at].as_encoded_bytes().starts_with(b"-") && words[at] != "-";
        !is_option && !with_values.iter().any(|option| words[at - 1] == **option)
    };
    (1..words.len()).take_while(|&at| words[at] != "--").filter(is_operand).collect()
}

/// What follows `--` belongs to a solution.
pub fn named_judge(words: &[OsString]) -> Option<&'static Judge> {
    let ours = words.iter().take_while(|word| *word != "--").filter_map(|word| word.to_str());
    let texts: Vec<&str> = ours.flat_map(|text| text.splitn(2, '=')).collect();
    let option = texts.windows(2).rfind(|pair| pair[0] == "--judge")?;
    ValueEnum::from_str(option[1], true).ok()
}

/// The judge that `mode` and `--judge` stand for, and whether either names it.
fn judge_of(
    mode: Option<&str>,
    option: Option<&'static Judge>,
) -> Result<(&'static Judge, bool), Error> {
    let Some(mode) = mode.and_then(mode_named) else {
        return Ok((option.unwrap_or(JUDGES[0]), option.is_some()));
    };
    let conflict = match (JUDGES.iter().find(|judge| judge.name == mode), option) {
        (Some(one), Some(other)) if one.name != other.name => {
            format!("`{mode}` and `{}` are two judges; name one", other.name)
        }
        (Some(judge), _) => return Ok((judge, true)),
        (None, None) => return Ok((judges_of(&mode)[0], false)),
        (None, Some(judge)) if judge.problem.name() == mode => return Ok((judge, true)),
        (None, Some(Judge { name, .. })) => {
            let names: Vec<&str> = judges_of(&mode).iter().map(|judge| judge.name).collect();
            format!("the judge `{name}` is of the other mode; `{mode}` takes {}", names.join(", "))
        }
    };
    Err(Error::raw(ErrorKind::ArgumentConflict, conflict))
}
