//! The values that options take.

use crate::problems::judge::Judge;
use crate::problems::judges;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ops::RangeInclusive;
use std::time::Duration;

/// One of `choices`, by its name.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let mut choices: Vec<(&str, T)> = choices.into_iter().collect();
    choices.dedup_by_key(|(name, _)| *name);
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).map(move |chosen| {
        choices.iter().find(|(name, _)| *name == chosen).expect("clap has checked it").1.clone()
    })
}

pub fn judge() -> impl TypedValueParser<Value = &'static Judge> {
    one_of(judges().map(|judge| (judge.name, judge)))
}

pub fn mode() -> impl TypedValueParser<Value = &'static str> {
    one_of(judges().map(|judge| (judge.problem.name(), judge.problem.name())))
}

pub fn range(text: &str, most: u64) -> Result<RangeInclusive<u64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.strip_prefix('=').unwrap_or(high).parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(format!("expected a number or a rising range such as 1..100, within 1..{most}")),
    }
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) = text
        .split_at(text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == unit);
    let bytes = number
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)));
    bytes.ok_or("expected a whole number of bytes, perhaps with K, M, G or T (powers of 1024)")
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
