//! Why a solution fails.

use crate::workbench::runner::diagnostic::Kind;

pub const TERMINATOR: Kind = Kind::Cause("terminator");
pub const LINE_ENDS: Kind = Kind::Cause("line-ends");
pub const SHAPE: Kind = Kind::Cause("shape");
pub const NO_MINES: Kind = Kind::Cause("no-mines");
pub const NEIGHBOURS: Kind = Kind::Cause("neighbours");
pub const OVERLAP: Kind = Kind::Cause("overlap");
pub const EDGE: Kind = Kind::Cause("edge");
pub const SIDES: Kind = Kind::Cause("sides");
pub const DIGIT: Kind = Kind::Cause("digit");
pub const BULLS: Kind = Kind::Cause("bulls");
pub const COWS: Kind = Kind::Cause("cows");
pub const LEADING_ZERO: Kind = Kind::Cause("leading-zero");
pub const REPEATS: Kind = Kind::Cause("repeats");
pub const SIZE: Kind = Kind::Cause("size");
pub const CARRY_OVER: Kind = Kind::Cause("carry-over");
pub const LAYOUT: Kind = Kind::Cause("layout");
pub const MEMORY: Kind = Kind::Cause("memory");
pub const FILE_IO: Kind = Kind::Cause("file-io");
pub const OTHER_JUDGE: Kind = Kind::Cause("other-judge");
pub const UNSTEADY: Kind = Kind::Cause("unsteady");
