//! `gen`: random input, or the corner cases.

use crate::problems::case::Case;
use crate::problems::generator::{Generator, Plan};
use crate::problems::problem::Problem;
use std::io::{self, Write};

pub fn random(problem: &Problem, plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = vec![0; Generator::BUFFER];
    let mut generator = Generator::new(plan.seed, out, &mut buffer);
    problem.cases.generate(plan, &mut generator)?;
    generator.put(problem.terminator)?;
    generator.writer.flush()
}

/// One input with every corner case or, if the judge allows no such input, the one that `seed` picks.
pub fn corners(problem: &Problem, seed: u64) -> Vec<u8> {
    let corners = problem.corners();
    let all: Vec<Case> = corners.iter().flat_map(|corner| corner.cases.clone()).collect();
    let picked = &corners[(seed % corners.len() as u64) as usize].cases;
    problem.render(if problem.allows(&all) { &all } else { picked })
}
