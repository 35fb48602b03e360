//! Starts supervisors, and stops them all when a signal asks us to end.

use super::machine::check_disk;
use super::run::{INPUT, OPTIONS, OUTPUT, RunOptions};
use super::{Caps, Limits, Readable, Run, Scratch, Strength, os, supervisor};
use crate::engine::Escaped;
use crate::error::{Error, Result};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{SigId, flag, low_level};
use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Whose code a run is, with what it may read.
#[derive(Clone, Copy)]
pub enum Guard<'a> {
    /// The user's own choice, which is trusted.
    None,
    Compiler(&'a Readable),
    Solution(&'a Readable),
}

pub struct Launcher {
    pub strength: Strength,
    /// No run may read these, even where they lie in a folder that it may read.
    pub private: Vec<PathBuf>,
    interruption: Interruption,
    /// Every supervisor's standard input, which tells it when to give up.
    lifeline: OwnedFd,
    /// A signal writes to this end, and it closes when we die.
    _other_end: UnixStream,
    binary: PathBuf,
}

impl Launcher {
    pub fn new(strength: Strength, mut private: Vec<PathBuf>) -> io::Result<Launcher> {
        let binary = env::current_exe()?;
        // The one solves both problems, and the other holds the other runs' folders.
        private.extend([binary.clone(), env::temp_dir()]);
        let (lifeline, other_end) = UnixStream::pair()?;
        let interruption = Interruption::catch(|signal| {
            low_level::pipe::register(signal, other_end.try_clone()?)
        })?;
        // If SIGCHLD was inherited as ignored, exit statuses would be lost. Any handler undoes that.
        flag::register(SIGCHLD, Arc::default())?;
        Ok(Launcher {
            strength,
            private: private.iter().filter_map(|path| path.canonicalize().ok()).collect(),
            interruption,
            lifeline: lifeline.into(),
            _other_end: other_end,
            binary,
        })
    }

    /// Runs `command`, with its folder and no variables but its own. As on a judge, standard input
    /// and output are files; they lie in `scratch`.
    pub fn run(
        &self,
        command: &Command,
        input: &[u8],
        scratch: &Scratch,
        limits: Limits,
        guard: Guard,
    ) -> Result<Run> {
        self.check_signal()?;
        scratch.write(INPUT, input)?;
        scratch.write(OUTPUT, b"")?;
        let output = File::open(scratch.path().join(OUTPUT))?;

        scratch.write(
            OPTIONS,
            serde_json::to_vec(&self.options(limits, guard)).map_err(io::Error::from)?,
        )?;
        let reply = self.supervisor(scratch, command)?.output()?;
        let Ok(mut run) = serde_json::from_slice::<Run>(&reply.stdout) else {
            self.check_signal()?;
            let program = Escaped(command.get_program().as_encoded_bytes());
            let errors = String::from_utf8_lossy(&reply.stderr);
            let why =
                errors.trim().strip_prefix("hintstream: ").unwrap_or("its supervisor was killed");
            return Err(Error::Broken(format!("cannot run {program}: {why}")));
        };
        check_disk(scratch.path(), &run)?;
        // One byte more shows that the output is over its limit.
        output.take(limits.output as u64 + 1).read_to_end(&mut run.output)?;
        Ok(run)
    }

    fn options(&self, limits: Limits, guard: Guard) -> RunOptions {
        let (caps, readable, strongest) = match guard {
            Guard::None => (None, &Readable::default(), Strength::None),
            // A signal can interrupt a fork that the gate holds, and a shell script then fails.
            Guard::Compiler(readable) => (Some(Caps::COMPILER), readable, Strength::FilesAndCalls),
            Guard::Solution(readable) => (Some(Caps::SOLUTION), readable, Strength::Full),
        };
        let strength = self.strength.min(strongest);
        RunOptions { limits, caps, strength, readable: readable.clone() }
    }

    /// The command inherits its folder and variables from its supervisor.
    fn supervisor(&self, scratch: &Scratch, command: &Command) -> io::Result<Command> {
        let mut supervisor = Command::new(&self.binary);
        supervisor.arg0(supervisor::NAME).arg(scratch.path());
        supervisor.arg(command.get_program()).args(command.get_args());
        if let Some(folder) = command.get_current_dir() {
            supervisor.current_dir(folder);
        }
        let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
        supervisor.env_clear().envs(variables);
        // In a group of its own, it outlives the terminal's Ctrl-C and so can clean up.
        supervisor.stdin(self.lifeline.try_clone()?).process_group(0);
        Ok(supervisor)
    }

    /// Fails once a signal has asked us to end.
    pub fn check_signal(&self) -> Result<()> {
        if self.interruption.has_come() { Err(Error::Signal) } else { Ok(()) }
    }

    /// Ends this process as the signal would have, if one has come. The scratch folders must be
    /// gone by now.
    pub fn obey_signal(&self) -> io::Result<()> {
        self.interruption.obey()
    }
}

/// A signal that asks us to end, put off until nothing would be left behind. It is 0 until one has come.
pub struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    /// `then` registers what else is to happen on each signal.
    pub fn catch(then: impl Fn(i32) -> io::Result<SigId>) -> io::Result<Interruption> {
        let caught = Arc::default();
        // Under `nohup`, a hang-up must stay ignored.
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            if !os::is_ignored(signal) {
                flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
                then(signal)?;
            }
        }
        Ok(Interruption(caught))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }

    /// Ends this process as the signal would have, if one has come.
    pub fn obey(&self) -> io::Result<()> {
        match self.0.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}
