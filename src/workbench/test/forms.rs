//! One file can have several forms: a function and a whole program, in Python 3 and in Python 2, or
//! with its paths made relative. Its author may choose the form, so the best one counts.

use super::examine;
use super::options::Options;
use super::outcome::{Outcome, WarningKind};
use super::verdict::Verdict;
use crate::workbench::language::Language;
use crate::workbench::runner::compilation::Target;
use crate::workbench::runner::languages::toolchain;
use crate::workbench::runner::source::Source;
use crate::workbench::runner::trouble::Trouble;

/// What Python 3 says of the names and the syntax that it has dropped.
#[rustfmt::skip]
const DROPPED: &[&str] = &[
    "Missing parentheses in call to", "'xrange'", "'unicode'", "'unichr'", "'basestring'", "'long'", "'cmp'",
    "'has_key'", "'iteritems'", "'iterkeys'", "'itervalues'", "'imap'", "'izip'", "'ifilter'", "'maxint'",
];

type Tried = Result<Outcome, Trouble>;

pub fn test(options: Options, source: &Source) -> Tried {
    let target = options.target(source);
    if options.judge.running.takes_files
        && let Some(source) = &source.relocated()
    {
        let note = "its paths that start with `/` were looked for in its own folder";
        let relocated = with_fact(examine::source(options, Target { source, ..target }), note);
        return better(relocated, || examine::source(options, target));
    }
    let as_judged = in_either_python(options, target);
    // A judge that calls a function never runs the `main` beside it.
    let has_main = (toolchain(source.language()).is_entry)(&source.entry);
    if target.driver.is_none() || !has_main || options.has_named_judge {
        return as_judged;
    }
    better(as_judged, || {
        let whole = examine::source(options, Target { driver: None, ..target })?;
        // A `main` that only shows the function off may print an input's answer.
        Ok(if whole.peaks.has_read_input { whole } else { Outcome::new(Verdict::CompileError) })
    })
}

/// A judge may have both, and a file does not say which it is written in.
fn in_either_python(options: Options, target: Target) -> Tried {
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
    let note = "it was run as Python 2, which the judge calls `Python`";
    match with_fact(examine::source(options, options.target(source)), note) {
        Err(Trouble::Lacks(why) | Trouble::Broken(why)) if uses_dropped => {
            Err(Trouble::Lacks(format!("it is in Python 2, which the judge has: {why}")))
        }
        Err(trouble) if trouble.is_of_this_build() => Ok(under_3),
        // The words of an error only settle a tie.
        under_2 if uses_dropped => better(under_2, || Ok(under_3)),
        under_2 => better(Ok(under_3), || under_2),
    }
}

fn with_fact(tried: Tried, fact: &str) -> Tried {
    let mut outcome = tried?;
    outcome.facts.push(fact.into());
    Ok(outcome)
}

/// Of equal ones, the first.
fn better(first: Tried, second: impl FnOnce() -> Tried) -> Tried {
    if first.as_ref().is_ok_and(|outcome| outcome.verdict == Verdict::Accepted) {
        return first;
    }
    match (first, second()) {
        (Err(trouble), _) | (_, Err(trouble)) if !trouble.is_of_this_build() => Err(trouble),
        (first, second) => {
            if rank(&second) > rank(&first) {
                second
            } else {
                first
            }
        }
    }
}

/// Where the marks are equal, one that cannot be tested here may well be right, and a function that
/// the judge would not find may be a helper of the whole program.
fn rank(tried: &Tried) -> ((bool, u64, u64), bool, bool) {
    let Ok(outcome) = tried else { return ((false, 0, 0), true, false) };
    let is_misplaced =
        outcome.warnings.iter().any(|warning| warning.kind == WarningKind::ClassName);
    (outcome.marks(), false, outcome.verdict != Verdict::CompileError && !is_misplaced)
}
