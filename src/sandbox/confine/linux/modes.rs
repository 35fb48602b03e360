//! Changes a file's mode on behalf of a run, if the file is its own.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// The call is never let through, since the caller could change its path after our check. Nor can
/// it turn the path that we checked into a symbolic link: it can make none.
pub fn change_for(call: &libc::seccomp_notif, scratch: &Path) -> io::Result<()> {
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
