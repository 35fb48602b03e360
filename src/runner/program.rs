//! A program that is ready to run.

use super::caps::Caps;
use super::launch::Launcher;
use super::place::Copies;
use super::run::{Ending, Limits, Run, StackSignal};
use super::scratch::{Home, SavedFile, Scratch};
use super::wiring::{InputFrom, OutputTo, Wiring};
use std::env;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// The files that we name for a program: its input, and its answer or a driver's.
const INPUT_FILE: &str = "hintstream-input.txt";
const ANSWER_FILE: &str = "hintstream-answer.txt";
/// What a program may print when its answer goes elsewhere, in bytes.
const MOST_DEBUG_OUTPUT: usize = 64 << 20;

/// Variables that start like these would change how a program of any language is loaded, or what it
/// prints.
const COMMON_SETTING_PREFIXES: &[&str] =
    &["LD_PRELOAD", "LD_DEBUG", "DYLD_INSERT", "MALLOC_", "FORCE_COLOR", "LANGUAGE", "DISPLAY"];
/// These only say where a toolchain and its libraries are.
const LOCATIONS: &[&str] =
    &["JAVA_HOME", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH"];

pub struct Program {
    pub command: Vec<OsString>,
    pub is_sanitized: bool,
    /// A driver calls it, and what it prints is not its answer.
    pub is_function: bool,
    /// Time allowed on top of the judge's limit.
    pub start_up: Duration,
    /// The signal that makes it print its stack, if one does.
    pub stack_signal: Option<StackSignal>,
    pub copies: Copies,
    /// Each run gets its own copy of these, such as scripts or classes.
    pub(super) files: Vec<SavedFile>,
    /// The folder among them in which a run starts.
    pub(super) start_folder: PathBuf,
    /// Environment variables that start with one of these are hidden from it.
    pub(super) setting_prefixes: &'static [&'static str],
    pub(super) variables: Vec<(&'static str, OsString)>,
    /// It is kept for as long as the program, whose binary may lie there.
    pub(super) build_folder: Option<Scratch>,
}

impl Program {
    /// The user's own command, which needs no building.
    pub fn from_command(command: Vec<OsString>) -> Program {
        Program {
            command,
            is_sanitized: false,
            is_function: false,
            start_up: Duration::ZERO,
            stack_signal: None,
            copies: Copies::default(),
            files: Vec::new(),
            start_folder: PathBuf::new(),
            setting_prefixes: &[],
            variables: Vec::new(),
            build_folder: None,
        }
    }

    /// The user's own command is trusted, and runs where the user is.
    pub fn is_command(&self) -> bool {
        self.build_folder.is_none()
    }

    pub fn run(
        &self,
        launcher: &Launcher,
        input: &[u8],
        limits: Limits,
        wiring: &Wiring,
    ) -> io::Result<Run> {
        let scratch = Scratch::new()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if self.is_command() {
            return launcher.run(&command, input, &scratch, limits, None);
        }

        let home = Home::new(&scratch, &self.files, &self.start_folder)?;
        leave_out_settings(&mut command, self.setting_prefixes);
        command.envs(self.variables.clone());
        command.env("TMPDIR", home.working_folder());
        command.current_dir(home.working_folder());
        provide_input(input, wiring, &home, &mut command);
        let answer_file = self.direct_answer(wiring, &home, &mut command);

        let mut run_limits = limits;
        if answer_file.is_some() {
            run_limits.output = MOST_DEBUG_OUTPUT;
        }
        let mut run = launcher.run(&command, input, &scratch, run_limits, Some(Caps::SOLUTION))?;
        if let Some(name) = answer_file {
            run.output = home.read(name, limits.output + 1);
            if run.output.len() > limits.output {
                run.ending = Ending::EndlessOutput;
            }
        }
        run.errors = home.with_relative_paths(&run.errors);
        if let Some(build_folder) = &self.build_folder {
            run.errors = build_folder.with_relative_paths(&run.errors);
        }
        let holds_the_input = |name: &str| home.read(name, input.len() + 1) == input;
        run.files = home.files_besides(&self.files);
        run.files.retain(|name| name != ANSWER_FILE && !holds_the_input(name));
        Ok(run)
    }

    /// Tells `command` where to answer, and returns that file unless it is standard output.
    fn direct_answer<'w>(
        &self,
        wiring: &'w Wiring,
        home: &Home,
        command: &mut Command,
    ) -> Option<&'w str> {
        if self.is_function {
            command.env("ANSWERS", home.working_folder().join(ANSWER_FILE));
            return Some(ANSWER_FILE);
        }
        match &wiring.output {
            OutputTo::Standard => None,
            OutputTo::File(name) => Some(name),
            OutputTo::SecondArgument => {
                command.arg(ANSWER_FILE);
                Some(ANSWER_FILE)
            }
        }
    }
}

fn provide_input(input: &[u8], wiring: &Wiring, home: &Home, command: &mut Command) {
    for path in &wiring.paths {
        home.make_folders_for(path);
    }
    match &wiring.input {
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
    }
}

/// Hides from `command` the user's environment variables that would change how it behaves, since a
/// judge has none of them.
pub fn leave_out_settings(command: &mut Command, language_prefixes: &[&str]) {
    for (name, _) in env::vars_os() {
        let Some(name) = name.to_str() else { continue };
        let mut prefixes = COMMON_SETTING_PREFIXES.iter().chain(language_prefixes);
        let is_setting = prefixes.any(|prefix| name.starts_with(prefix));
        if is_setting && !LOCATIONS.contains(&name) {
            command.env_remove(name);
        }
    }
    command.env("LC_ALL", "C.UTF-8");
}
