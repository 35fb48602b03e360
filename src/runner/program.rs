//! A program that is ready to run.

use super::launch::Launcher;
use super::place::Copies;
use super::run::{Ending, Guard, Limits, Run, StackSignal};
use super::scratch::{File, Home, Scratch};
use super::wiring::{InputWay, OutputWay, Wiring};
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
const MOST_CHATTER: usize = 64 << 20;

/// Variables that start like these would change how a program of any language is loaded, or what it
/// prints.
const SETTINGS: &[&str] =
    &["LD_PRELOAD", "LD_DEBUG", "DYLD_INSERT", "MALLOC_", "FORCE_COLOR", "LANGUAGE", "DISPLAY"];
/// These only say where a toolchain and its libraries are.
const LOCATIONS: &[&str] =
    &["JAVA_HOME", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH"];

pub struct Program {
    pub command: Vec<OsString>,
    /// With no guard it is the user's own command, and runs where the user is.
    pub guard: Guard,
    /// A driver calls it, and what it prints is not its answer.
    pub is_driven: bool,
    pub start_up: Duration,
    /// The signal that makes it print its stack, if one does.
    pub stack_signal: Option<StackSignal>,
    pub copies: Copies,
    /// Each run gets its own copy of these, such as scripts or classes.
    pub(super) files: Vec<File>,
    /// The folder among them in which a run starts.
    pub(super) folder: PathBuf,
    /// The starts of the user's variables that it must not get.
    pub(super) settings: &'static [&'static str],
    pub(super) variables: Vec<(&'static str, OsString)>,
    /// Where it was built.
    pub(super) scratch: Option<Scratch>,
}

impl Program {
    pub fn ready(command: Vec<OsString>) -> Program {
        Program {
            command,
            guard: Guard::None,
            is_driven: false,
            start_up: Duration::ZERO,
            stack_signal: None,
            copies: Copies::default(),
            files: Vec::new(),
            folder: PathBuf::new(),
            settings: &[],
            variables: Vec::new(),
            scratch: None,
        }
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
        if self.guard == Guard::None {
            return launcher.run(&command, input, &scratch, limits, self.guard);
        }

        let home = Home::new(&scratch, &self.files, &self.folder)?;
        leave_out_settings(&mut command, self.settings);
        command.envs(self.variables.clone()).env("TMPDIR", home.start()).current_dir(home.start());
        offer_input(input, wiring, &home, &mut command);
        let answer_file = self.answer_file(wiring, &home, &mut command);

        let output = if answer_file.is_some() { MOST_CHATTER } else { limits.output };
        let mut run =
            launcher.run(&command, input, &scratch, Limits { output, ..limits }, self.guard)?;
        if let Some(name) = answer_file {
            run.output = home.read(name, limits.output + 1);
            if run.output.len() > limits.output {
                run.ending = Ending::Flooded;
            }
        }
        run.errors = home.with_short_names(&run.errors);
        if let Some(built_in) = &self.scratch {
            run.errors = built_in.with_short_names(&run.errors);
        }
        run.files = home.files_besides(&self.files);
        run.files.retain(|name| name != ANSWER_FILE && home.read(name, input.len() + 1) != input);
        Ok(run)
    }

    /// Tells `command` where to answer, and returns that file unless it is standard output.
    fn answer_file<'w>(
        &self,
        wiring: &'w Wiring,
        home: &Home,
        command: &mut Command,
    ) -> Option<&'w str> {
        if self.is_driven {
            command.env("ANSWERS", home.start().join(ANSWER_FILE));
            return Some(ANSWER_FILE);
        }
        match &wiring.output {
            OutputWay::Standard => None,
            OutputWay::File(name) => Some(name),
            OutputWay::SecondArgument => {
                command.arg(ANSWER_FILE);
                Some(ANSWER_FILE)
            }
        }
    }
}

fn offer_input(input: &[u8], wiring: &Wiring, home: &Home, command: &mut Command) {
    for path in &wiring.paths {
        home.make_way_for(path);
    }
    match &wiring.input {
        InputWay::Standard => {}
        InputWay::Files(names) => names.iter().for_each(|name| home.offer(name, input)),
        InputWay::FirstArgument => {
            home.offer(INPUT_FILE, input);
            command.arg(INPUT_FILE);
        }
    }
}

/// Keeps the user's settings from `command`, as a judge has none of them. `own_settings` are the
/// starts of the names that its language reads.
pub fn leave_out_settings(command: &mut Command, own_settings: &[&str]) {
    for (name, _) in env::vars_os() {
        let Some(name) = name.to_str() else { continue };
        let is_setting = SETTINGS.iter().chain(own_settings).any(|start| name.starts_with(start));
        if is_setting && !LOCATIONS.contains(&name) {
            command.env_remove(name);
        }
    }
    command.env("LC_ALL", "C.UTF-8");
}
