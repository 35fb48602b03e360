//! One file can have several forms: a function and a whole program, or in Python 3 and in Python 2.
//! Its author may submit it in any of them, so the best one counts.

use super::build::missing_function;
use super::{Outcome, examine};
use crate::check::Verdict;
use crate::error::{Error, Result};
use crate::grade::Options;
use crate::problem::Language;
use crate::text::has_any;
use crate::toolchain::{CLASS_NAME, Checks, Diagnostic, Kind, Source, Target};

/// What Python 3 says of the names and the syntax that it has dropped.
#[rustfmt::skip]
const DROPPED: &[&str] = &[
    "Missing parentheses in call to", "'xrange'", "'unicode'", "'unichr'", "'basestring'", "'long'", "'cmp'",
    "'has_key'", "'iteritems'", "'iterkeys'", "'itervalues'", "'imap'", "'izip'", "'ifilter'", "'maxint'",
];

pub fn test(options: Options, source: &Source) -> Result<Outcome> {
    if options.judge.takes_files
        && let Some(relocated) = &source.relocated()
    {
        let mut outcome = as_built(options, options.target(relocated))?;
        let fact = "its paths that start with `/` were looked for in its own folder";
        outcome.build.push(Diagnostic::fact(fact));
        return Ok(outcome);
    }
    let target = options.target(source);
    let may_be_python_2 = target.judge.has_python_2
        && target.language() == Language::Python
        && target.driver.is_some();
    let mut as_judged = if may_be_python_2 {
        in_either_python(options, target)?
    } else {
        as_built(options, target)?
    };
    if let Some(lack) = missing_function(target)
        && !options.has_named_judge
        && as_judged.verdict() != Verdict::Accepted
    {
        as_judged.build.push(Diagnostic::note(format!("{lack}, so it was run as a whole program")));
    }
    // A judge that calls a function never runs the `main` beside it.
    let has_main = !options.has_named_judge && source.entry.is_entry();
    if target.driver.is_none() || !has_main || as_judged.verdict() == Verdict::Accepted {
        return Ok(as_judged);
    }
    match as_built(options, Target { driver: None, ..target }) {
        // A `main` that only shows the function off may print an input's answer.
        Ok(whole) if whole.grade.has_read_input => Ok(better(as_judged, whole)),
        Err(error) if !error.is_of_this_build() => Err(error),
        _ => Ok(as_judged),
    }
}

/// A judge may have both, and a file does not say which it is written in.
fn in_either_python(options: Options, target: Target) -> Result<Outcome> {
    let under_3 = as_built(options, target)?;
    if under_3.grade.passed > 0 && under_3.grade.failures.is_empty() {
        return Ok(under_3);
    }
    let is_dropped = |error: &Diagnostic| has_any(&error.message, DROPPED);
    let uses_dropped = under_3.all(|kind| matches!(kind, Kind::Error | Kind::Stop)).any(is_dropped);
    let source = &target.source.in_language(Language::Python2);
    match as_built(options, options.target(source)) {
        Ok(mut under_2) => {
            let fact = "it was run as Python 2, which the judge calls `Python`";
            under_2.build.push(Diagnostic::fact(fact));
            // The words of an error only settle a tie.
            Ok(if uses_dropped { better(under_2, under_3) } else { better(under_3, under_2) })
        }
        Err(Error::Lacks(why) | Error::Broken(why)) if uses_dropped => {
            Err(Error::Lacks(format!("it is in Python 2, which the judge has: {why}")))
        }
        Err(error) if error.is_of_this_build() => Ok(under_3),
        Err(error) => Err(error),
    }
}

/// With the sanitizers if the judge has them, unless they do not work here.
fn as_built(options: Options, target: Target) -> Result<Outcome> {
    if target.judge.sanitizes && target.language().is_c_or_cpp() {
        match examine(options, Target { checks: Checks::Sanitizers, ..target }) {
            Err(Error::Broken(_)) => {}
            result => return result,
        }
    }
    examine(options, target)
}

/// Of equal ones, the first. A function that the judge would not find may be the whole program's helper.
fn better(first: Outcome, second: Outcome) -> Outcome {
    let rank = |outcome: &Outcome| {
        let is_misplaced = outcome.first(Kind::Warning(CLASS_NAME)).is_some();
        (outcome.marks(), outcome.verdict() != Verdict::CompileError && !is_misplaced)
    };
    if rank(&second) > rank(&first) { second } else { first }
}
