//! The lines of the hints that `planes` and `short` give. Each is made in a word, with two places
//! for each count, and then its leading zeros are squeezed out.

use crate::fast::simd::packing::pack;
use crate::fast::simd::vector::*;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::score::Hint;

/// As `PairFormat::write`, for a word with the bulls in its lane 0 and the cows in its lane 4.
#[inline(always)]
pub fn write_one(format: PairFormat, score: &[u8], out: &mut [u8]) -> usize {
    format.write(Hint { bulls: score[0].into(), cows: score[4].into() }, out)
}

/// The same for each word of `scores`.
#[inline(always)]
pub fn write<S: Simd>(simd: S, format: PairFormat, scores: &[[u8; 8]], out: &mut [u8]) -> usize {
    let frame = [b'0', b'0', format.between, 0, b'0', b'0', format.after.unwrap_or(0), b'\n'];
    let frame = S::u8s::splat_word(simd, word(&frame));
    // What is left out: a 0 in the tens, and NUL anywhere else.
    let unwritten = S::u8s::splat_word(simd, word(&[b'0', 0, 0, 0, b'0', 0, 0, 0]));
    let mut vectors = scores.as_flattened().chunks_exact(S::u8s::LEN);
    let mut written = 0;
    for scores in &mut vectors {
        let counts = S::u8s::load(simd, scores);
        if counts.simd_ge(100).any_true() {
            for score in scores.chunks(8) {
                written += write_one(format, score, &mut out[written..]);
            }
            continue;
        }
        let counts = S::u16s::from_bytes(counts);
        // This divides by 10.
        let tens = (counts * 103) >> 10;
        let lines = frame + (tens | ((counts - tens * 10) << 8)).to_bytes();
        written += pack(lines, lines.simd_ne(unwritten).to_bitmask(), &mut out[written..]);
    }
    for score in vectors.remainder().chunks(8) {
        written += write_one(format, score, &mut out[written..]);
    }
    written
}
