//! The one output buffer. Text is written straight into its spare room, and then committed. It is
//! sent a block at a time, or sooner if someone may be waiting for it.

use super::limits::{BLOCK, ROOM};
use super::reader::uninterrupted;
use std::io::{self, Write};

/// Where the text goes. Any `Write` will do.
pub trait Sink {
    /// Sends `buffer[..length]`, and leaves the next `kept` bytes at the start of `buffer`, which it
    /// may swap for another of the same size.
    fn send(&mut self, buffer: &mut Vec<u8>, length: usize, kept: usize) -> io::Result<()>;

    /// Where in its file the text starts, if it may wait there for a block to fill. Otherwise it is
    /// sent before each read, which may wait for someone who is waiting for the text.
    fn offset(&self) -> Option<u64> {
        None
    }
}

impl<W: Write> Sink for W {
    fn send(&mut self, buffer: &mut Vec<u8>, length: usize, kept: usize) -> io::Result<()> {
        self.write_all(&buffer[..length])?;
        buffer.copy_within(length..length + kept, 0);
        uninterrupted(|| self.flush())
    }
}

pub struct Writer<'a> {
    sink: &'a mut dyn Sink,
    buffer: &'a mut Vec<u8>,
    /// `buffer[..used]` waits to be sent. Always `used <= block_end + ROOM`.
    used: usize,
    /// Where in the buffer the file's next block starts. From 1 to `BLOCK`.
    block_end: usize,
    /// The write that has failed. Nothing is sent after it.
    pub failure: Option<io::Error>,
}

impl<'a> Writer<'a> {
    pub fn buffer() -> Vec<u8> {
        vec![0; BLOCK + ROOM]
    }

    pub fn new(sink: &'a mut dyn Sink, buffer: &'a mut Vec<u8>) -> Writer<'a> {
        let block_end = BLOCK - (sink.offset().unwrap_or(0) % BLOCK as u64) as usize;
        Writer { sink, buffer, used: 0, block_end, failure: None }
    }

    /// The rest of the block, and `ROOM` bytes more.
    #[inline]
    pub fn room(&mut self) -> &mut [u8] {
        if self.used >= self.block_end {
            self.send(self.block_end);
        }
        &mut self.buffer[self.used..self.block_end + ROOM]
    }

    /// Makes the first `count` bytes of the room part of the output.
    #[inline]
    pub fn commit(&mut self, count: usize) {
        debug_assert!(self.used + count <= self.block_end + ROOM);
        self.used += count;
    }

    #[inline]
    pub fn put(&mut self, text: &[u8]) {
        for piece in text.chunks(ROOM) {
            self.room()[..piece.len()].copy_from_slice(piece);
            self.commit(piece.len());
        }
    }

    pub fn flush(&mut self) {
        while self.used > 0 {
            self.send(self.used.min(self.block_end));
        }
    }

    pub fn flush_before_read(&mut self) {
        if self.sink.offset().is_none() {
            self.flush();
        }
    }

    #[cold]
    fn send(&mut self, length: usize) {
        self.used -= length;
        self.block_end = if length < self.block_end { self.block_end - length } else { BLOCK };
        if self.failure.is_none() {
            self.failure = self.sink.send(self.buffer, length, self.used).err();
        }
    }
}

/// Writes `number` in decimal at the start of `out` and returns its length.
#[inline]
pub fn write_decimal(number: u64, out: &mut [u8]) -> usize {
    // Most counts are one digit, and this spares them a call and a copy.
    if number < 10 {
        out[0] = b'0' + number as u8;
        return 1;
    }
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    out[..digits.len()].copy_from_slice(digits);
    digits.len()
}
