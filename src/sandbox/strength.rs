//! How much of the seal a system has, and what that leaves open.

use serde::{Deserialize, Serialize};

/// Each has all that those before it have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    None,
    Files,
    FilesAndCalls,
    /// With the gate.
    Full,
}

impl Strength {
    /// A note on what is open.
    pub fn gap(self) -> Option<&'static str> {
        match self {
            Strength::None => Some("it was not confined, so it could use all that you can"),
            Strength::Files => Some(
                "only its files were confined, since seccomp does not work here: it could open sockets, disturb other processes and change the modes and times of your files; before Linux 6.2, it could empty them too",
            ),
            Strength::FilesAndCalls => Some(
                "it was confined, but its processes were counted only every 10 ms, and it could change no file's mode, since seccomp's notifications do not work here",
            ),
            Strength::Full => None,
        }
    }
}
