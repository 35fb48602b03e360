//! A ladder is a problem's list of ever harder inputs. Each rung adds one feature, such as a mine on
//! the border, so the first rung on which a solution fails names the cause.

use super::case::Case;
use super::cause::Cause;
use super::reply::Reply;
use std::ops::RangeInclusive;

/// If the judge takes one case per input, only this many of a rung's inputs are run. Put the best first.
pub const MOST_UNBATCHED: usize = 6;

pub struct Rung {
    pub cause: Cause,
    /// Those that the judge does not allow are left out.
    pub inputs: RungInputs,
    pub control: Control,
    /// What the earlier rungs have shown, if that helps, such as "it is right on each field alone".
    pub passes: &'static str,
    /// It follows "it is wrong" or "it crashes", as in "when mines are close together".
    pub fails_where: &'static str,
    pub advice: &'static str,
    /// What counts as failing this rung. For most, it is any wrong value.
    pub is_failure: fn(&Reply) -> bool,
    /// Gets the replies that fail, at least one. The first is the one that the report shows.
    pub describe: fn(&[Reply]) -> Option<Detail>,
    /// Whether an input could have been on this rung, as any single square field could on `edge`.
    /// A failure that every rung missed belongs to the first rung that covers its input.
    pub covers: fn(&[Case]) -> bool,
    /// No earlier rung shows that the solution can finish at all, so a crash or a hang here is not put down to it.
    pub is_first_run: bool,
    /// It looks beyond the values, so it is also tried on a solution whose values are right.
    pub sees_labels: bool,
}

pub enum RungInputs {
    /// The simplest first.
    Listed(Vec<Vec<Case>>),
    /// Inputs of each size. The rung counts only if the smallest size is right, and a binary search
    /// then finds where the solution turns wrong.
    Growing { sizes: RangeInclusive<usize>, unit: &'static str, of_size: OfSize },
    /// One case, with other endings than its `0 0`. `line` is the word for a line of it.
    Terminated { case: Case, line: &'static str },
}

pub type OfSize = Box<dyn Fn(usize) -> Vec<Vec<Case>>>;

/// Inputs without the rung's feature. The solution must be right on them, or the feature is not to blame.
pub enum Control {
    None,
    /// Each case of the failing input on its own.
    EachAlone,
    /// All these cases. The words take the place of the rung's `passes`.
    Cases(String, Vec<Case>),
    /// The failing input after one of these edits.
    Edited {
        edits: &'static [Edit],
        is_right: fn(&Reply) -> bool,
    },
}

pub struct Edit {
    /// What it means that the solution passes after it. It takes the place of the rung's `passes`.
    pub shows: &'static str,
    pub apply: fn(&str) -> String,
}

/// How the replies are wrong.
#[derive(Default)]
pub struct Detail {
    pub words: String,
    /// Whole lines.
    pub drawing: String,
    /// Closer advice than the rung's.
    pub advice: Option<&'static str>,
}

impl Detail {
    pub fn says(words: impl Into<String>) -> Detail {
        Detail { words: words.into(), ..Detail::default() }
    }

    pub fn advising(self, advice: &'static str) -> Detail {
        Detail { advice: Some(advice), ..self }
    }
}

impl RungInputs {
    /// Each case is an input of its own.
    pub fn each(cases: impl IntoIterator<Item = Case>) -> RungInputs {
        RungInputs::Listed(cases.into_iter().map(|case| vec![case]).collect())
    }
}

impl Rung {
    /// The defaults, which a problem's ladder overrides.
    pub fn of(cause: Cause) -> Rung {
        Rung {
            cause,
            inputs: RungInputs::Listed(Vec::new()),
            control: Control::None,
            passes: "",
            fails_where: "",
            advice: "",
            is_failure: |reply| reply.is_wrong(),
            describe: |_| None,
            covers: |_| false,
            is_first_run: false,
            sees_labels: false,
        }
    }
}

/// For a problem whose input ends with `0 0`. `is_answered` tells a reply that goes on to answer it.
pub fn terminator(case: Case, line: &'static str, is_answered: fn(&Reply) -> bool) -> Rung {
    Rung {
        inputs: RungInputs::Terminated { case, line },
        is_failure: is_answered,
        sees_labels: true,
        ..Rung::of(Cause::Terminator)
    }
}

/// What every problem's rung has for a solution that answers only the first of several cases.
pub fn stopping_early() -> Rung {
    Rung {
        is_failure: stops_early,
        describe: |_| Some(Detail::says("it stops before the last one")),
        ..Rung::of(Cause::Size)
    }
}

/// It ends without a fault, and all that it has answered is right.
fn stops_early(reply: &Reply) -> bool {
    let is_short = (1..reply.expected.len()).contains(&reply.actual.len());
    reply.has_finished && is_short && reply.expected.starts_with(reply.actual)
}

/// From 8 to `most` copies of `case`. A fault that shows with fewer is a carry-over, not a limit.
pub fn many(case: Case, most: usize, unit: &'static str) -> RungInputs {
    let of_size = Box::new(move |count: usize| vec![vec![case.clone(); count]]);
    RungInputs::Growing { sizes: 8..=most, unit, of_size }
}
