//! The one output buffer. Text is written straight into its spare room, and then committed.

use super::reader::uninterrupted;
use std::io::{self, Write};

pub struct Writer<'a> {
    sink: &'a mut dyn Write,
    buffer: &'a mut [u8],
    /// `buffer[..used]` waits to be sent. Always `used <= buffer.len()`.
    used: usize,
    /// The write that has failed. Nothing is sent after it.
    pub failure: Option<io::Error>,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn Write, buffer: &'a mut [u8]) -> Writer<'a> {
        Writer { sink, buffer, used: 0, failure: None }
    }

    /// Returns all the spare room, flushing first if that is less than `least` bytes.
    #[inline]
    pub fn room(&mut self, least: usize) -> &mut [u8] {
        debug_assert!(least <= self.buffer.len());
        if self.buffer.len() - self.used < least {
            self.flush();
        }
        &mut self.buffer[self.used..]
    }

    /// Makes the first `count` bytes of the room part of the output.
    #[inline]
    pub fn commit(&mut self, count: usize) {
        debug_assert!(count <= self.buffer.len() - self.used);
        self.used += count;
    }

    pub fn flush(&mut self) {
        self.flush_with(&[]);
    }

    /// Sends what is waiting, and then `more`, which so needs no copy.
    pub fn flush_with(&mut self, more: &[u8]) {
        for bytes in [&self.buffer[..self.used], more] {
            if !bytes.is_empty() && self.failure.is_none() {
                let written = self.sink.write_all(bytes);
                self.failure = written.and_then(|()| uninterrupted(|| self.sink.flush())).err();
            }
        }
        self.used = 0;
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
