//! The grammar of the command line.

use crate::engine::WIDEST;
use crate::problem::{JUDGES, Judge, Language};
use crate::text::Format;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

/// Solves Minesweeper and Bulls and Cows, and tells you why your own solution fails
#[derive(Parser)]
#[command(
    name = "hintstream",
    version,
    propagate_version = true,
    override_usage = "hintstream [--judge <JUDGE>] [FILE]\n       hintstream <COMMAND>",
    after_help = "With no command, it runs `mines`, or the mode of --judge.\n\
                  A judge's name can stand in place of `mines` or `bulls`.\n\
                  Exit codes: 0 success, 1 what was examined is wrong, 2 the job was not done.\n\n\
                  Examples:\n  hintstream < fields.in\n  hintstream test uva solution.c"
)]
pub struct Arguments {
    /// Use this judge's format; the problem's number works too
    #[arg(long, global = true, ignore_case = true)]
    pub judge: Option<&'static Judge>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Minesweeper fields in, hint grids out
    #[command(after_help = "Example:\n  hintstream mines fields.in")]
    Mines(Solve),
    /// Secret and guess pairs in, one hint a line out
    #[command(after_help = "Example:\n  echo 1807 7810 | hintstream bulls")]
    Bulls(Solve),
    /// Print a one-file submission; with no judge, list them
    #[command(after_help = "Example:\n  hintstream bundle uva --lang java > Main.java")]
    Bundle(Bundle),
    /// Print a seeded random input
    #[command(after_help = "Example:\n  hintstream gen mines --count 3 --rows 4 --cols 5")]
    Gen(Generate),
    /// Check that an input follows the problem statement, strictly
    #[command(after_help = "Example:\n  hintstream validate uva fields.in")]
    Validate(Validate),
    /// Judge an output and explain its first difference
    #[command(after_help = "Example:\n  hintstream check uva fields.in fields.out")]
    Check(Check),
    /// Give the judge's verdict on your source code, and name the mistake
    #[command(after_help = "Example:\n  hintstream test uva solution.c")]
    Test(Test),
    /// Find a small input on which a command fails
    #[command(after_help = "Example:\n  hintstream stress mines -- ./solution")]
    Stress(Stress),
    /// Print a script with which your shell completes these commands
    #[command(after_help = "Example:\n  hintstream completions bash > hintstream.bash")]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Command {
    pub fn mode(&self) -> Option<&str> {
        match self {
            Command::Mines(_) => Some("mines"),
            Command::Bulls(_) => Some("bulls"),
            Command::Gen(Generate { subject, .. })
            | Command::Validate(Validate { subject, .. })
            | Command::Check(Check { subject, .. }) => Some(&subject.mode),
            Command::Test(Test { common, .. }) | Command::Stress(Stress { common, .. }) => {
                Some(&common.subject.mode)
            }
            Command::Bundle(_) | Command::Completions { .. } => None,
        }
    }
}

#[derive(Args)]
pub struct Solve {
    /// The input; standard input if left out or `-`
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Subject {
    /// The problem or the judge; it may be left out if --judge is given
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(modes()))]
    pub mode: String,
}

#[derive(Args)]
pub struct Bundle {
    /// The judge to submit to
    #[arg(id = "JUDGE", ignore_case = true)]
    pub judge: Option<&'static Judge>,
    /// The language [default: one that the judge takes]
    #[arg(long, ignore_case = true)]
    pub lang: Option<Language>,
    /// A short one to read, as C++, Java and Python always are
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub subject: Subject,
    /// The same seed gives the same inputs; `random` picks one and says it
    #[arg(long, value_name = "N", default_value = "1", value_parser = seed)]
    pub seed: Seed,
    /// Fields or pairs to print [default: 10, or the one that the judge takes]
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// Print at least this much, such as 64K, 128M or 10G
    #[arg(long, value_name = "SIZE", value_parser = size, conflicts_with = "count")]
    pub bytes: Option<u64>,
    /// Rows of a field, both ends included [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = height)]
    pub rows: Option<RangeInclusive<u64>>,
    /// Columns of a field [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = width)]
    pub cols: Option<RangeInclusive<u64>>,
    /// The chance of a mine, from 0 to 1 [default: 0.2]
    #[arg(long, value_name = "P", value_parser = probability)]
    pub density: Option<f64>,
    /// Digits of a secret [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = width)]
    pub length: Option<RangeInclusive<u64>>,
    /// Print the corner cases; for a judge that takes one field, --seed picks one
    #[arg(long, conflicts_with_all = SIZES)]
    pub edge: bool,
    /// Write the inputs that `test` uses, with their answers, into this new or empty folder
    #[arg(long, value_name = "DIR", conflicts_with_all = SIZES, conflicts_with = "edge")]
    pub into: Option<PathBuf>,
}

const SIZES: [&str; 6] = ["count", "bytes", "rows", "cols", "density", "length"];

#[derive(Args)]
pub struct Validate {
    #[command(flatten)]
    pub subject: Subject,
    /// The input; standard input if left out or `-`
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub subject: Subject,
    /// The input, or `-` for standard input
    pub input: PathBuf,
    /// The output to judge, or `-` for standard input
    pub output: PathBuf,
    /// Ignored, so that `oj test --judge-command` can call this
    pub answer: Option<PathBuf>,
}

// What `test` and `stress` both take.
#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub subject: Subject,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Random inputs to try after the corner cases [default: 100 for stress, a few full ones for test]
    #[arg(long, value_name = "N")]
    pub runs: Option<u64>,
    /// The wall-clock limit of one run [default: 1 for stress, the judge's CPU limit for test]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Write the failing input to NAME.in and its answer to NAME.out
    #[arg(long, value_name = "NAME")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub common: RunArguments,
    /// The solution and its arguments, run without a shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    pub common: RunArguments,
    /// Run this input file instead, or this folder's NAME.in files; `-` is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "runs")]
    pub cases: Option<PathBuf>,
    /// How to report
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
    /// Also write each report into this new or empty folder
    #[arg(long, value_name = "DIR")]
    pub reports: Option<PathBuf>,
    /// In a folder, mark only the program with this path, or those that match, as '*official*'; may be repeated
    #[arg(long, value_name = "GLOB", conflicts_with = "command")]
    pub entry: Vec<String>,
    /// Let solutions use your files and the network; only for code that you trust, or in a virtual machine
    #[arg(long)]
    pub unconfined: bool,
    /// Source files in C, C++, Java, Python, JavaScript or Rust, a folder or zip for each student, or a download from Canvas or Moodle
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// Or a command and its arguments, run without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[arg(skip)]
    pub is_stress: bool,
}

/// A judge stands for its mode.
fn modes() -> impl Iterator<Item = PossibleValue> {
    let mines = PossibleValue::new("mines").alias("minesweeper");
    let bulls = PossibleValue::new("bulls").alias("bulls-and-cows");
    [mines, bulls].into_iter().chain(JUDGES.iter().filter_map(ValueEnum::to_possible_value))
}

/// The name of the problem or of the judge that `word` is, in any letter case.
pub fn mode_named(word: &str) -> Option<String> {
    Some(modes().find(|mode| mode.matches(word, true))?.get_name().into())
}

#[derive(Clone, Copy)]
pub enum Seed {
    Given(u64),
    Random,
}

fn seed(text: &str) -> Result<Seed, &'static str> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(Seed::Random);
    }
    text.parse().map(Seed::Given).or(Err("expected a whole number, or `random`"))
}

fn height(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, u64::MAX)
}

fn width(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, WIDEST as u64)
}

fn range(text: &str, most: u64) -> Result<RangeInclusive<u64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.strip_prefix('=').unwrap_or(high).parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(format!("expected a number or a rising range such as 1..100, within 1..{most}")),
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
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
