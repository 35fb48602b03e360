//! `stress`: its report, and saving what it finds.

use super::arguments::Stress;
use super::failure::{Failure, Status};
use super::progress::Progress;
use super::streams::{self, print, wants_colour};
use crate::api::excerpt::Escaped;
use crate::api::wording::Count;
use crate::problems::judge::Judge;
use crate::runner::process::Ending;
use crate::tools::test::{Options, Outcome, Trial, stress};
use crate::tools::verdict::Verdict;
use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The longest input that is repeated in a `printf` command.
const LONGEST_INLINE: usize = 200;

pub fn run(judge: &'static Judge, arguments: &Stress) -> Result<Status, Failure> {
    let Stress { seed, runs, timeout, ref command, .. } = *arguments;
    let options = Options { judge, command, seed, runs, timeout };
    let files =
        arguments.save.as_ref().map(|name| [".in", ".out"].map(|ending| with_ending(name, ending)));
    if let Some(taken) = files.iter().flatten().find(|file| file.symlink_metadata().is_ok()) {
        return Err(Failure::trouble(format!(
            "{} exists already; --save never overwrites",
            streams::name(taken)
        )));
    }

    let mut progress = Progress::new(true);
    let outcome =
        stress(&options, &mut |stage, run| progress.update(format_args!("{stage}, run {run}")));
    drop(progress);
    let program = streams::name(command[0].as_ref());
    match outcome.map_err(|error| Failure::trouble(format!("cannot run {program}: {error}")))? {
        Outcome::Passed { edges } => {
            let (edges, random) = (Count(edges, "corner case"), Count(runs, "random input"));
            print(
                format!("passed: {edges} and {random}, seed {seed}\n").as_bytes(),
                Status::Success,
            )
        }
        Outcome::Failed(trial) => {
            print(report(&options, &trial).as_bytes(), Status::Wrong)?;
            let Some([input, answer]) = files else { return Ok(Status::Wrong) };
            save(&input, &trial.input)?;
            save(&answer, &trial.expected)?;
            print(
                format!("\nsaved: {} and {}\n", streams::name(&input), streams::name(&answer))
                    .as_bytes(),
                Status::Wrong,
            )
        }
    }
}

fn report(options: &Options, trial: &Trial) -> String {
    let input = String::from_utf8_lossy(&trial.input);
    let timeout = options.timeout.as_secs_f64();
    let detail = match trial.run.ending {
        Ending::TimedOut => format!(" (still running after {timeout} s)"),
        Ending::Flooded => format!(" (stopped after {} bytes)", trial.run.output.len()),
        Ending::Exited(status) if !status.success() => format!(" ({status})"),
        Ending::Exited(_) => String::new(),
    };
    let mut text = format!(
        "{}{detail} on this input:\n\n{input}\n",
        trial.failure().unwrap_or(Verdict::Accepted)
    );
    text += &match trial.report.verdict() {
        Verdict::Accepted => "the output itself was right\n".into(),
        _ => trial.report.text(wants_colour()),
    };
    if !trial.run.errors.is_empty() {
        text += "\nits standard error ends with:\n";
        for line in trial.run.errors.trim_ascii_end().split(|&byte| byte == b'\n') {
            text += &format!("  {}\n", Escaped(line));
        }
    }

    let command = options.command.iter().map(shell_word).collect::<Vec<String>>().join(" ");
    text += "\nto reproduce:\n";
    if input.len() <= LONGEST_INLINE {
        text += &format!("  printf '{}' | {command}\n", input.replace('\n', "\\n"));
    }
    let Options { judge, seed, runs, .. } = options;
    let (mode, judge) = (judge.problem.name(), judge.name);
    text + &format!(
        "  hintstream stress {mode} --judge {judge} --seed {seed} --runs {runs} --timeout {timeout} -- {command}\n"
    )
}

fn shell_word(word: &OsString) -> String {
    let word = word.to_string_lossy();
    let is_plain = !word.is_empty()
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-./:,+@".contains(letter));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Unlike `with_extension`, this keeps any dot that is in the name.
fn with_ending(name: &Path, ending: &str) -> PathBuf {
    let mut path = name.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

fn save(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let saved = File::create_new(path).and_then(|mut file| file.write_all(contents));
    saved.map_err(|error| {
        Failure::trouble(format!("{}: cannot write: {error}", streams::name(path)))
    })
}
