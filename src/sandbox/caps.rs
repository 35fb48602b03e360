//! The most that one run of a solution or of a compiler may hold.

use serde::{Deserialize, Serialize};
use std::fmt;

/// For all the processes of a run together. Sizes are in bytes.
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
