//! Checks every instruction set against the naive reading of an input. The fuzzer uses this too.

use super::support::pieces::Pieces;
use super::support::reference;
use crate::api::workspace::{FIELDS, Mode, PAIRS, Workspace};
use crate::engine::simd::Isa;
use crate::engine::{bulls, mines};

pub const UVA: Mode = Mode::Mines(FIELDS);
pub const LEETCODE: Mode = Mode::Bulls(PAIRS);

pub const MINES: [Mode; 3] = [
    UVA,
    Mode::Mines(mines::FieldFormat { mine: b'*', safe: b'?', many: false }),
    Mode::Mines(mines::FieldFormat { mine: b'#', safe: b'.', many: false }),
];
pub const BULLS: [Mode; 2] =
    [LEETCODE, Mode::Bulls(bulls::PairFormat { between: b' ', after: None, terminated: true })];

/// One workspace for each instruction set, reused so that stale bytes are part of every test.
pub struct Kernels(Vec<(Isa, Workspace)>);

impl Kernels {
    pub fn new() -> Kernels {
        Kernels(Isa::available().map(|isa| (isa, Workspace::with(isa))).collect())
    }

    /// Solves `input` whole and in pieces of each of `sizes`. Output and error must always be the
    /// same, and be what the naive reading gives. Returns whether the input is valid.
    pub fn agree(&mut self, mode: Mode, input: &[u8], sizes: &[usize]) -> bool {
        let naive = match mode {
            Mode::Mines(format) => reference::fields(input, format.mine, format.safe, format.many),
            Mode::Bulls(format) => reference::pairs(input, format.terminated),
        };
        let shown = input[..input.len().min(400)].escape_ascii();
        let mut first = None;
        for (isa, workspace) in &mut self.0 {
            for &size in [usize::MAX].iter().chain(sizes) {
                let mut output = Pieces::new(Vec::new(), size);
                let error = workspace.solve(mode, &mut Pieces::new(input, size), &mut output).err();
                let result = (output.inner, error.map(|error| error.to_string()));
                let expected = first.get_or_insert_with(|| result.clone());
                assert!(result == *expected, "{isa:?} in pieces of {size} differs on {shown}");
            }
        }
        let (output, error) = first.unwrap();
        assert_eq!(error.is_none(), naive.is_valid, "{error:?} on {shown}");
        // Whole rows of a broken field may follow what is finished.
        let may_run_on =
            error.is_some() && matches!(mode, Mode::Mines(_)) && output.ends_with(b"\n");
        assert!(
            output == naive.finished || (may_run_on && output.starts_with(&naive.finished)),
            "wrong answer on {shown}"
        );
        naive.is_valid
    }
}
