//! Keeps all that is the user's, or another run's, out of a run's reach. It takes no privilege and
//! no namespace, since many systems and containers deny those to an ordinary user.
//!
//! On Linux:
//! - `files` lets a run write only in its scratch folder, and read only what is `readable`.
//! - `calls` lists the system calls that it may make.
//! - The `gate` holds new processes and changes of mode, for the supervisor to decide on.

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod elsewhere;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;

use serde::{Deserialize, Serialize};

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use linux::{Gate, spawn, strongest};

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub use elsewhere::{Gate, spawn, strongest};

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
