//! Why a build or a run has no result. None of these is a verdict on the solution. In the
//! words, any advice is on a second line, since it may be for a teacher.

use super::{Caps, Ending, Limits, Run};
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::sync::RwLock;
use std::{env, fmt};

pub enum Trouble {
    /// A signal, such as Ctrl-C, has asked us to end.
    Signal,
    FullDisk,
    Busy,
    /// What was handed in holds no program that we could build. The words say why.
    NoSolution(String),
    /// It lacks a tool, a library, a `main`, or one clear file to link. The words say which.
    Lacks(String),
    /// Even a right program fails when it is built in this way. The words say how.
    Broken(String),
    Io(io::Error),
}

impl Trouble {
    /// Whether it holds only for one way to build a solution, so that another is worth a try.
    pub fn is_of_this_build(&self) -> bool {
        matches!(self, Trouble::Lacks(_) | Trouble::Broken(_))
    }

    pub fn on_one_line(&self) -> String {
        self.to_string().replace('\n', "; ")
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        if is_for_lack_of_room(&error) { Trouble::FullDisk } else { Trouble::Io(error) }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Trouble::Signal => write!(out, "it was interrupted"),
            Trouble::FullDisk => write!(
                out,
                "the disk for temporary files is full\nmake room, or name another in TMPDIR"
            ),
            Trouble::Busy => {
                write!(out, "this machine is too busy: the run got almost no CPU time")
            }
            Trouble::NoSolution(words) | Trouble::Lacks(words) | Trouble::Broken(words) => {
                write!(out, "{words}")
            }
            Trouble::Io(error) => write!(out, "{error}"),
        }
    }
}

pub fn is_for_lack_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

/// Runs share it, except one that is made again alone.
static MACHINE: RwLock<()> = RwLock::new(());

/// The part of a run's time that it may wait for a CPU, before its timeout is doubted.
const MOST_WAIT_BESIDE_OTHERS: f64 = 0.25;
const MOST_WAIT_ALONE: f64 = 0.9;

/// The result of `attempt`, which is made again alone if it ran out of time while it waited for a CPU,
/// or was killed as the kernel does when memory runs out.
pub fn undisturbed(
    limits: Limits,
    attempt: impl Fn() -> Result<Run, Trouble>,
) -> Result<Run, Trouble> {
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
        return Err(Trouble::Busy);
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
pub fn check_disk(folder: &Path, run: &Run) -> Result<(), Trouble> {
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
        return Err(Trouble::FullDisk);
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
