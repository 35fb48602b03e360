//! Whole lines: finding, counting and consuming them.

use crate::solve::reader::Reader;

/// Consumes whole lines. They may end between a CR and its LF only if the LF is yet to be read.
#[inline]
pub fn consume_lines(reader: &mut Reader, bytes: usize, lines: usize) {
    reader.pass_lines(lines, reader.unread()[bytes - 1..] == *b"\r");
    reader.consume(bytes, 0);
}

/// The last `bytes` that were consumed. There must have been no read since.
pub fn behind<'r>(reader: &'r mut Reader, bytes: usize) -> &'r [u8] {
    let (buffer, unread) = reader.with_margins();
    &buffer[unread.start - bytes..unread.start]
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
