//! The grammar of the command line.

use super::failure::Failure;
use crate::judges::{JUDGES, Judge};
use crate::library::workspace::WIDEST;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

pub fn command() -> Command {
    let judges = || PossibleValuesParser::new(JUDGES.iter().map(|judge| judge.name));
    let judge =
        option("judge", "JUDGE", "Use this judge's format and limits").value_parser(judges());
    let path = |name: &'static str, help: &'static str| {
        Arg::new(name).help(help).value_parser(value_parser!(PathBuf))
    };
    let file = path("FILE", "The input; standard input if left out or `-`");
    let mode = Arg::new("MODE").help("The problem").required(true).value_parser(["mines", "bulls"]);
    let seed = option("seed", "N", "The same seed gives the same inputs")
        .value_parser(value_parser!(u64))
        .default_value("1");
    let sub = |name: &'static str, about: &'static str| {
        Command::new(name).display_name("hintstream").about(about)
    };

    let bundle = sub("bundle", "Print a one-file submission; with no judge, list them").args([
        Arg::new("JUDGE").help("The judge to submit to").value_parser(judges()),
        option("lang", "LANG", "The language [default: one that the judge takes]")
            .value_parser(["rust", "c"])
            .requires("JUDGE"),
    ]);
    let width = |text: &str| range(text, WIDEST as u64);
    let generate = sub("gen", "Print a seeded random input").args([&mode, &judge, &seed]).args([
        option(
            "count",
            "N",
            "Fields or pairs to print [default: 10, or the one that the judge takes]",
        )
        .value_parser(value_parser!(u64)),
        option("bytes", "SIZE", "Print at least this much, such as 64K, 128M or 10G")
            .value_parser(size)
            .conflicts_with("count"),
        option("rows", "A..B", "Rows of a field, both ends included [default: the judge's limits]")
            .value_parser(|text: &str| range(text, u64::MAX)),
        option("cols", "A..B", "Columns of a field [default: the judge's limits]")
            .value_parser(width),
        option("density", "P", "The chance of a mine, from 0 to 1 [default: 0.2]")
            .value_parser(probability),
        option("length", "A..B", "Digits of a secret [default: the judge's limits]")
            .value_parser(width),
        Arg::new("edge")
            .long("edge")
            .help("Print the corner cases; for a judge that takes one field, --seed picks one")
            .action(ArgAction::SetTrue)
            .conflicts_with_all(["count", "bytes", "rows", "cols", "density", "length"]),
    ]);
    let check = sub("check", "Judge an output and explain its first difference")
        .args([&mode, &judge])
        .args([
            path("INPUT", "The input, or `-` for standard input").required(true),
            path("OUTPUT", "The output to judge, or `-` for standard input").required(true),
        ]);
    let stress = sub("stress", "Find a small input on which a solution fails")
        .args([&mode, &judge, &seed])
        .args([
            option("runs", "N", "Random inputs to try after the corner cases")
                .value_parser(value_parser!(u64))
                .default_value("100"),
            option("timeout", "SECONDS", "The time limit of one run")
                .value_parser(seconds)
                .default_value("1"),
            option("save", "NAME", "Write the failing input to NAME.in and its answer to NAME.out")
                .value_parser(value_parser!(PathBuf)),
            Arg::new("COMMAND")
                .help("The solution and its arguments, run without a shell")
                .value_parser(value_parser!(OsString))
                .num_args(1..)
                .required(true)
                .last(true),
        ]);
    Command::new("hintstream")
        .about("Solves Minesweeper and Bulls and Cows, and tells you why your own solution fails")
        .after_help("With no command, hintstream runs `mines`.\nExit codes: 0 success, 1 what was examined is wrong, 2 the job could not be done.")
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .args([&file, &judge])
        .subcommands([
            sub("mines", "Minesweeper fields in, hint grids out").args([&file, &judge]),
            sub("bulls", "Secret and guess pairs in, one hint a line out").args([&file, &judge]),
            bundle,
            generate,
            sub("validate", "Hold an input to the problem statement, strictly").args([&mode, &file, &judge]),
            check,
            stress,
        ])
}

/// An argument that is required or has a default.
pub fn required<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    name: &str,
) -> &'a T {
    matches.get_one(name).expect("clap has checked that it is there")
}

/// The judge called `name`, which must be of `mode`, or that mode's default.
pub fn judge(mode: &str, name: Option<&String>) -> Result<&'static Judge, Failure> {
    let of_mode = || JUDGES.iter().filter(|judge| judge.rules.mode() == mode);
    of_mode().find(|judge| name.is_none_or(|name| name == judge.name)).ok_or_else(|| {
        let names: Vec<&str> = of_mode().map(|judge| judge.name).collect();
        let name = name.map_or("", String::as_str);
        Failure::trouble(format!(
            "the judge `{name}` is of the other mode; `{mode}` takes {}",
            names.join(", ")
        ))
    })
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn range(text: &str, most: u64) -> Result<RangeInclusive<u64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.strip_prefix('=').unwrap_or(high).parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(format!("expected a number or a rising range such as 1..100, within 1..{most}")),
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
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

fn probability(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected a number from 0 to 1")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|value| Duration::try_from_secs_f64(value).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}
