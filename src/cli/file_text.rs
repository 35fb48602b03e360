//! An input that is a regular file, which workers can read side by side.

use crate::fast::threads::source::ReadAt;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

pub struct FileText {
    file: File,
    /// Where the text starts: at the file's offset, and past a byte order mark.
    start: u64,
}

impl FileText {
    /// `None` unless the bytes of `input`, a regular file of which none has been read, are its text.
    pub fn of(input: impl AsFd) -> Option<FileText> {
        let mut file = File::from(input.as_fd().try_clone_to_owned().ok()?);
        let (offset, mut mark) = (file.stream_position().ok()?, [0; 3]);
        file.read_exact_at(&mut mark, offset).ok()?;
        match mark {
            [0xff, 0xfe, _] | [0xfe, 0xff, _] => None,
            [0xef, 0xbb, 0xbf] => Some(FileText { file, start: offset + 3 }),
            _ => Some(FileText { file, start: offset }),
        }
    }
}

impl ReadAt for FileText {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize> {
        let count = self.file.read_at(out, self.start + offset)?;
        // Whoever shares the file finds it read to the end, as after any other filter.
        if count == 0 {
            (&self.file).seek(SeekFrom::End(0))?;
        }
        Ok(count)
    }
}
