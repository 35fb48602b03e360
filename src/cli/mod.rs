//! The command line. `parse` reads it, and `dispatch` hands it to a command.

mod arguments;
#[cfg(target_os = "linux")]
mod disk;
mod error;
mod files;
mod parse;
mod progress;
mod solve;
mod streams;
#[cfg(unix)]
mod test;
mod tools;

use crate::engine::{can_allocate, cores};
use crate::problem::JUDGES;
use arguments::Command;
use error::{CommandError, CommandResult, Status};
use parse::Request;
use std::ffi::OsString;
use std::io::{self, Write};
use streams::{print, say};

#[cfg(unix)]
use crate::sandbox::supervisor;

/// Runs the `hintstream` command on this process's arguments and standard streams, and returns
/// its exit code.
pub fn main() -> u8 {
    if !prepare_memory() {
        // Unlike `say`, this allocates nothing.
        let _ = io::stderr().write_all(b"hintstream: too little memory to start\n");
        return Status::NotDone as u8;
    }
    let words: Vec<OsString> = std::env::args_os().collect();
    let status = run(&words).unwrap_or_else(|error| {
        say(error.message);
        error.status
    });
    status as u8
}

fn run(words: &[OsString]) -> CommandResult {
    // Judges' inputs are small, so building the parser would be much of the run.
    if words.len() <= 1 {
        return solve::run(JUDGES[0], None);
    }
    #[cfg(unix)]
    if words[0] == supervisor::NAME {
        supervisor::main(&words[1..])?;
        return Ok(Status::Success);
    }
    let result = match parse::request(words) {
        Ok(request) => dispatch(request),
        Err(help) if !help.use_stderr() => print(help.to_string()).map(|()| Status::Success),
        Err(usage) => {
            Err(CommandError::new(usage.to_string().trim_start_matches("error: ").trim_end()))
        }
    };
    #[cfg(unix)]
    let result = result.map_err(|error| test::suggest::add_advice(error, words));
    result
}

fn dispatch(Request { command, judge, has_named_judge }: Request) -> CommandResult {
    match command {
        Command::Mines(arguments) | Command::Bulls(arguments) => {
            solve::run(judge, arguments.file.as_deref())
        }
        Command::Bundle(arguments) => tools::bundle(has_named_judge.then_some(judge), &arguments),
        Command::Gen(arguments) => tools::generate(judge, arguments),
        Command::Validate(arguments) => tools::validate(judge, arguments.file.as_deref()),
        Command::Check(arguments) => tools::check(judge, &arguments),
        #[cfg(unix)]
        Command::Stress(arguments) => test::stress(judge, arguments),
        #[cfg(unix)]
        Command::Test(arguments) => test::run(judge, has_named_judge, &arguments),
        #[cfg(not(unix))]
        Command::Stress(_) | Command::Test(_) => {
            Err(CommandError::new("running a solution needs a Unix system; on Windows, use WSL"))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut parse::grammar(), "hintstream", &mut script);
            print(script)?;
            Ok(Status::Success)
        }
    }
}

/// For the solver's smallest buffers and the parser of the command line.
const TO_START: usize = 2 << 20;
/// The solver's threads need far less. But glibc may keep a freed block of up to 32 MiB, and then
/// their stacks could not have that room.
const FOR_THREADS: usize = 33 << 20;

/// Under a cap on the address space, too little memory must be exit code 2.
///
/// Returns whether there is enough to start. Rust meets an allocation that fails later with a
/// message and an abort, so that abort is turned into an exit.
fn prepare_memory() -> bool {
    if !is_capped() {
        return true;
    } else if !can_allocate(TO_START) {
        return false;
    }
    #[cfg(unix)]
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        Status::NotDone as i32,
        std::sync::Arc::new(true.into()),
    );
    true
}

/// Without room for more threads, one does the work.
pub fn usable_cores() -> usize {
    if is_capped() && !can_allocate(FOR_THREADS) { 1 } else { cores() }
}

fn is_capped() -> bool {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current.is_some();
    #[cfg(not(unix))]
    false
}
