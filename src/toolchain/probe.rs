//! Builds and runs tiny programs that are known to be right. If one of those fails too, the fault
//! is this machine's and not the solution's. It also asks a tool for its version.

use super::build::BuildError;
use super::{Checks, Diagnostic, IoMode, Source, SourceFile, Target};
use crate::error::{Error, Result};
use crate::problem::Language;
use crate::sandbox::{Guard, Limits, Scratch, Strength};
use crate::text::shortened;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

const INPUT: &[u8] = b"ready ready\n";
const ANSWER: &[u8] = b"ready\n";

/// A language, its flags, its checks, and whether it has a driver.
type Configuration = (Language, Vec<&'static str>, Checks, bool);

/// Nothing if a right program works, and otherwise what goes wrong.
type Fault = Option<String>;

/// Remembered, since a whole class of solutions is built in the same few ways.
static FAULTS: LazyLock<Mutex<HashMap<Configuration, Fault>>> = LazyLock::new(Mutex::default);

/// Fails unless a right program works when it is built like `target`, with `flags`.
pub fn check(target: Target, flags: &[&'static str]) -> Result<()> {
    let Some(mut why) = fault(target, flags)? else { return Ok(()) };
    let tool = target.toolchain().tool;
    if let Some(complaint) = &tool.installation(target.launcher)?.complaint {
        why = format!("{complaint}\nmend that, or name another tool in {}", tool.variable);
    } else if target.launcher.strength != Strength::None {
        why += "\nif confinement is the cause, give --unconfined for code that you trust";
    }
    Err(Error::Broken(why))
}

/// An error, such as a full disk, may pass. So it is not remembered.
pub fn fault(target: Target, flags: &[&'static str]) -> Result<Fault> {
    let configuration = (target.language(), flags.into(), target.checks, target.driver.is_some());
    if let Some(known) = FAULTS.lock().unwrap().get(&configuration) {
        return Ok(known.clone());
    }
    let fault = build_and_run(target, flags)?;
    FAULTS.lock().unwrap().insert(configuration, fault.clone());
    Ok(fault)
}

/// Those of `flags` that must go for a right program to work. Fails if it does not work even then.
pub fn unusable_flags(target: Target, flags: &[&'static str]) -> Result<Vec<&'static str>> {
    if fault(target, flags)?.is_none() {
        return Ok(Vec::new());
    }
    let mut usable = Vec::new();
    let mut unusable = Vec::new();
    // The standard is the last flag and the one that matters most, so it is tried first.
    for &flag in flags.iter().rev() {
        let with_flag = [&[flag], &usable[..]].concat();
        if fault(target, &with_flag)?.is_none() {
            usable = with_flag;
        } else {
            // The flag is to blame only if the program works without it.
            check(target, &usable)?;
            unusable.push(flag);
        }
    }
    check(target, &usable)?;
    Ok(unusable)
}

fn build_and_run(target: Target, flags: &[&'static str]) -> Result<Fault> {
    let toolchain = target.toolchain();
    let text = target.driver.map_or(toolchain.probe, |driver| driver.probe);
    let file = SourceFile::new(
        toolchain.language,
        "probe".into(),
        toolchain.single_file_path(),
        text.into(),
    );
    let source =
        &Source { entry: Arc::new(file), others: Vec::new(), single_file: Some(PathBuf::new()) };
    let tool = shortened(&toolchain.tool.command()[0].to_string_lossy(), 100);
    let program = match (Target { source, ..target }).compile(flags) {
        Ok(program) => program,
        Err(BuildError::Machine(error)) => return Err(error),
        Err(BuildError::Refused(refusal)) => {
            let said = refusal.first_error().message;
            return Ok(Some(format!("{tool} cannot build even a right program: {said}")));
        }
    };
    let (run, _) = program.run(target.launcher, INPUT, Limits::TOOL, &IoMode::default())?;
    if run.ending.is_success() && run.output == ANSWER {
        return Ok(None);
    }
    let printed = run.errors + &String::from_utf8_lossy(&run.output);
    let said = shortened(printed.trim().lines().next().unwrap_or("nothing"), 160);
    Ok(Some(format!("even a right program fails here with {tool}, and prints {said}")))
}

/// A note that names, say, "C++11 (`-std=c++11`), from g++ 12.2.0", or "Python 3.9.6".
pub fn version(target: Target, flags: &[&str]) -> Result<String> {
    let toolchain = target.toolchain();
    let installation = toolchain.tool.installation(target.launcher)?;
    let scratch = Scratch::new()?;
    let mut command = installation.command_in(scratch.path(), &installation.command);
    command.arg(toolchain.version_flag);
    let guard = Guard::Compiler(&installation.readable);
    let run = target.launcher.run(&command, b"", &scratch, Limits::TOOL, guard)?;
    let said = String::from_utf8_lossy(&run.output) + run.errors.as_str();
    let tool = shortened(said.lines().next().unwrap_or(toolchain.tool.default), 80);
    // Node gives only the number.
    let name = if target.language() == Language::JavaScript { "Node " } else { "" };
    let from = flags.iter().find_map(|flag| Some(format!("{} (`{flag}`), from ", standard(flag)?)));
    Ok(format!("the language was {}{name}{tool}", from.unwrap_or_default()))
}

/// For a failure that another version may not have.
pub fn version_with_advice(target: Target, flags: &[&str]) -> Result<Diagnostic> {
    let (version, variable) = (version(target, flags)?, target.toolchain().tool.variable);
    Ok(Diagnostic::fact(format!("{version}; for another version, set {variable}")))
}

/// The name of the standard that `flag` asks for, if it does.
fn standard(flag: &str) -> Option<String> {
    let (option, value) = flag.split_once('=').unwrap_or((flag, ""));
    match option {
        "-ansi" => Some("C89".into()),
        // Compilers that are older than a standard know it by its draft's name.
        "-std" => Some(
            format!("C{}", value.trim_start_matches(char::is_alphabetic))
                .replace("2b", "23")
                .replace("2x", "23"),
        ),
        "--release" => Some(format!("Java {value}")),
        "--edition" => Some(format!("Rust {value}")),
        _ => None,
    }
}
