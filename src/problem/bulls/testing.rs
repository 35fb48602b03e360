//! What only `test` and `stress` need of this problem.

use super::generate::pair;
use super::{PairRules, drivers, ladder};
use crate::engine::workspace::Workspace;
use crate::problem::ladder::stand_in_order;
use crate::problem::testing::Testing;
use crate::problem::{Case, Driver, Language, Rung, Values};
use crate::solve::bulls::{self, Step};
use crate::solve::stream::Stream;
use crate::solve::text::decoding::{self, decoded};
use std::io;

/// The ways to cut a pair grow with the square of its length, and each costs a run.
const LONGEST_TO_CUT: usize = 8;

impl Testing for PairRules {
    fn driver(&self, language: Language) -> Option<Driver> {
        self.is_function.then(|| drivers::driver(language))
    }

    fn read_cases(&self, text: &[u8]) -> Vec<Case> {
        let lines = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let items = |line: &[u8]| line.split(|&byte| byte == b' ').map(Vec::from).collect();
        let mut pairs: Vec<Case> = lines.map(items).collect();
        if self.format.terminated {
            pairs.pop();
        }
        pairs
    }

    fn arguments(&self, mut text: &[u8]) -> Option<Vec<Case>> {
        if !self.is_function {
            return None;
        }
        let mut pairs = Vec::new();
        let mut keep = |items: [&[u8]; 2], _: &mut Step| pairs.push(items.map(Vec::from).to_vec());
        let mut workspace = Workspace::new();
        let isa = workspace.isa;
        let mut text = decoded(&mut text, decoding::buffer());
        let solve = |stream: &mut Stream| bulls::solve(stream, self.format, isa, &mut keep);
        workspace.buffers.run(&mut text, &mut io::sink(), solve).ok()?;
        Some(pairs)
    }

    /// Each number gets a comma, or 1 and 0 would pass for 10 when they run together.
    fn values(&self, output: &[u8]) -> Values {
        let words = output.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
        let numbers = words.filter(|word| word.iter().any(u8::is_ascii_digit));
        numbers.map(|number| [number, b","].concat()).collect()
    }

    fn values_in_a_line(&self) -> usize {
        2
    }

    fn answer_among(&self, output: &[u8], expected: &Values) -> Option<Values> {
        stand_in_order(expected.as_chunks().0, &self.hints(output)).then(|| expected.clone())
    }

    /// An echo of the pair has numbers that are too large for a hint.
    fn count_hints(&self, output: &[u8], _: &Values) -> usize {
        let is_count = |value: &Vec<u8>| {
            let number = String::from_utf8_lossy(value).trim_end_matches(',').parse::<u64>();
            number.is_ok_and(|number| number <= *self.length.end())
        };
        self.hints(output).iter().filter(|hint| hint.iter().all(is_count)).count()
    }

    fn is_in_form(&self, line: &[u8]) -> bool {
        let marks = line.iter().filter(|byte| !byte.is_ascii_digit());
        marks.eq([self.format.between].iter().chain(&self.format.after))
    }

    fn plain_symbol(&self) -> u8 {
        b'0'
    }

    /// A cow is a digit in two different places, so cutting whole columns cannot remove it alone.
    fn other_cuts(&self, case: &Case) -> Vec<Case> {
        let (secret, guess) = (&case[0], &case[1]);
        if secret.len() > LONGEST_TO_CUT {
            return Vec::new();
        }
        let without = |item: &[u8], at: usize| [&item[..at], &item[at + 1..]].concat();
        let mut cuts = Vec::new();
        for in_secret in 0..secret.len() {
            for in_guess in 0..guess.len() {
                cuts.push(vec![without(secret, in_secret), without(guess, in_guess)]);
            }
        }
        cuts
    }

    fn easy_case(&self) -> Case {
        pair(ladder::EASY)
    }

    fn rungs(&self) -> Vec<Rung> {
        ladder::rungs(self)
    }
}

impl PairRules {
    /// Any few numbers are soon found among many, so a hint must end a line.
    fn hints(&self, output: &[u8]) -> Vec<[Vec<u8>; 2]> {
        let lines = output.split(|&byte| byte == b'\n');
        lines.filter_map(|line| self.values(line).last_chunk().cloned()).collect()
    }
}
