//! `gen`.

use super::arguments::required;
use super::failure::{Failure, Status, written};
use super::progress::Metered;
use super::relay;
use super::streams;
use crate::judges::{Judge, Rules};
use crate::workbench::edges;
use crate::workbench::generate::{Plan, generate};
use clap::ArgMatches;
use std::ops::RangeInclusive;

const DEFAULT_COUNT: u64 = 10;
const DEFAULT_DENSITY: f64 = 0.2;

pub fn run(judge: &Judge, matches: &ArgMatches) -> Result<Status, Failure> {
    if matches.get_flag("edge") {
        return streams::print(
            &edges::combined(&judge.rules, *required(matches, "seed")),
            Status::Success,
        );
    }
    let plan = plan(judge, matches)?;
    written(relay::to_stdout(|output| {
        generate(&judge.rules, &plan, &mut Metered::new(output, true))
    })?)?;
    Ok(Status::Success)
}

fn plan(judge: &Judge, matches: &ArgMatches) -> Result<Plan, Failure> {
    let rules = &judge.rules;
    let range =
        |name: &str, limits: &RangeInclusive<u64>| matches.get_one(name).unwrap_or(limits).clone();
    let (rows, width, foreign): (_, _, &[&str]) = match rules {
        Rules::Mines(rules) => {
            (range("rows", &rules.side), range("cols", &rules.side), &["length"])
        }
        Rules::Bulls(rules) => {
            (2..=2, range("length", &rules.length), &["rows", "cols", "density"])
        }
    };
    if let Some(option) = foreign.iter().find(|option| matches.contains_id(option)) {
        return Err(Failure::trouble(format!("`gen {}` takes no --{option}", rules.mode())));
    }
    if matches!(rules, Rules::Bulls(rules) if rules.distinct && *width.end() > 10) {
        return Err(Failure::trouble(format!(
            "`{}` has distinct digits, so --length is at most 10",
            judge.name
        )));
    }
    let bytes = matches.get_one::<u64>("bytes").copied();
    let default_count =
        if bytes.is_some() { u64::MAX } else { DEFAULT_COUNT.min(rules.most_cases()) };
    let cases = *matches.get_one("count").unwrap_or(&default_count);
    if rules.most_cases() == 1 && cases != 1 {
        return Err(Failure::trouble(format!(
            "`{}` takes exactly one field; size it with --rows and --cols",
            judge.name
        )));
    }
    let density = *matches.get_one("density").unwrap_or(&DEFAULT_DENSITY);
    Ok(Plan {
        seed: *required(matches, "seed"),
        cases,
        bytes: bytes.unwrap_or(u64::MAX),
        rows,
        width,
        density,
    })
}
