//! What a confined run may read, besides its scratch folder.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::DirEntry;
use std::path::{Path, PathBuf};

/// Not all of `/usr`, since people keep their work in `/usr/src` and `/usr/local`.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PATHS: &[&str] = &[
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];
/// The starts of the names in `/etc` that the loader and the system's toolchains read.
const SETTINGS: &[&str] = &["ld.so", "ld-musl", "localtime", "clang", "java", "python", "pypy"];

/// The folders that hold an installation's programs and libraries. Its prefix may hold anything
/// else, since it can be a home folder.
const PARTS: &[&str] = &["bin", "include", "lib", "lib32", "lib64", "libexec"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Readable {
    /// Files, and folders with all that they hold.
    pub whole: Vec<OsString>,
    /// Folders that have something private in them. The names in them, at any depth, can be listed.
    pub listed: Vec<OsString>,
}

impl Readable {
    /// The system's files and `paths`, less what is `private`. A path inside a private folder stays.
    pub fn new(paths: Vec<PathBuf>, private: &[PathBuf]) -> Readable {
        let paths = paths.into_iter().chain(system());
        let real_paths: BTreeSet<PathBuf> =
            paths.filter_map(|path| path.canonicalize().ok()).collect();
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
        for entry in entries(&path) {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.add(entry.path(), private);
            }
        }
        self.listed.push(path.into());
    }
}

fn system() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
    paths.extend(SYSTEM_PREFIXES.iter().flat_map(|prefix| parts(Path::new(prefix))));
    for entry in entries(Path::new("/etc")) {
        let name = entry.file_name();
        if SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            paths.push(entry.path());
        }
    }
    paths
}

/// The prefix of the installation that `path` is in: `/opt/gcc` for `/opt/gcc/bin/gcc`, and for
/// `/opt/gcc/lib/gcc/14`.
pub fn prefix_of(path: &Path) -> Option<&Path> {
    let is_part = |name: &OsStr| PARTS.iter().any(|part| name == *part);
    path.ancestors().find(|folder| folder.file_name().is_some_and(is_part))?.parent()
}

/// What belongs to the installation at `prefix`.
pub fn parts(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    PARTS.iter().map(|part| prefix.join(part))
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}
