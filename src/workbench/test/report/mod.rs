//! An outcome in words: one solution's on a `screen`, or a row of a `table` and a file in a
//! `folder` for each.

pub mod folder;
mod output;
pub mod screen;
pub mod table;
