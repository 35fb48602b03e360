//! Makes sure that no process of a solution outlives its run.

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
use std::io;
use std::process::{Child, ExitStatus};

/// From now on, a descendant that leaves the process group becomes our child once it is orphaned.
pub fn adopt() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Kills the solution and every other child of this process.
pub fn reap(child: &mut Child) -> io::Result<ExitStatus> {
    // A kill fails only for what is gone already, or is not ours to kill.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
    let status = child.wait();
    let kill = |&orphan: &Pid| {
        kill_process(orphan, Signal::KILL).is_ok()
            && waitpid(Some(orphan), WaitOptions::empty()).is_ok()
    };
    // Each orphan that dies hands us its own children.
    while children().into_iter().filter(kill).count() > 0 {}
    status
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
