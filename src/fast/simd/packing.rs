//! Bringing together what a bit mask picks. Only the widest vectors do that in one instruction. On
//! others, eight lanes at a time from a table are quicker than fearless_simd's `compress`.

use super::bits::SPAN;
use super::vector::*;
use fearless_simd::{u8x16, u32x8, u64x2};

/// Copies the `kept` lanes of `text` to the start of `out`, and returns their number. It may
/// overwrite `PACK_ROOM` bytes.
#[inline(always)]
pub fn pack<S: Simd, V: Lanes<S>>(text: V, kept: u64, out: &mut [u8]) -> usize {
    let (simd, out) = (text.token(), &mut out[..PACK_ROOM]);
    if S::u8s::LEN == SPAN {
        text.compress(SimdMask::from_bitmask(simd, kept)).store(out);
        return kept.count_ones() as usize;
    }
    let mut written = 0;
    for (lanes, bits) in text.as_slice().chunks_exact(8).zip(kept.to_le_bytes()) {
        let packed = u64x2::splat(simd, word(lanes)).swizzle_dyn_within_blocks(places(simd, bits));
        // The remainder changes nothing, but spares a bounds check.
        out[written % SPAN..][..8].copy_from_slice(&packed[0].to_le_bytes());
        written += bits.count_ones() as usize;
    }
    written
}

pub const PACK_ROOM: usize = SPAN + 8;

/// Writes `at` plus the place of each set bit to `out`, and may overwrite the rest of it. Writing a
/// few places too many costs less than a branch after each. `are_few` says what to expect.
#[inline(always)]
pub fn list<S: Simd>(simd: S, mut bits: u64, are_few: bool, at: u32, out: &mut [u32; SPAN]) {
    if S::u8s::LEN == SPAN {
        let places = Span::numbers(simd).compress(SimdMask::from_bitmask(simd, bits));
        let (low, high) = places.widen();
        let ((a, b), (c, d)) = (low.widen(), high.widen());
        for (index, places) in [a, b, c, d].into_iter().enumerate() {
            (places + at).store_slice(&mut out[16 * index..][..16]);
            if bits.count_ones() as usize <= 16 * (index + 1) {
                break;
            }
        }
    } else if are_few {
        for step in out.chunks_exact_mut(4) {
            for place in step {
                *place = at + bits.trailing_zeros();
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
    } else {
        let (mut at, mut listed) = (u32x8::splat(simd, at), 0);
        for byte in bits.to_le_bytes() {
            let (low, high) = places(simd, byte).widen().0.widen();
            (low.combine(high) + at).store_slice(&mut out[listed..][..8]);
            at += 8;
            listed += byte.count_ones() as usize;
        }
    }
}

/// The places of the `bits` that are set, a lane each.
#[inline(always)]
fn places<S: Simd>(simd: S, bits: u8) -> u8x16<S> {
    static PLACES: [u64; 256] = {
        let mut places = [0; 256];
        let mut bits: usize = 1;
        while bits < 256 {
            let without_first = bits & (bits - 1);
            places[bits] = (places[without_first] << 8) | bits.trailing_zeros() as u64;
            bits += 1;
        }
        places
    };
    u64x2::load_array(simd, [PLACES[usize::from(bits)], 0]).to_bytes()
}
