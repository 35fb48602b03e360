//! Starts supervisors, and stops them all when a signal asks us to end.

use super::run::{Guard, Limits, Run};
use super::{os, supervisor};
use crate::api::excerpt::Escaped;
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};
use std::ffi::OsString;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Launcher {
    /// The signal that asked us to end, or 0.
    signal: Arc<AtomicUsize>,
    /// Every supervisor's standard input. A signal makes it readable, and our death closes it.
    lifeline: OwnedFd,
    _other_end: UnixStream,
    binary: PathBuf,
}

impl Launcher {
    pub fn new() -> io::Result<Launcher> {
        let signal = Arc::new(AtomicUsize::new(0));
        let (lifeline, other_end) = UnixStream::pair()?;
        // Under `nohup`, a hang-up must stay ignored.
        for number in
            [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&number| !os::is_ignored(number))
        {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            low_level::pipe::register(number, other_end.try_clone()?)?;
        }
        // An ignored SIGCHLD would throw away each exit status; any handler ends that.
        flag::register(SIGCHLD, Arc::default())?;
        Ok(Launcher {
            signal,
            lifeline: lifeline.into(),
            _other_end: other_end,
            binary: std::env::current_exe()?,
        })
    }

    /// Runs `command` on the file `input`. `prepare` may set its folder and variables.
    pub fn run(
        &self,
        command: &[OsString],
        input: &Path,
        limits: Limits,
        guard: Guard,
        prepare: impl FnOnce(&mut Command),
    ) -> io::Result<Run> {
        self.check_signal()?;
        let mut supervisor = Command::new(&self.binary);
        supervisor.arg0(supervisor::NAME).arg(limits.encode(guard)).arg(input).args(command);
        // In a group of its own, it outlives the terminal's Ctrl-C and so can clean up.
        prepare(supervisor.stdin(self.lifeline.try_clone()?).process_group(0));
        let printed = supervisor.output()?;
        Run::decode(&printed.stdout).ok_or_else(|| {
            let why = String::from_utf8_lossy(&printed.stderr);
            let why =
                why.trim().strip_prefix("hintstream: ").unwrap_or("its supervisor was killed");
            io::Error::other(format!(
                "cannot run {}: {why}",
                Escaped(command[0].as_encoded_bytes())
            ))
        })
    }

    /// Fails once a signal has asked us to end.
    pub fn check_signal(&self) -> io::Result<()> {
        let has_come = self.signal.load(Ordering::Relaxed) != 0;
        if has_come { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    /// Dies of the signal, if one has come. The scratch folders must be gone by now.
    pub fn obey_signal(&self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}
