//! A judge may have Python 2 beside Python 3, and a file does not say which it is written in.

use super::outcome::Outcome;
use super::verdict::Verdict;
use crate::workbench::language::Language;
use crate::workbench::runner::compilation::Target;
use crate::workbench::runner::trouble::Trouble;

/// What Python 3 says of the names and the syntax that it has dropped.
#[rustfmt::skip]
const DROPPED: &[&str] = &[
    "Missing parentheses in call to", "'xrange'", "'unicode'", "'unichr'", "'basestring'", "'long'", "'cmp'",
    "'has_key'", "'iteritems'", "'iterkeys'", "'itervalues'", "'imap'", "'izip'", "'ifilter'", "'maxint'",
];

/// `under_3` is the outcome under Python 3. A function that fails there is tried under Python 2 with
/// `test`. That outcome counts if it is better, or if Python 3 has failed on what it has dropped.
pub fn second_opinion(
    target: Target,
    under_3: Outcome,
    test: impl Fn(Language) -> Result<Outcome, Trouble>,
) -> Result<Outcome, Trouble> {
    let may_be_2 = target.rules.has_python_2
        && target.source.language() == Language::Python
        && target.driver.is_some();
    if !may_be_2 || under_3.right_values > 0 && under_3.failure.is_none() {
        return Ok(under_3);
    }
    let mut errors =
        under_3.compile_fault.iter().map(|fault| &fault.first).chain(&under_3.diagnosis);
    let uses_dropped = errors.any(|error| DROPPED.iter().any(|mark| error.words.contains(mark)));
    match test(Language::Python2) {
        Ok(mut under_2) if under_2.verdict == Verdict::Accepted || uses_dropped => {
            under_2.facts.push("it was run as Python 2, which the judge calls `Python`".into());
            Ok(under_2)
        }
        Err(Trouble::Lacks(why) | Trouble::Broken(why)) if uses_dropped => {
            Err(Trouble::Lacks(format!("it is in Python 2, which the judge has: {why}")))
        }
        Err(trouble) if !trouble.is_of_this_build() => Err(trouble),
        _ => Ok(under_3),
    }
}
