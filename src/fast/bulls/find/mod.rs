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
pub mod found;
pub mod frames;

use crate::fast::simd::vector::Simd;
use crate::solve::bulls::layout::Layout;
use found::{Edges, Found, MAX_PAIRS};
use frames::Frames;

/// All that the parser has learnt of how this input is written.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub layout: Layout,
    pub frames: &'a Frames,
}

impl Spelling<'_> {
    /// Finds a batch at the start of `text[..length]`, which must start between two pairs.
    #[inline(always)]
    pub fn find<S: Simd>(
        self,
        simd: S,
        text: &[u8],
        length: usize,
        edges: &mut [Edges; MAX_PAIRS],
    ) -> Found {
        let found = match self.layout {
            Layout { csv: Some(columns), .. } => cells::find(simd, text, length, columns, edges),
            Layout { shape: Some(shape), is_labelled: Some(false), .. } => {
                classes::find(simd, text, length, shape, edges)
            }
            _ => Found::default(),
        };
        if found.pairs > 0 { found } else { self.frames.find(simd, text, length, edges) }
    }
}
