//! The grammar of the command line.

use super::values;
use crate::workbench::Format;
use crate::workbench::language::Language;
use crate::workbench::problems::judge::Judge;
use clap::{Args, Parser, Subcommand};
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
    after_help = "With no command, hintstream runs `mines`, or the mode of --judge.\n\
                  Exit codes: 0 success, 1 what was examined is wrong, 2 the job could not be done."
)]
pub struct Arguments {
    #[command(flatten)]
    pub solve: Solve,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Minesweeper fields in, hint grids out
    Mines(Solve),
    /// Secret and guess pairs in, one hint a line out
    Bulls(Solve),
    /// Print a one-file submission; with no judge, list them
    Bundle(Bundle),
    /// Print a seeded random input
    Gen(Generate),
    /// Check that an input follows the problem statement, strictly
    Validate(Validate),
    /// Judge an output and explain its first difference
    Check(Check),
    /// Build a solution's file or folder, give the judge's verdict and name the cause
    Test(Test),
    /// Find a small input on which a command fails
    Stress(Stress),
}

#[derive(Args)]
pub struct Solve {
    /// The input; standard input if left out or `-`
    pub file: Option<PathBuf>,
    /// Use this judge's format
    #[arg(long, value_parser = values::judge())]
    pub judge: Option<&'static Judge>,
}

#[derive(Args)]
pub struct ModeAndJudge {
    /// The problem; it may be left out if --judge is given
    #[arg(value_parser = values::mode())]
    pub mode: &'static str,
    /// Use this judge's format and limits
    #[arg(long, value_parser = values::judge())]
    pub judge: Option<&'static Judge>,
}

#[derive(Args)]
pub struct Bundle {
    /// The judge to submit to
    #[arg(group = "which", value_parser = values::judge())]
    pub judge: Option<&'static Judge>,
    /// The same, as the other commands take it
    #[arg(long = "judge", value_name = "JUDGE", group = "which", value_parser = values::judge())]
    pub judge_option: Option<&'static Judge>,
    /// The language [default: one that the judge takes]
    #[arg(long, requires = "which", value_parser = values::language())]
    pub lang: Option<Language>,
    /// A short one to read, as C++, Java and Python always are
    #[arg(long, requires = "which")]
    pub plain: bool,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub mode_and_judge: ModeAndJudge,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Fields or pairs to print [default: 10, or the one that the judge takes]
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// Print at least this much, such as 64K, 128M or 10G
    #[arg(long, value_name = "SIZE", value_parser = values::size, conflicts_with = "count")]
    pub bytes: Option<u64>,
    /// Rows of a field, both ends included [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = values::height)]
    pub rows: Option<RangeInclusive<u64>>,
    /// Columns of a field [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = values::width)]
    pub cols: Option<RangeInclusive<u64>>,
    /// The chance of a mine, from 0 to 1 [default: 0.2]
    #[arg(long, value_name = "P", value_parser = values::probability)]
    pub density: Option<f64>,
    /// Digits of a secret [default: the judge's limits]
    #[arg(long, value_name = "A..B", value_parser = values::width)]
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
    pub mode_and_judge: ModeAndJudge,
    /// The input; standard input if left out or `-`
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub mode_and_judge: ModeAndJudge,
    /// The input, or `-` for standard input
    pub input: PathBuf,
    /// The output to judge, or `-` for standard input
    pub output: PathBuf,
}

// What `test` and `stress` both take.
#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub mode_and_judge: ModeAndJudge,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Random inputs to try after the corner cases [default: 100 for stress, a few full ones for test]
    #[arg(long, value_name = "N")]
    pub runs: Option<u64>,
    /// The wall-clock limit of one run [default: 1 for stress, the judge's CPU limit for test]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
    /// Write the failing input to NAME.in and its answer to NAME.out
    #[arg(long, value_name = "NAME")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub common: RunArguments,
    /// A file is a mistake here. It is parsed so that the error can point to `test`.
    #[arg(hide = true)]
    pub file: Option<PathBuf>,
    /// The solution and its arguments, run without a shell
    #[arg(last = true, required_unless_present = "file")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    pub common: RunArguments,
    /// Run this folder's NAME.in files instead
    #[arg(long, value_name = "DIR", conflicts_with = "runs")]
    pub cases: Option<PathBuf>,
    /// How to report
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
    /// Also write each report into this new or empty folder
    #[arg(long, value_name = "DIR")]
    pub reports: Option<PathBuf>,
    /// In a folder with several programs, mark those whose path matches, such as '*official*'
    #[arg(long, value_name = "GLOB", conflicts_with = "command")]
    pub entry: Option<String>,
    /// Let solutions use your files and the network; only for code that you trust, or in a container
    #[arg(long)]
    pub unconfined: bool,
    /// Source files in C, C++, Java, Python, JavaScript or Rust, folders or zips with one solution each, or a download from Canvas or Moodle
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// Or a command and its arguments, run without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
}
