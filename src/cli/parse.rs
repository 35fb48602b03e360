//! Reading the command line. Short forms, such as `test --judge uva a.c`, `test uva a.c` and `a.in`,
//! are first spelt out with their mode and their `--judge`, since clap's grammar cannot leave those out.

use super::arguments::{self, Arguments, Command};
use crate::problem::{JUDGES, Judge};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};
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
pub fn request(words: &[OsString]) -> Result<Request, clap::Error> {
    let grammar = grammar();
    let spelt = spelt_out(&grammar, words)?;
    let matches = grammar.try_get_matches_from(spelt)?;
    let Arguments { judge: named, command } = Arguments::from_arg_matches(&matches)?;
    let judge = match command.mode() {
        Some(mode) => judge_of(mode, named)?,
        None => named.unwrap_or(&JUDGES[0]),
    };
    Ok(Request { command, judge, has_named_judge: named.is_some() })
}

fn judge_of(mode: &str, named: Option<&'static Judge>) -> Result<&'static Judge, clap::Error> {
    let of_mode: Vec<&Judge> = JUDGES.iter().filter(|judge| judge.problem.name() == mode).collect();
    let judge = named.unwrap_or(of_mode[0]);
    if judge.problem.name() == mode {
        return Ok(judge);
    }
    let names: Vec<&str> = of_mode.iter().map(|judge| judge.name).collect();
    let (name, names) = (judge.name, names.join(", "));
    let message = format!("the judge `{name}` is of the other mode; `{mode}` takes {names}");
    Err(clap::Error::raw(ErrorKind::ArgumentConflict, message))
}

/// Where the mode is due, as indices of words.
struct Slot {
    /// The command that it follows, such as `test`. With none, the mode is the command.
    command: Option<usize>,
    /// The word that stands there.
    found: Option<usize>,
}

fn spelt_out(grammar: &clap::Command, words: &[OsString]) -> Result<Vec<OsString>, clap::Error> {
    let mut spelt = words.to_vec();
    let named = named_judge(words);
    let Some(Slot { command, found }) = slot(grammar, words) else { return Ok(spelt) };
    let implied = if command.is_some() { named } else { named.or(Some(&JUDGES[0])) };
    // Where the mode can be left out, a file or a folder may be called `uva` or `Minesweeper`.
    let is_path = |&at: &usize| {
        let path = Path::new(&words[at]);
        let is_wanted = if command.is_some() { path.exists() } else { path.is_file() };
        implied.is_some() && is_wanted && !is_command(grammar, &words[at])
    };
    let mode_at = |at: usize| Some((at, arguments::modes_and_judges().find(&words[at])?));
    let Some((at, mode)) = found.filter(|at| !is_path(at)).and_then(mode_at) else {
        let start = command.unwrap_or(0) + 1;
        spelt.splice(start..start, implied.map(|judge| judge.problem.name().into()));
        return Ok(spelt);
    };
    spelt[at] = mode.into();
    match (arguments::judges().find(&words[at]), named) {
        (Some(judge), None) => spelt.insert(at + 1, format!("--judge={}", judge.name).into()),
        (Some(one), Some(other)) if one.name != other.name => {
            let message = format!("`{}` and `{}` are two judges; name one", one.name, other.name);
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
        _ => {}
    }
    Ok(spelt)
}

/// `None` if the words need no mode, or are for clap to answer as they are.
fn slot(grammar: &clap::Command, words: &[OsString]) -> Option<Slot> {
    let operands = operands(grammar, words);
    let Some(&first) = operands.first() else {
        // `--help` by itself is about all the commands.
        let has_input = named_judge(words).is_some() || words.contains(&"--".into());
        return has_input.then_some(Slot { command: None, found: None });
    };
    let word = &words[first];
    if takes_mode(grammar, word) {
        return Some(Slot { command: Some(first), found: operands.get(1).copied() });
    }
    let is_known = arguments::modes_and_judges().find(word).is_some() || Path::new(word).exists();
    let is_mistyped = !is_known && word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    (!is_command(grammar, word) && !is_mistyped)
        .then_some(Slot { command: None, found: Some(first) })
}

pub fn is_command(grammar: &clap::Command, word: &OsStr) -> bool {
    word == "help" || grammar.find_subcommand(word).is_some()
}

fn takes_mode(grammar: &clap::Command, word: &OsStr) -> bool {
    let is_mode = |argument: &clap::Arg| argument.get_id() == "mode";
    grammar.find_subcommand(word).is_some_and(|command| command.get_arguments().any(is_mode))
}

/// What follows `--` belongs to a solution.
fn ours(words: &[OsString]) -> &[OsString] {
    words.split(|word| word == "--").next().unwrap_or_default()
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
        let is_value = with_values.iter().any(|option| words[at - 1] == **option);
        !is_option && !is_value
    };
    (1..ours(words).len()).filter(is_operand).collect()
}

pub fn named_judge(words: &[OsString]) -> Option<&'static Judge> {
    let texts = ours(words).iter().filter_map(|word| word.to_str());
    let texts: Vec<&str> = texts.flat_map(|text| text.splitn(2, '=')).collect();
    let option = texts.windows(2).rfind(|pair| pair[0] == "--judge")?;
    arguments::judges().find(option[1].as_ref())
}
