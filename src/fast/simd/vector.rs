//! What the kernels ask of a vector of bytes. Eight lanes make a *word*.

pub use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

/// Lanes in the widest vector.
pub const MAX_LANES: usize = 64;

/// As many bytes as a `u64` has bits. It may take several registers.
pub type Span<S> = u8x64<S>;

#[derive(Clone, Copy)]
pub struct ByteSet {
    members: &'static [u8],
    /// Each member, and no other byte, finds itself here by its low four bits.
    table: [u8; 16],
}

impl ByteSet {
    /// The `members` must differ in those bits.
    pub const fn of(members: &'static [u8]) -> ByteSet {
        let (mut table, mut left) = ([0; 16], members);
        // Or NUL would find itself.
        table[0] = 1;
        while let [member, rest @ ..] = left {
            table[*member as usize % 16] = *member;
            left = rest;
        }
        ByteSet { members, table }
    }
}

/// SSE2 has no instruction for `look_up`, which takes ten times as long there as comparing.
#[inline(always)]
pub fn can_look_up<S: Simd>(_simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_sse4_2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    true
}

/// Bytes, in a vector of any width.
pub trait Lanes<S: Simd>: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = Self> {
    #[inline(always)]
    fn load(simd: S, bytes: &[u8]) -> Self {
        Self::from_slice(simd, &bytes[..Self::LEN])
    }

    #[inline(always)]
    fn store(self, out: &mut [u8]) {
        self.store_slice(&mut out[..Self::LEN]);
    }

    /// Each lane's own number.
    #[inline(always)]
    fn numbers(simd: S) -> Self {
        Self::load(simd, &std::array::from_fn::<u8, MAX_LANES, _>(|lane| lane as u8))
    }

    /// True in the first `count` lanes.
    #[inline(always)]
    fn first(simd: S, count: usize) -> Self::Mask {
        Self::numbers(simd).simd_lt(count.min(Self::LEN) as u8)
    }

    /// A bit for each lane that is `byte`, the first lane lowest.
    #[inline(always)]
    fn find(self, byte: u8) -> u64 {
        self.simd_eq(byte).to_bitmask()
    }

    #[inline(always)]
    fn is_digit(self) -> Self::Mask {
        (self - b'0').simd_le(9)
    }

    #[inline(always)]
    fn is_in(self, ByteSet { members, table }: ByteSet) -> Self::Mask {
        if can_look_up(self.token()) {
            return (self & 15).look_up(table).simd_eq(self);
        }
        let mut is_member = Self::Mask::splat(self.token(), false);
        for &member in members {
            is_member |= self.simd_eq(member);
        }
        is_member
    }

    /// Each lane must be below 16.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self::block_splat(table.simd_into(self.token())).swizzle_dyn_within_blocks(self)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V>> Lanes<S> for V {}

/// The words of a vector of the CPU's own width.
pub trait WordLanes<S: Simd<u8s = Self>>: Lanes<S> {
    #[inline(always)]
    fn splat_word(simd: S, word: u64) -> Self {
        S::u64s::splat(simd, word).to_bytes()
    }

    #[inline(always)]
    fn words(self) -> S::u64s {
        S::u64s::from_bytes(self)
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        (self.words() << bits as u32).to_bytes()
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        (self.words() >> bits as u32).to_bytes()
    }

    /// Replaces each word by the number of its bits that are set.
    #[inline(always)]
    fn count_in_words(self) -> Self {
        self.words().count_ones().to_bytes()
    }
}

impl<S: Simd<u8s = V>, V: Lanes<S>> WordLanes<S> for V {}

/// The first eight bytes as a word.
#[inline(always)]
pub fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(*bytes.first_chunk().expect("a word is there"))
}
