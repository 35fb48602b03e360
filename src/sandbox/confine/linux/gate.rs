//! Holds the calls of a run that only its supervisor can decide on.
//!
//! - Starts of processes and threads. A loop of forks doubles faster than any count can follow, and
//!   `RLIMIT_NPROC` is shared by all of a user's processes.
//! - Changes of mode. Landlock does not check them, and a program makes one whenever it copies a file.

use super::calls;
use crate::sandbox::os::linux;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use std::ffi::{CStr, OsStr};
use std::fs::{self, File, Permissions};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

/// It is readable while a call is held.
pub struct Gate(OwnedFd);

impl Gate {
    /// Puts the calling thread, and all that it starts, behind a new gate.
    pub fn enter() -> io::Result<Gate> {
        let filter = calls::held_at_gate().map_err(io::Error::other)?;
        linux::install_with_listener(&filter).map(Gate)
    }

    /// Answers the next call. A start that may not go on stays held, until the run is killed.
    pub fn serve(&self, scratch: &Path, may_start: impl FnOnce() -> bool) {
        // This and the reply fail only if the caller was killed or interrupted meanwhile.
        let Ok(call) = linux::receive_call(self.as_fd()) else { return };
        let mut reply = libc::seccomp_notif_resp { id: call.id, val: 0, error: 0, flags: 0 };
        if calls::STARTS.contains(&call.data.nr.into()) {
            if !may_start() {
                return;
            }
            reply.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
        } else if let Err(error) = change_for(&call, scratch) {
            reply.error = -error.raw_os_error().unwrap_or(libc::EACCES);
        }
        let _ = linux::send_reply(self.as_fd(), reply);
    }

    /// Hands it to the process at the other end of `channel`.
    pub fn send(self, channel: &UnixStream) -> io::Result<()> {
        let descriptors = [self.as_fd()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&descriptors));
        sendmsg(channel, &[IoSlice::new(&[0])], &mut rights, SendFlags::empty())?;
        Ok(())
    }

    /// The gate that has been sent through `channel`.
    pub fn receive(channel: &UnixStream) -> io::Result<Gate> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut rights = RecvAncillaryBuffer::new(&mut space);
        recvmsg(channel, &mut [IoSliceMut::new(&mut [0])], &mut rights, RecvFlags::DONTWAIT)?;
        let descriptor = match rights.drain().next() {
            Some(RecvAncillaryMessage::ScmRights(mut descriptors)) => descriptors.next(),
            _ => None,
        };
        descriptor.map(Gate).ok_or(io::ErrorKind::InvalidData.into())
    }
}

impl AsFd for Gate {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// The call is never let through, since the caller could change its path after our check. Nor can
/// it turn the path that we checked into a symbolic link: it can make none.
fn change_for(call: &libc::seccomp_notif, scratch: &Path) -> io::Result<()> {
    let caller = PathBuf::from(format!("/proc/{}", call.pid));
    let opened = |descriptor: u64| match descriptor as i32 {
        libc::AT_FDCWD => caller.join("cwd"),
        number => caller.join(format!("fd/{number}")),
    };
    let [first, second, third, ..] = call.data.args;
    let (path, mode) = match call.data.nr.into() {
        libc::SYS_fchmod => (opened(first), second),
        libc::SYS_fchmodat => (opened(first).join(path_at(&caller, second)?), third),
        _chmod => (caller.join("cwd").join(path_at(&caller, first)?), second),
    };
    let path = path.canonicalize()?;
    if !path.starts_with(scratch) || path == scratch {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::set_permissions(path, Permissions::from_mode(mode as u32 & 0o777))
}

/// The path at this address in the caller's memory.
fn path_at(caller: &Path, address: u64) -> io::Result<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    let length = File::open(caller.join("mem"))?.read_at(&mut bytes, address)?;
    let text = CStr::from_bytes_until_nul(&bytes[..length]).map_err(io::Error::other)?;
    Ok(OsStr::from_bytes(text.to_bytes()).into())
}
