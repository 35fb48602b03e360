//! Faults of this machine's that could pass for a solution's: a full disk, a busy CPU, or a lack of memory.

use super::{Caps, Ending, Limits, Run};
use crate::error::{Error, Result, is_for_lack_of_room};
use std::env;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::sync::RwLock;

/// Runs share it, except one that is made again alone.
static MACHINE: RwLock<()> = RwLock::new(());

/// The part of a run's time that it may wait for a CPU, before its timeout is doubted.
const MOST_WAIT_BESIDE_OTHERS: f64 = 0.25;
const MOST_WAIT_ALONE: f64 = 0.9;

/// The result of `attempt`, which is made again alone if it ran out of time while it waited for a CPU,
/// or was killed as the kernel does when memory runs out.
pub fn undisturbed(limits: Limits, mut attempt: impl FnMut() -> Result<Run>) -> Result<Run> {
    let has_waited = |run: &Run, part: f64| {
        let has_cpu_time_left = limits.cpu.is_none_or(|limit| run.cpu <= limit);
        run.ending == Ending::TimedOut && has_cpu_time_left && run.waited > run.wall.mul_f64(part)
    };
    let beside_others = MACHINE.read().unwrap();
    let run = attempt()?;
    drop(beside_others);
    let was_killed =
        matches!(run.ending, Ending::Exited(status) if status.signal() == Some(libc::SIGKILL));
    if !was_killed && !has_waited(&run, MOST_WAIT_BESIDE_OTHERS) {
        return Ok(run);
    }
    let _alone = MACHINE.write().unwrap();
    let run = attempt()?;
    if has_waited(&run, MOST_WAIT_ALONE) {
        return Err(Error::Busy);
    }
    Ok(run)
}

/// How many of `wanted` runs can go side by side, if each writes all that it may. A run is stopped
/// a little past its cap, so it is given twice that.
pub fn runs_with_room(wanted: usize) -> usize {
    let runs = free_bytes(&env::temp_dir()) / (2 * Caps::SOLUTION.files);
    runs.clamp(1, wanted as u64) as usize
}

/// Fails if `run`, in `folder`, may have lacked room for its output or its files.
pub fn check_disk(folder: &Path, run: &Run) -> Result<()> {
    if matches!(run.ending, Ending::OverCap(_)) {
        return Ok(());
    }
    // Only a write shows a quota, or a lack of inodes.
    let trial = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[1; 8 << 10]));
    let is_full = trial.is_err_and(|error| is_for_lack_of_room(&error));
    // A compiler that runs out of room deletes what it has written.
    let was_full =
        run.errors.contains("No space left on device") && free_bytes(folder) < Caps::COMPILER.files;
    if is_full || was_full {
        return Err(Error::FullDisk);
    }
    Ok(())
}

/// The bytes in a line such as `Pss: 12 kB`.
pub fn size_in_proc(text: &str, label: &str) -> Option<u64> {
    let line = text.lines().find_map(|line| line.strip_prefix(label))?;
    let kibibytes: u64 = line.strip_suffix("kB")?.trim().parse().ok()?;
    Some(kibibytes << 10)
}

fn free_bytes(folder: &Path) -> u64 {
    rustix::fs::statvfs(folder).map_or(0, |disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}
