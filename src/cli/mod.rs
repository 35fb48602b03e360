//! The command line: dispatch and exit codes.

mod arguments;
mod bundle;
mod check;
mod failure;
mod generate;
mod progress;
mod relay;
mod solve;
mod streams;
#[cfg(unix)]
mod stress;
mod validate;

use crate::judges::JUDGES;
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
        return solve::run(&JUDGES[0], None);
    }
    let top = match arguments::command().try_get_matches() {
        Ok(top) => top,
        Err(help) if !help.use_stderr() => {
            return streams::print(help.to_string().as_bytes(), Status::Success);
        }
        Err(usage) => {
            return Err(Failure::trouble(
                usage.to_string().trim_start_matches("error: ").trim_end(),
            ));
        }
    };
    let (name, matches) = top.subcommand().unwrap_or(("mines", &top));
    if top.subcommand().is_some() && top.contains_id("FILE") {
        return Err(Failure::trouble(format!(
            "a file goes after the command: hintstream {name} ..."
        )));
    }
    let judge =
        |mode: &str| arguments::judge(mode, matches.get_one("judge").or(top.get_one("judge")));
    let judge_of_mode = || judge(arguments::required::<String>(matches, "MODE"));
    match name {
        "bundle" => bundle::run(matches),
        "gen" => generate::run(judge_of_mode()?, matches),
        "validate" => validate::run(judge_of_mode()?, matches.get_one("FILE")),
        "check" => check::run(judge_of_mode()?, matches),
        #[cfg(unix)]
        "stress" => stress::run(judge_of_mode()?, matches),
        #[cfg(not(unix))]
        "stress" => Err(Failure::trouble("stress needs a Unix system; on Windows, use WSL")),
        mode => solve::run(judge(mode)?, matches.get_one("FILE")),
    }
}
