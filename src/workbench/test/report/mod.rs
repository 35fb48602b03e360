//! One solution's outcome in words.

mod output;
pub mod screen;
