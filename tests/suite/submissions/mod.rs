//! The files that `bundle` prints.

mod plain;
mod tuned;
