//! The values that options take.

use crate::solve::limits::WIDEST;
use crate::workbench::bundle::languages;
use crate::workbench::language::Language;
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::judges;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ops::RangeInclusive;
use std::time::Duration;

/// One of `choices`, by its name.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let mut choices: Vec<(&str, T)> = choices.into_iter().collect();
    choices.dedup_by_key(|(name, _)| *name);
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).map(move |chosen| {
        let (_, value) = choices.iter().find(|(name, _)| *name == chosen).expect("clap checked it");
        value.clone()
    })
}

pub fn judge() -> impl TypedValueParser<Value = &'static Judge> {
    one_of(judges().map(|judge| (judge.name, judge)))
}

pub fn mode() -> impl TypedValueParser<Value = &'static str> {
    one_of(judges().map(|judge| (judge.problem.name, judge.problem.name)))
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(languages().map(|language| (language.name(), language)))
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
