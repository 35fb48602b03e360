//! Whole lines: finding, counting and consuming them.

use crate::solve::reader::Reader;
use crate::solve::text::spelling::END;

/// Consumes whole lines. They may end between a CR and its LF only if the LF is yet to be read.
#[inline]
pub fn consume_lines(reader: &mut Reader, bytes: usize, lines: usize) {
    reader.pass_lines(lines, reader.unread()[bytes - 1..] == *b"\r");
    reader.consume(bytes, 0);
}

/// Where the line after the one that holds `text[at]` starts.
#[inline]
pub fn next_line(text: &[u8], at: usize) -> Option<usize> {
    Some(past_line_end(text, at + memchr::memchr2(b'\n', b'\r', &text[at..])?))
}

/// Where the line after the line end at `end` starts.
#[inline(always)]
pub fn past_line_end(text: &[u8], end: usize) -> usize {
    end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }
}

/// The number of line ends in `text`, which must not start between a CR and its LF.
pub fn count_lines(text: &[u8]) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

/// Passes empty lines and comments with one `#`. Returns where they end, and their number.
#[inline(always)]
pub fn skip_ignored_lines(text: &[u8], mut at: usize) -> (usize, usize) {
    let mut lines = 0;
    while let [b'\n' | b'\r', ..] | [b'#', b' ' | b'\n' | b'\r', ..] = text[at..] {
        match next_line(text, at) {
            Some(end) if !text[at..end].contains(&(END as u8)) => at = end,
            _ => break,
        }
        lines += 1;
    }
    (at, lines)
}
