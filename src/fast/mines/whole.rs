//! Fields that are wholly buffered, each under its heading.

use super::grid::Grid;
use super::heading::Heading;
use super::kernel::{Kernel, SLACK};
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::vector::*;
use crate::solve::mines::FieldFormat;
use crate::solve::mines::format::HEADING_ROOM;
use std::ops::Range;

/// Output room that a grid needs besides its own length.
pub const EXTRA_ROOM: usize = HEADING_ROOM + SPAN + SLACK;

pub struct Solved {
    pub fields: u64,
    pub read: usize,
    pub lines: usize,
    pub written: usize,
    /// The next field's.
    pub heading: Heading,
    /// The next field goes on past the end of the text, or of the room.
    pub is_cut_off: bool,
}

#[inline(always)]
pub fn solve<S: Simd>(
    simd: S,
    format: FieldFormat,
    heading: Heading,
    text: &[u8],
    unread: Range<usize>,
    out: &mut [u8],
) -> Solved {
    let kernel = Kernel::new(simd, format);
    let mut solved =
        Solved { fields: 0, read: 0, lines: 0, written: 0, heading, is_cut_off: false };
    loop {
        let (at, out) = (unread.start + solved.read, &mut out[solved.written..]);
        // For a tiny field the compiler knows every bound, which halves the work.
        let has_added = if let Some(grid) = Grid::tiny(text, at)
            && let Some(out) = out.first_chunk_mut::<{ SPAN + EXTRA_ROOM }>()
        {
            solved.add(kernel, grid, unread.end - at, out)
        } else if let Some(grid) = Grid::under_header(text, at) {
            solved.add(kernel, grid, unread.end - at, out)
        } else {
            false
        };
        if !has_added {
            return solved;
        }
    }
}

impl Solved {
    /// Returns whether the field is valid, and lies within the text that is `left`.
    #[inline(always)]
    fn add<S: Simd>(&mut self, kernel: Kernel<S>, grid: Grid, left: usize, out: &mut [u8]) -> bool {
        let length = grid.rows * grid.stride;
        if grid.header + length > left || length + EXTRA_ROOM > out.len() {
            self.is_cut_off = true;
            return false;
        }
        let heading = self.heading.write(out);
        if grid.write_hints(kernel, &mut out[heading..]) < length {
            return false;
        }
        self.heading.step();
        self.fields += 1;
        self.read += grid.header + length;
        self.lines += 1 + grid.rows;
        self.written += heading + grid.rows * (grid.columns + 1);
        true
    }
}
