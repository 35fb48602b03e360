//! The lines of the hints that `planes` and `short` give. Each is made in a word, with two places for
//! the bulls and three for the cows, and then its leading zeros are left out.

use crate::fast::simd::bits::first_bits;
use crate::fast::simd::packing::pack;
use crate::fast::simd::vector::*;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::score::Hint;

/// As `PairFormat::write`, for the first `count` words of `scores`, which go on for a vector more. A
/// word has the bulls in its lane 0 and the cows in its lane 4.
#[inline(always)]
pub fn write<S: Simd>(
    simd: S,
    format: PairFormat,
    scores: &[[u8; 8]],
    count: usize,
    out: &mut [u8],
) -> usize {
    let frame = [b'0', b'0', format.between, 0, b'0', b'0', format.after.unwrap_or(0), b'\n'];
    let frame = S::u8s::splat_word(simd, word(&frame));
    // What is left out: a 0 in the tens, and NUL anywhere else.
    let unwritten = S::u8s::splat_word(simd, word(&[b'0', 0, 0, 0, b'0', 0, 0, 0]));
    let mut written = 0;
    for first in (0..count).step_by(S::u64s::LEN) {
        let counts = S::u8s::load(simd, scores[first..].as_flattened());
        let has_hundred = counts.simd_ge(100);
        // A hundred bulls have no place in the word.
        if has_hundred.to_bitmask() & word(&[1; 8]) != 0 {
            for &[bulls, _, _, _, cows, ..] in scores[first..count].iter().take(S::u64s::LEN) {
                let hint = Hint { bulls: bulls.into(), cows: cows.into() };
                written += format.write(hint, &mut out[written..]);
            }
            continue;
        }
        let hundreds = has_hundred.to_vector().to_bytes();
        let counts = S::u16s::from_bytes(counts - (hundreds & 100));
        // This divides by 10.
        let tens = (counts * 103) >> 10;
        let digits = (tens | ((counts - tens * 10) << 8)).to_bytes();
        let lines = frame + digits + (hundreds & b'1').shift_words_down(8);
        let kept = (lines.simd_ne(unwritten) | has_hundred).to_bitmask();
        written += pack(lines, kept & first_bits(8 * (count - first)), &mut out[written..]);
    }
    written
}
