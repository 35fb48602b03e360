//! NEON, which every aarch64 CPU has.

use super::vector::{Job, Vector, word};
use std::arch::aarch64::*;

#[inline(never)]
pub fn run<J: Job>(job: J) -> J::Output {
    // SAFETY: registers only.
    job.run(Neon(unsafe { vdupq_n_u8(0) }))
}

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

impl Neon {
    /// Shifts each word up, or down if `bits` is negative.
    #[inline(always)]
    fn shift_words(self, bits: i64) -> Neon {
        // SAFETY: registers only.
        Neon(unsafe {
            vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(self.0), vdupq_n_s64(bits)))
        })
    }
}

impl Vector for Neon {
    const LANES: usize = 16;

    lanewise! {
        equals: vceqq_u8,
        add: vaddq_u8,
        sub: vsubq_u8,
        saturating_sub: vqsubq_u8,
        max: vmaxq_u8,
        and: vandq_u8,
        or: vorrq_u8,
        xor: veorq_u8,
    }

    #[inline(always)]
    fn splat_word(self, word: u64) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vreinterpretq_u8_u64(vdupq_n_u64(word)) })
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Self {
        // SAFETY: the slice is one vector long.
        Neon(unsafe { vld1q_u8(bytes[..Self::LANES].as_ptr()) })
    }

    #[inline(always)]
    fn gather(self, bytes: &[u8], stride: usize) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vcombine_u8(vcreate_u8(word(bytes)), vcreate_u8(word(&bytes[stride..]))) })
    }

    #[inline(always)]
    fn deal_words([Self(a), Self(b), Self(c), Self(d)]: [Self; 4]) -> [Self; 4] {
        // SAFETY: registers only.
        unsafe {
            [
                Neon(vcombine_u8(vget_low_u8(a), vget_low_u8(c))),
                Neon(vcombine_u8(vget_high_u8(a), vget_high_u8(c))),
                Neon(vcombine_u8(vget_low_u8(b), vget_low_u8(d))),
                Neon(vcombine_u8(vget_high_u8(b), vget_high_u8(d))),
            ]
        }
    }

    #[inline(always)]
    fn shuffle_word(self, word: u64, order: u64) -> u64 {
        // SAFETY: registers only.
        unsafe {
            vget_lane_u64(vreinterpret_u64_u8(vtbl1_u8(vcreate_u8(word), vcreate_u8(order))), 0)
        }
    }

    #[inline(always)]
    fn count_in_nibbles(self, low: u8) -> Self {
        // Entry `low` is 0x01, and the next is 0x10.
        let table = self.load(&(0x1001_u128 << (8 * low)).to_le_bytes());
        // SAFETY: registers only.
        Neon(unsafe { vqtbl1q_u8(table.0, self.0) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        // SAFETY: the slice is one vector long.
        unsafe { vst1q_u8(out[..Self::LANES].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn left_neighbours(self, before: Self) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vextq_u8(before.0, self.0, 15) })
    }

    #[inline(always)]
    fn right_neighbours(self, after: Self) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vextq_u8(self.0, after.0, 1) })
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        self.shift_words(bits as i64)
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        self.shift_words(-(bits as i64))
    }

    #[inline(always)]
    fn sum_words(self) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(self.0)))) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: registers only.
        Neon(unsafe { vcntq_u8(self.0) }).sum_words()
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        let weights = self.and(self.splat_word(0x8040_2010_0804_0201)).0;
        // SAFETY: registers only.
        unsafe {
            u64::from(vaddv_u8(vget_low_u8(weights)))
                | u64::from(vaddv_u8(vget_high_u8(weights))) << 8
        }
    }
}
