//! Shared by the unit tests, the integration tests and the fuzzer, each of which uses a part.
#![allow(dead_code)]

pub mod inputs;
pub mod oracle;
pub mod pieces;
pub mod reference;
