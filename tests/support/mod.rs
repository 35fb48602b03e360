//! Shared by the unit tests, the integration tests, the fuzzer and the benchmark; each uses a part.
#![allow(dead_code)]

pub mod compiler;
pub mod inputs;
pub mod oracle;
pub mod pieces;
pub mod reference;
pub mod spellings;
pub mod tables;
pub mod thinning;
