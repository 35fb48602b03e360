//! What a run is allowed and what it did. Both pass between us and its supervisor as JSON.

use super::{Readable, Strength};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// The files in a run's scratch folder that are its standard input and output.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
/// The file there that holds the `RunOptions`, until the supervisor has read them.
pub const OPTIONS: &str = "options";
/// In CPU time.
pub const TOOL_TIME: Duration = Duration::from_secs(30);

/// What a supervisor is told.
#[derive(Serialize, Deserialize)]
pub struct RunOptions {
    pub limits: Limits,
    /// `None` for what the user chose to run, which is trusted.
    pub caps: Option<Caps>,
    pub strength: Strength,
    pub readable: Readable,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// It also ends a run that sleeps for twice as long.
    pub cpu: Option<Duration>,
    pub wall: Duration,
    /// Bytes of standard output.
    pub output: usize,
    /// Sent to a run that is out of time or output, so that it prints its stack before it is killed.
    pub stack_signal: Option<StackSignal>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StackSignal {
    /// The program prints its stack and dies.
    Abort,
    /// It prints its stack and lives on.
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(#[serde(with = "raw_status")] ExitStatus),
    TimedOut,
    /// It printed more than `Limits::output`.
    EndlessOutput,
    OverCap(Cap),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// Its answer. We read it from the scratch folder, so the supervisor does not send it.
    #[serde(skip)]
    pub output: Vec<u8>,
    /// The start and the end of standard error.
    pub errors: String,
    /// What it printed there on the stack signal.
    pub stack: String,
    pub cpu: Duration,
    pub wall: Duration,
    /// How long it wanted a CPU and had none.
    pub waited: Duration,
    /// The most bytes resident in one process.
    pub memory: u64,
    /// How far it got in its standard input.
    pub bytes_read: u64,
}

impl Limits {
    /// For a compiler, and for a program of our own.
    pub const TOOL: Limits = Limits::of_cpu(TOOL_TIME, 1 << 20);

    /// The limit on the wall clock is far longer, so that a busy machine causes no timeout.
    pub const fn of_cpu(cpu: Duration, output: usize) -> Limits {
        Limits { cpu: Some(cpu), wall: cpu.saturating_mul(20), output, stack_signal: None }
    }
}

impl Run {
    pub fn has_read_input(&self) -> bool {
        self.bytes_read > 0
    }
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }
}

mod raw_status {
    use serde::{Deserialize, Deserializer, Serializer};
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    pub fn serialize<S: Serializer>(status: &ExitStatus, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_i32(status.into_raw())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<ExitStatus, D::Error> {
        i32::deserialize(from).map(ExitStatus::from_raw)
    }
}

/// The most that all the processes of a run may hold together. Sizes are in bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Caps {
    /// Resident memory. Address space has no cap: sanitizers, Java and threads' stacks reserve far
    /// more than they use.
    pub memory: u64,
    pub files: u64,
    pub one_file: u64,
    pub processes: u64,
    pub threads: u64,
    /// `None` leaves the user's own limit.
    pub stack: Option<u64>,
}

impl Caps {
    pub const SOLUTION: Caps = Caps {
        memory: 512 << 20,
        files: 256 << 20,
        one_file: 64 << 20,
        processes: 64,
        threads: 1024,
        // More than a shell's 8 MiB, so that large local arrays are not blamed.
        stack: Some(128 << 20),
    };
    pub const COMPILER: Caps =
        Caps { memory: 1 << 30, one_file: 128 << 20, stack: None, ..Caps::SOLUTION };
}

/// A cap that a run has passed, with its size.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cap {
    Memory(u64),
    Files(u64),
    Processes(u64),
    Threads(u64),
}

impl fmt::Display for Cap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cap::Memory(bytes) => write!(out, "{} MiB of memory", bytes >> 20),
            Cap::Files(bytes) => write!(out, "{} MiB of files", bytes >> 20),
            Cap::Processes(count) => write!(out, "{count} processes"),
            Cap::Threads(count) => write!(out, "{count} threads"),
        }
    }
}
