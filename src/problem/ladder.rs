//! A ladder is a problem's list of ever harder inputs. Each rung adds one feature, such as a mine on
//! the border, so the first rung on which a solution fails names the cause.
//!
//! Many mistakes give the same output, so a rung's advice lists the usual ones and infers none. The corner
//! cases are a list of their own, since `gen --edge` must keep their order.

use super::bulls::generate::pair;
use super::mines::ladder::NO_MINES;
use super::{Case, Problem, are_right};
use serde::Serialize;
use std::fmt;
use std::ops::RangeInclusive;

/// If the judge takes one case per input, only this many of a rung's inputs are run. Put the best first.
pub const MOST_UNBATCHED: usize = 6;
const TERMINATOR: &str = "0 0\n";

impl Problem {
    pub fn rungs(self) -> Vec<Rung> {
        match self {
            Self::Mines(fields) => fields.rungs(),
            Self::Bulls(pairs) => pairs.rungs(),
        }
    }

    /// A small case with none of the rungs' features.
    pub fn easy_case(self) -> Case {
        match self {
            Self::Mines(fields) => fields.drawn(NO_MINES),
            Self::Bulls(_) => pair("1234 1325"),
        }
    }
}

pub struct Rung {
    pub cause: Cause,
    /// Those that the judge does not allow are left out.
    pub inputs: RungInputs,
    /// It follows "it is wrong" or "it crashes", as in "when mines are close together".
    pub fails_where: &'static str,
    /// The usual mistakes, as things to check. No run tells which of them it is.
    pub advice: String,
    pub control: Control,
    /// What counts as failing this rung. For most, it is any wrong value.
    pub is_failure: fn(&Reply) -> bool,
    /// Words that tell a failing input from the rung's others.
    pub name_input: Option<fn(&[Case]) -> String>,
    /// No earlier rung shows that the solution can finish at all, so a crash or a hang here is not put down to it.
    pub is_first_run: bool,
    /// It looks beyond the values, so it is also tried on a solution whose values are right.
    pub sees_labels: bool,
}

pub enum RungInputs {
    /// The simplest first.
    Listed(Vec<Vec<Case>>),
    Growing(Growth),
}

/// Inputs of each size, among which a binary search finds where the solution turns wrong.
pub struct Growth {
    pub sizes: RangeInclusive<usize>,
    /// In the singular.
    pub unit: &'static str,
    pub of_size: Box<dyn Fn(usize) -> Vec<Vec<Case>>>,
    /// The size of any input.
    pub measure: fn(&[Case]) -> usize,
}

/// Runs that must go well, or the rung's feature is not to blame. The words say what they showed.
pub enum Control {
    None,
    /// Each case of the failing input has the right values on its own.
    EachAlone,
    /// So have all these cases.
    Cases(String, Vec<Case>),
    /// The failing input `passes` after one of these edits. Its words follow `shows`.
    Edited {
        shows: &'static str,
        passes: fn(&Reply) -> bool,
        edits: &'static [Edit],
    },
    /// It finishes after only one of these two edits, or prints more values after one.
    Differs(&'static str, [fn(&str) -> String; 2]),
}

pub struct Edit(pub &'static str, pub fn(&str) -> String);

impl RungInputs {
    /// Each case is an input of its own.
    pub fn each(cases: impl IntoIterator<Item = Case>) -> RungInputs {
        RungInputs::Listed(cases.into_iter().map(|case| vec![case]).collect())
    }

    /// Ever more copies of `case`.
    pub fn copies(case: Case, sizes: RangeInclusive<usize>, unit: &'static str) -> RungInputs {
        let of_size = Box::new(move |count: usize| vec![vec![case.clone(); count]]);
        RungInputs::Growing(Growth { sizes, unit, of_size, measure: <[Case]>::len })
    }
}

impl Rung {
    pub fn new(cause: Cause, inputs: RungInputs, fails_where: &'static str, advice: &str) -> Rung {
        Rung {
            cause,
            inputs,
            fails_where,
            advice: advice.into(),
            control: Control::None,
            is_failure: |reply| reply.is_wrong(),
            name_input: None,
            is_first_run: false,
            sees_labels: false,
        }
    }
}

/// The cells in the longest row, or the digits in the longest item.
pub fn width(cases: &[Case]) -> usize {
    cases.iter().map(|case| case[0].len()).max().unwrap_or(0)
}

/// For a problem whose input ends with `0 0`. `is_answered` tells a reply that goes on to answer it.
pub fn terminator(case: &Case, is_answered: fn(&Reply) -> bool) -> [Rung; 3] {
    let advice = "test for `0 0` right after you read the two numbers, as numbers; then stop, and print nothing; \
        check that no loop reads too far";
    let rung = |is_failure: fn(&Reply) -> bool, control: Control| Rung {
        is_failure,
        control,
        sees_labels: true,
        ..Rung::new(
            Cause::Terminator,
            RungInputs::each([case.clone()]),
            "on one small input",
            advice,
        )
    };
    let answers_it = Control::Edited {
        shows: "it prints an answer",
        passes: |reply| reply.output.iter().any(u8::is_ascii_digit),
        edits: &[Edit("even if the input is only `0 0`", |_| TERMINATOR.into())],
    };
    let fails_there = Control::Edited {
        shows: "it ends well",
        passes: |reply| reply.has_finished && reply.actual.len() == reply.expected.len(),
        edits: &[Edit("without the `0 0`", |text| text.trim_end_matches(TERMINATOR).into())],
    };
    // Empty lines serve a program that only waits for a key once it is done.
    let reads_on = Control::Differs(
        "what it does depends on what follows the `0 0`",
        [
            |text| text.to_owned() + &"\n".repeat(40),
            |text| (text.to_owned() + &TERMINATOR.repeat(40)).repeat(2),
        ],
    );
    [
        rung(is_answered, answers_it),
        rung(|reply| !reply.has_finished, fails_there),
        rung(|reply| !reply.has_finished, reads_on),
    ]
}

/// For a solution that ends without a fault, once it has answered the first few cases rightly.
pub fn stopping_early(case: Case, unit: &'static str) -> Rung {
    let advice = "keep reading until the input ends, and check that no loop reads too far";
    let inputs = RungInputs::copies(case, 1..=3, unit);
    Rung {
        is_failure: |reply| {
            let is_short = (1..reply.expected.len()).contains(&reply.actual.len());
            reply.has_finished && is_short && reply.expected.starts_with(reply.actual)
        },
        ..Rung::new(Cause::Size, inputs, "on a few cases, and stops before the last", advice)
    }
}

/// Why a solution fails. Scripts rely on the names.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Terminator,
    LineEnds,
    Shape,
    NoMines,
    Neighbours,
    Overlap,
    Edge,
    Sides,
    Digit,
    Bulls,
    Cows,
    LeadingZero,
    Repeats,
    Size,
    CarryOver,
    Layout,
    Memory,
    FileIo,
    OtherJudge,
    Unsteady,
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// What a solution gave for one input, as a ladder sees it.
pub struct Reply<'a> {
    pub cases: &'a [Case],
    pub expected: &'a [Vec<u8>],
    /// The values that are meant as the answer.
    pub actual: &'a [Vec<u8>],
    /// All that reads as values, extra text too.
    pub printed: &'a [Vec<u8>],
    pub output: &'a [u8],
    /// It ran to its end.
    pub has_finished: bool,
    /// It finished, or crashes after its answer on any input.
    pub has_answered: bool,
    /// It finished, and at most its whitespace is wrong.
    pub has_right_text: bool,
}

impl Reply<'_> {
    pub fn is_wrong(&self) -> bool {
        !self.has_answered || !are_right(self.actual, self.expected)
    }
}
