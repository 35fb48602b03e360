//! Standard output, set up for a lot of it.

use super::error::{CommandError, ignore_broken_pipe};
use super::streams::stdout;
use super::usable_cores;
use crate::engine::{Relay, Sink};
use indicatif::ProgressBar;

pub struct Bulk {
    /// Whether the job may wait for input.
    pub may_wait: bool,
    /// Whether a second thread may come to do the writing.
    pub allows_thread: bool,
    /// Of the bytes that are written.
    pub progress: ProgressBar,
}

impl Bulk {
    pub fn run<T>(self, job: impl FnOnce(&mut dyn Sink) -> T) -> Result<T, CommandError> {
        widen_pipes();
        let stdout = &stdout().map_err(|error| CommandError::writing(&error))?;
        #[cfg(target_os = "linux")]
        let (offset, output) = (super::disk::offset(stdout), super::disk::Reserving::new(stdout));
        #[cfg(not(target_os = "linux"))]
        let (offset, output) = (None::<u64>, super::blocking::Blocking(stdout));
        let relay = Relay {
            offset: offset.filter(|_| !self.may_wait),
            is_worth_a_thread: if self.allows_thread { is_worth_a_thread } else { || false },
        };
        let (result, last_writes) = relay.run(&mut self.progress.wrap_write(output), job);
        ignore_broken_pipe(last_writes)?;
        Ok(result)
    }
}

/// A write to a device such as `/dev/null` costs less than handing it to another thread.
fn is_worth_a_thread() -> bool {
    !stdout_is_device() && usable_cores() > 1
}

fn stdout_is_device() -> bool {
    #[cfg(unix)]
    return stdout().and_then(|out| out.metadata()).is_ok_and(|metadata| {
        std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type())
    });
    #[cfg(not(unix))]
    std::io::IsTerminal::is_terminal(&std::io::stdout())
}

/// Makes room for a whole read or write in standard streams that are pipes.
fn widen_pipes() {
    #[cfg(target_os = "linux")]
    for pipe in [rustix::stdio::stdin(), rustix::stdio::stdout()] {
        let wanted = 2 * crate::engine::CHUNK;
        if rustix::pipe::fcntl_getpipe_size(pipe).is_ok_and(|size| size < wanted) {
            // A refusal costs only speed.
            let _ = rustix::pipe::fcntl_setpipe_size(pipe, wanted);
        }
    }
}
