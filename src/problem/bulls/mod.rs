//! Bulls and Cows.

mod answer;
#[cfg(unix)]
mod drivers;
mod generate;
mod input;
pub mod judges;
#[cfg(unix)]
mod ladder;
#[cfg(unix)]
mod running;
mod submit;
#[cfg(unix)]
mod testing;

use super::Problem;
use crate::engine::workspace::Mode;
use crate::solve::bulls::PairFormat;
use std::ops::RangeInclusive;

/// What differs between the judges.
struct PairRules {
    format: PairFormat,
    length: RangeInclusive<u64>,
    /// No digit repeats within an item.
    distinct: bool,
    most_pairs: u64,
    /// The judge calls a function for each pair, and a solution has no `main`.
    is_function: bool,
}

impl PairRules {
    const fn problem(&'static self) -> Problem {
        Problem {
            name: "bulls",
            mode: Mode::Bulls(self.format),
            noun: "pair",
            most_cases: self.most_pairs,
            terminator: if self.format.terminated { b"0 0\n" } else { b"" },
            what_to_type: "a secret and a guess on each line, such as `1234 1354`",
            input: self,
            answer: self,
            case_maker: self,
            submissions: self,
            #[cfg(unix)]
            testing: self,
        }
    }
}
