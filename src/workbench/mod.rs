//! The contestant's tools. They use the engine; the engine knows nothing of them.

pub mod case;
pub mod check;
pub mod edges;
pub mod generate;
mod random;
#[cfg(unix)]
pub mod stress;
pub mod validate;
