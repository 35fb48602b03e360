//! The system calls that rustix has no safe form of.

use rustix::process::Pid;
use std::mem::zeroed;
use std::time::Duration;

#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Bytes resident.
    pub memory: u64,
}

/// The CPU time of all the children that were waited for, and the peak memory of the largest.
pub fn usage_of_children() -> Usage {
    // SAFETY: all zeros is a valid `rusage`, and the call only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Usage {
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * bytes_per_unit,
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}

/// rustix's `getpgid` assumes a group above 0, which the kernel's own threads do not have.
pub fn is_in_group(process: Pid, group: Pid) -> bool {
    // SAFETY: the call takes no pointer, and changes nothing.
    unsafe { libc::getpgid(process.as_raw_pid()) == group.as_raw_pid() }
}

pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
