//! The command line: dispatch and exit codes.

mod arguments;
mod blocking;
mod bulk;
mod bundle;
mod check;
#[cfg(target_os = "linux")]
mod disk;
mod error;
#[cfg(unix)]
mod feedback;
#[cfg(unix)]
mod file_text;
mod generate;
#[cfg(unix)]
mod marking;
mod memory;
mod parse;
mod progress;
#[cfg(unix)]
mod save;
#[cfg(unix)]
mod shell;
mod skipped;
mod solve;
mod streams;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod suggest;
#[cfg(unix)]
mod test;
#[cfg(unix)]
mod ticker;
mod validate;
mod values;

use crate::problem::default_judge;
use arguments::Command;
use error::{CommandError, Status};
use parse::Request;
use std::ffi::OsString;
use std::io::{self, Write};

#[cfg(unix)]
use crate::sandbox::supervisor;

/// Runs the `hintstream` command on this process's arguments and standard streams, and returns
/// its exit code.
pub fn main() -> u8 {
    if !memory::prepare() {
        // Unlike `say`, this allocates nothing.
        let _ = io::stderr().write_all(b"hintstream: too little memory to start\n");
        return Status::Trouble as u8;
    }
    let words: Vec<OsString> = std::env::args_os().collect();
    let status = run(&words).unwrap_or_else(|error| {
        streams::say(format_args!("{}{}", error.message, advice(&words)));
        error.status
    });
    status as u8
}

fn run(words: &[OsString]) -> Result<Status, CommandError> {
    // Judges' inputs are small, so building the parser would be much of the run.
    if words.len() <= 1 {
        return solve::run(default_judge(), None);
    }
    #[cfg(unix)]
    if words[0] == supervisor::NAME {
        supervisor::main(&words[1..])?;
        return Ok(Status::Success);
    }
    match parse::request(words) {
        Ok(request) => dispatch(request),
        Err(help) if !help.use_stderr() => {
            streams::print(help.to_string().as_bytes())?;
            Ok(Status::Success)
        }
        Err(usage) => {
            Err(CommandError::trouble(usage.to_string().trim_start_matches("error: ").trim_end()))
        }
    }
}

fn dispatch(Request { command, judge, has_named_judge }: Request) -> Result<Status, CommandError> {
    match command {
        Command::Mines(arguments) | Command::Bulls(arguments) => {
            solve::run(judge, arguments.file.as_deref())
        }
        Command::Bundle(arguments) => bundle::run(has_named_judge.then_some(judge), &arguments),
        Command::Gen(arguments) => generate::run(judge, arguments),
        Command::Validate(arguments) => validate::run(judge, arguments.file.as_deref()),
        Command::Check(arguments) => check::run(judge, &arguments),
        #[cfg(unix)]
        Command::Stress(arguments) => stress::run(judge, arguments),
        #[cfg(unix)]
        Command::Test(arguments) => test::run(judge, has_named_judge, &arguments),
        #[cfg(not(unix))]
        Command::Stress(_) | Command::Test(_) => Err(CommandError::trouble(
            "running a solution needs a Unix system; on Windows, use WSL",
        )),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut parse::grammar(), "hintstream", &mut script);
            streams::print(&script)?;
            Ok(Status::Success)
        }
    }
}

/// The lines that end an error's message, if another command would work.
#[cfg_attr(not(unix), allow(unused_variables))]
fn advice(words: &[OsString]) -> String {
    #[cfg(unix)]
    if words.len() > 1
        && words[0] != supervisor::NAME
        && let Some(arguments) = suggest::working_arguments(words)
    {
        return format!("\n{}", shell::advice(&arguments));
    }
    String::new()
}
