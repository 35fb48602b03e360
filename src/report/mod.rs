//! Many people's solutions: who handed in what, and the marks and the reports that they get.

pub mod files;
mod row;
pub mod table;
pub mod text;
