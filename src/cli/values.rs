//! The values that options take.

use crate::problem::judge::Judge;
use crate::problem::language::Language;
use crate::problem::{self, bundle};
use crate::solve::limits::WIDEST;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Names, each with its aliases, and what they stand for. Letter case does not count.
#[derive(Clone)]
pub struct Choices<T>(Vec<(PossibleValue, T)>);

impl<T: Copy + Send + Sync + 'static> Choices<T> {
    pub fn find(&self, word: &OsStr) -> Option<T> {
        let word = word.to_str()?;
        let ignore_case = true;
        self.0.iter().find(|(name, _)| name.matches(word, ignore_case)).map(|(_, value)| *value)
    }

    pub fn parser(self) -> impl TypedValueParser<Value = T> {
        PossibleValuesParser::new(self.0.iter().map(|(name, _)| name.clone()))
            .map(move |chosen| self.find(chosen.as_ref()).expect("clap checked it"))
    }
}

pub fn judges() -> Choices<&'static Judge> {
    let choice =
        |judge: &'static Judge| (PossibleValue::new(judge.name).aliases(judge.number), judge);
    Choices(problem::judges().map(choice).collect())
}

fn modes() -> Choices<&'static str> {
    Choices(vec![
        (PossibleValue::new("mines").alias("minesweeper"), "mines"),
        (PossibleValue::new("bulls").alias("bulls-and-cows"), "bulls"),
    ])
}

/// A judge stands for its mode.
pub fn modes_and_judges() -> Choices<&'static str> {
    let of_judges = judges().0.into_iter().map(|(name, judge)| (name, judge.problem.name));
    Choices(modes().0.into_iter().chain(of_judges).collect())
}

pub fn languages() -> Choices<Language> {
    let choice = |language: Language| {
        let alias = match language {
            Language::Cpp => Some("c++"),
            Language::Python => Some("py"),
            Language::Rust => Some("rs"),
            _ => None,
        };
        (PossibleValue::new(language.name()).aliases(alias), language)
    };
    Choices(bundle::languages().map(choice).collect())
}

#[derive(Clone, Copy)]
pub enum Seed {
    Given(u64),
    Random,
}

pub fn seed(text: &str) -> Result<Seed, &'static str> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(Seed::Random);
    }
    text.parse().map(Seed::Given).or(Err("expected a whole number, or `random`"))
}

pub fn height(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, u64::MAX)
}

pub fn width(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, WIDEST as u64)
}

fn range(text: &str, most: u64) -> Result<RangeInclusive<u64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.strip_prefix('=').unwrap_or(high).parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(format!("expected a number or a rising range such as 1..100, within 1..{most}")),
    }
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    bytes(text)
        .ok_or("expected a whole number of bytes, perhaps with K, M, G or T (powers of 1024)")
}

fn bytes(text: &str) -> Option<u64> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let number: u64 = text[..digits].parse().ok()?;
    let unit = text[digits..].to_ascii_uppercase();
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == unit)?;
    number.checked_mul(1 << (10 * power))
}

pub fn probability(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected a number from 0 to 1")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|value| Duration::try_from_secs_f64(value).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}
