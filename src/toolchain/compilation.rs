//! One run of a compiler, on copies of the source in a scratch folder.

use super::build::BuildError;
use super::installation::Installation;
use super::place::Copies;
use super::program::Origin;
use super::{Program, Refusal, RefusalKind, Source, SourceFile, Toolchain};
use crate::error::Error;
use crate::problem::{Driver, Judge, Language};
use crate::sandbox::{
    Caps, Ending, Guard, Launcher, Limits, Run, Scratch, TOOL_TIME, undisturbed, unlock,
};
use crate::text::has_any;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The copies lie in this folder, so that none is taken for a flag or for a file of ours.
const SOURCE_FOLDER: &str = "source";
/// What a compiler of machine code must write.
pub const BINARY: &str = "main";

/// What is to be built.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub source: &'a Source,
    pub judge: &'static Judge,
    pub driver: Option<Driver>,
    pub checks: Checks,
    pub launcher: &'a Launcher,
}

impl Target<'_> {
    pub fn language(self) -> Language {
        self.source.entry.language
    }

    pub fn toolchain(self) -> &'static Toolchain {
        self.language().toolchain()
    }

    /// One attempt to build it, with just these flags.
    pub fn compile(self, flags: &[&'static str]) -> Result<Program, BuildError> {
        let toolchain = self.toolchain();
        let program = (toolchain.build)(Compilation {
            target: self,
            flags,
            installation: toolchain.tool.installation(self.launcher)?,
            scratch: Scratch::new()?,
            copies: Copies::default(),
        })?;
        Ok(Program { start_up: toolchain.start_up, ..program })
    }
}

/// What is built in to look at a run. Only C and C++ have sanitizers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Checks {
    None,
    Sanitizers,
    /// Local variables also start as nonsense, so that reading one too early shows.
    SanitizersAndFilledLocals,
    /// Each write to standard output says where it comes from, for `diagnose/statement.rs`.
    Watcher,
}

pub struct Compilation<'a> {
    pub target: Target<'a>,
    pub flags: &'a [&'static str],
    pub installation: Arc<Installation>,
    pub scratch: Scratch,
    pub copies: Copies,
}

impl Compilation<'_> {
    /// Writes `contents` as the copy of `file`, and returns its path for the compiler.
    pub fn copy(
        &mut self,
        file: &Arc<SourceFile>,
        path: &Path,
        contents: &[u8],
    ) -> io::Result<PathBuf> {
        let copy = copy_path(path);
        self.scratch.write(&copy, contents)?;
        self.copies.add(copy.clone(), file);
        Ok(copy)
    }

    /// Copies the source, with the driver beside the entry if there is one, and returns the path of
    /// the file to start from.
    pub fn copy_all(
        &mut self,
        extension: &str,
        contents: fn(&SourceFile) -> &[u8],
    ) -> io::Result<PathBuf> {
        let Source { entry, others, .. } = self.target.source;
        let driver = self.target.driver;
        let mut path = entry.path.clone();
        let mut entry_contents = contents(entry).to_vec();
        if let Some(driver) = driver {
            path = entry.folder().join(format!("solution.{extension}"));
            entry_contents.extend(driver.prelude.as_bytes());
        }
        let copy = self.copy(entry, &path, &entry_contents)?;
        for other in others.iter().filter(|other| other.path != path) {
            self.copy(other, &other.path, contents(other))?;
        }
        let Some(driver) = driver else { return Ok(copy) };
        let main = copy.with_file_name(format!("Driver.{extension}"));
        self.scratch.write(&main, driver.main)?;
        Ok(main)
    }

    /// The path of the entry's copy, once that is made.
    pub fn entry_copy(&self) -> &Path {
        self.copies.first()
    }

    /// Runs the tool in the scratch folder. Its messages are the run's `errors`.
    pub fn run(&self, arguments: &[OsString]) -> Result<Run, BuildError> {
        self.run_tool(&self.installation.command, arguments)
    }

    /// Like `run`, for another tool of the same installation.
    pub fn run_tool(&self, tool: &[OsString], arguments: &[OsString]) -> Result<Run, BuildError> {
        let installation = &self.installation;
        let mut command = installation.command_in(self.scratch.path(), tool);
        command.args(arguments);
        let guard = Guard::Compiler(&installation.readable);
        let attempt =
            || self.target.launcher.run(&command, b"", &self.scratch, Limits::TOOL, guard);
        let mut run = undisturbed(Limits::TOOL, attempt)?;
        run.errors = self.scratch.with_relative_paths(&run.errors);
        if run.ending.is_success() {
            return Ok(run);
        }
        if run.ending == Ending::TimedOut && run.cpu < TOOL_TIME {
            return Err(Error::Busy.into());
        }
        let limit = limit_reached(&run);
        Err(BuildError::Refused(Refusal {
            kind: if limit.is_some() { RefusalKind::OverLimit } else { RefusalKind::Errors },
            messages: limit.unwrap_or(run.errors),
            copies: self.copies.clone(),
            flags: self.flags.into(),
        }))
    }

    /// The program that `command` starts.
    pub fn into_program(self, command: Vec<OsString>) -> Program {
        Program {
            flags: self.flags.into(),
            is_function: self.target.driver.is_some(),
            is_watched: self.target.checks == Checks::Watcher,
            copies: self.copies,
            origin: Some(Origin { installation: self.installation, build_folder: self.scratch }),
            ..Program::from_command(command)
        }
    }

    /// Like `into_program`, for machine code.
    pub fn into_binary(self) -> io::Result<Program> {
        let binary = self.scratch.path().join(BINARY);
        // A confined linker cannot change a file's mode.
        unlock(&binary)?;
        Ok(self.into_program(vec![binary.into()]))
    }

    /// Like `into_program`, for an interpreter. Each run gets the copies, and starts in the entry's
    /// folder, since scripts look for their data beside themselves.
    pub fn into_script(mut self, command: Vec<OsString>) -> io::Result<Program> {
        let files = self.scratch.read_all(SOURCE_FOLDER)?;
        let start_folder: PathBuf = self.target.source.entry.folder().into();
        self.copies.start = copy_path(&start_folder);
        Ok(Program { files, start_folder, ..self.into_program(command) })
    }
}

/// How a command names `script` from the script's own folder. The `./` keeps it from being a flag.
pub fn script_argument(script: &Path) -> OsString {
    Path::new(".").join(script.file_name().unwrap_or_default()).into()
}

/// Where the compiler finds the copy at `path`.
pub fn copy_path(path: &Path) -> PathBuf {
    Path::new(SOURCE_FOLDER).join(path)
}

/// A message, if the compiler failed because of one of our limits.
fn limit_reached(run: &Run) -> Option<String> {
    // Lines of the source are quoted with a margin, and may hold any words.
    let own_lines = run.errors.lines().filter(|line| !line.starts_with([' ', '\t']));
    let messages = own_lines.collect::<String>().to_lowercase();
    if run.ending == Ending::TimedOut {
        Some(format!("the compiler was stopped after {} s of CPU time", TOOL_TIME.as_secs()))
    } else if let Ending::OverCap(cap) = run.ending {
        Some(format!("the compiler was stopped at {cap}"))
    } else if has_any(&messages, &["file size limit exceeded", "file too large", "sigxfsz"]) {
        Some(format!(
            "the compiler was stopped at a file of {} MiB; look for a huge array with an initial value",
            Caps::COMPILER.one_file >> 20
        ))
    } else {
        None
    }
}
