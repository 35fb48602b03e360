//! Holds a running program to its time and its caps. It looks once an `INTERVAL`, so a run can be a little
//! past one when it is stopped. A deleted file that is only kept mapped is not seen.

use super::census::Census;
use crate::sandbox::run::OUTPUT;
use crate::sandbox::{Cap, Caps, unlock};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::iter;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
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
            given_bytes: if caps.is_some() { bytes_held(folder, iter::empty()) } else { 0 },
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
        let held = bytes_held(self.folder, census.open_files());
        held.saturating_sub(self.given_bytes).saturating_sub(output)
    }

    /// Whether it has used more CPU time than `limit`, or has slept for twice as long.
    pub fn is_over(&self, limit: Duration) -> bool {
        self.cpu > limit || self.last_busy.elapsed() > limit * 2
    }
}

/// The least that a file or a folder counts for, so that empty ones are limited too.
const BLOCK: u64 = 4 << 10;
/// With one more name, a longer path may be too long to use.
const LONGEST_PATH: usize = 3_800;
const READ_AND_ENTER: u32 = 0o500;

/// The bytes in `folder`, and in those of `open_files` that were deleted. What lies too deep to be
/// measured counts as more than any cap.
fn bytes_held(folder: &Path, open_files: impl Iterator<Item = PathBuf>) -> u64 {
    let mut bytes: u64 = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        if folder.as_os_str().len() > LONGEST_PATH {
            return u64::MAX;
        }
        // The run goes on meanwhile, so any entry may be gone by now.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            bytes = bytes.saturating_add(size(&metadata));
            if metadata.is_dir() {
                if metadata.mode() & READ_AND_ENTER != READ_AND_ENTER {
                    let _ = unlock(&entry.path());
                }
                folders.push(entry.path());
            }
        }
    }
    let mut counted = HashSet::new();
    for file in open_files.filter_map(|link| link.metadata().ok()) {
        let is_deleted = file.is_file() && file.nlink() == 0;
        if is_deleted && counted.insert(file.ino()) {
            bytes = bytes.saturating_add(size(&file));
        }
    }
    bytes
}

fn size(metadata: &Metadata) -> u64 {
    metadata.len().max(BLOCK)
}

/// The limits that the kernel itself enforces. It binds this process and all that it starts.
/// `output` is the limit on standard output, in bytes.
pub fn set_rlimits(caps: Option<Caps>, output: usize) {
    cap(Resource::Core, 0);
    let Some(caps) = caps else { return };
    // Standard output is a file too, and must have room to show that it is over its limit.
    cap(Resource::Fsize, caps.one_file.max(2 * output as u64));
    if let Some(stack) = caps.stack {
        // Programs that recurse deeply ask for more, and the cap on memory still binds them.
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(stack.min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Sets a limit to `most`, or to as much as the user's own hard limit allows.
fn cap(resource: Resource, most: u64) {
    let most = most.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
    // Some systems refuse a limit that they do not enforce.
    let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
}
