//! A program that is ready to run.

use super::installation::Installation;
use super::place::Copies;
use super::{Diagnostic, InputFrom, IoMode, OutputTo};
use crate::error::Result;
use crate::sandbox::{
    Ending, Guard, Home, Launcher, Limits, Run, SavedFile, Scratch, StackSignal, size_in_proc,
    undisturbed,
};
use memchr::memmem;
use std::borrow::Cow;
use std::env;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

/// The files that we name for a program: its input, its answer or a driver's, and its status.
const INPUT_FILE: &str = "hintstream-input.txt";
const ANSWER_FILE: &str = "hintstream-answer.txt";
const STATUS_FILE: &str = "hintstream-status.txt";
/// It is looked at like any other file that a program writes.
const ASKED_OUTPUT_FILE: &str = "hintstream-output.txt";
const MOST_FILES_TRIED: usize = 6;
/// What a program may print besides its answer, in bytes, and how much of it is kept.
const MOST_DEBUG_OUTPUT: usize = 64 << 20;
const KEPT_DEBUG_OUTPUT: usize = 4 << 10;

#[derive(Default)]
pub struct Program {
    pub command: Vec<OsString>,
    /// Those that it was built with.
    pub flags: Vec<&'static str>,
    /// The judge's errors, the likely mistakes and the notes of its build.
    pub diagnostics: Vec<Diagnostic>,
    pub is_sanitized: bool,
    /// A driver calls it, and what it prints is not its answer.
    pub is_function: bool,
    /// It is built with `Checks::Watcher`.
    pub(super) is_watched: bool,
    /// As it exits, it copies its status from `/proc`. Its address space then counts as its memory.
    pub(super) saves_status: bool,
    /// The time that its language's runtime may take to start. Machine code needs none.
    pub start_up: Duration,
    /// The signal that makes it print its stack, if one does.
    pub stack_signal: Option<StackSignal>,
    pub copies: Copies,
    /// Each run gets its own copy of these, such as scripts or classes.
    pub(super) files: Vec<SavedFile>,
    /// The folder among them in which a run starts.
    pub(super) start_folder: PathBuf,
    pub(super) variables: Vec<(&'static str, OsString)>,
    /// `None` for the user's own command.
    pub(super) origin: Option<Origin>,
}

/// Where a built program comes from. Its runs may read both.
pub struct Origin {
    pub installation: Arc<Installation>,
    /// It is kept for as long as the program, whose binary may lie there.
    pub build_folder: Scratch,
}

/// What a run of a built program leaves besides its answer.
#[derive(Clone, Default)]
pub struct Traces {
    /// Where each part of the output comes from, if the program has a watcher.
    pub writes: Vec<WatchedWrite>,
    /// The start of what a function printed.
    pub debug_output: Vec<u8>,
    /// The names of the files that it wrote.
    pub files: Vec<String>,
}

impl Program {
    /// The user's own command, which needs no building.
    pub fn from_command(command: Vec<OsString>) -> Program {
        Program { command, ..Program::default() }
    }

    /// The user's own command is trusted, and runs where the user is.
    pub fn is_command(&self) -> bool {
        self.origin.is_none()
    }

    /// Whether it is known to be machine code. A command may be in any language.
    pub fn is_native(&self) -> bool {
        !self.is_command() && self.start_up.is_zero()
    }

    pub fn run(
        &self,
        launcher: &Launcher,
        input: &[u8],
        limits: Limits,
        io_mode: &IoMode,
    ) -> Result<(Run, Traces)> {
        let mut traces = Traces::default();
        let run = if let Some(origin) = &self.origin {
            undisturbed(limits, || {
                self.run_built(origin, launcher, input, limits, io_mode, &mut traces)
            })?
        } else {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]).envs(env::vars_os());
            launcher.run(&command, input, &Scratch::new()?, limits, Guard::None)?
        };
        Ok((run, traces))
    }

    fn run_built(
        &self,
        Origin { installation, build_folder }: &Origin,
        launcher: &Launcher,
        input: &[u8],
        limits: Limits,
        io_mode: &IoMode,
        traces: &mut Traces,
    ) -> Result<Run> {
        let scratch = Scratch::new()?;
        let home = Home::new(&scratch, &self.files, &self.start_folder)?;
        let mut command = installation.command_in(&home.working_folder(), &self.command);
        command.envs(self.variables.clone());
        let standard_input = provide_input(input, io_mode, &home, &mut command);
        let answer_file = self.direct_answer(io_mode, &home, &mut command);
        if self.saves_status {
            command.env("SAVED_STATUS", home.working_folder().join(STATUS_FILE));
        }

        let mut run_limits = limits;
        if answer_file.is_some() || self.is_watched {
            run_limits.output = MOST_DEBUG_OUTPUT;
        }
        let mut readable = installation.readable.clone();
        readable.whole.push(build_folder.path().into());
        let guard = Guard::Solution(&readable);
        let mut run = launcher.run(&command, &standard_input, &scratch, run_limits, guard)?;
        if self.saves_status {
            let status = String::from_utf8_lossy(&home.read(STATUS_FILE, 4096)).into_owned();
            run.memory = run.memory.max(size_in_proc(&status, "VmPeak:").unwrap_or(0));
        }
        if self.is_watched {
            (run.output, traces.writes) = split_writes(&run.output);
        }
        if self.is_function {
            traces.debug_output = run.output[..run.output.len().min(KEPT_DEBUG_OUTPUT)].into();
        }
        if let Some(name) = answer_file {
            run.output = home.read(name, limits.output + 1);
            if run.output.len() > limits.output {
                run.ending = Ending::EndlessOutput;
            }
        }
        if run.output.starts_with(&io_mode.prompt) {
            run.output.drain(..io_mode.prompt.len());
        }
        let stacks = traces.writes.iter_mut().map(|write| &mut write.stack);
        for text in stacks.chain([&mut run.errors, &mut run.stack]) {
            *text = build_folder.with_relative_paths(&home.with_relative_paths(text));
        }
        let holds_the_input = |name: &str| home.read(name, input.len() + 1) == input;
        traces.files = home.files_besides(&self.files);
        traces
            .files
            .retain(|name| name != ANSWER_FILE && name != STATUS_FILE && !holds_the_input(name));
        traces.files.truncate(MOST_FILES_TRIED);
        Ok(run)
    }

    /// Tells `command` where to answer, and returns that file unless it is standard output.
    fn direct_answer<'w>(
        &self,
        io_mode: &'w IoMode,
        home: &Home,
        command: &mut Command,
    ) -> Option<&'w str> {
        if self.is_function {
            command.env("ANSWERS", home.working_folder().join(ANSWER_FILE));
            return Some(ANSWER_FILE);
        }
        match &io_mode.output {
            OutputTo::Standard => None,
            OutputTo::File(name) => Some(name),
            OutputTo::SecondArgument => {
                command.arg(ANSWER_FILE);
                Some(ANSWER_FILE)
            }
        }
    }
}

/// Returns what goes on standard input.
fn provide_input<'a>(
    input: &'a [u8],
    io_mode: &IoMode,
    home: &Home,
    command: &mut Command,
) -> Cow<'a, [u8]> {
    for path in &io_mode.paths {
        home.make_folders_for(path);
    }
    match &io_mode.input {
        InputFrom::Standard => {}
        InputFrom::Files(names) => {
            for name in names {
                home.write_if_absent(name, input);
            }
        }
        InputFrom::FirstArgument => {
            home.write_if_absent(INPUT_FILE, input);
            command.arg(INPUT_FILE);
        }
        InputFrom::AskedFile => {
            home.write_if_absent(INPUT_FILE, input);
            return format!("{INPUT_FILE}\n{ASKED_OUTPUT_FILE}\n").into_bytes().into();
        }
    }
    input.into()
}

/// A watcher takes the place of standard output, and buffers nothing. For each write it prints a
/// mark, the stack, a mark, the bytes, and a mark. What gets past it stands between those.
const MARK: &[u8] = b"\x1e\x1f\x1e";

#[derive(Clone)]
pub struct WatchedWrite {
    /// Its place in the output.
    pub bytes: Range<usize>,
    /// The innermost call is the first.
    pub stack: String,
}

/// The output as it would be with no watcher, and the writes that made it.
fn split_writes(watched: &[u8]) -> (Vec<u8>, Vec<WatchedWrite>) {
    let mut parts = Vec::new();
    let mut start = 0;
    for end in memmem::find_iter(watched, MARK).chain([watched.len()]) {
        parts.push(&watched[start..end]);
        start = end + MARK.len();
    }
    let mut output = Vec::new();
    let mut writes = Vec::new();
    for three in parts.chunks(3) {
        output.extend(three[0]);
        if let [_, stack, text] = three {
            let bytes = output.len()..output.len() + text.len();
            writes.push(WatchedWrite { bytes, stack: String::from_utf8_lossy(stack).into() });
            output.extend(*text);
        }
    }
    (output, writes)
}
