//! Builds and runs tiny programs that are known to be right. If one of those fails too, the fault
//! is this machine's and not the solution's.

use super::build::BuildError;
use super::{Checks, IoMode, Source, SourceFile, Target, compile};
use crate::error::{Error, Result};
use crate::problem::Language;
use crate::sandbox::{Launcher, Limits, Strength};
use crate::text::shortened;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

const INPUT: &[u8] = b"ready ready\n";
const ANSWER: &[u8] = b"ready\n";

#[derive(PartialEq, Eq, Hash)]
struct Configuration {
    language: Language,
    flags: Vec<&'static str>,
    checks: Checks,
    is_function: bool,
}

/// Nothing if a right program works, and otherwise what goes wrong.
type Fault = Option<String>;

/// Remembered, since a whole class of solutions is built in the same few ways.
static FAULTS: LazyLock<Mutex<HashMap<Configuration, Fault>>> = LazyLock::new(Mutex::default);

/// Fails unless a right program works when it is built like `target`, with `flags`.
pub fn check(launcher: &Launcher, target: Target, flags: &[&'static str]) -> Result<()> {
    let Some(mut why) = fault(launcher, target, flags)? else { return Ok(()) };
    let tool = target.source.language().toolchain().tool;
    if let Some(complaint) = &tool.installation(launcher)?.complaint {
        why = format!("{complaint}\nmend that, or name another tool in {}", tool.variable);
    } else if launcher.strength != Strength::None {
        why += "\nif confinement is the cause, give --unconfined for code that you trust";
    }
    Err(Error::Broken(why))
}

/// An error, such as a full disk, may pass. So it is not remembered.
pub fn fault(launcher: &Launcher, target: Target, flags: &[&'static str]) -> Result<Fault> {
    let configuration = Configuration {
        language: target.source.language(),
        flags: flags.into(),
        checks: target.checks,
        is_function: target.driver.is_some(),
    };
    if let Some(known) = FAULTS.lock().unwrap().get(&configuration) {
        return Ok(known.clone());
    }
    let fault = build_and_run(launcher, target, flags)?;
    FAULTS.lock().unwrap().insert(configuration, fault.clone());
    Ok(fault)
}

/// Those of `flags` that must go for a right program to work. Fails if it does not work even then.
pub fn unusable_flags(
    launcher: &Launcher,
    target: Target,
    flags: &[&'static str],
) -> Result<Vec<&'static str>> {
    if fault(launcher, target, flags)?.is_none() {
        return Ok(Vec::new());
    }
    let mut usable = Vec::new();
    let mut unusable = Vec::new();
    // The standard is the last flag and the one that matters most, so it is tried first.
    for &flag in flags.iter().rev() {
        let with_flag = [&[flag], &usable[..]].concat();
        if fault(launcher, target, &with_flag)?.is_none() {
            usable = with_flag;
        } else {
            // The flag is to blame only if the program works without it.
            check(launcher, target, &usable)?;
            unusable.push(flag);
        }
    }
    check(launcher, target, &usable)?;
    Ok(unusable)
}

fn build_and_run(launcher: &Launcher, target: Target, flags: &[&'static str]) -> Result<Fault> {
    let toolchain = target.source.language().toolchain();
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
    let program = match compile(launcher, Target { source, ..target }, flags) {
        Ok(program) => program,
        Err(BuildError::Machine(error)) => return Err(error),
        Err(BuildError::Refused(refusal)) => {
            let said = refusal.first_error().message;
            return Ok(Some(format!("{tool} cannot build even a right program: {said}")));
        }
    };
    let run = program.run(launcher, INPUT, Limits::TOOL, &IoMode::default())?;
    if run.ending.is_success() && run.output == ANSWER {
        return Ok(None);
    }
    let printed = run.errors + &String::from_utf8_lossy(&run.output);
    let said = shortened(printed.trim().lines().next().unwrap_or("nothing"), 160);
    Ok(Some(format!("even a right program fails here with {tool}, and prints {said}")))
}
