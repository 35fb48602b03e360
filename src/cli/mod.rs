//! The command line: dispatch and exit codes.

mod arguments;
mod bundle;
mod check;
#[cfg(unix)]
mod class;
mod failure;
mod generate;
mod patient;
mod progress;
mod solve;
mod streams;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod test;
#[cfg(unix)]
mod trials;
mod validate;
mod values;

use crate::problems::judge::Judge;
use crate::problems::judges;
use arguments::{Arguments, Command, Solve, Target};
use failure::{Failure, Status};

/// Runs the `hintstream` command on this process's arguments and standard streams, and returns
/// its exit code.
pub fn main() -> u8 {
    let status = run().unwrap_or_else(|failure| {
        streams::say(format_args!("{}", failure.message));
        failure.status
    });
    status as u8
}

fn run() -> Result<Status, Failure> {
    // Judges' inputs are small, so building the parser would be much of the run.
    if std::env::args_os().len() <= 1 {
        return solve::run(choose(None, None)?, None);
    }
    let words: Vec<std::ffi::OsString> = std::env::args_os().collect();
    #[cfg(unix)]
    if words[0] == crate::runner::supervisor::NAME {
        crate::runner::supervisor::main(&words[1..])?;
        return Ok(Status::Success);
    }
    let Arguments { solve: top, command } = match Arguments::read(words) {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => {
            return streams::print(help.to_string().as_bytes(), Status::Success);
        }
        Err(usage) => {
            return Err(Failure::trouble(
                usage.to_string().trim_start_matches("error: ").trim_end(),
            ));
        }
    };
    let Some(command) = command else {
        return solve::run(choose(None, top.judge)?, top.file.as_deref());
    };
    if top.file.is_some() {
        return Err(Failure::trouble("a file goes after the command, not before it"));
    }
    let judge = |target: &Target| choose(Some(target.mode), target.judge.or(top.judge));
    let solve = |mode: &'static str, Solve { file, judge: named }: Solve| {
        solve::run(judge(&Target { mode, judge: named })?, file.as_deref())
    };
    match command {
        Command::Mines(arguments) => solve("mines", arguments),
        Command::Bulls(arguments) => solve("bulls", arguments),
        Command::Bundle(arguments) => bundle::run(&arguments),
        Command::Gen(arguments) => generate::run(judge(&arguments.target)?, arguments),
        Command::Validate(arguments) => {
            validate::run(judge(&arguments.target)?, arguments.file.as_deref())
        }
        Command::Check(arguments) => check::run(judge(&arguments.target)?, &arguments),
        #[cfg(unix)]
        Command::Stress(arguments) => stress::run(judge(&arguments.trials.target)?, &arguments),
        #[cfg(unix)]
        Command::Test(arguments) => test::run(judge(&arguments.trials.target)?, &arguments),
        #[cfg(not(unix))]
        Command::Stress(_) | Command::Test(_) => {
            Err(Failure::trouble("running a solution needs a Unix system; on Windows, use WSL"))
        }
    }
}

/// The judge that is `named`, which must be of `mode`, or else that mode's default.
fn choose(mode: Option<&str>, named: Option<&Judge>) -> Result<&'static Judge, Failure> {
    let of_mode = || judges().filter(|judge| mode.is_none_or(|mode| mode == judge.problem.name()));
    of_mode().find(|judge| named.is_none_or(|named| named.name == judge.name)).ok_or_else(|| {
        let names = of_mode().map(|judge| judge.name).collect::<Vec<&str>>().join(", ");
        let (name, mode) = (named.map_or("", |judge| judge.name), mode.unwrap_or_default());
        Failure::trouble(format!("the judge `{name}` is of the other mode; `{mode}` takes {names}"))
    })
}
