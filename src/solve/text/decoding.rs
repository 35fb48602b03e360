//! Bytes to UTF-8. An input passes through this on its way to `Buffers::run`.

use crate::solve::limits::CHUNK;
use crate::solve::reader::uninterrupted;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

pub fn buffer() -> Vec<u8> {
    vec![0; 2 * CHUNK]
}

/// Drops a byte order mark, decodes UTF-16 that has one, and passes anything else through.
pub fn decoded<R: Read, B: AsMut<[u8]>>(source: R, buffer: B) -> impl Read + use<R, B> {
    let source = StaysEnded { source, ended: false };
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(source, buffer)
        .expect("the buffer holds a character")
}

/// The decoder reads again after the end, where a terminal would wait for a second Ctrl-D and an
/// interruption would lose a broken last character.
struct StaysEnded<R> {
    source: R,
    ended: bool,
}

impl<R: Read> Read for StaysEnded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let count = uninterrupted(|| self.source.read(out))?;
        self.ended = count == 0;
        Ok(count)
    }
}
