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

use crate::api::workspace::Mode;
use crate::engine::buffers::Store;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::stop::{Place, Stop};
use crate::engine::{self, bulls::Solver};

/// Runs the engine alone. An error is the place of the fault.
pub fn solve(mode: Mode, lexer: &mut Lexer, store: Store, isa: Isa) -> Result<(), Place> {
    match mode {
        Mode::Mines(format) => engine::mines::solve(lexer, store, isa, format).map_err(place_of),
        Mode::Bulls(format) => {
            let mut solver = Solver::new(store, isa, format);
            while solver.step(lexer).map_err(place_of)? {}
            Ok(())
        }
    }
}

fn place_of<F>(stop: Stop<F>) -> Place {
    match stop {
        Stop::Malformed(place, _) => place,
        Stop::Io(broken) => panic!("{broken:?}"),
    }
}
