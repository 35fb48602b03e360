//! Declines everything: the parser reads a judge's 12,000 pairs in a few milliseconds.

use super::format::PairFormat;
use crate::engine::simd::Isa;

pub const ROOM: usize = 0;

pub struct Fast;

#[derive(Default)]
pub struct Progress {
    pub read: usize,
    pub lines: usize,
    pub pairs: usize,
    pub written: usize,
}

impl Fast {
    pub fn new(_: Isa, _: PairFormat) -> Fast {
        Fast
    }

    pub fn pairs(&mut self, _: &[u8], _: usize, _: u8, _: &mut [u8]) -> Progress {
        Progress::default()
    }
}
