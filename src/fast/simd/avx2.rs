//! AVX2. An `Avx2` value is made only after detection, so its methods may use the instructions.

use super::bits::PLACES;
use super::vector::{Job, Vector, word};
use std::arch::x86_64::*;

/// Proof that the CPU has AVX2, and the bit instructions that come with it.
#[derive(Clone, Copy, Debug)]
pub struct HasAvx2(());

pub fn detect() -> Option<HasAvx2> {
    let counts_bits = is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    (is_x86_feature_detected!("avx2") && counts_bits).then_some(HasAvx2(()))
}

pub fn run<J: Job>(_: HasAvx2, job: J) -> J::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn enabled<J: Job>(job: J) -> J::Output {
        // SAFETY: every bit pattern is a vector.
        job.run(Avx2(unsafe { std::mem::zeroed() }))
    }
    // SAFETY: the caller holds the proof.
    unsafe { enabled(job) }
}

/// A table for `look_up` in which the members of `set`, and no other bytes, find themselves.
#[inline(always)]
pub fn table_of<const N: usize>(set: [u8; N]) -> u128 {
    let entry = |byte: u8| u128::from(byte) << (8 * (byte % 16));
    let members = set.into_iter().fold(0, |members, byte| members | entry(byte));
    // NUL would find itself too, if entry 0 were left empty.
    let is_entry_0_empty = set.iter().all(|byte| byte % 16 != 0);
    members | u128::from(is_entry_0_empty)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Avx2 {
    /// The bytes of `table` that each lane's low four bits pick; 0 where its top bit is set.
    #[inline(always)]
    fn look_up(self, table: u128) -> Avx2 {
        let (low, high) = (table as i64, (table >> 64) as i64);
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), self.0) })
    }
}

impl Vector for Avx2 {
    const LANES: usize = 32;

    lanewise! {
        equals: _mm256_cmpeq_epi8,
        add: _mm256_add_epi8,
        sub: _mm256_sub_epi8,
        saturating_sub: _mm256_subs_epu8,
        max: _mm256_max_epu8,
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
    }

    #[inline(always)]
    fn splat_word(self, word: u64) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self {
        // SAFETY: the slice is one vector long.
        Avx2(unsafe { _mm256_loadu_si256(bytes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn gather(self, bytes: &[u8], stride: usize) -> Self {
        let at = |index: usize| word(&bytes[index * stride..]) as i64;
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_set_epi64x(at(3), at(2), at(1), at(0)) })
    }

    #[inline(always)]
    fn deal_words([Self(a), Self(b), Self(c), Self(d)]: [Self; 4]) -> [Self; 4] {
        // SAFETY: registers only.
        unsafe {
            let (even_ab, odd_ab) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
            let (even_cd, odd_cd) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
            [
                Avx2(_mm256_permute2x128_si256(even_ab, even_cd, 0x20)),
                Avx2(_mm256_permute2x128_si256(odd_ab, odd_cd, 0x20)),
                Avx2(_mm256_permute2x128_si256(even_ab, even_cd, 0x31)),
                Avx2(_mm256_permute2x128_si256(odd_ab, odd_cd, 0x31)),
            ]
        }
    }

    #[inline(always)]
    fn shuffle_word(self, word: u64, order: u64) -> u64 {
        // SAFETY: registers only.
        unsafe {
            _mm_cvtsi128_si64(_mm_shuffle_epi8(
                _mm_cvtsi64_si128(word as i64),
                _mm_cvtsi64_si128(order as i64),
            )) as u64
        }
    }

    #[inline(always)]
    fn is_one_of<const N: usize>(self, set: [u8; N]) -> Self {
        self.look_up(table_of(set)).equals(self)
    }

    #[inline(always)]
    fn count_in_nibbles(self, low: u8) -> Self {
        // Entry `low` is 0x01, and the next is 0x10.
        self.look_up(0x1001 << (8 * low))
    }

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        // SAFETY: the slice is one vector long.
        unsafe { _mm256_storeu_si256(out[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn left_neighbours(self, before: Self) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe {
            _mm256_alignr_epi8(self.0, _mm256_permute2x128_si256(before.0, self.0, 0x21), 15)
        })
    }

    #[inline(always)]
    fn right_neighbours(self, after: Self) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe {
            _mm256_alignr_epi8(_mm256_permute2x128_si256(self.0, after.0, 0x21), self.0, 1)
        })
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn sum_words(self) -> Self {
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_sad_epu8(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const ONES_IN_NIBBLE: u128 = 0x0403_0302_0302_0201_0302_0201_0201_0100;
        let low = self.and(self.splat(0x0f));
        let high = self.shift_words_down(4).and(self.splat(0x0f));
        // The sum of the distances from 8 + low to 8 - high adds both in one step.
        let eight = u128::from_le_bytes([8; 16]);
        let (above, below) =
            (low.look_up(eight + ONES_IN_NIBBLE), high.look_up(eight - ONES_IN_NIBBLE));
        // SAFETY: registers only.
        Avx2(unsafe { _mm256_sad_epu8(above.0, below.0) })
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        // SAFETY: registers only.
        u64::from(unsafe { _mm256_movemask_epi8(self.0) as u32 })
    }

    #[inline(always)]
    fn list(self, bits: u64, at: u32, out: &mut [u32; 64]) {
        let (mut at, mut listed) = (self.splat_word(u64::from(at) * 0x1_0000_0001), 0);
        for byte in bits.to_le_bytes() {
            let (places, out) = (PLACES[usize::from(byte)] as i64, &mut out[listed..][..8]);
            // SAFETY: `out` is one vector long.
            unsafe {
                let places = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(places));
                _mm256_storeu_si256(out.as_mut_ptr().cast(), _mm256_add_epi32(places, at.0));
            }
            // A span starts at a multiple of 64, so this carries nothing from lane to lane.
            at = at.add(self.splat_word(0x8_0000_0008));
            listed += byte.count_ones() as usize;
        }
    }
}
