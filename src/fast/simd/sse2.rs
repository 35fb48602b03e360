//! SSE2, which every x86-64 CPU has.

use super::vector::{Job, Vector, word};
use std::arch::x86_64::*;

#[inline(never)]
pub fn run<J: Job>(job: J) -> J::Output {
    // SAFETY: registers only.
    job.run(Sse2(unsafe { _mm_setzero_si128() }))
}

#[derive(Clone, Copy)]
struct Sse2(__m128i);

impl Vector for Sse2 {
    const LANES: usize = 16;

    lanewise! {
        equals: _mm_cmpeq_epi8,
        add: _mm_add_epi8,
        sub: _mm_sub_epi8,
        saturating_sub: _mm_subs_epu8,
        max: _mm_max_epu8,
        and: _mm_and_si128,
        or: _mm_or_si128,
        xor: _mm_xor_si128,
    }

    #[inline(always)]
    fn splat_word(self, word: u64) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self {
        // SAFETY: the slice is one vector long.
        Sse2(unsafe { _mm_loadu_si128(bytes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn gather(self, bytes: &[u8], stride: usize) -> Self {
        let at = |index: usize| word(&bytes[index * stride..]) as i64;
        // SAFETY: registers only.
        Sse2(unsafe { _mm_set_epi64x(at(1), at(0)) })
    }

    #[inline(always)]
    fn deal_words([Self(a), Self(b), Self(c), Self(d)]: [Self; 4]) -> [Self; 4] {
        // SAFETY: registers only.
        unsafe {
            [
                Sse2(_mm_unpacklo_epi64(a, c)),
                Sse2(_mm_unpackhi_epi64(a, c)),
                Sse2(_mm_unpacklo_epi64(b, d)),
                Sse2(_mm_unpackhi_epi64(b, d)),
            ]
        }
    }

    #[inline(always)]
    fn shuffle_word(self, word: u64, order: u64) -> u64 {
        let bytes = word.to_le_bytes();
        u64::from_le_bytes(order.to_le_bytes().map(|place| bytes[usize::from(place & 7)]))
    }

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        // SAFETY: the slice is one vector long.
        unsafe { _mm_storeu_si128(out[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn left_neighbours(self, before: Self) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_or_si128(_mm_slli_si128(self.0, 1), _mm_srli_si128(before.0, 15)) })
    }

    #[inline(always)]
    fn right_neighbours(self, after: Self) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_or_si128(_mm_srli_si128(self.0, 1), _mm_slli_si128(after.0, 15)) })
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn sum_words(self) -> Self {
        // SAFETY: registers only.
        Sse2(unsafe { _mm_sad_epu8(self.0, _mm_setzero_si128()) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let twos = self.sub(self.shift_words_down(1).and(self.splat(0x55)));
        let fours = twos.and(self.splat(0x33)).add(twos.shift_words_down(2).and(self.splat(0x33)));
        fours.add(fours.shift_words_down(4)).and(self.splat(0x0f)).sum_words()
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        // SAFETY: registers only.
        u64::from(unsafe { _mm_movemask_epi8(self.0) as u32 })
    }
}
