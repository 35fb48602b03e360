//! All the memory that solving needs, allocated once.

use super::reader::Reader;
use super::stream::Stream;
use super::writer::Writer;
use std::io::{Read, Write};

/// Bytes asked of each read. Input and output of this size stay in the L2 cache together.
pub const CHUNK: usize = 1 << 17;
/// Spare bytes around the data, so that kernels need no scalar head or tail.
pub const MARGIN: usize = 4096;

pub const INPUT: usize = MARGIN + CHUNK + MARGIN;
pub const OUTPUT: usize = 2 * CHUNK + MARGIN;
pub const CACHE_LINE: usize = 64;

/// `bytes` from their first cache line on. On some CPUs a read to any other place is far slower.
pub fn aligned(bytes: &mut [u8]) -> &mut [u8] {
    let skipped = (bytes.as_ptr() as usize).wrapping_neg() % CACHE_LINE;
    &mut bytes[skipped..]
}

pub struct Buffers {
    bytes: Vec<u8>,
    widest: usize,
}

/// Room for the text that must outlive a read: three lines of up to `widest` characters.
pub struct Held<'a> {
    pub bytes: &'a mut [u8],
    pub widest: usize,
}

impl Buffers {
    pub fn new(widest: usize) -> Buffers {
        // Zeroed and unaligned, the allocation leaves each page untouched until it is used.
        Buffers { bytes: vec![0; CACHE_LINE + INPUT + OUTPUT + 3 * widest + MARGIN], widest }
    }

    pub fn open<'a>(
        &'a mut self,
        source: &'a mut dyn Read,
        sink: &'a mut dyn Write,
    ) -> (Stream<'a>, Held<'a>) {
        let (input, rest) = aligned(&mut self.bytes).split_at_mut(INPUT);
        let (output, bytes) = rest.split_at_mut(OUTPUT);
        let stream =
            Stream { reader: Reader::new(source, input), writer: Writer::new(sink, output) };
        (stream, Held { bytes, widest: self.widest })
    }
}
