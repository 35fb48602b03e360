//! The processes of a run: what they hold together, and that none outlives it. Where there is no
//! `/proc`, it finds none.

use crate::sandbox::os::is_in_group;
use crate::sandbox::size_in_proc;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, kill_process_group,
    waitid, waitpid,
};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::time::Duration;
use std::{fs, io};

#[derive(Default)]
pub struct Census {
    /// Those that have ended count until they are waited for.
    pub processes: u64,
    pub threads: u64,
    pub cpu: Duration,
    /// One of the threads is running, or waits for a CPU.
    pub is_runnable: bool,
    /// For each process that has not ended, the folder in `/proc` of one of its threads. The
    /// process's own folder will not do, since it shows nothing once the first thread has ended.
    living: Vec<PathBuf>,
    resident: u64,
}

impl Census {
    /// A confined process cannot leave its process group.
    pub fn of(group: Pid) -> Census {
        let mut census = Census::default();
        for process in all_processes() {
            if is_in_group(process, group) {
                census.add(&folder_of(process));
            }
        }
        census
    }

    fn add(&mut self, process: &Path) {
        let Some(whole) = Stat::read(process) else { return };
        self.processes += 1;
        self.cpu += whole.cpu;
        let mut is_counted = false;
        for thread in entries(&process.join("task")) {
            let Some(stat) = Stat::read(&thread) else { continue };
            self.threads += 1;
            self.is_runnable |= stat.is_runnable;
            if stat.resident > 0 && !is_counted {
                is_counted = true;
                self.resident += stat.resident;
                self.living.push(thread);
            }
        }
    }

    pub fn has_more_memory_than(&self, cap: u64) -> bool {
        if self.resident <= cap {
            return false;
        }
        // That sum has a page once for each process that shares it. This one is exact, but slow.
        let shares = self.living.iter().filter_map(|thread| share_of_memory(thread));
        self.living.len() == 1 || shares.sum::<u64>() > cap
    }

    /// Links to the files that the processes have open.
    pub fn open_files(&self) -> impl Iterator<Item = PathBuf> {
        self.living.iter().flat_map(|thread| entries(&thread.join("fd")))
    }
}

fn all_processes() -> impl Iterator<Item = Pid> {
    entries(Path::new("/proc"))
        .filter_map(|path| Pid::from_raw(path.file_name()?.to_str()?.parse().ok()?))
}

fn parent_of(process: Pid) -> Option<Pid> {
    Stat::read(&folder_of(process))?.parent
}

fn folder_of(process: Pid) -> PathBuf {
    format!("/proc/{}", process.as_raw_pid()).into()
}

/// None if the folder is gone, as it is when its process has just ended.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

struct Stat {
    is_runnable: bool,
    parent: Option<Pid>,
    /// With that of the children that it has waited for.
    cpu: Duration,
    /// In bytes, for the whole process.
    resident: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Stat> {
        let stat = fs::read(folder.join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name may hold spaces. It is field 2, as proc(5) numbers them.
        let (_, after_name) = stat.rsplit_once(") ")?;
        let fields: Vec<&str> = after_name.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();

        let own_ticks = field(14)? + field(15)?;
        let children_ticks = field(16)? + field(17)?;
        let milliseconds = (own_ticks + children_ticks) * 1000 / clock_ticks_per_second();
        Some(Stat {
            is_runnable: fields[0] == "R",
            parent: Pid::from_raw(field(4)? as i32),
            cpu: Duration::from_millis(milliseconds),
            resident: field(24)? * page_size() as u64,
        })
    }
}

/// Its resident bytes, with each shared page divided among those who share it.
fn share_of_memory(thread: &Path) -> Option<u64> {
    size_in_proc(&fs::read_to_string(thread.join("smaps_rollup")).ok()?, "Pss:")
}

/// From now on, a descendant that leaves the process group becomes our child once it is orphaned.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(getpid()))?;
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
    all_processes().filter(|&process| parent_of(process) == Some(getpid())).collect()
}
