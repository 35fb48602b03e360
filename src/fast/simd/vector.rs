//! A small vector trait, so that each kernel is written once.

use super::bits::list_in_steps;

/// Lanes in the widest vector.
pub const MAX_LANES: usize = 64;

/// A vector of byte lanes; eight lanes make a little-endian *word*. A *mask* holds 0xff for true
/// and 0 for false.
///
/// A value exists only on a CPU that has its instruction set. That is what makes these methods
/// safe, and why constructors take `self`: an argument named `cpu` is a vector that is passed only
/// for that. Loads and stores check their bounds.
pub trait Vector: Copy {
    const LANES: usize;

    fn splat_word(self, word: u64) -> Self;
    fn load(self, bytes: &[u8]) -> Self;
    /// Loads word `i` from `bytes[i * stride..]`.
    fn gather(self, bytes: &[u8], stride: usize) -> Self;
    fn store(self, out: &mut [u8]);

    fn equals(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;

    /// Deals the words of four vectors, from the first to the last, to four others in turn.
    fn deal_words(vectors: [Self; 4]) -> [Self; 4];
    /// Byte `i` of the result is byte `order[i]` of `word`. Each index is below 8.
    fn shuffle_word(self, word: u64, order: u64) -> u64;

    /// Each lane's left neighbour, in a text where `before` precedes `self`.
    fn left_neighbours(self, before: Self) -> Self;
    /// Each lane's right neighbour, in a text where `after` follows `self`.
    fn right_neighbours(self, after: Self) -> Self;
    fn shift_words_up(self, bits: usize) -> Self;
    fn shift_words_down(self, bits: usize) -> Self;
    /// Replaces each word by the sum of its lanes.
    fn sum_words(self) -> Self;
    /// Replaces each word by the number of its bits that are set.
    fn count_ones(self) -> Self;
    /// One bit for each lane of a mask, the first lane lowest.
    fn bits(self) -> u64;

    #[inline(always)]
    fn splat(self, byte: u8) -> Self {
        self.splat_word(u64::from_le_bytes([byte; 8]))
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(self.splat(0xff))
    }

    /// Takes `yes` where this mask is true and `no` elsewhere.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no.xor(self.and(yes.xor(no)))
    }

    /// Whether this mask is true in every lane.
    #[inline(always)]
    fn all(self) -> bool {
        self.bits() == u64::MAX >> (64 - Self::LANES)
    }

    #[inline(always)]
    fn is(self, byte: u8) -> Self {
        self.equals(self.splat(byte))
    }

    /// The bytes of `set` must be ASCII, not NUL, and be equal or differ in their low four bits.
    #[inline(always)]
    fn is_one_of<const N: usize>(self, set: [u8; N]) -> Self {
        let mut is_member = self.splat(0);
        for byte in set {
            is_member = is_member.or(self.is(byte));
        }
        is_member
    }

    /// 0x01 where a lane is `low`, 0x10 where it is `low + 1`, else 0. Lanes must be below 16.
    #[inline(always)]
    fn count_in_nibbles(self, low: u8) -> Self {
        self.is(low).and(self.splat(1)).or(self.is(low + 1).and(self.splat(16)))
    }

    #[inline(always)]
    fn is_digit(self) -> Self {
        self.sub(self.splat(b'0')).saturating_sub(self.splat(9)).is(0)
    }

    /// Loads at most 32 bytes from `low`, and any further lanes from `high`.
    #[inline(always)]
    fn load_two(self, low: &[u8], _high: &[u8]) -> Self {
        self.load(low)
    }

    /// As `list_in_steps`, for a span with many bits. `at` is a multiple of 64.
    #[inline(always)]
    fn list(self, bits: u64, at: u32, out: &mut [u32; 64]) {
        list_in_steps::<8>(bits, at, out);
    }
}

/// Two vectors' worth of mask, true in the first `count` lanes.
#[inline(always)]
pub fn true_for(count: usize) -> &'static [u8] {
    const LENGTH: usize = 2 * MAX_LANES;
    static TRUE_THEN_FALSE: [u8; 2 * LENGTH] = {
        let mut lanes = [0; 2 * LENGTH];
        let mut lane = 0;
        while lane < LENGTH {
            lanes[lane] = 0xff;
            lane += 1;
        }
        lanes
    };
    &TRUE_THEN_FALSE[LENGTH - count.min(LENGTH)..][..LENGTH]
}

/// The first eight bytes as a word.
#[inline(always)]
pub fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(*bytes.first_chunk().expect("a word is there"))
}

/// Work for any instruction set. `run`, and all that it calls with a vector, must be
/// `#[inline(always)]` and free of closures over vectors, or it is compiled for the baseline CPU.
pub trait Job {
    type Output;
    /// If not, a CPU that has AVX-512 runs it on AVX2. Fields do not: copying them is their limit.
    const GAINS_FROM_AVX512: bool = true;
    fn run<V: Vector>(self, cpu: V) -> Self::Output;
}
