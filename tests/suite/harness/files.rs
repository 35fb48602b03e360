//! Folders and zips to test on.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A new folder that holds these files.
pub fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

/// Every file and folder under `folder`, with its contents and the time of its last change.
pub fn snapshot(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>, SystemTime)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let state = |path: &Path| {
        (path.into(), std::fs::read(path).ok(), path.metadata().unwrap().modified().unwrap())
    };
    entries.map(|entry| state(entry.path())).collect()
}

pub fn zip_of(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    zip_with(SimpleFileOptions::default(), files)
}

pub fn zip_with(
    options: SimpleFileOptions,
    files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
