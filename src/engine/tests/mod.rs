//! Tests that need to choose the kernel, or to reach inside the engine.

mod boundaries;
mod bulls;
mod counters;
pub mod differential;
mod fast_paths;
mod mines;
#[path = "../../../tests/support/mod.rs"]
pub mod support;
mod tables;

use crate::api::workspace::PAIRS;
use crate::engine::buffers::Store;
use crate::engine::bulls::{Fault, Solver};
use crate::engine::{lexer::Lexer, simd::Isa, stop::Stop};

pub fn solve_pairs(lexer: &mut Lexer, store: Store, isa: Isa) -> Result<(), Stop<Fault>> {
    let mut solver = Solver::new(store, isa, PAIRS);
    while solver.step(lexer)? {}
    Ok(())
}
