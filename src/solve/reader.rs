//! The input buffer, and the line and column of its next byte.
//!
//! The input is not mapped: that cannot serve a pipe, and resident memory would grow with the file.

use super::errors::Place;
use super::limits::{CHUNK, LOOKAHEAD, MARGIN};
use std::io::{self, Read};
use std::ops::Range;

pub struct Reader<'a> {
    source: &'a mut dyn Read,
    buffer: &'a mut [u8],
    /// The first unread byte. Always `start <= end`.
    start: usize,
    /// Where the last read ended. Always `MARGIN <= end <= MARGIN + CHUNK`.
    end: usize,
    /// Nothing more is read.
    pub ended: bool,
    /// The last read ended in CR, so an LF that comes next belongs to the same line end.
    may_split_crlf: bool,
    pub place: Place,
    /// For shortcuts: the calls of `fill`. While this stays the same, no byte of the buffer moves.
    pub fills: u64,
    /// Why the input ended early, if a read has failed.
    pub failure: Option<io::Error>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read, buffer: &'a mut [u8]) -> Reader<'a> {
        Reader {
            source,
            buffer,
            start: MARGIN,
            end: MARGIN,
            ended: false,
            may_split_crlf: false,
            place: Place { line: 1, column: 1 },
            fills: 0,
            failure: None,
        }
    }

    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// For shortcuts: the whole buffer, and the unread range in it. They may overwrite the rest.
    #[inline]
    pub fn with_margins(&mut self) -> (&mut [u8], Range<usize>) {
        (self.buffer, self.start..self.end)
    }

    /// The byte that lies `offset` past the next one, reading on if need be. `None` is the end.
    #[inline]
    pub fn byte(&mut self, offset: usize) -> Option<u8> {
        while self.unread().len() <= offset && !self.ended {
            self.fill();
        }
        self.unread().get(offset).copied()
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize, characters: usize) {
        debug_assert!(bytes <= self.end - self.start);
        self.start += bytes;
        self.place.column += characters as u64;
    }

    /// Consumes UTF-8 that holds no line end.
    pub fn consume_text(&mut self, bytes: usize) {
        let starts_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        self.consume(bytes, self.unread()[..bytes].iter().filter(starts_character).count());
    }

    /// Consumes the LF, CRLF or CR that comes next, without waiting to see what follows a CR.
    #[inline]
    pub fn consume_line_end(&mut self) {
        self.pass_lines(1, self.unread() == b"\r");
        self.start += if self.unread().starts_with(b"\r\n") { 2 } else { 1 };
    }

    /// Moves the place down. `may_split_crlf` says that the last line end is a CR that ends a read.
    #[inline]
    pub fn pass_lines(&mut self, lines: usize, may_split_crlf: bool) {
        self.place = Place { line: self.place.line + lines as u64, column: 1 };
        self.may_split_crlf = may_split_crlf;
    }

    /// Moves what is unread into the margin, and reads once.
    #[cold]
    fn fill(&mut self) {
        let kept = self.end - self.start;
        debug_assert!(kept <= LOOKAHEAD + 4);
        self.buffer.copy_within(self.start..self.end, MARGIN - kept);
        self.start = MARGIN - kept;
        self.end = MARGIN;
        self.fills += 1;
        let room = &mut self.buffer[MARGIN..MARGIN + CHUNK];
        match uninterrupted(|| self.source.read(room)) {
            Ok(count) => self.end += count,
            Err(error) => self.failure = Some(error),
        }
        self.ended = self.end == MARGIN;
        if self.may_split_crlf && self.unread().starts_with(b"\n") {
            self.start += 1;
        }
        self.may_split_crlf = false;
    }
}

/// Makes `call` again whenever a signal interrupts it.
pub fn uninterrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
