//! Squeezes nothing, so padded fields take the tolerant path.

use super::format::FieldFormat;
use crate::engine::{limits::MARGIN, reader::Reader, simd::Isa};

pub struct Squeezed<'a> {
    pub text: &'a mut [u8],
}

impl<'a> Squeezed<'a> {
    pub fn new(text: &'a mut [u8], _: bool) -> Squeezed<'a> {
        Squeezed { text }
    }

    pub fn unread(&mut self, _: &mut Reader, _: Isa) -> std::ops::Range<usize> {
        MARGIN..MARGIN
    }

    pub fn consume(&self, _: &mut Reader, _: usize) {}
}

pub fn cells(_: &mut Reader, _: Isa, _: FieldFormat, _: &mut [u8]) -> usize {
    0
}
