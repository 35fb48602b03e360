//! Measures a program while it runs, and makes sure that none of its processes outlives the run.

use crate::runner::os::Usage;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use rustix::process::{kill_process, kill_process_group, waitid, waitpid};
use std::fs::{self, DirEntry};
use std::io;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

/// The kernel counts CPU time in steps of this length.
const INTERVAL: Duration = Duration::from_millis(10);

/// Follows the CPU time and memory of a running program, where there is a `/proc`.
pub struct Monitor {
    pub usage: Usage,
    pid: u32,
    last_update: Instant,
    /// When its CPU time last grew.
    last_busy: Instant,
}

impl Monitor {
    pub fn new(child: &Child) -> Monitor {
        let now = Instant::now();
        Monitor { usage: Usage::default(), pid: child.id(), last_update: now, last_busy: now }
    }

    pub fn update(&mut self) {
        if self.last_update.elapsed() < INTERVAL {
            return;
        }
        self.last_update = Instant::now();
        let Some(usage) = read_usage(self.pid) else { return };
        self.usage.memory = usage.memory;
        if usage.cpu > self.usage.cpu {
            self.usage.cpu = usage.cpu;
            self.last_busy = self.last_update;
        }
    }

    /// Whether it has used more CPU time than `limit`, or has slept for much longer.
    pub fn is_over(&self, limit: Duration) -> bool {
        let longest_sleep = limit + limit.max(Duration::from_secs(1));
        self.usage.cpu > limit || self.last_busy.elapsed() > longest_sleep
    }
}

fn read_usage(pid: u32) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name may hold spaces. It is field 2, as proc(5) numbers them.
    let (_, after_name) = stat.rsplit_once(") ")?;
    let fields: Vec<&str> = after_name.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();

    let own_ticks = field(14)? + field(15)?;
    let children_ticks = field(16)? + field(17)?;
    let resident_pages = field(24)?;
    Some(Usage {
        cpu: Duration::from_millis((own_ticks + children_ticks) * 1000 / clock_ticks_per_second()),
        memory: resident_pages * page_size() as u64,
    })
}

/// From now on, a descendant that leaves the process group becomes our child once it is orphaned.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Kills `child` and every other child of this process, and returns how `child` ended.
pub fn kill_all(child: &mut Child) -> io::Result<ExitStatus> {
    // A kill fails only for what is gone already, or is not ours to kill.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
    let status = child.wait();
    // Each orphan that dies hands us its own children.
    loop {
        let mut has_killed_any = false;
        for orphan in children() {
            if kill_and_wait(orphan).is_ok() {
                has_killed_any = true;
            }
        }
        if !has_killed_any {
            return status;
        }
    }
}

fn kill_and_wait(child: Pid) -> io::Result<()> {
    kill_process(child, Signal::KILL)?;
    waitpid(Some(child), WaitOptions::empty())?;
    Ok(())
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
    let number = process.file_name().to_str()?.parse().ok()?;
    let status = fs::read(process.path().join("status")).ok()?;
    let we_are_parent = format!("\nPPid:\t{}\n", std::process::id());
    if !String::from_utf8_lossy(&status).contains(&we_are_parent) {
        return None;
    }
    Pid::from_raw(number)
}
