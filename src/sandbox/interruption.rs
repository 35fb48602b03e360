//! Signals that ask us to end, put off until nothing would be left behind.

use super::os;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{SigId, flag, low_level};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The signal that has come, or 0.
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
