//! Checks `src/solve` alone against a naive reading of an input, and the shortcuts of every
//! instruction set against that. The fuzzer uses this too.

use super::support::pieces::Pieces;
use super::support::reference;
use crate::engine::workspace::{Mode, Workspace};
use crate::fast::simd::Isa;
use crate::solve::bulls::{self, PairFormat};
use crate::solve::errors::Error;
use crate::solve::limits::WIDEST;
use crate::solve::mines::{self, FieldFormat};
use crate::solve::stream::{Buffers, Stream};
use crate::solve::text::decoding::{self, decoded};

pub const UVA: Mode = Mode::Mines(FieldFormat::UVA);
pub const LEETCODE: Mode = Mode::Bulls(PairFormat::LEETCODE);

pub const MINES: [Mode; 3] = [
    UVA,
    Mode::Mines(FieldFormat { mine: b'*', safe: b'?', many: false }),
    Mode::Mines(FieldFormat { mine: b'#', safe: b'.', many: false }),
];
pub const BULLS: [Mode; 2] =
    [LEETCODE, Mode::Bulls(PairFormat { between: b' ', after: None, terminated: true })];

/// Every instruction set with vectors that this CPU has.
pub fn vector_isas() -> Vec<Isa> {
    let Isa::Vectors(best) = Isa::best() else { return Vec::new() };
    #[cfg(target_arch = "x86_64")]
    let levels = {
        use fearless_simd::Simd;
        let sse = [best.as_sse4_2().map(Simd::level), best.as_sse2().map(Simd::level)];
        let avx = [best.as_avx512().map(Simd::level), best.as_avx2().map(Simd::level)];
        avx.into_iter().chain(sse).flatten()
    };
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [best].into_iter();
    levels.map(Isa::Vectors).collect()
}

pub fn every_isa() -> impl Iterator<Item = Isa> {
    vector_isas().into_iter().chain([Isa::Scalar])
}

struct NoShortcuts;

impl mines::shortcuts::FieldShortcuts for NoShortcuts {}
impl bulls::items::ItemShortcuts for NoShortcuts {}

/// Runs no code of `src/fast`.
pub fn solve_plainly(stream: &mut Stream, mode: Mode) -> Result<(), Error> {
    match mode {
        Mode::Mines(format) => mines::solve(stream, format, &mut NoShortcuts),
        Mode::Bulls(format) => bulls::solve(stream, format, NoShortcuts, &mut |_, _| {}),
    }
}

/// The buffers are reused, so that stale bytes are part of every test.
pub struct Kernels {
    plain: Buffers,
    decoding: Vec<u8>,
    quick: Vec<Workspace>,
}

impl Kernels {
    pub fn new() -> Kernels {
        let quick = every_isa().map(Workspace::with).collect();
        Kernels { plain: Buffers::new(WIDEST), decoding: decoding::buffer(), quick }
    }

    /// The output and the error, which must be the same with any shortcuts and with none, and for
    /// `input` whole and in pieces of each of `sizes`.
    pub fn outcome(
        &mut self,
        mode: Mode,
        input: &[u8],
        sizes: &[usize],
    ) -> (Vec<u8>, Option<String>) {
        let mut output = Vec::new();
        let mut text = decoded(input, &mut self.decoding[..]);
        let plain = self.plain.run(&mut text, &mut output, |stream| solve_plainly(stream, mode));
        let expected = (output, plain.err().map(|error| error.to_string()));
        for workspace in &mut self.quick {
            for &size in [usize::MAX].iter().chain(sizes) {
                let mut output = Pieces::new(Vec::new(), size);
                let error =
                    workspace.solve(mode, &mut Pieces::new(input, size), &mut output, |_| ()).err();
                let actual = (output.inner, error.map(|error| error.to_string()));
                let isa = workspace.isa;
                assert!(
                    actual == expected,
                    "{isa:?} in pieces of {size} differs on {}",
                    shown(input)
                );
            }
        }
        expected
    }

    /// As `outcome`, which must also be what the naive reading gives. Returns whether the input is valid.
    pub fn agree(&mut self, mode: Mode, input: &[u8], sizes: &[usize]) -> bool {
        let (output, error) = self.outcome(mode, input, sizes);
        let is_right = match mode {
            Mode::Mines(FieldFormat { mine, safe, many }) => {
                let naive = reference::fields(input, mine, safe, many);
                // Whole rows of a broken field may follow what is finished.
                let runs_on = error.is_some()
                    && output.ends_with(b"\n")
                    && output.starts_with(&naive.finished);
                error.is_none() == naive.is_valid && (output == naive.finished || runs_on)
            }
            Mode::Bulls(format) => match reference::pairs(input, format.terminated) {
                Some(hints) if error.is_some() => hints.starts_with(&output),
                Some(hints) => hints == output,
                None => true,
            },
        };
        assert!(is_right, "wrong answer, or {error:?}, on {}", shown(input));
        error.is_none()
    }
}

fn shown(input: &[u8]) -> impl std::fmt::Display {
    input[..input.len().min(400)].escape_ascii()
}
