//! Vectors, from fearless_simd, and the choice of an instruction set.
//!
//! A function that takes `S: Simd` must be `#[inline(always)]` and free of closures over vectors, or
//! it is compiled for the baseline CPU.

pub mod bits;
pub mod packing;
pub mod vector;

use fearless_simd::Level;

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum Isa {
    Scalar,
    Vectors(Level),
}

impl Isa {
    /// AVX-512 counts only as Ice Lake and Zen 4 have it.
    pub fn best() -> Isa {
        let level = Level::new();
        // The kernels read eight lanes as a little-endian word.
        if level.is_fallback() || cfg!(target_endian = "big") {
            Isa::Scalar
        } else {
            Isa::Vectors(level)
        }
    }
}

/// The value of `$work`, compiled for each instruction set, or `None` if there are no vectors.
macro_rules! on_vectors {
    ($isa:expr, |$simd:ident| $work:expr) => {
        match $isa {
            $crate::fast::simd::Isa::Scalar => None,
            $crate::fast::simd::Isa::Vectors(level) => {
                Some(fearless_simd::dispatch!(level, $simd => $work))
            }
        }
    };
}
pub(crate) use on_vectors;
