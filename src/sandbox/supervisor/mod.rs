//! The process that watches one run. All its children belong to that run, so it can kill them all
//! without harming the runs beside it.
//!
//! Its arguments are the scratch folder, which holds its `RunOptions`, and then the command.
//! It prints the `Run`, and gives up as soon as its own standard input is readable or closed.

mod census;
mod monitor;

use super::confine::{self, Gate};
use super::run::{INPUT, OPTIONS, OUTPUT, RunOptions};
use super::{Cap, Ending, Limits, Run, StackSignal, Strength, os};
use monitor::{Monitor, set_rlimits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// The program name under which the binary is a supervisor.
pub const NAME: &str = "hintstream-supervisor";
/// Bytes kept of each end of standard error: more than the 1,024 frames that Java prints.
const ERRORS_KEPT: usize = 1 << 17;
/// The longest wait for a stack. A sanitizer has to look up the lines first.
const STACK_TIME: Duration = Duration::from_secs(3);
/// A program that lives on has printed all of its stack once it is silent for this long.
const SILENCE: Duration = Duration::from_millis(50);

pub fn main(arguments: &[OsString]) -> io::Result<()> {
    let [folder, program, program_arguments @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let folder = Path::new(folder);
    let options: RunOptions = serde_json::from_slice(&fs::read(folder.join(OPTIONS))?)?;
    fs::remove_file(folder.join(OPTIONS))?;
    let run = supervise(folder, options, Command::new(program).args(program_arguments))?;
    let mut stdout = io::stdout();
    stdout.write_all(&serde_json::to_vec(&run)?)?;
    stdout.flush()
}

fn supervise(folder: &Path, options: RunOptions, command: &mut Command) -> io::Result<Run> {
    let RunOptions { limits, caps, strength, readable } = options;
    let mut input = File::open(folder.join(INPUT))?;
    let output = File::options().append(true).open(folder.join(OUTPUT))?;
    census::adopt_orphans()?;
    set_rlimits(caps, limits.output);

    command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(Stdio::piped());
    command.process_group(0);
    let monitor = Monitor::new(folder, caps);
    let (child, gate) = match strength {
        Strength::None => (command.spawn()?, None),
        _ => confine::spawn(command, folder, readable, strength)?,
    };
    // The run's right to its own folder in `/proc` lasts only while the kernel keeps that cached.
    let _keeps_it_cached = File::open(format!("/proc/{}", child.id()));
    let mut running =
        Running { child, gate, folder, output, monitor, errors: Vec::new(), start: Instant::now() };
    // An error is returned only further down, once the program has been killed.
    let reason_to_kill = running.watch(limits);
    let wall = running.start.elapsed();
    let stack = match (&reason_to_kill, limits.stack_signal) {
        (Ok(Some(Ending::TimedOut | Ending::EndlessOutput)), Some(signal)) => {
            running.ask_for_stack(signal).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    let status = census::kill_all(&mut running.child)?;

    let usage = os::usage_of_children();
    // The monitor can miss a peak, and sees nothing where there is no `/proc`.
    let ending = match (reason_to_kill?, caps) {
        (Some(ending @ Ending::OverCap(_)), _) => ending,
        (_, Some(caps)) if usage.memory > caps.memory => Ending::OverCap(Cap::Memory(caps.memory)),
        (Some(ending), _) => ending,
        (None, _) if limits.cpu.is_some_and(|limit| usage.cpu > limit) => Ending::TimedOut,
        (None, _) => Ending::Exited(status),
    };
    Ok(Run {
        ending,
        output: Vec::new(),
        errors: String::from_utf8_lossy(&running.errors).into(),
        stack: String::from_utf8_lossy(&stack).into(),
        cpu: usage.cpu,
        wall,
        waited: running.monitor.runnable.saturating_sub(usage.cpu),
        memory: usage.memory,
        bytes_read: input.stream_position()?,
    })
}

struct Running<'a> {
    /// Its `stderr` is our end of a pipe, until that closes.
    child: Child,
    gate: Option<Gate>,
    folder: &'a Path,
    output: File,
    monitor: Monitor<'a>,
    errors: Vec<u8>,
    start: Instant,
}

impl Running<'_> {
    /// Waits until the program exits, or returns why it must be killed.
    fn watch(&mut self, limits: Limits) -> io::Result<Option<Ending>> {
        if let Some(pipe) = &self.child.stderr {
            let is_nonblocking = true;
            ioctl_fionbio(pipe, is_nonblocking)?;
        }
        loop {
            // We cannot wait for the pipe to close, since a grandchild may hold it open.
            let has_exited = self.has_exited()?;
            let new_errors = self.read_errors()?;
            self.keep_errors(&new_errors);
            if has_exited {
                self.monitor.count_files_left();
            }
            let is_out_of_cpu = limits.cpu.is_some_and(|limit| self.monitor.is_over(limit));
            let is_late = is_out_of_cpu || self.start.elapsed() >= limits.wall;

            if let Some(cap) = self.monitor.passed_cap {
                return Ok(Some(Ending::OverCap(cap)));
            }
            if self.output.metadata()?.len() > limits.output as u64 {
                return Ok(Some(Ending::EndlessOutput));
            }
            // After its exit, the pipe is still emptied for as long as time allows.
            if has_exited && (new_errors.is_empty() || is_late) {
                return Ok(None);
            }
            if is_late {
                return Ok(Some(Ending::TimedOut));
            }
            // The pause grows with the run, so that short runs are timed closely.
            let pause = if has_exited { Duration::ZERO } else { self.start.elapsed() / 16 };
            self.wait(pause)?;
        }
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// It stays a zombie for now, so that its process group's number cannot be reused.
    fn has_exited(&self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), peek)?.is_some())
    }

    /// Drops the middle once they grow long.
    fn keep_errors(&mut self, new_errors: &[u8]) {
        self.errors.extend(new_errors);
        if self.errors.len() > 3 * ERRORS_KEPT {
            let middle = ERRORS_KEPT..self.errors.len() - ERRORS_KEPT;
            self.errors.drain(middle);
        }
    }

    /// What is in the pipe now.
    fn read_errors(&mut self) -> io::Result<Vec<u8>> {
        let Some(pipe) = &mut self.child.stderr else { return Ok(Vec::new()) };
        let mut buffer = [0; 1 << 16];
        match pipe.read(&mut buffer) {
            Ok(0) => self.child.stderr = None,
            Ok(count) => return Ok(buffer[..count].to_vec()),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(Vec::new())
    }

    /// Sleeps for about `pause`, or until the program needs us, and keeps the monitor up to date.
    /// Fails if the launcher has told us to give up, or has died.
    fn wait(&mut self, pause: Duration) -> io::Result<()> {
        let pause = pause.clamp(Duration::from_micros(50), Duration::from_millis(5));
        let timeout = Timespec { tv_sec: 0, tv_nsec: pause.subsec_nanos() as _ };
        let lifeline = io::stdin();
        let mut watched = vec![PollFd::new(&lifeline, PollFlags::IN)];
        let gate = self.gate.as_ref().map(Gate::as_fd);
        let pipe = self.child.stderr.as_ref().map(AsFd::as_fd);
        for descriptor in gate.into_iter().chain(pipe) {
            watched.push(PollFd::from_borrowed_fd(descriptor, PollFlags::IN));
        }
        match poll(&mut watched, Some(&timeout)) {
            Ok(_) => {}
            Err(Errno::INTR) => return Ok(()),
            Err(error) => return Err(error.into()),
        }
        let is_lifeline_ready = !watched[0].revents().is_empty();
        if is_lifeline_ready {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let at_gate = if gate.is_some() { watched[1].revents() } else { PollFlags::empty() };
        self.monitor.update_if_due(self.group());
        self.serve_gate(at_gate);
        Ok(())
    }

    fn serve_gate(&mut self, events: PollFlags) {
        let Some(gate) = &self.gate else { return };
        if events.contains(PollFlags::IN) {
            let group = self.group();
            gate.serve(self.folder, || self.monitor.may_start_another(group));
        } else if events.contains(PollFlags::HUP) {
            // No process is behind it any more, and `poll` would say so without end.
            self.gate = None;
        }
    }

    /// Sends `signal`, and returns what the program then prints on standard error.
    fn ask_for_stack(&mut self, signal: StackSignal) -> io::Result<Vec<u8>> {
        let lives_on = signal == StackSignal::Quit;
        let signal = match signal {
            StackSignal::Abort => Signal::ABORT,
            StackSignal::Quit => Signal::QUIT,
        };
        kill_process(Pid::from_child(&self.child), signal)?;
        let asked = Instant::now();
        let mut last_heard = asked;
        let mut stack = Vec::new();
        while asked.elapsed() < STACK_TIME && stack.len() < ERRORS_KEPT {
            let has_exited = self.has_exited()?;
            let has_fallen_silent = !stack.is_empty() && last_heard.elapsed() > SILENCE;
            let more = self.read_errors()?;
            if !more.is_empty() {
                stack.extend(more);
                last_heard = Instant::now();
            } else if has_exited || (lives_on && has_fallen_silent) {
                break;
            }
            self.wait(Duration::from_millis(2))?;
            if self.monitor.passed_cap.is_some() {
                break;
            }
        }
        Ok(stack)
    }
}
