//! The cause for a solution that was written for another judge, or for the other problem.

use crate::workbench::inputs;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use crate::workbench::runner::build::build;
use crate::workbench::runner::built::BuildError;
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::input::TestInput;
use crate::workbench::test::options::Options;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::rerun::Pace;
use crate::workbench::test::solution::Solution;
use crate::workbench::test::verdict::Verdict;

/// The other problem is tried only for a solution that `is_never_right` on this one.
pub fn explain(solution: &Solution, is_never_right: bool) -> Result<Option<Explanation>, Trouble> {
    let ours = solution.options.judge;
    let is_function = solution.program.is_function;
    for judge in with_other_formats(ours) {
        if !is_never_right && !has_same_problem(judge, ours) {
            continue;
        }
        if !is_function && suits(&solution.for_judge(judge), ours)? {
            return Ok(Some(explanation(judge, ours)));
        }
        let Some(source) = solution.source else { continue };
        let options = Options { judge, ..solution.options };
        let is_called_otherwise = options.driver(&source.entry).is_some() != is_function;
        if is_called_otherwise && suits_rebuilt(options, source, ours)? {
            return Ok(Some(explanation(judge, ours)));
        }
    }
    Ok(None)
}

/// The same for a file that does not compile here, as it may with another judge's `main`.
pub fn of_refused_file(options: Options, source: &Source) -> Result<Option<Explanation>, Trouble> {
    let ours = options.judge;
    for judge in with_other_formats(ours) {
        let options = Options { judge, ..options };
        if options.driver(&source.entry).is_some() && suits_rebuilt(options, source, ours)? {
            return Ok(Some(explanation(judge, ours)));
        }
    }
    Ok(None)
}

fn with_other_formats(ours: &'static Judge) -> impl Iterator<Item = &'static Judge> {
    judges().filter(|judge| !judge.running.takes_files && judge.problem.mode != ours.problem.mode)
}

fn has_same_problem(one: &Judge, other: &Judge) -> bool {
    one.problem.name == other.problem.name
}

fn suits_rebuilt(options: Options, source: &Source, ours: &Judge) -> Result<bool, Trouble> {
    let target = options.target(source);
    // A compiler takes seconds to find that a function alone is no program.
    if target.driver.is_none() && !source.entry.is_entry() {
        return Ok(false);
    }
    match build(options.launcher, target) {
        Ok(built) => {
            let solution = Solution::new(options, &built.program, Some(source));
            suits(&Pace::hasty().for_trying(&solution), ours)
        }
        Err(BuildError::Machine(trouble)) if !trouble.is_of_this_build() => Err(trouble),
        Err(_) => Ok(false),
    }
}

/// For another format it must pass every test. For the other problem, the sample is enough.
fn suits(solution: &Solution, ours: &Judge) -> Result<bool, Trouble> {
    if !has_same_problem(solution.options.judge, ours) {
        // Most solutions are not of the other problem, and many of those spin on its sample.
        let solution = Pace::hasty().for_trying(solution);
        return Ok(solution.run(&solution.sample())?.has_right_values());
    }
    let problem = solution.problem();
    for named in inputs::test_set(problem, 1, None) {
        if solution.run(&TestInput::of(problem, named))?.verdict != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn explanation(judge: &'static Judge, ours: &Judge) -> Explanation {
    let Judge { name, title, .. } = judge;
    let explanation = if has_same_problem(judge, ours) {
        Explanation::new(
            Cause::OtherJudge,
            format!("its answers are right for `--judge {name}` ({title})"),
            "test it for that judge, or change it to this judge's format",
        )
    } else {
        Explanation::new(
            Cause::OtherJudge,
            format!("it answers the sample of another problem ({title})"),
            "test it for that problem",
        )
    };
    Explanation { right_judge: Some(judge), ..explanation }
}
