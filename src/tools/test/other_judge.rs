//! The experiment for a solution that was written for another judge.

use super::exam::{Exam, driver};
use super::search::search;
use super::trial::{Tester, TimeLimit};
use crate::problems::experiment::Explanation;
use crate::problems::judge::Judge;
use crate::problems::judges;
use crate::runner::program::Program;
use crate::runner::source::Source;
use crate::tools::inputs;
use crate::tools::test_set::Input;
use std::sync::OnceLock;

/// Whether a judge with another format accepts it. It is built again if that judge calls it
/// in another way.
pub fn experiment(
    exam: &Exam,
    program: Option<&Program>,
    source: Option<&Source>,
) -> Option<Explanation> {
    let ours = exam.judge.problem;
    let accepts = |&judge: &&'static Judge| {
        let was_driven = program.is_some_and(|program| program.is_driven);
        let rebuilt = source
            .filter(|source| driver(judge, source).is_some() != was_driven)
            .map(|source| exam.build(judge, source, false));
        let rebuilt = rebuilt.transpose().ok()?.transpose().ok()?;
        let inputs =
            inputs::test_set(judge.problem, 1, None).map(|named| Input::of(judge.problem, named));
        let summary = exam.with_tester(
            rebuilt.as_ref().map(|built| &built.program).or(program)?,
            |tester, begin| {
                begin("trying other judges");
                let start_up = &OnceLock::from(tester.program.start_up);
                search(
                    Tester { judge, limit: TimeLimit::Cpu(judge.time_limit), start_up, ..tester },
                    inputs,
                    exam.threads,
                    false,
                )
                .ok()
            },
        )?;
        Some(summary.failure.is_none() && summary.slip.is_none())
    };
    let mut others = judges()
        .filter(|judge| judge.problem.name() == ours.name() && judge.problem.mode() != ours.mode());
    let Judge { name, title, .. } = others.find(|judge| accepts(judge) == Some(true))?;
    Some(Explanation {
        name: "other-judge",
        evidence: format!("it passes every test with `--judge {name}` ({title})"),
        advice: "test it for that judge, or change it to this judge's format",
    })
}
