//! The cause for a solution that does not end where its input does, at `0 0`.

use super::trials::Trials;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::reply::Reply;
use crate::workbench::runner::trouble::Trouble;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;

const TERMINATOR: &str = "0 0\n";
const STOP: &str =
    "test for `0 0` right after you read the two numbers; then stop, and print nothing";
/// What Python and Java say when they read past the end.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
/// More bytes than a reader fetches ahead.
const BEYOND_A_BUFFER: u64 = 1 << 20;
/// Enough to show in the memory of a program that keeps it.
const PADDING: usize = 12 << 20;

/// `run` is on one case. `line` is the word for a line of it, and `is_answered` tells a reply that
/// goes on past its answer.
pub fn explain(
    trials: &mut Trials,
    run: &Trial,
    line: &str,
    is_answered: fn(&Reply) -> bool,
) -> Result<Option<Explanation>, Trouble> {
    let has_gone_on = is_answered(&trials.reply(run));
    if run.has_finished() && !has_gone_on {
        return Ok(None);
    }
    let alone = trials.on_text(&run.input, TERMINATOR.into())?;
    let answers_it = alone.process.output.iter().any(u8::is_ascii_digit);
    if answers_it && has_gone_on {
        let mut evidence = String::from("it does not stop at `0 0`: it prints an answer for it");
        if !run.has_finished() {
            evidence += &format!(", and then {}", run.fault());
        }
        return Ok(Some(terminator(evidence, STOP)));
    }
    if run.has_finished() {
        Ok(None)
    } else if alone.has_finished() {
        reads_too_far(trials, run, line)
    } else {
        does_not_stop(trials, run, &alone)
    }
}

fn terminator(evidence: impl Into<String>, advice: &'static str) -> Explanation {
    Explanation::new(Cause::Terminator, evidence, advice)
}

fn without_terminator(run: &Trial) -> String {
    String::from_utf8_lossy(&run.input.text).trim_end_matches(TERMINATOR).into()
}

/// Whether it finishes on `text`, with one answer to the case of `run`, right or wrong.
fn ends_well(trials: &mut Trials, run: &Trial, text: String) -> Result<bool, Trouble> {
    let edited = trials.on_text(&run.input, text)?;
    Ok(edited.has_finished() && edited.actual.len() == edited.expected.len())
}

/// For a solution that stops at a `0 0` alone, but not at the one after a case.
fn reads_too_far(
    trials: &mut Trials,
    run: &Trial,
    line: &str,
) -> Result<Option<Explanation>, Trouble> {
    let case = without_terminator(run);
    let last_line = case.lines().last().unwrap_or_default();
    if ends_well(trials, run, format!("{case}{last_line}\n{TERMINATOR}"))? {
        return Ok(Some(terminator(
            format!("it reads one extra {line}, and misses the `0 0`"),
            "your test for `0 0` works; check where the loops that read stop",
        )));
    }
    let evidence = if ends_well(trials, run, case + &TERMINATOR.repeat(20))? {
        "it reads the `0 0` as data"
    } else if reads_whatever_follows(trials, run)? {
        "it reads the `0 0` as data, and then never stops reading"
    } else {
        return Ok(None);
    };
    let advice = "your test for `0 0` works; look for an extra read, or a loop that reads too far";
    Ok(Some(terminator(evidence, advice)))
}

/// For a solution that fails even on a `0 0` `alone`. So does one that fails before it reads.
fn does_not_stop(
    trials: &mut Trials,
    run: &Trial,
    alone: &Trial,
) -> Result<Option<Explanation>, Trouble> {
    let has_met_the_end = END_OF_INPUT.iter().any(|error| alone.process.errors.contains(error));
    if has_met_the_end || ends_well(trials, run, without_terminator(run))? {
        let evidence = format!(
            "it does not stop at `0 0`: it {} even if the input is only `0 0`",
            alone.fault()
        );
        return Ok(Some(terminator(evidence, STOP)));
    }
    if reads_whatever_follows(trials, alone)? {
        return Ok(Some(terminator(
            "it does not stop at `0 0`, and never stops reading",
            "test the two numbers right after you read them, and leave the loop if a read fails",
        )));
    }
    // No run can tell a failure on the `0 0` from one in the code after the loop.
    let has_answered = run.actual.len() >= run.expected.len();
    // C's `main` returns any number if it has no `return`.
    let has_returned = trials.solution.program.is_native() && run.has_exit_code();
    Ok((has_answered && !has_returned && !run.is_over_cap()).then(|| {
        terminator(
            format!("it {} after its answer, even if the input is only `0 0`", run.fault()),
            "stop right after you read `0 0`; if you do, check the code after the loop",
        )
    }))
}

/// Whether `run` hangs in reading. One that reads all its input at once, and then hangs for
/// another reason, has to keep that input in memory.
fn reads_whatever_follows(trials: &mut Trials, run: &Trial) -> Result<bool, Trouble> {
    if run.verdict != Verdict::Timeout {
        return Ok(false);
    }
    let line = format!("{:99}\n", TERMINATOR.trim_end());
    let text = String::from_utf8_lossy(&run.input.text).into_owned();
    let padded = trials.on_text(&run.input, text + &line.repeat(PADDING / line.len()))?;
    let read = padded.process.bytes_read;
    let growth = padded.process.memory.saturating_sub(run.process.memory);
    Ok(read > BEYOND_A_BUFFER && growth < read / 2)
}
