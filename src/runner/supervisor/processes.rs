//! Measures a program while it runs, and makes sure that none of its processes outlives the run.

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitid, waitpid};
use std::fs::{self, DirEntry};
use std::io;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

/// The kernel counts CPU time in steps of this length.
const INTERVAL: Duration = Duration::from_millis(10);

/// The CPU time and memory of a running program, where there is a `/proc`.
pub struct Usage {
    /// Bytes resident.
    pub memory: u64,
    cpu: Duration,
    process: u32,
    last_look: Instant,
    last_busy: Instant,
}

impl Usage {
    pub fn new(child: &Child) -> Usage {
        let now = Instant::now();
        Usage {
            memory: 0,
            cpu: Duration::ZERO,
            process: child.id(),
            last_look: now,
            last_busy: now,
        }
    }

    pub fn update(&mut self) {
        if self.last_look.elapsed() < INTERVAL {
            return;
        }
        self.last_look = Instant::now();
        let Some((cpu, memory)) = self.read() else { return };
        self.memory = memory;
        if cpu > self.cpu {
            self.cpu = cpu;
            self.last_busy = self.last_look;
        }
    }

    /// Whether it has used more CPU time than `limit`, or has slept for much longer.
    pub fn is_over(&self, limit: Duration) -> bool {
        let longest_sleep = limit + limit.max(Duration::from_secs(1));
        self.cpu > limit || self.last_busy.elapsed() > longest_sleep
    }

    fn read(&self) -> Option<(Duration, u64)> {
        let stat = fs::read(format!("/proc/{}/stat", self.process)).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields after the name, numbered as in proc(5).
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        let cpu = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        Some((cpu, field(24)? * page_size() as u64))
    }
}

/// From now on, a descendant that leaves the process group becomes our child once it is orphaned.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Kills the solution and every other child of this process.
pub fn kill_all(child: &mut Child) -> io::Result<ExitStatus> {
    // A kill fails only for what is gone already, or is not ours to kill.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
    let status = child.wait();
    // Each orphan that dies hands us its own children.
    loop {
        let killed = children().into_iter().filter(|&orphan| kill(orphan)).count();
        if killed == 0 {
            return status;
        }
    }
}

/// Returns whether it is gone now.
fn kill(child: Pid) -> bool {
    kill_process(child, Signal::KILL).is_ok() && waitpid(Some(child), WaitOptions::empty()).is_ok()
}

/// Our child processes; none where there is no `/proc`.
fn children() -> Vec<Pid> {
    // Most runs leave none, and this call spares them the walk through all processes.
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if waitid(WaitId::All, peek).is_err() {
        return Vec::new();
    }
    let Ok(processes) = fs::read_dir("/proc") else { return Vec::new() };
    processes.flatten().filter_map(|process| pid_if_child(&process)).collect()
}

fn pid_if_child(process: &DirEntry) -> Option<Pid> {
    let pid = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
    let status = fs::read(process.path().join("status")).ok()?;
    let our_mark = format!("\nPPid:\t{}\n", std::process::id());
    String::from_utf8_lossy(&status).contains(&our_mark).then_some(pid)
}
