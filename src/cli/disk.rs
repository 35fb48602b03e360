//! Output to a file on Linux: where it goes, and reserving room for it.
//!
//! On ext4 that saves about a quarter of a write's time. Nothing is to stay reserved past the file's end.
//! Only a signal that we do not put off can leave one block so, until the file is truncated or deleted.

use super::streams::Blocking;
use crate::engine::BLOCK;
use crate::sandbox::Interruption;
use rustix::fs::{FallocateFlags, FsWord, OFlags, fallocate, fcntl_getfl, fstatfs};
use rustix::process::{Resource, getrlimit};
use signal_hook::flag;
use std::cell::OnceCell;
use std::fs::File;
use std::io::ErrorKind::{QuotaExceeded, StorageFull};
use std::io::{self, Seek, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Where the next write goes, if `file` is a regular one.
pub fn offset(mut file: &File) -> Option<u64> {
    let length = file.metadata().ok().filter(|metadata| metadata.is_file())?.len();
    let appends = fcntl_getfl(file).ok()?.contains(OFlags::APPEND);
    if appends { Some(length) } else { file.stream_position().ok() }
}

/// Reserves each whole block just before it is written, where that is quicker.
pub struct Reserving<'a> {
    file: &'a File,
    /// Decided at the first block, so that a small output pays nothing.
    reserver: OnceCell<Option<Reserver>>,
}

impl Reserving<'_> {
    pub fn new(file: &File) -> Reserving<'_> {
        Reserving { file, reserver: OnceCell::new() }
    }
}

impl Write for Reserving<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = if bytes.len() == BLOCK
            && let Some(reserver) = self.reserver.get_or_init(|| Reserver::of(self.file))
        {
            reserver.write(self.file, bytes)
        } else {
            Blocking(self.file).write(bytes)
        };
        match written.as_ref().map_err(io::Error::kind) {
            // A large page is refused whole, though a part of it may fit.
            Err(StorageFull | QuotaExceeded) => self.file.write(&bytes[..bytes.len().min(4096)]),
            _ => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Room that is reserved past a file's end stays so, unless it is written. So a signal waits for that.
struct Reserver {
    interruption: Interruption,
    is_idle: Arc<AtomicBool>,
}

impl Reserver {
    /// XFS, btrfs and tmpfs are slower with it, and btrfs does not compress reserved space.
    /// A cap on a file's size stops a write, but not this.
    fn of(file: &File) -> Option<Reserver> {
        let is_ext4 = fstatfs(file).ok()?.f_type == libc::EXT4_SUPER_MAGIC as FsWord;
        if !is_ext4 || offset(file).is_none() || getrlimit(Resource::Fsize).current.is_some() {
            return None;
        }
        let is_idle = Arc::new(AtomicBool::new(true));
        let end_if_idle = |signal| flag::register_conditional_default(signal, Arc::clone(&is_idle));
        Some(Reserver { interruption: Interruption::catch(end_if_idle).ok()?, is_idle })
    }

    fn write(&self, mut file: &File, block: &[u8]) -> io::Result<usize> {
        self.set_idle(false)?;
        if let Some(offset) = offset(file) {
            // If the disk is full, the write says so.
            let _ = fallocate(file, FallocateFlags::KEEP_SIZE, offset, block.len() as u64);
        }
        let written = file.write(block);
        self.set_idle(true)?;
        written
    }

    /// A signal that saw the old state is obeyed here.
    fn set_idle(&self, is_idle: bool) -> io::Result<()> {
        self.is_idle.store(is_idle, Ordering::SeqCst);
        self.interruption.obey()
    }
}
