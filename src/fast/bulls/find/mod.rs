//! Lists where the items are. Each way takes only text that the parser would take too, but leaves
//! two things to the scorer: that a pair's items are equally long, and that it is no terminator.
//!
//! | way | text |
//! |---|---|
//! | [`classes`] | rows or a column without labels, in ASCII |
//! | [`cells`] | CSV with other columns |
//! | [`frames`] | any other, if it is spelt like a recent pair of the parser's |

mod cells;
mod classes;
pub mod frames;

use crate::fast::lines::next_line;
use crate::fast::simd::Vector;
use crate::fast::simd::bits::SPAN;
use crate::solve::bulls::layout::Layout;
use crate::solve::text::spelling::END;
use frames::Frames;

/// A batch ends at about this many pairs.
pub const BATCH: usize = 512;
/// A last span may add some.
pub const MAX_PAIRS: usize = BATCH + SPAN / 4;

/// The offsets at which a pair's secret starts and ends, and then its guess.
pub type Edges = [u32; 4];

#[derive(Clone, Copy, Default)]
pub struct Found {
    pub pairs: usize,
    /// The length of their text, with the last line end.
    pub bytes: usize,
    pub lines: usize,
    /// Where the last pair's text starts.
    pub last: usize,
}

/// All that the parser has learnt of how this input is written.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub layout: Layout,
    pub frames: &'a Frames,
}

impl Spelling<'_> {
    /// Finds a batch at the start of `text[..length]`, which must start between two pairs.
    #[inline(always)]
    pub fn find<V: Vector>(
        self,
        cpu: V,
        text: &[u8],
        length: usize,
        edges: &mut [Edges; MAX_PAIRS],
    ) -> Found {
        let found = match self.layout {
            Layout { csv: Some(columns), .. } => cells::find(cpu, text, length, columns, edges),
            Layout { shape: Some(shape), is_labelled: Some(false), .. } => {
                classes::find(cpu, text, length, shape, edges.as_flattened_mut())
            }
            _ => Found::default(),
        };
        if found.pairs > 0 { found } else { self.frames.find(cpu, text, length, edges) }
    }
}

impl Found {
    /// Counts a pair whose text ends at `end`.
    #[inline(always)]
    fn push(&mut self, end: usize, lines: usize) {
        *self = Found {
            pairs: self.pairs + 1,
            bytes: end,
            lines: self.lines + lines,
            last: self.bytes,
        };
    }
}

/// Passes any empty lines and comments at `at`, and returns where they end and their number.
#[inline(always)]
fn skip_ignored_lines(text: &[u8], mut at: usize) -> (usize, usize) {
    let mut lines = 0;
    while matches!(text.get(at), Some(b'\n' | b'\r' | b'#')) {
        match next_line(text, at) {
            Some(end) if !text[at..end].contains(&(END as u8)) => at = end,
            _ => break,
        }
        lines += 1;
    }
    (at, lines)
}

/// The offset of the first byte of `$text[$from..$length]` for which `$mask`, an expression of the
/// vector `$bytes`, is true. It is an `Option`.
macro_rules! first_where {
    ($cpu:expr, $text:expr, $from:expr, $length:expr, |$bytes:ident| $mask:expr) => {{
        let mut at: usize = $from;
        loop {
            let $bytes = $cpu.load(&$text[at..at + V::LANES]);
            let bits = $mask.bits();
            if bits != 0 || at >= $length {
                at += bits.trailing_zeros() as usize;
                break (at < $length).then_some(at);
            }
            at += V::LANES;
        }
    }};
}
use first_where;
