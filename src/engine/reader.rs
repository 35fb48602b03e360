//! The input buffer, and the line and column of its next byte.

use super::limits::{CHUNK, LOOKAHEAD, MARGIN};
use super::stop::{Place, uninterrupted};
use std::io::{self, Read};
use std::ops::Range;

pub struct Reader<'a> {
    source: &'a mut dyn Read,
    buffer: &'a mut [u8],
    /// The first unread byte. Always `start <= end`.
    start: usize,
    /// Where the last read ended. Always `MARGIN <= end <= MARGIN + CHUNK`.
    end: usize,
    ended: bool,
    /// The last read ended in CR, so an LF that comes next belongs to the same line end.
    may_split_crlf: bool,
    pub place: Place,
    /// The lexer's cache of the next character and its length in bytes. Consuming clears it.
    pub peeked: Option<(char, usize)>,
    /// Bytes that the fast paths have taken.
    pub in_bulk: u64,
    /// Calls of `fill`. While this stays the same, so does the unread text.
    pub fills: u64,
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
            peeked: None,
            in_bulk: 0,
            fills: 0,
        }
    }

    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The last `bytes` that were consumed. There must have been no read since.
    pub fn behind(&self, bytes: usize) -> &[u8] {
        &self.buffer[self.start - bytes..self.start]
    }

    /// The whole buffer and the unread range in it. Outside that range lie stale bytes, at least
    /// `MARGIN` less the lookahead on each side, which the caller may read or overwrite.
    #[inline]
    pub fn with_margins(&mut self) -> (&mut [u8], Range<usize>) {
        (self.buffer, self.start..self.end)
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize, characters: usize) {
        debug_assert!(bytes <= self.end - self.start);
        self.start += bytes;
        self.place.column += characters as u64;
        self.peeked = None;
    }

    /// Consumes whole lines for a fast path. They may end between a CR and its LF only if the LF
    /// is yet to be read.
    #[inline]
    pub fn consume_lines(&mut self, bytes: usize, lines: usize) {
        let may_split_crlf = self.unread()[bytes - 1..] == *b"\r";
        self.pass_lines(lines, may_split_crlf);
        self.consume(bytes, 0);
        self.in_bulk += bytes as u64;
    }

    /// Consumes the LF, CRLF or CR that comes next, without waiting to see what follows a CR.
    #[inline]
    pub fn consume_line_end(&mut self) {
        let may_split_crlf = self.unread() == b"\r";
        self.pass_lines(1, may_split_crlf);
        let length = if self.unread().starts_with(b"\r\n") { 2 } else { 1 };
        self.consume(length, 0);
    }

    /// Moves the place down. `may_split_crlf` says that the last line end is a CR that ends a read.
    #[inline]
    pub fn pass_lines(&mut self, lines: usize, may_split_crlf: bool) {
        self.place = Place { line: self.place.line + lines as u64, column: 1 };
        self.may_split_crlf = may_split_crlf;
    }

    /// Moves bytes to `out` for as long as they are `wanted` ASCII characters and there is room,
    /// and returns their number.
    #[inline(always)]
    pub fn take_ascii(&mut self, out: &mut [u8], wanted: impl Fn(u8) -> bool) -> usize {
        const BLOCK: usize = 32;
        let text = self.unread();
        let mut count = 0;
        for (block, copy) in text.chunks_exact(BLOCK).zip(out.chunks_exact_mut(BLOCK)) {
            // A block has no early exit, so the compiler vectorises it.
            let strays = block.iter().fold(0, |strays, &byte| strays | u8::from(!wanted(byte)));
            if strays != 0 {
                break;
            }
            copy.copy_from_slice(block);
            count += BLOCK;
        }
        let rest = text[count..].iter().take_while(|&&byte| wanted(byte));
        for (&byte, copy) in rest.zip(&mut out[count..]) {
            *copy = byte;
            count += 1;
        }
        if count > 0 {
            self.consume(count, count);
        }
        count
    }

    /// Reads once, and returns false at the end of input. At most the lookahead may be unread.
    pub fn fill(&mut self) -> io::Result<bool> {
        let kept = self.end - self.start;
        debug_assert!(kept <= LOOKAHEAD + 4);
        self.buffer.copy_within(self.start..self.end, MARGIN - kept);
        self.start = MARGIN - kept;
        self.end = MARGIN;
        self.fills += 1;
        if !self.ended {
            let room = &mut self.buffer[MARGIN..MARGIN + CHUNK];
            self.end += uninterrupted(|| self.source.read(room))?;
            self.ended = self.end == MARGIN;
        }
        if self.may_split_crlf && self.unread().starts_with(b"\n") {
            self.start += 1;
        }
        self.may_split_crlf = false;
        Ok(!self.ended)
    }
}

/// Where the line after the one that holds `text[at]` starts.
#[inline]
pub fn next_line(text: &[u8], at: usize) -> Option<usize> {
    let end = at + memchr::memchr2(b'\n', b'\r', &text[at..])?;
    Some(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

/// The number of line ends in `text`, which must not start between a CR and its LF.
pub fn count_lines(text: &[u8]) -> usize {
    let ends = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count();
    ends - text.windows(2).filter(|&two| two == b"\r\n").count()
}
