//! Follows a running program: its time, and whether it has passed a cap.

use super::census::Census;
use super::disk;
use crate::sandbox::caps::{Cap, Caps};
use crate::sandbox::run::OUTPUT;
use rustix::process::Pid;
use std::iter;
use std::path::Path;
use std::time::{Duration, Instant};

/// The kernel counts CPU time in steps of this length.
const INTERVAL: Duration = Duration::from_millis(10);

pub struct Monitor<'a> {
    folder: &'a Path,
    caps: Option<Caps>,
    /// The bytes in the folder before the run, which are not held against it.
    given_bytes: u64,
    /// Those of the last count, and one for each start since then.
    processes_at_most: u64,
    cpu: Duration,
    /// How long it ran or waited for a CPU.
    pub runnable: Duration,
    last_update: Instant,
    last_busy: Instant,
    /// The first cap that it was seen to pass.
    pub passed_cap: Option<Cap>,
}

impl<'a> Monitor<'a> {
    /// To be called before the program starts.
    pub fn new(folder: &'a Path, caps: Option<Caps>) -> Monitor<'a> {
        Monitor {
            folder,
            caps,
            given_bytes: if caps.is_some() { disk::bytes_held(folder, iter::empty()) } else { 0 },
            processes_at_most: 1,
            cpu: Duration::ZERO,
            runnable: Duration::ZERO,
            last_update: Instant::now(),
            last_busy: Instant::now(),
            passed_cap: None,
        }
    }

    pub fn update_if_due(&mut self, group: Pid) {
        if self.last_update.elapsed() >= INTERVAL {
            self.update(group);
        }
    }

    /// For a run that has ended, perhaps before its first count.
    pub fn count_files_left(&mut self) {
        self.check_caps(&Census::default());
    }

    fn update(&mut self, group: Pid) {
        let census = Census::of(group);
        self.check_caps(&census);
        self.processes_at_most = census.processes;
        if census.is_runnable {
            self.runnable += self.last_update.elapsed();
        }
        self.last_update = Instant::now();
        if census.is_runnable || census.cpu > self.cpu {
            self.last_busy = self.last_update;
        }
        self.cpu = self.cpu.max(census.cpu);
    }

    /// Whether a process or a thread may start. It counts anew only if the cap may have been passed.
    pub fn may_start_another(&mut self, group: Pid) -> bool {
        if self.caps.is_some_and(|caps| self.processes_at_most > caps.processes) {
            self.update(group);
        }
        self.processes_at_most += 1;
        self.passed_cap.is_none()
    }

    fn check_caps(&mut self, census: &Census) {
        if self.passed_cap.is_none() {
            self.passed_cap = self.caps.and_then(|caps| self.cap_passed_by(census, caps));
        }
    }

    fn cap_passed_by(&self, census: &Census, caps: Caps) -> Option<Cap> {
        if census.processes > caps.processes {
            Some(Cap::Processes(caps.processes))
        } else if census.threads > caps.threads {
            Some(Cap::Threads(caps.threads))
        } else if census.has_more_memory_than(caps.memory) {
            Some(Cap::Memory(caps.memory))
        } else if self.bytes_written(census) > caps.files {
            Some(Cap::Files(caps.files))
        } else {
            None
        }
    }

    /// Without standard output, which has a limit of its own.
    fn bytes_written(&self, census: &Census) -> u64 {
        let output = self.folder.join(OUTPUT).symlink_metadata().map_or(0, |file| file.len());
        let held = disk::bytes_held(self.folder, census.open_files());
        held.saturating_sub(self.given_bytes).saturating_sub(output)
    }

    /// Whether it has used more CPU time than `limit`, or has slept for twice as long.
    pub fn is_over(&self, limit: Duration) -> bool {
        self.cpu > limit || self.last_busy.elapsed() > limit * 2
    }
}
