//! Vectors on AVX-512, AVX2, SSE2 and NEON, and the choice between them.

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
#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod bits;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(all(test, unix))]
mod tests;
mod vector;

pub use vector::{Job, MAX_LANES, Vector, true_for, word};

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum Isa {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::HasAvx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::HasAvx512),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
}

impl Isa {
    /// Every instruction set that this CPU has, the best first.
    pub fn available() -> impl Iterator<Item = Isa> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect().map(Isa::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::detect().map(Isa::Avx2),
            #[cfg(target_arch = "x86_64")]
            Some(Isa::Sse2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Some(Isa::Neon),
            Some(Isa::Scalar),
        ];
        candidates.into_iter().flatten()
    }

    pub fn best() -> Isa {
        Isa::available().next().unwrap_or(Isa::Scalar)
    }

    /// Runs `job`, or returns `None` if there are no vectors to run it on.
    #[inline]
    #[allow(unused_variables)]
    pub fn run<J: Job>(self, job: J) -> Option<J::Output> {
        match if J::GAINS_FROM_AVX512 { self } else { self.without_avx512() } {
            Isa::Scalar => None,
            #[cfg(target_arch = "x86_64")]
            Isa::Sse2 => Some(sse2::run(job)),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(detected) => Some(avx2::run(detected, job)),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512(detected) => Some(avx512::run(detected, job)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Isa::Neon => Some(neon::run(job)),
        }
    }

    #[inline(always)]
    fn without_avx512(self) -> Isa {
        match self {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512(detected) => Isa::Avx2(detected.avx2()),
            other => other,
        }
    }
}
