//! The sets of inputs that `test` and `stress` make.

use super::{Case, NamedInput, Problem, Random};
use std::ops::RangeInclusive;

/// Cases in the fullest input, where the statement sets no limit: more than a byte can count.
const MANY: u64 = 600;
/// A corner case of more symbols gets a run of its own, so that a slow language stays in time.
const SMALL: usize = 1000;

/// A kind of random input.
struct InputKind {
    name: &'static str,
    cases: RangeInclusive<u64>,
    longest_side: u64,
}

/// Each input costs a start of the solution, so those of `test` are few and full.
const TEST_KINDS: &[InputKind] = &[
    InputKind { name: "tiny", cases: 200..=200, longest_side: 4 },
    InputKind { name: "small", cases: 60..=60, longest_side: 12 },
    InputKind { name: "of any size", cases: 4..=4, longest_side: u64::MAX },
];

/// One input with every corner case or, if the judge allows no such input, the one that `seed` picks.
pub fn corner_input(problem: Problem, seed: u64) -> Vec<u8> {
    let corners = problem.corners();
    let all: Vec<Case> = corners.iter().flat_map(|corner| corner.cases.clone()).collect();
    if problem.allows(&all) {
        return problem.render(&all);
    }
    let picked = (seed % corners.len() as u64) as usize;
    problem.render(&corners[picked].cases)
}

/// The corner cases in as few inputs as the judge allows, and then `runs` random inputs.
pub fn test_set(
    problem: Problem,
    seed: u64,
    runs: Option<u64>,
) -> impl Iterator<Item = NamedInput> + Send {
    let takes_many = problem.most_cases() > 1;
    let corners = if takes_many { corners_together(problem) } else { problem.corners() };
    let random = random_inputs(problem, seed, runs.unwrap_or(usual_runs(problem)), TEST_KINDS);
    corners.into_iter().chain(fullest_input(problem)).chain(random)
}

/// Each corner case on its own, and then `runs` random inputs. Most mistakes show on small cases,
/// and many of those fit in a run.
pub fn stress_set(
    problem: Problem,
    seed: u64,
    runs: u64,
) -> impl Iterator<Item = NamedInput> + Send {
    const KINDS: &[InputKind] = &[
        InputKind { name: "tiny", cases: 1..=40, longest_side: 4 },
        InputKind { name: "small", cases: 1..=12, longest_side: 12 },
        InputKind { name: "of any size", cases: 1..=4, longest_side: u64::MAX },
    ];
    let random = random_inputs(problem, seed, runs, KINDS);
    problem.corners().into_iter().chain(fullest_input(problem)).chain(random)
}

pub fn usual_runs(problem: Problem) -> u64 {
    if problem.most_cases() > 1 { 3 } else { 9 }
}

/// One small case alone, all the small corner cases in one input, and then each large one.
fn corners_together(problem: Problem) -> Vec<NamedInput> {
    let symbols = |case: &Case| case.concat().len();
    let mut small = Vec::new();
    let mut large = Vec::new();
    for corner in problem.corners() {
        if corner.cases.iter().map(symbols).sum::<usize>() <= SMALL {
            small.extend(corner.cases);
        } else {
            large.push(corner);
        }
    }
    let alone = small.iter().filter(|case| symbols(case) <= 9).max_by_key(|case| symbols(case));
    let mut inputs = vec![
        NamedInput::new(
            format!("one small {} alone", problem.noun()),
            Vec::from_iter(alone.cloned()),
        ),
        NamedInput::new("the small corner cases", small),
    ];
    inputs.extend(large);
    inputs
}

/// As many cases as the judge allows, unless that is one.
fn fullest_input(problem: Problem) -> Option<NamedInput> {
    let count = match problem.most_cases() {
        1 => return None,
        u64::MAX => MANY,
        most => most,
    };
    let cases = problem.random_cases(count, 3, &mut Random::new(0));
    Some(NamedInput::new(format!("{count} {}s in one input", problem.noun()), cases))
}

/// The `kinds` take turns.
fn random_inputs(
    problem: Problem,
    seed: u64,
    runs: u64,
    kinds: &'static [InputKind],
) -> impl Iterator<Item = NamedInput> + Send {
    let mut random = Random::new(seed);
    (0..runs).zip(kinds.iter().cycle()).map(move |(_, kind)| {
        let (fewest, most) = (*kind.cases.start(), *kind.cases.end());
        let allowed = most.min(problem.most_cases());
        let count = if fewest == most { allowed } else { random.within(&(fewest..=allowed)) };
        let cases = problem.random_cases(count, kind.longest_side, &mut random);
        NamedInput::new(format!("random {}s, {}", problem.noun(), kind.name), cases)
    })
}
