//! Takes one solution through every stage.

use super::compile_error;
use super::explain::{self, crlf, line, memory, other_judge, statement};
use super::finding::Finding;
use super::missing;
use super::objections;
use super::options::{Activity, Options};
use super::outcome::Outcome;
use super::parallel::{self, Pending};
use super::refused;
use super::rerun::{self, Pace};
use super::search::{Summary, search};
use super::shrink;
use super::solution::{Solution, Trial};
use super::verdict::Verdict;
use super::wiring;
use crate::workbench::runner::build::{build, judges_flags};
use crate::workbench::runner::built::{BuildError, Built, CompilerWarning, Refusal, RefusalKind};
use crate::workbench::runner::compilation::{Checks, Target};
use crate::workbench::runner::languages::toolchain;
use crate::workbench::runner::probe;
use crate::workbench::runner::program::Program;
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::runner::version;
use crate::workbench::runner::wiring::Wiring;
use std::ffi::OsString;
use std::time::Duration;

/// For shrinking a second failure.
const TIME_FOR_ANOTHER: Duration = Duration::from_secs(1);

pub fn command(options: Options, command: &[OsString]) -> Result<Outcome, Trouble> {
    // Runs of a command take turns: they share the user's folder, and may write in it.
    let options = Options { threads: 1, ..options };
    let program = Program::from_command(command.into());
    let solution = Solution::new(options, &program, None);
    let mut outcome = rerun::until_sure(|pace| test(&solution, pace, || Ok(())))?;
    if options.explains {
        memory::explain(&solution, None, &mut outcome)?;
    }
    if solution.start_up() > options.limit.duration() / 2 {
        let seconds = solution.start_up().as_secs_f64();
        let note = format!("it takes {seconds:.1} s to start; that time was not counted");
        outcome.facts.push(note);
    }
    Ok(outcome)
}

pub fn source(options: Options, target: Target) -> Result<Outcome, Trouble> {
    let Some(lack) = objections::missing_function(options, target) else {
        return test_as_judged(options, target);
    };
    let mut outcome = if target.source.entry.is_entry() || !options.has_named_judge {
        test_as_judged(options, target)?
    } else {
        Outcome::new(Verdict::CompileError)
    };
    if options.has_named_judge {
        outcome.refuse(Finding::says(lack));
    } else if outcome.verdict != Verdict::Accepted {
        outcome.notes.push(format!("{lack}, so it was run as a whole program"));
    }
    Ok(outcome)
}

/// With the sanitizers, if the judge has them.
fn test_as_judged(options: Options, target: Target) -> Result<Outcome, Trouble> {
    if target.rules.sanitizes && target.source.language().is_c_or_cpp() {
        match build_and_test(options, Target { checks: Checks::Sanitizers, ..target }) {
            // Where the sanitizers do not work, the plain build below is judged.
            Err(Trouble::Broken(_)) => {}
            result => return result,
        }
    }
    build_and_test(options, target)
}

fn build_and_test(options: Options, target: Target) -> Result<Outcome, Trouble> {
    (options.progress)(Activity::Building);
    // It takes longer than the judge's build, and is needed only after the test.
    let second_build = || memory::second_build(options, target);
    parallel::beside(options.threads, second_build, |sanitized| {
        test_target(options, target, sanitized)
    })
}

fn test_target(
    options: Options,
    target: Target,
    sanitized: Pending<Result<Option<Built>, Trouble>>,
) -> Result<Outcome, Trouble> {
    let built = match build(options.launcher, target) {
        Ok(built) => built,
        Err(BuildError::Refused(refusal)) if refusal.kind == RefusalKind::NoMain => {
            return Err(Trouble::Lacks("it has no `main`".into()));
        }
        Err(BuildError::Refused(refusal)) => {
            return not_compiled(options, target.source, &refusal);
        }
        Err(BuildError::Machine(error)) => return Err(error),
    };
    let mut solution = Solution::new(options, &built.program, Some(target.source));
    let check_machine = || probe::check(options.launcher, target, &built.flags);
    let mut outcome = rerun::until_sure(|pace| {
        if !options.judge.running.takes_files {
            return test(&solution, pace, check_machine);
        }
        solution = solution.with_wiring(wiring::best(&pace.for_trying(&solution))?.wiring);
        let mut outcome = test(&solution, pace, check_machine)?;
        if !solution.wiring.is_standard() {
            let Wiring { input, output, .. } = &solution.wiring;
            let note = format!("it was given {input}, and its answer was read from {output}");
            outcome.facts.insert(0, note);
        }
        Ok(outcome)
    })?;

    let mut warnings: Vec<&CompilerWarning> = built.warnings.iter().collect();
    let sanitized = sanitized()?;
    let sanitized_program = sanitized.as_ref().map(|built| &built.program);
    let memory_is_suspect = memory::explain(&solution, sanitized_program, &mut outcome)?;
    if let Some(sanitized) = sanitized.as_ref() {
        warnings.extend(&sanitized.warnings);
        if outcome.verdict.has_right_text() && !memory_is_suspect {
            // The sanitizers saw nothing, so what the compiler only suspects is likely right code.
            warnings.retain(|warning| warning.is_certain);
        }
    }
    line::add_likely_mistakes(&solution, &warnings, &mut outcome);
    outcome.statement = statement::find(&solution, target, &built.flags, &outcome)?;
    objections::add(options, &built, &mut outcome);
    let (judge, language) = (options.judge, target.source.language());
    if options.has_named_judge && judge.running.lacks.contains(&language) {
        outcome.notes.push(format!("{} does not take this language", judge.name));
    }
    for file in &built.left_out {
        outcome.notes.push(format!("`{file}` does not compile, and was left out"));
    }
    if !built.unusable_flags.is_empty() {
        let flags = built.unusable_flags.join(" ");
        outcome.notes.push(format!("it was built without `{flags}`, which does not work here"));
    }
    if outcome.verdict == Verdict::CompileError {
        let version = version::in_words(options.launcher, language, &judges_flags(target))?;
        outcome.facts.push(version);
    } else if outcome.diagnosis.as_ref().is_some_and(missing::is_unknown_name) {
        outcome.facts.push(note_on_version(options, target.source, &built.flags)?);
    }
    Ok(outcome)
}

fn not_compiled(options: Options, source: &Source, refusal: &Refusal) -> Result<Outcome, Trouble> {
    let mut outcome = Outcome::new(Verdict::CompileError);
    outcome.notes = notes_on_what_it_lacked(options, source, &refusal.messages)?;
    outcome.facts.push(note_on_version(options, source, &refusal.flags)?);
    let mut fault = compile_error::explain(refusal, source.language());
    if let Some(cause) = other_judge::of_refused_file(options, source)? {
        // It compiles with the `main` of the judge that it was written for, so it needs no mending.
        fault.advice = None;
        outcome.causes.push(cause);
    }
    outcome.compile_fault = Some(fault);
    Ok(outcome)
}

/// For a failure that another version may not have.
fn note_on_version(options: Options, source: &Source, flags: &[&str]) -> Result<String, Trouble> {
    let version = version::in_words(options.launcher, source.language(), flags)?;
    let variable = toolchain(source.language()).tool.variable;
    Ok(format!("{version}; for another version, set {variable}"))
}

/// Reads the `messages` of a compiler or a crash. Fails if the solution lacked something that a
/// judge would give it.
fn notes_on_what_it_lacked(
    options: Options,
    source: &Source,
    messages: &str,
) -> Result<Vec<String>, Trouble> {
    missing::check_libraries(options.judge, source, messages)?;
    let mut notes = Vec::from_iter(missing::note_on_neighbour(source, messages));
    notes.extend(refused::note(options.launcher.strength, messages)?);
    Ok(notes)
}

/// `check_machine` is called before a solution that passes nothing is blamed.
fn test(
    solution: &Solution,
    pace: Pace,
    check_machine: impl Fn() -> Result<(), Trouble>,
) -> Result<Outcome, Trouble> {
    let summary = search(solution, pace)?;
    if summary.passed == 0 {
        check_machine()?;
    }
    outcome(solution, pace, &summary)
}

fn outcome(solution: &Solution, pace: Pace, summary: &Summary) -> Result<Outcome, Trouble> {
    let options = solution.options;
    let mut outcome = Outcome {
        passed: summary.passed,
        right_values: summary.right_values,
        coverage: summary.coverage,
        peaks: summary.peaks,
        ignored_slip: summary.note.get().cloned(),
        extra_time: solution.extra_time(),
        ..Outcome::new(Verdict::Accepted)
    };
    if let (Some(source), Some(failure)) = (solution.source, summary.failure.get()) {
        outcome.notes = notes_on_what_it_lacked(options, source, &failure.process.errors)?;
    }
    if options.explains && summary.failure.get().is_none() {
        outcome.warnings.extend(crlf::warning(solution)?);
    }
    let Some(first) = summary.failures().next().cloned() else { return Ok(outcome) };

    let first = rerun::confirm_unless_timeout(solution, first)?;
    let hurried = pace.for_explaining(solution, summary.hang(), summary.slowest_cpu);
    let mut failure = if options.explains {
        explain::explain(&hurried, first.clone(), &mut outcome)?
    } else {
        rerun::confirm(solution, shrink::shrink(&hurried, first.clone())?)?
    };
    if failure.is_stall() && matches!(pace, Pace::Patient) {
        // It was the machine that made it fail on that input, and no haste.
        outcome.causes.clear();
        failure = first;
    }
    outcome.peaks.add(&failure.process, options.limit);
    line::add_places(solution, &failure, &mut outcome);
    let is_other = |other: &&Trial| other.input.text != failure.input.text;
    for other in summary.failures().filter(is_other).cloned() {
        // The report has one line for a failure of another kind, so its input has to be small.
        let is_shown = !other.has_right_values() && other.verdict != failure.verdict;
        let budget = if is_shown && options.explains { TIME_FOR_ANOTHER } else { Duration::ZERO };
        outcome.other_failures.push(shrink::shrink(&hurried.within(budget), other)?);
    }
    rerun::confirm_others(solution, &failure, &mut outcome.other_failures)?;
    Ok(Outcome { verdict: failure.verdict, failure: Some(failure), ..outcome })
}
