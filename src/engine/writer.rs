//! The one output buffer. Kernels write straight into its spare room.

use super::stop::uninterrupted;
use std::io::{self, Write};

pub struct Writer<'a> {
    sink: &'a mut dyn Write,
    buffer: &'a mut [u8],
    /// `buffer[..used]` waits to be written. Always `used <= buffer.len()`.
    used: usize,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn Write, buffer: &'a mut [u8]) -> Writer<'a> {
        Writer { sink, buffer, used: 0 }
    }

    /// Returns all the spare room, flushing first if that is less than `least` bytes.
    #[inline]
    pub fn room(&mut self, least: usize) -> io::Result<&mut [u8]> {
        debug_assert!(least <= self.buffer.len());
        if self.buffer.len() - self.used < least {
            self.flush()?;
        }
        Ok(&mut self.buffer[self.used..])
    }

    /// Makes the first `count` bytes of the room part of the output.
    #[inline]
    pub fn commit(&mut self, count: usize) {
        debug_assert!(count <= self.buffer.len() - self.used);
        self.used += count;
    }

    /// Writes `bytes` after all that is waiting, without copying them.
    pub fn write_through(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.flush()?;
        self.sink.write_all(bytes)?;
        uninterrupted(|| self.sink.flush())
    }

    /// Hands over the bytes that wait, in place of writing them.
    pub fn take_waiting(&mut self) -> &[u8] {
        let used = std::mem::take(&mut self.used);
        &self.buffer[..used]
    }

    pub fn flush(&mut self) -> io::Result<()> {
        // Forgotten first, so that bytes are never sent twice after a failure.
        let used = std::mem::take(&mut self.used);
        if used == 0 {
            return Ok(());
        }
        self.sink.write_all(&self.buffer[..used])?;
        uninterrupted(|| self.sink.flush())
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
