//! Which version of its language a solution was given.

use super::diagnostic::{Diagnostic, Kind};
use crate::problem::language::Language;
use crate::sandbox::error::Trouble;
use crate::sandbox::launcher::{Guard, Launcher};
use crate::sandbox::run::Limits;
use crate::sandbox::scratch::Scratch;
use crate::text::shortening::shortened;

/// A note that names, say, "C++11 (`-std=c++11`), from g++ 12.2.0", or "Python 3.9.6".
pub fn in_words(
    launcher: &Launcher,
    language: Language,
    flags: &[&str],
) -> Result<String, Trouble> {
    let tool = of_tool(launcher, language)?;
    let from = |flag: &&str| Some(format!("{} (`{flag}`), from ", standard(flag)?));
    Ok(format!("the language was {}{tool}", flags.iter().find_map(from).unwrap_or_default()))
}

/// For a failure that another version may not have.
pub fn with_advice(
    launcher: &Launcher,
    language: Language,
    flags: &[&str],
) -> Result<Diagnostic, Trouble> {
    let (version, variable) =
        (in_words(launcher, language, flags)?, language.toolchain().tool.variable);
    Ok(Diagnostic::new(Kind::Fact, format!("{version}; for another version, set {variable}")))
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

fn of_tool(launcher: &Launcher, language: Language) -> Result<String, Trouble> {
    let toolchain = language.toolchain();
    let installation = toolchain.tool.installation(launcher)?;
    let scratch = Scratch::new()?;
    let mut command = installation.command_in(scratch.path(), &installation.command);
    command.arg(toolchain.version_flag);
    let guard = Guard::Compiler(&installation.readable);
    let run = launcher.run(&command, b"", &scratch, Limits::TOOL, guard)?;
    let said = String::from_utf8_lossy(&run.output) + run.errors.as_str();
    let line = said.lines().next().unwrap_or(toolchain.tool.default);
    // Node gives only the number.
    let name = if language == Language::JavaScript { "Node " } else { "" };
    Ok(format!("{name}{}", shortened(line, 80)))
}
