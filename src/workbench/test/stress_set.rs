//! The inputs of `stress`.

use crate::workbench::inputs::{InputKind, fullest_input, random_inputs};
use crate::workbench::problems::case::NamedInput;
use crate::workbench::problems::problem::Problem;

/// Most mistakes show on small cases, and many of those fit in a run.
const STRESS_KINDS: &[InputKind] = &[
    InputKind { name: "tiny", cases: 1..=40, longest_side: 4 },
    InputKind { name: "small", cases: 1..=12, longest_side: 12 },
    InputKind { name: "of any size", cases: 1..=4, longest_side: u64::MAX },
];

/// Each corner case on its own, and then `runs` random inputs.
pub fn stress_set(
    problem: &'static Problem,
    seed: u64,
    runs: u64,
) -> impl Iterator<Item = NamedInput> + Send {
    let random = random_inputs(problem, seed, runs, STRESS_KINDS);
    problem.corners().into_iter().chain(fullest_input(problem)).chain(random)
}
