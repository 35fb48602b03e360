//! Keeps all that is the user's, or another run's, out of a run's reach. It takes no privilege and
//! no namespace, since many systems and containers deny those to an ordinary user.
//!
//! On Linux:
//! - Landlock lets a run write only in its scratch folder, and read only what is `Readable`.
//! - `calls` lists the system calls that it may make.
//! - The `gate` holds new processes and changes of mode, for the supervisor to decide on.
//!
//! The judges' own sandboxes need more than a teacher has: isolate needs root, and nsjail namespaces.
//! Landlock alone knows nothing of UDP, modes or limits, hence the list of calls, as HUSTOJ has one. Control
//! groups and quotas need an administrator, so the supervisor counts memory, files and threads in `/proc`.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use linux::{Gate, spawn, strongest};

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub use elsewhere::{Gate, spawn, strongest};

/// How much of the sandbox a system has. Each has all that those before it have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    None,
    Files,
    FilesAndCalls,
    /// With the gate.
    Full,
}

impl Strength {
    /// A note on what is open.
    pub fn gap(self) -> Option<&'static str> {
        match self {
            Strength::None => Some("it was not confined, so it could use all that you can"),
            Strength::Files => Some(
                "only its files were confined, since seccomp does not work here: it could open sockets, disturb other processes and change the modes and times of your files; before Linux 6.2, it could empty them too",
            ),
            Strength::FilesAndCalls => Some(
                "it was confined, but its processes were counted only every 10 ms, and it could change no file's mode, since seccomp's notifications do not work here",
            ),
            Strength::Full => None,
        }
    }
}

/// What a confined run may read, besides its scratch folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Readable {
    /// Files, and folders with all that they hold.
    pub whole: Vec<OsString>,
    /// Folders that have something private in them. The names in them, at any depth, can be listed.
    pub listed: Vec<OsString>,
}

impl Readable {
    /// `paths`, less what is `private`. A path inside a private folder stays.
    pub fn new(paths: Vec<PathBuf>, private: &[PathBuf]) -> Readable {
        let real_paths: BTreeSet<PathBuf> =
            paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut readable = Readable::default();
        for path in real_paths {
            readable.add(path, private);
        }
        readable
    }

    /// Landlock has no exceptions, so a folder that holds something private is added entry by entry.
    fn add(&mut self, path: PathBuf, private: &[PathBuf]) {
        if private.contains(&path) || self.whole.iter().any(|whole| path.starts_with(whole)) {
            return;
        }
        if !private.iter().any(|private| private.starts_with(&path)) {
            self.whole.push(path.into());
            return;
        }
        for entry in path.read_dir().into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.add(entry.path(), private);
            }
        }
        self.listed.push(path.into());
    }
}

/// Other systems have no sandbox.
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod elsewhere {
    use super::{Readable, Strength};
    use std::io;
    use std::os::fd::{AsFd, BorrowedFd};
    use std::path::Path;
    use std::process::{Child, Command};

    pub fn strongest() -> io::Result<Strength> {
        Ok(Strength::None)
    }

    pub fn spawn(
        _command: &mut Command,
        _scratch: &Path,
        _readable: Readable,
        _strength: Strength,
    ) -> io::Result<(Child, Option<Gate>)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub enum Gate {}

    impl Gate {
        pub fn serve(&self, _scratch: &Path, _may_start: impl FnOnce() -> bool) {
            match *self {}
        }
    }

    impl AsFd for Gate {
        fn as_fd(&self) -> BorrowedFd<'_> {
            match *self {}
        }
    }
}
