//! Vectors on AVX2, SSE2 and NEON.

/// Implements methods of two vectors, each by one intrinsic.
#[allow(unused_macros)]
macro_rules! lanewise {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: `self` exists, so the CPU has the instruction, which touches no memory.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod bits;
mod isa;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(all(test, unix))]
mod tests;
mod vector;

pub use isa::Isa;
pub use vector::{Job, MAX_LANES, Vector, true_for, word};
