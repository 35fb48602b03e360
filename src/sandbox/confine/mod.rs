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

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use linux::{Gate, spawn, strongest};

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub use elsewhere::{Gate, spawn, strongest};
