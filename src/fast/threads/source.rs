//! Where blocks come from. A stream is read by one thread at a time, and a file by all at once.

use super::block::{Block, Phase};
use crate::fast::simd::Isa;
use crate::solve::bulls::layout::{Layout, Shape};
use crate::solve::reader::uninterrupted;
use std::io::{self, Read};
use std::sync::{Arc, Mutex};

/// Text that can be read at any offset, without waiting for whoever writes it.
pub trait ReadAt: Send + Sync {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize>;
}

pub struct Source {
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
    phase: Phase,
}

impl Source {
    pub fn new(stream: Box<dyn Read + Send>, file: Option<Arc<dyn ReadAt>>) -> Source {
        let phase = Phase::default();
        let cursor = Cursor { stream, has_ended: false, blocks: 0, offset: 0, phase };
        Source { file, cursor: Mutex::new(cursor) }
    }

    /// For the engine, until there are blocks.
    pub fn read(&self, out: &mut [u8]) -> io::Result<usize> {
        let mut cursor = self.cursor.lock().unwrap();
        cursor.stream.read(out).inspect(|&count| cursor.offset += count as u64)
    }

    /// The first block will follow `unread`, which starts between two pairs.
    pub fn go_on_after(&self, unread: &[u8]) {
        let runs = unread.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
        self.cursor.lock().unwrap().phase = Phase {
            is_after_digit: unread.last().is_some_and(u8::is_ascii_digit),
            is_mid_pair: runs.count() % 2 == 1,
        };
    }

    /// Reads the next block, unless the last has been read.
    pub fn read_block(&self, block: &mut Block, isa: Isa, layout: Layout) -> bool {
        let mut cursor = self.cursor.lock().unwrap();
        if cursor.has_ended {
            return false;
        }
        let offset = cursor.offset;
        block.number = cursor.blocks;
        cursor.blocks += 1;
        cursor.offset += block.room().len() as u64;
        let is_column = layout.shape == Some(Shape::Column);
        match &self.file {
            Some(file) if !is_column => {
                drop(cursor);
                read_whole(&**file, offset, block);
                return true;
            }
            Some(file) => read_whole(&**file, offset, block),
            None => read_once(&mut cursor.stream, block),
        }
        cursor.has_ended = block.end.is_some();
        if is_column {
            block.phase = Some(cursor.phase);
            cursor.phase = block.phase_after(cursor.phase, isa);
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
