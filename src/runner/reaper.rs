//! Makes sure that no process of a solution outlives its run, even when we are interrupted.

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::io;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Reaper {
    /// The signal that asked us to end, or 0. The solution has its own process group, so the
    /// terminal's Ctrl-C does not reach it.
    signal: Arc<AtomicUsize>,
    /// Children that we inherited from whatever started us.
    bystanders: Vec<Pid>,
}

impl Reaper {
    pub fn new() -> io::Result<Reaper> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        // A descendant that leaves the process group becomes our child once it is orphaned.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        Ok(Reaper { signal, bystanders: children() })
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Kills the solution and its descendants. If a signal has come, we then die of it.
    pub fn reap(&self, child: &mut Child) -> io::Result<ExitStatus> {
        // A kill fails only for what is gone already, or is not ours to kill.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let status = child.wait();
        let kill = |&orphan: &Pid| {
            !self.bystanders.contains(&orphan)
                && kill_process(orphan, Signal::KILL).is_ok()
                && waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        };
        // Each orphan that dies hands us its own children.
        while children().into_iter().filter(kill).count() > 0 {}
        if self.is_interrupted() {
            signal_hook::low_level::emulate_default_handler(
                self.signal.load(Ordering::Relaxed) as i32
            )?;
        }
        status
    }
}

/// Our child processes; none where there is no `/proc`.
fn children() -> Vec<Pid> {
    use rustix::process::{WaitId, WaitIdOptions, waitid};
    if waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        .is_err()
    {
        return Vec::new();
    }
    let ours = format!("\nPPid:\t{}\n", std::process::id());
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read(entry.path().join("status")).ok()?;
        memchr::memmem::find(&status, ours.as_bytes()).map(|_| pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
