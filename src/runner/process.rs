//! Runs a solution once, bounded in time and in output.

use super::reaper::Reaper;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Bytes kept of the end of standard error.
const ERRORS_KEPT: usize = 1024;

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

pub struct Runner<'a> {
    command: &'a [OsString],
    reaper: Reaper,
}

impl<'a> Runner<'a> {
    pub fn new(command: &'a [OsString]) -> io::Result<Runner<'a>> {
        Ok(Runner { command, reaper: Reaper::new()? })
    }

    pub fn run(&self, input: &[u8], timeout: Duration, most_output: usize) -> io::Result<Run> {
        let mut child = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let start = Instant::now();
        let watched = Pipes::new(&mut child, input).and_then(|mut pipes| {
            let cut_off = self.watch(&child, &mut pipes, timeout, most_output)?;
            Ok((cut_off, pipes))
        });
        let time = start.elapsed();
        let status = self.reaper.reap(&mut child)?;
        let (cut_off, pipes) = watched?;
        Ok(Run {
            ending: cut_off.unwrap_or(Ending::Exited(status)),
            output: pipes.output,
            errors: pipes.errors,
            time,
        })
    }

    /// Serves the pipes until the solution exits, or returns why it must be killed.
    fn watch(
        &self,
        child: &Child,
        pipes: &mut Pipes,
        timeout: Duration,
        most_output: usize,
    ) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        while !self.reaper.is_interrupted() {
            // Its exit ends the run, not the end of its output: a grandchild may hold the pipe.
            // It stays a zombie for now, so that its process group's number cannot be reused.
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let has_exited = waitid(WaitId::Pid(Pid::from_child(child)), peek)?.is_some();
            let got_output = pipes.exchange()?;
            if pipes.output.len() > most_output {
                return Ok(Some(Ending::Flooded));
            } else if has_exited && !got_output {
                break;
            } else if !has_exited && start.elapsed() >= timeout {
                return Ok(Some(Ending::TimedOut));
            } else if !has_exited {
                pipes.wait(start.elapsed())?;
            }
        }
        Ok(None)
    }
}

/// Our ends of the three standard streams. None of them blocks, so a full one cannot deadlock us.
struct Pipes<'a> {
    ends: [Option<File>; 3],
    input: &'a [u8],
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl<'a> Pipes<'a> {
    fn new(child: &mut Child, input: &'a [u8]) -> io::Result<Pipes<'a>> {
        let ends: [Option<OwnedFd>; 3] = [
            child.stdin.take().map(Into::into),
            child.stdout.take().map(Into::into),
            child.stderr.take().map(Into::into),
        ];
        for end in ends.iter().flatten() {
            ioctl_fionbio(end, true)?;
        }
        Ok(Pipes {
            ends: ends.map(|end| end.map(File::from)),
            input,
            output: Vec::new(),
            errors: Vec::new(),
        })
    }

    /// Moves what can be moved at once; returns whether any output came.
    fn exchange(&mut self) -> io::Result<bool> {
        let [stdin, stdout, stderr] = &mut self.ends;
        match stdin.as_mut().map(|pipe| pipe.write(self.input)) {
            Some(Ok(count)) if count < self.input.len() => self.input = &self.input[count..],
            Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
            // All is sent, or the solution has stopped reading, as it may.
            _ => *stdin = None,
        }
        receive(stderr, &mut self.errors)?;
        self.errors.drain(..self.errors.len().saturating_sub(ERRORS_KEPT));
        receive(stdout, &mut self.output)
    }

    /// Sleeps until a pipe is ready, or it is time to look for the exit again.
    fn wait(&self, elapsed: Duration) -> io::Result<()> {
        let events = self.ends.iter().zip([PollFlags::OUT, PollFlags::IN, PollFlags::IN]);
        let mut open: Vec<PollFd> =
            events.filter_map(|(end, event)| Some(PollFd::new(end.as_ref()?, event))).collect();
        let pause = (elapsed / 16).clamp(Duration::from_micros(50), Duration::from_millis(10));
        match poll(&mut open, Some(&Timespec { tv_sec: 0, tv_nsec: pause.subsec_nanos() as _ })) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }
}

/// Appends what `pipe` holds to `text`; returns whether there was any.
fn receive(pipe: &mut Option<File>, text: &mut Vec<u8>) -> io::Result<bool> {
    let mut buffer = [0; 1 << 16];
    match pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
        Some(Ok(count @ 1..)) => {
            text.extend_from_slice(&buffer[..count]);
            return Ok(true);
        }
        Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
        Some(Err(error)) => return Err(error),
        Some(Ok(0)) | None => *pipe = None,
    }
    Ok(false)
}
