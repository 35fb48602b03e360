//! Many people's solutions: who handed in what, and the marks and the reports that they get.

pub mod platforms;
pub mod reports;
pub mod roster;
mod row;
pub mod table;
