//! `test` and `stress`: the verdict on a solution, its smallest failing input, and the cause.
//!
//! `examine` takes one solution through the stages: `search` for a failure, `shrink` it, and find
//! its `causes`, with `file_io`, `other_judge` and `memory`. Each run is a `trial`. `report` and `table` word the `outcome`.

mod causes;
mod crlf;
pub mod exam;
mod examine;
mod file_io;
mod memory;
mod other_judge;
pub mod outcome;
pub mod parallel;
pub mod report;
mod search;
mod shrink;
pub mod table;
pub mod trial;
