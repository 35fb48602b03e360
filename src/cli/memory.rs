//! Living under a cap on the address space, where too little memory must be exit code 2.

use crate::engine::workspace::can_allocate;
use crate::fast::threads::cores;

/// For the solver's smallest buffers and the parser of the command line.
const TO_START: usize = 2 << 20;
/// The solver's threads need far less. But glibc may keep a freed block of up to 32 MiB, and then
/// their stacks could not have that room.
const FOR_THREADS: usize = 33 << 20;

/// Returns whether there is enough to start. Rust meets an allocation that fails later with a
/// message and an abort, so that abort is turned into an exit.
pub fn prepare() -> bool {
    if !is_capped() {
        return true;
    } else if !can_allocate(TO_START) {
        return false;
    }
    #[cfg(unix)]
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        super::error::Status::Trouble as i32,
        std::sync::Arc::new(true.into()),
    );
    true
}

/// Without room for more threads, one does the work.
pub fn usable_cores() -> usize {
    if is_capped() && !can_allocate(FOR_THREADS) { 1 } else { cores() }
}

fn is_capped() -> bool {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current.is_some();
    #[cfg(not(unix))]
    false
}
