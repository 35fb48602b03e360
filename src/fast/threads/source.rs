//! Where blocks come from. A stream is read by one thread at a time, and a file by all at once.

use super::block::Block;
use crate::solve::reader::uninterrupted;
use std::io::{self, Read};
use std::sync::{Arc, Mutex};

/// Text that can be read at any offset, without waiting for whoever writes it.
pub trait ReadAt: Send + Sync {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize>;
}

pub struct BlockSource {
    /// The same text as the stream's, if it can be had this way.
    pub file: Option<Arc<dyn ReadAt>>,
    cursor: Mutex<Cursor>,
}

/// What must be done in the text's order.
struct Cursor {
    stream: Box<dyn Read + Send>,
    has_ended: bool,
    blocks: u64,
    /// Where the next block starts in the file.
    offset: u64,
}

impl BlockSource {
    pub fn new(stream: Box<dyn Read + Send>, file: Option<Arc<dyn ReadAt>>) -> BlockSource {
        let cursor = Cursor { stream, has_ended: false, blocks: 0, offset: 0 };
        BlockSource { file, cursor: Mutex::new(cursor) }
    }

    /// For the engine, until there are blocks.
    pub fn read(&self, out: &mut [u8]) -> io::Result<usize> {
        let mut cursor = self.cursor.lock().unwrap();
        cursor.stream.read(out).inspect(|&count| cursor.offset += count as u64)
    }

    /// Reads the next block, unless the last has been read.
    pub fn read_block(&self, block: &mut Block) -> bool {
        let mut cursor = self.cursor.lock().unwrap();
        if cursor.has_ended {
            return false;
        }
        let offset = cursor.offset;
        block.number = cursor.blocks;
        cursor.blocks += 1;
        cursor.offset += block.room().len() as u64;
        if let Some(file) = &self.file {
            drop(cursor);
            read_whole(&**file, offset, block);
        } else {
            read_once(&mut cursor.stream, block);
            cursor.has_ended = block.end.is_some();
        }
        true
    }
}

fn read_once(stream: &mut dyn Read, block: &mut Block) {
    (block.length, block.end) = match uninterrupted(|| stream.read(block.room())) {
        Ok(length @ 1..) => (length, None),
        end => (0, Some(end)),
    };
}

/// A block that is not full is the last, even if the file grows. Else the text would have a hole.
fn read_whole(file: &dyn ReadAt, offset: u64, block: &mut Block) {
    (block.length, block.end) = (0, None);
    while block.length < block.room().len() && block.end.is_none() {
        let at = block.length;
        match uninterrupted(|| file.read_at(&mut block.room()[at..], offset + at as u64)) {
            Ok(count @ 1..) => block.length += count,
            end => block.end = Some(end),
        }
    }
}
