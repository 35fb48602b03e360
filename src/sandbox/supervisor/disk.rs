//! Measures the room that a run's files take.

use crate::sandbox::scratch::unlock;
use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// The least that a file or a folder counts for, so that empty ones are limited too.
const BLOCK: u64 = 4 << 10;
/// With one more name, a longer path may be too long to use.
const LONGEST_PATH: usize = 3_800;
const READ_AND_ENTER: u32 = 0o500;

/// The bytes in `folder`, and in those of `open_files` that were deleted. What lies too deep to be
/// measured counts as more than any cap.
pub fn bytes_held(folder: &Path, open_files: impl Iterator<Item = PathBuf>) -> u64 {
    let mut bytes: u64 = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        if folder.as_os_str().len() > LONGEST_PATH {
            return u64::MAX;
        }
        // The run goes on meanwhile, so any entry may be gone by now.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            bytes = bytes.saturating_add(size(&metadata));
            if metadata.is_dir() {
                if metadata.mode() & READ_AND_ENTER != READ_AND_ENTER {
                    let _ = unlock(&entry.path());
                }
                folders.push(entry.path());
            }
        }
    }
    let mut counted = HashSet::new();
    for file in open_files.filter_map(|link| link.metadata().ok()) {
        let is_deleted = file.is_file() && file.nlink() == 0;
        if is_deleted && counted.insert(file.ino()) {
            bytes = bytes.saturating_add(size(&file));
        }
    }
    bytes
}

fn size(metadata: &Metadata) -> u64 {
    metadata.len().max(BLOCK)
}
