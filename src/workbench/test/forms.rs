//! One file can have several forms: a function and a whole program, or in Python 3 and in Python 2.
//! Its author may submit it in any of them, so the best one counts.

use super::examine;
use super::options::Options;
use super::outcome::{Outcome, WarningKind};
use super::verdict::Verdict;
use crate::workbench::language::Language;
use crate::workbench::runner::compilation::Target;
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;

/// What Python 3 says of the names and the syntax that it has dropped.
#[rustfmt::skip]
const DROPPED: &[&str] = &[
    "Missing parentheses in call to", "'xrange'", "'unicode'", "'unichr'", "'basestring'", "'long'", "'cmp'",
    "'has_key'", "'iteritems'", "'iterkeys'", "'itervalues'", "'imap'", "'izip'", "'ifilter'", "'maxint'",
];

pub fn test(options: Options, source: &Source) -> Result<Outcome, Trouble> {
    if options.judge.running.takes_files
        && let Some(relocated) = &source.relocated()
    {
        let mut outcome = examine::source(options, options.target(relocated))?;
        outcome
            .facts
            .push("its paths that start with `/` were looked for in its own folder".into());
        return Ok(outcome);
    }
    let target = options.target(source);
    let as_judged = in_either_python(options, target)?;
    // A judge that calls a function never runs the `main` beside it.
    let has_main = !options.has_named_judge && source.entry.is_entry();
    if target.driver.is_none() || !has_main || as_judged.verdict == Verdict::Accepted {
        return Ok(as_judged);
    }
    match examine::source(options, Target { driver: None, ..target }) {
        // A `main` that only shows the function off may print an input's answer.
        Ok(whole) if whole.peaks.has_read_input => Ok(better(as_judged, whole)),
        Err(trouble) if !trouble.is_of_this_build() => Err(trouble),
        _ => Ok(as_judged),
    }
}

/// A judge may have both, and a file does not say which it is written in.
fn in_either_python(options: Options, target: Target) -> Result<Outcome, Trouble> {
    let under_3 = examine::source(options, target)?;
    let is_python = target.source.language() == Language::Python;
    let is_right = under_3.right_values > 0 && under_3.failure.is_none();
    if !target.rules.has_python_2 || !is_python || target.driver.is_none() || is_right {
        return Ok(under_3);
    }
    let mut errors =
        under_3.compile_fault.iter().map(|fault| &fault.first).chain(&under_3.diagnosis);
    let uses_dropped = errors.any(|error| DROPPED.iter().any(|mark| error.words.contains(mark)));
    let source = &target.source.in_language(Language::Python2);
    match examine::source(options, options.target(source)) {
        Ok(mut under_2) => {
            under_2.facts.push("it was run as Python 2, which the judge calls `Python`".into());
            // The words of an error only settle a tie.
            Ok(if uses_dropped { better(under_2, under_3) } else { better(under_3, under_2) })
        }
        Err(Trouble::Lacks(why) | Trouble::Broken(why)) if uses_dropped => {
            Err(Trouble::Lacks(format!("it is in Python 2, which the judge has: {why}")))
        }
        Err(trouble) if trouble.is_of_this_build() => Ok(under_3),
        Err(trouble) => Err(trouble),
    }
}

/// Of equal ones, the first. A function that the judge would not find may be the whole program's helper.
fn better(first: Outcome, second: Outcome) -> Outcome {
    let rank = |outcome: &Outcome| {
        let is_misplaced = outcome.warnings.iter().any(|each| each.kind == WarningKind::ClassName);
        (outcome.marks(), outcome.verdict != Verdict::CompileError && !is_misplaced)
    };
    if rank(&second) > rank(&first) { second } else { first }
}
