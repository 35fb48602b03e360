//! The fast path: clean LF or CRLF lines, scored where they lie in the reader's buffer.
//!
//! It never reports a fault. It takes what it can prove clean and leaves the rest unread.

use super::format::PairFormat;
use super::kernel;
use super::score::Tally;
use crate::engine::deps::find_line_end;
use crate::engine::lexer::Lexer;
use crate::engine::limits::CHUNK;
use crate::engine::reader::line_ending;
use crate::engine::simd::{Isa, Job, Vector};
use crate::engine::stop::Broken;

/// Scores the whole, clean lines that come next; returns their bytes and their number.
pub fn pairs(lexer: &mut Lexer, isa: Isa, format: PairFormat) -> Result<(usize, usize), Broken> {
    let out = lexer.writer.room(CHUNK).map_err(Broken::Write)?;
    let job = Pairs { format, text: lexer.reader.unread(), out };
    let (read, lines, written) = isa.run(job).unwrap_or_default();
    lexer.reader.consume_lines(read, lines);
    lexer.writer.commit(written);
    Ok((read, lines))
}

struct Pairs<'a> {
    format: PairFormat,
    text: &'a [u8],
    out: &'a mut [u8],
}

impl Job for Pairs<'_> {
    /// Bytes read, lines read and bytes written.
    type Output = (usize, usize, usize);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> (usize, usize, usize) {
        let (mut read, mut lines, mut written) = (0, 0, 0);
        while let Some((digits, ending)) = shape(&self.text[read..]) {
            let (text, out) = (&self.text[read..], &mut self.out[written..]);
            let may_be_terminator = self.format.terminated && digits == 1;
            if may_be_terminator || out.len() < PairFormat::ROOM {
                break;
            }
            let (mut pairs, mut length) = match digits {
                1..=kernel::SHORT => kernel::short(cpu, self.format, text, digits, ending, out),
                _ => (0, 0),
            };
            if pairs == 0 {
                let mut tally = Tally::default();
                if !kernel::long(cpu, &mut tally, &text[..digits], &text[digits + 1..][..digits]) {
                    break;
                }
                (pairs, length) = (1, self.format.write(tally.hint(), out));
            }
            read += pairs * (2 * digits + 1 + ending.len());
            lines += pairs;
            written += length;
        }
        (read, lines, written)
    }
}

/// If the first line is two equal halves around a space: their length, and its line end.
#[inline(always)]
fn shape(text: &[u8]) -> Option<(usize, &'static [u8])> {
    if !text.first()?.is_ascii_digit() {
        return None;
    }
    let end = find_line_end(text)?;
    let ending = line_ending(&text[end..]);
    (end % 2 == 1 && text[end / 2] == b' ' && !ending.is_empty()).then_some((end / 2, ending))
}
