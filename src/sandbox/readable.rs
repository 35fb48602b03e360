//! What a confined run may read, besides its scratch folder.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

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
