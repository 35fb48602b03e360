//! The items of one pair, taken without the lexer and tallied on vectors.

use super::kernels::long;
use crate::fast::simd::{Isa, Job, Vector};
use crate::solve::bulls::items::ItemShortcuts;
use crate::solve::bulls::score::Tally;
use crate::solve::reader::Reader;
use crate::solve::text::spelling::quick_meaning;

impl ItemShortcuts for Isa {
    #[inline]
    fn digits(&self, reader: &mut Reader, out: &mut [u8]) -> usize {
        let text = reader.unread();
        let starts_in_ascii = text.first().is_some_and(u8::is_ascii_digit);
        match starts_in_ascii.then(|| self.run(AsciiDigits { text, out })).flatten() {
            Some(count) => {
                reader.consume(count, count);
                count
            }
            None => take_in_any_spelling(reader, out),
        }
    }

    #[inline]
    fn tally(&self, secret: &[u8], guess: &[u8]) -> Option<Tally> {
        long::tally(*self, secret, guess)
    }
}

/// Copies whole vectors up to the first with anything but digits, and counts the leading digits.
struct AsciiDigits<'a> {
    text: &'a [u8],
    out: &'a mut [u8],
}

impl Job for AsciiDigits<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        let mut count = 0;
        for (text, copy) in
            self.text.chunks_exact(V::LANES).zip(self.out.chunks_exact_mut(V::LANES))
        {
            let text = cpu.load(text);
            text.store(copy);
            let is_digit = text.is_digit();
            if !is_digit.all() {
                return count + is_digit.bits().trailing_ones() as usize;
            }
            count += V::LANES;
        }
        count
    }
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
