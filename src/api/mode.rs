//! What a stream holds.

use crate::engine::bulls::PairFormat;
use crate::engine::mines::FieldFormat;

pub const FIELDS: FieldFormat = FieldFormat { mine: b'*', safe: b'.', many: true };
pub const PAIRS: PairFormat = PairFormat { between: b'A', after: Some(b'B'), terminated: false };

/// One of the engine's two solvers, with its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Mines(FieldFormat),
    Bulls(PairFormat),
}
