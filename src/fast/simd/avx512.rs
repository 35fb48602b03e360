//! AVX-512, as Ice Lake and Zen 4 have it. Earlier CPUs cannot count a vector's bits, and lower their
//! clock for it. An `Avx512` value is made only after detection, so its methods may use the
//! instructions.
//!
//! A comparison gives bits here, which `mask` spreads into a mask. The compiler drops that step
//! wherever the mask only selects lanes or becomes bits again.

use super::avx2;
use super::vector::{Job, Vector, word};
use std::arch::x86_64::*;

/// Proof that the CPU has all the features that `run` enables.
#[derive(Clone, Copy, Debug)]
pub struct HasAvx512(avx2::HasAvx2);

impl HasAvx512 {
    pub fn avx2(self) -> avx2::HasAvx2 {
        self.0
    }
}

pub fn detect() -> Option<HasAvx512> {
    let has_all = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512vpopcntdq");
    avx2::detect().filter(|_| has_all).map(HasAvx512)
}

pub fn run<J: Job>(_: HasAvx512, job: J) -> J::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq")]
    unsafe fn enabled<J: Job>(job: J) -> J::Output {
        job.run(Avx512(_mm512_setzero_si512()))
    }
    // SAFETY: the caller holds the proof.
    unsafe { enabled(job) }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Each lane's own number.
const LANE_NUMBERS: [u8; 64] = {
    let mut numbers = [0; 64];
    let mut lane = 0;
    while lane < 64 {
        numbers[lane] = lane as u8;
        lane += 1;
    }
    numbers
};

impl Avx512 {
    /// The mask that is true in the lanes of `bits`.
    #[inline(always)]
    fn mask(self, bits: u64) -> Avx512 {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_movm_epi8(bits) })
    }

    /// The even words of `self` and then of `other`, and the odd ones.
    #[inline(always)]
    fn unzip_words(self, other: Avx512) -> [Avx512; 2] {
        // SAFETY: registers only.
        unsafe {
            let even = _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14);
            let odd = _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15);
            [
                Avx512(_mm512_permutex2var_epi64(self.0, even, other.0)),
                Avx512(_mm512_permutex2var_epi64(self.0, odd, other.0)),
            ]
        }
    }

    /// The bytes of `table` that each lane's low four bits pick; 0 where its top bit is set.
    #[inline(always)]
    fn look_up(self, table: u128) -> Avx512 {
        let (low, high) = (table as i64, (table >> 64) as i64);
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_shuffle_epi8(_mm512_set4_epi64(high, low, high, low), self.0) })
    }
}

impl Vector for Avx512 {
    const LANES: usize = 64;

    lanewise! {
        add: _mm512_add_epi8,
        sub: _mm512_sub_epi8,
        saturating_sub: _mm512_subs_epu8,
        max: _mm512_max_epu8,
        and: _mm512_and_si512,
        or: _mm512_or_si512,
        xor: _mm512_xor_si512,
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: registers only.
        self.mask(unsafe { _mm512_cmpeq_epi8_mask(self.0, other.0) })
    }

    #[inline(always)]
    fn splat_word(self, word: u64) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self {
        // SAFETY: the slice is one vector long.
        Avx512(unsafe { _mm512_loadu_si512(bytes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn gather(self, bytes: &[u8], stride: usize) -> Self {
        let at = |index: usize| word(&bytes[index * stride..]) as i64;
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_set_epi64(at(7), at(6), at(5), at(4), at(3), at(2), at(1), at(0)) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        // SAFETY: the slice is one vector long.
        unsafe { _mm512_storeu_si512(out[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn deal_words([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let ([even_ab, odd_ab], [even_cd, odd_cd]) = (a.unzip_words(b), c.unzip_words(d));
        let ([first, third], [second, fourth]) =
            (even_ab.unzip_words(even_cd), odd_ab.unzip_words(odd_cd));
        [first, second, third, fourth]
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
        self.look_up(avx2::table_of(set)).equals(self)
    }

    #[inline(always)]
    fn count_in_nibbles(self, low: u8) -> Self {
        // Entry `low` is 0x01, and the next is 0x10.
        self.look_up(0x1001 << (8 * low))
    }

    #[inline(always)]
    fn left_neighbours(self, before: Self) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_alignr_epi8(self.0, _mm512_alignr_epi64(self.0, before.0, 6), 15) })
    }

    #[inline(always)]
    fn right_neighbours(self, after: Self) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_alignr_epi8(_mm512_alignr_epi64(after.0, self.0, 2), self.0, 1) })
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn sum_words(self) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_sad_epu8(self.0, _mm512_setzero_si512()) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: registers only.
        Avx512(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        // SAFETY: registers only.
        unsafe { _mm512_movepi8_mask(self.0) }
    }

    #[inline(always)]
    fn load_two(self, low: &[u8], high: &[u8]) -> Self {
        // SAFETY: each slice is half a vector long.
        Avx512(unsafe {
            let low = _mm512_castsi256_si512(_mm256_loadu_si256(low[..32].as_ptr().cast()));
            _mm512_inserti64x4(low, _mm256_loadu_si256(high[..32].as_ptr().cast()), 1)
        })
    }

    #[inline(always)]
    fn list(self, bits: u64, at: u32, out: &mut [u32; 64]) {
        let count = bits.count_ones() as usize;
        // SAFETY: registers only.
        let mut places = unsafe { _mm512_maskz_compress_epi8(bits, self.load(&LANE_NUMBERS).0) };
        for (index, out) in out.chunks_exact_mut(16).enumerate() {
            // SAFETY: `out` is one vector long.
            unsafe {
                let first = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(places));
                let offsets = _mm512_add_epi32(first, _mm512_set1_epi32(at as i32));
                _mm512_storeu_si512(out.as_mut_ptr().cast(), offsets);
                places = _mm512_alignr_epi64(places, places, 2);
            }
            if count <= 16 * (index + 1) {
                break;
            }
        }
    }
}
