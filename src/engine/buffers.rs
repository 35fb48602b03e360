//! All the memory that solving needs, allocated once.

use super::lexer::Lexer;
use super::limits::{CACHE_LINE, INPUT, MARGIN, OUTPUT};
use super::mines::squeeze::Squeezed;
use super::reader::Reader;
use super::writer::Writer;
use std::io::{Read, Write};

/// Skips to the first cache line boundary. On some CPUs `read` is far slower at any other address.
pub fn aligned(bytes: &mut [u8]) -> &mut [u8] {
    let skipped = (bytes.as_ptr() as usize).wrapping_neg() % CACHE_LINE;
    &mut bytes[skipped..]
}

pub struct Buffers {
    bytes: Vec<u8>,
    widest: usize,
    squeezed: Squeezed,
}

/// Room for the text that must outlive a read.
pub struct Store<'a> {
    /// For three lines of up to `widest` characters, and a margin.
    pub lines: &'a mut [u8],
    pub widest: usize,
    pub squeezed: &'a mut Squeezed,
}

impl Buffers {
    /// The size of the one allocation that grows with `widest`.
    pub fn size(widest: usize) -> usize {
        CACHE_LINE + INPUT + OUTPUT + 3 * widest + MARGIN
    }

    pub fn new(widest: usize) -> Buffers {
        // Zeroed and unaligned, the allocation leaves each page untouched until it is used.
        Buffers { bytes: vec![0; Buffers::size(widest)], widest, squeezed: Squeezed::new() }
    }

    pub fn open<'a>(
        &'a mut self,
        source: &'a mut dyn Read,
        sink: &'a mut dyn Write,
    ) -> (Lexer<'a>, Store<'a>) {
        let (input, rest) = aligned(&mut self.bytes).split_at_mut(INPUT);
        let (output, lines) = rest.split_at_mut(OUTPUT);
        let lexer = Lexer::new(Reader::new(source, input), Writer::new(sink, output));
        self.squeezed.forget();
        (lexer, Store { lines, widest: self.widest, squeezed: &mut self.squeezed })
    }
}
