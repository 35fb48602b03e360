//! The items of one pair, taken without the lexer and tallied on vectors.

use super::kernels::long;
use crate::fast::simd::vector::*;
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::bulls::items::ItemShortcuts;
use crate::solve::bulls::score::Tally;
use crate::solve::reader::Reader;
use crate::solve::text::spelling::quick_meaning;

impl ItemShortcuts for Isa {
    #[inline]
    fn digits(&self, reader: &mut Reader, out: &mut [u8]) -> usize {
        let text = reader.unread();
        if text.first().is_some_and(u8::is_ascii_digit)
            && let Some(count) = on_vectors!(*self, |simd| copy_ascii(simd, text, out))
        {
            reader.consume(count, count);
            return count;
        }
        take_in_any_spelling(reader, out)
    }

    #[inline]
    fn tally(&self, secret: &[u8], guess: &[u8]) -> Option<Tally> {
        long::tally(*self, secret, guess)
    }
}

/// Copies whole vectors up to the first with anything but digits, and counts the leading digits.
#[inline(always)]
fn copy_ascii<S: Simd>(simd: S, text: &[u8], out: &mut [u8]) -> usize {
    let mut count = 0;
    for (text, copy) in text.chunks_exact(S::u8s::LEN).zip(out.chunks_exact_mut(S::u8s::LEN)) {
        let text = S::u8s::load(simd, text);
        text.store(copy);
        let is_digit = text.is_digit();
        if !is_digit.all_true() {
            return count + is_digit.to_bitmask().trailing_ones() as usize;
        }
        count += S::u8s::LEN;
    }
    count
}

#[inline]
fn take_in_any_spelling(reader: &mut Reader, out: &mut [u8]) -> usize {
    let text = reader.unread();
    let (mut at, mut count) = (0, 0);
    for copy in out {
        let Some((digit @ '0'..='9', length)) = quick_meaning(&text[at..]) else { break };
        *copy = digit as u8;
        at += length;
        count += 1;
    }
    reader.consume(at, count);
    count
}
