//! Makes sure that none of a program's processes outlives the run.

use super::census::{all_processes, parent_of};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, kill_process_group,
    waitid, waitpid,
};
use std::io;
use std::process::{Child, ExitStatus};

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
