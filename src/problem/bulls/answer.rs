//! The hints, and what an output has in their place.

use super::Pairs;
use crate::engine::Escaped;
use crate::problem::values::stand_in_order;
use crate::problem::{Difference, Remark, Values};
use crate::text::lines;

impl Pairs {
    /// The line holds the secret and then the guess, or the secret alone.
    pub fn is_echo(self, difference: &Difference) -> bool {
        let Difference { actual, input, .. } = difference;
        let Some(secret) = input.first() else { return false };
        let words = actual.split(|byte| !byte.is_ascii_digit());
        let numbers: Vec<&[u8]> = words.filter(|word| !word.is_empty()).collect();
        let repeats_the_items = numbers
            .iter()
            .zip(input)
            .all(|(number, item)| number.starts_with(&item.start) && number.len() <= item.length);
        // An item of one or two digits may as well be a count, unless a space gives it away.
        let has_a_stray_space =
            numbers.len() > 1 && actual.contains(&b' ') && self.format.between != b' ';
        !numbers.is_empty() && repeats_the_items && (secret.length > 2 || has_a_stray_space)
    }

    pub fn wrong_hint(self, difference: &Difference) -> Remark {
        let Difference { position, output_line, expected, actual, .. } = difference;
        let drawing = format!(
            "{}  expected  {}\n  actual    {}\n",
            difference.input_lines(),
            Escaped(expected),
            Escaped(&actual[..actual.len().min(64)]),
        );
        let words = format!("pair {}: {}", position.line, difference.expected_and_found());
        Remark { words, output_line: Some(*output_line), drawing }
    }

    /// Each number gets a comma, or 1 and 0 would pass for 10 when they run together.
    pub fn values(self, output: &[u8]) -> Values {
        let words = output.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
        let numbers = words.filter(|word| word.iter().any(u8::is_ascii_digit));
        numbers.map(|number| [number, b","].concat()).collect()
    }

    pub fn answer_among(self, output: &[u8], expected: &Values) -> Option<Values> {
        stand_in_order(expected.as_chunks().0, &self.hints(output)).then(|| expected.clone())
    }

    /// An echo of the pair has numbers that are too large for a hint.
    pub fn count_hints(self, output: &[u8]) -> usize {
        let is_count = |value: &Vec<u8>| {
            let number = String::from_utf8_lossy(value).trim_end_matches(',').parse::<u64>();
            number.is_ok_and(|number| number <= self.longest)
        };
        self.hints(output).iter().filter(|hint| hint.iter().all(is_count)).count()
    }

    pub fn is_in_form(self, line: &[u8]) -> bool {
        let marks = line.iter().filter(|byte| !byte.is_ascii_digit());
        marks.eq([self.format.between].iter().chain(&self.format.after))
    }

    /// Any few numbers are soon found among many, so a hint must end a line.
    fn hints(self, output: &[u8]) -> Vec<[Vec<u8>; 2]> {
        lines(output).filter_map(|line| self.values(line).last_chunk().cloned()).collect()
    }
}
