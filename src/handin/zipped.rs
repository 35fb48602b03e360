//! The files in a zip. They are read from it one at a time, and nothing is written under their names.

use super::unread::{MOST_FILES, Unread};
use crate::toolchain::source::inward_path;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use zip::ZipReadOptions;
use zip::read::{Config, OwnedZipFileEntry};
use zip::unstable::read::ZipIterable;

/// The bytes of a zip's list of names, which we hold in memory.
const LARGEST_INDEX: u64 = 32 << 20;

#[derive(Clone)]
pub struct Zipped {
    zip: Arc<Mutex<BufReader<File>>>,
    entry: Arc<OwnedZipFileEntry>,
}

impl Zipped {
    pub fn all_in(zip: File) -> Result<Vec<Zipped>, Unread> {
        let mut index = ZipIterable::try_new(BufReader::new(zip.try_clone()?), Config::default())?;
        if index.len() > MOST_FILES {
            return Err(Unread::TooManyFiles);
        }
        let zip = Arc::new(Mutex::new(BufReader::new(zip)));
        let mut files = Vec::new();
        let mut index_start = None;
        for entry in index.files()? {
            let entry = entry?;
            let at = entry.central_header_start();
            if at - *index_start.get_or_insert(at) > LARGEST_INDEX {
                return Err(Unread::Damaged(format!(
                    "its names take over {} MiB",
                    LARGEST_INDEX >> 20
                )));
            }
            if !entry.is_dir() {
                files.push(Zipped { zip: Arc::clone(&zip), entry: Arc::new(entry.into()) });
            }
        }
        Ok(files)
    }

    /// Like unzip, it drops what would lead out of the zip. Some tools of Windows write `\` for `/`.
    pub fn path(&self) -> Result<PathBuf, Unread> {
        Ok(inward_path(self.entry.name()?.as_bytes()))
    }

    pub fn is_link(&self) -> bool {
        self.entry.is_symlink()
    }

    /// The most bytes that `unpack` reads or writes.
    pub fn size(&self) -> u64 {
        self.entry.size().max(self.entry.compressed_size())
    }

    pub fn unpack(&self, to: &mut impl Write) -> Result<(), Unread> {
        if self.entry.encrypted() {
            return Err(Unread::Password);
        }
        let mut zip = self.zip.lock().unwrap();
        let entry = OwnedZipFileEntry::as_ref(&self.entry);
        let file = entry.with_reader(&mut *zip, ZipReadOptions::new())?;
        // One byte more shows that the zip understates its size.
        let stated = self.entry.size();
        if io::copy(&mut file.take(stated.saturating_add(1)), to)? != stated {
            return Err(Unread::Damaged("it misstates a file's size".into()));
        }
        Ok(())
    }
}
