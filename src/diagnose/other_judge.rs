//! The judge that a solution was written for, if that is another, or is of the other problem.

use super::Diagnosis;
use crate::error::Result;
use crate::grade::{Options, Solution, TimeLimit};
use crate::problem::{Cause, JUDGES, Judge, test_set};
use crate::toolchain::{Build, Diagnostic, Program, Target};

/// `own` is the program that was built for our judge, if there is one. The other problem is tried only
/// for a solution that `is_never_right` on this one.
pub fn find(
    options: Options,
    target: Option<Target>,
    own: Option<&Program>,
    is_never_right: bool,
    limit: TimeLimit,
) -> Result<Option<Diagnosis>> {
    let ours = options.judge.problem;
    let is_function = own.is_some_and(|own| own.is_function);
    for judge in JUDGES {
        let is_same_problem = judge.problem.name() == ours.name();
        if judge.takes_files
            || judge.problem.mode() == ours.mode()
            || !(is_same_problem || is_never_right)
        {
            continue;
        }
        let options = Options { judge, ..options };
        if let Some(own) = own.filter(|_| !is_function)
            && suits(&Solution::new(options, own, target), is_same_problem, limit)?
        {
            return Ok(Some(written_for(judge, is_same_problem)));
        }
        // It is built again only if that judge would call it in another way.
        if let Some(target) = target.map(|target| options.target(target.source))
            && target.driver.is_some() != is_function
            && (target.driver.is_some() || target.source.entry.is_entry())
            && let Build::Ready(program) = target.build()?
            && suits(&Solution::new(options, &program, Some(target)), is_same_problem, limit)?
        {
            return Ok(Some(written_for(judge, is_same_problem)));
        }
    }
    Ok(None)
}

/// For another format it must pass every test. For the other problem, the sample is enough.
fn suits(solution: &Solution, is_same_problem: bool, limit: TimeLimit) -> Result<bool> {
    if !is_same_problem {
        let run = solution.run(&solution.sample(), limit)?;
        return Ok(run.is_right_but_for_layout() && run.has_right_values);
    }
    for named in test_set(solution.problem(), 1, None) {
        if !solution.run(&solution.input(&named.cases), limit)?.is_accepted() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn written_for(judge: &'static Judge, is_same_problem: bool) -> Diagnosis {
    let Judge { name, title, .. } = judge;
    let (evidence, advice) = if is_same_problem {
        let advice = "test it for that judge, or change it to this judge's format";
        (format!("its answers are right for `--judge {name}` ({title})"), advice)
    } else {
        (format!("it answers the sample of another problem ({title})"), "test it for that problem")
    };
    let diagnostics = vec![Diagnostic::cause(Cause::OtherJudge, evidence, advice)];
    Diagnosis { right_judge: Some(judge), diagnostics, ..Diagnosis::default() }
}
