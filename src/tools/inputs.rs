//! The inputs that a solution is tried on.

use crate::problems::case::{Case, NamedInput};
use crate::problems::problem::Problem;
use crate::problems::random::Random;

/// Cases in the fullest input, where the statement sets no limit: more than a byte can count.
const MANY: u64 = 600;
/// A corner of more bytes than this gets a run of its own, so that a slow language stays in time.
const SMALL: usize = 1000;

/// Few and full inputs, since each costs a start of the solution. `runs` of them are random.
pub fn test_set(
    problem: &'static Problem,
    seed: u64,
    runs: Option<u64>,
) -> impl Iterator<Item = NamedInput> + Send {
    let mut corners = problem.corners();
    if problem.most_cases > 1 {
        let (small, large): (Vec<NamedInput>, Vec<NamedInput>) =
            corners.into_iter().partition(|corner| {
                corner.cases.iter().flatten().map(Vec::len).sum::<usize>() <= SMALL
            });
        let small: Vec<Case> = small.into_iter().flat_map(|corner| corner.cases).collect();
        let alone = small
            .iter()
            .filter(|case| case.concat().len() <= 9)
            .max_by_key(|case| case.concat().len())
            .cloned();
        corners = vec![
            NamedInput::new(format!("one small {} alone", problem.noun), Vec::from_iter(alone)),
            NamedInput::new("the small corner cases", small),
        ];
        corners.extend(large);
    }
    let runs = runs.unwrap_or(if problem.most_cases > 1 { 3 } else { 9 });
    let random = random(problem, seed, runs, [(200, 4), (60, 12), (4, u64::MAX)], true);
    corners.into_iter().chain(limits(problem)).chain(random)
}

/// Each corner case on its own, and then `runs` random inputs.
pub fn stress_set(
    problem: &'static Problem,
    seed: u64,
    runs: u64,
) -> impl Iterator<Item = NamedInput> + Send {
    // Most faults show on small cases, and many of those fit in a run.
    let random = random(problem, seed, runs, [(40, 4), (12, 12), (4, u64::MAX)], false);
    problem.corners().into_iter().chain(limits(problem)).chain(random)
}

fn limits(problem: &Problem) -> Option<NamedInput> {
    let count = if problem.most_cases == u64::MAX { MANY } else { problem.most_cases };
    let mut random = Random::new(0);
    let cases: Vec<Case> = (0..count).map(|_| problem.cases.random_case(&mut random, 3)).collect();
    (count > 1).then(|| NamedInput::new(format!("{count} {}s in one input", problem.noun), cases))
}

/// The `kinds` take turns. Each is the most cases and the longest side.
fn random(
    problem: &'static Problem,
    seed: u64,
    runs: u64,
    kinds: [(u64, u64); 3],
    is_full: bool,
) -> impl Iterator<Item = NamedInput> + Send {
    let mut random = Random::new(seed);
    (0..runs).map(move |run| {
        let (most, largest) = kinds[(run % 3) as usize];
        let most = problem.most_cases.min(most);
        let count = if is_full { most } else { random.within(&(1..=most)) };
        let size = ["tiny", "small", "of any size"][(run % 3) as usize];
        let cases: Vec<Case> =
            (0..count).map(|_| problem.cases.random_case(&mut random, largest)).collect();
        NamedInput::new(format!("random {}s, {size}", problem.noun), cases)
    })
}
