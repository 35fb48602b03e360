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

/// What the sandbox needs.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub mod linux {
    use seccompiler::sock_filter;
    use std::io;
    use std::mem::zeroed;
    use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    /// Has `step` run in the child, just before `command` replaces it. Only a supervisor may call this.
    pub fn before_exec(
        command: &mut Command,
        step: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
    ) {
        // SAFETY: a supervisor has one thread, so no lock is held when it forks, and its child may do
        // all that it could itself.
        unsafe { command.pre_exec(step) };
    }

    /// All but the standard streams. The user's shell may have left some open.
    pub fn close_inherited_files_on_exec() -> io::Result<()> {
        let (first, last) = (3, libc::c_uint::MAX);
        // SAFETY: with this flag the call closes nothing now, so no descriptor loses its owner.
        checked(unsafe {
            libc::syscall(libc::SYS_close_range, first, last, libc::CLOSE_RANGE_CLOEXEC)
        })?;
        Ok(())
    }

    /// Installs a seccomp filter, and returns the descriptor that hears of the calls that it holds.
    pub fn install_with_listener(filter: &[sock_filter]) -> io::Result<OwnedFd> {
        rustix::thread::set_no_new_privs(true)?;
        let program =
            libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr() as *mut _ };
        let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
        // SAFETY: the kernel only reads `filter`, which has its layout. The descriptor is new, so
        // nothing else owns it.
        unsafe {
            let listener = checked(libc::syscall(libc::SYS_seccomp, mode, flags, &program))?;
            Ok(OwnedFd::from_raw_fd(listener as RawFd))
        }
    }

    /// The next call that is held. It does not block once `poll` has found the listener readable.
    pub fn receive_call(listener: BorrowedFd) -> io::Result<libc::seccomp_notif> {
        // SAFETY: all zeros is a valid `seccomp_notif`, and this request only writes to one.
        unsafe {
            let mut call: libc::seccomp_notif = zeroed();
            let request = libc::SECCOMP_IOCTL_NOTIF_RECV;
            checked(libc::ioctl(listener.as_raw_fd(), request, &mut call).into())?;
            Ok(call)
        }
    }

    pub fn send_reply(listener: BorrowedFd, reply: libc::seccomp_notif_resp) -> io::Result<()> {
        let request = libc::SECCOMP_IOCTL_NOTIF_SEND;
        // SAFETY: this request only reads a `seccomp_notif_resp`.
        checked(unsafe { libc::ioctl(listener.as_raw_fd(), request, &reply) }.into())?;
        Ok(())
    }

    fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
        if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
    }
}
