//! `test` and `stress`: the verdict on a solution, its smallest failing input, and the cause.
//!
//! `examine` takes one solution through the stages: `search` for a failure, `shrink` it, and find
//! its `causes`. Each run is a `trial`. `report` and `table` word the `outcome`.

mod causes;
pub mod examine;
mod file_io;
pub mod outcome;
pub mod parallel;
pub mod report;
mod search;
mod shrink;
pub mod table;
mod trial;
