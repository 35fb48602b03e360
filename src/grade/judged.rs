//! A run on one input, with the judge's verdict on it.

use super::TestInput;
use crate::check::{Comparison, Verdict, check};
use crate::error::Result;
use crate::problem::{Case, Judge, Values, are_right};
use crate::sandbox::{Cap, Ending, Run};
use crate::text::lines;
use crate::toolchain::Traces;
use std::io;

/// Our cap on Java's memory is the size of its heap.
const JAVA_HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError: Java heap space";

#[derive(Clone)]
pub struct Judged {
    pub input: TestInput,
    /// How its process ended, and what it printed.
    pub process: Run,
    pub traces: Traces,
    pub comparison: Comparison,
    pub verdict: Verdict,
    pub expected: Values,
    pub printed: Values,
    /// Those that are meant as the answer, among all that it printed.
    pub actual: Values,
    /// For a mark: its output has the answer's hints and no others, however the run ended.
    pub has_right_values: bool,
    /// It has the answer's hints, and text that may or may not be more of them, such as `2 2`.
    pub is_in_doubt: bool,
    /// The judge's limit on memory, in MiB, if the run went past it.
    exceeded_limit: Option<u64>,
}

impl Judged {
    pub fn new(
        judge: &'static Judge,
        is_function: bool,
        input: &TestInput,
        (process, traces): (Run, Traces),
        memory_limit: Option<u64>,
    ) -> Result<Judged> {
        // A control may have edited the text into something that only this solution reads.
        let text = match &input.cases {
            Some(cases) => &judge.problem.render(cases),
            None => &input.text,
        };
        let comparison = check(judge, !is_function, &mut &text[..], &mut &process.output[..])
            .map_err(|_| io::Error::other("an input that was solved before is now refused"))?;
        let exceeded_limit = memory_limit.filter(|limit| process.memory > limit << 20);
        let verdict = match process.ending {
            _ if exceeded_limit.is_some() => Verdict::MemoryLimit,
            ending if ending.is_success() => comparison.verdict(),
            _ if process.errors.contains(JAVA_HEAP_IS_FULL) => Verdict::MemoryLimit,
            Ending::OverCap(Cap::Memory(_)) => Verdict::MemoryLimit,
            Ending::TimedOut => Verdict::Timeout,
            Ending::EndlessOutput => Verdict::EndlessOutput,
            _ => Verdict::Crash,
        };

        let is_endless = process.ending == Ending::EndlessOutput;
        let mut output = &process.output[..];
        if is_endless {
            // Its start is all that a report needs.
            output = &output[..output.len().min(4 * input.answer.len() + 1000)];
        }
        let problem = judge.problem;
        let (expected, printed) = (problem.values(&input.answer), problem.values(output));
        let has_extra_text = printed.len() > expected.len();
        let answer = has_extra_text.then(|| problem.answer_among(output, &expected)).flatten();
        let actual = answer.unwrap_or_else(|| printed.clone());
        let hints = |text: &[u8]| problem.count_hints(text, &expected);
        let has_extra_hints = has_extra_text && hints(output) > hints(&input.answer);
        let has_answer = are_right(&actual, &expected) && !is_endless;
        let has_right_values =
            comparison.verdict().has_right_text() || (has_answer && !has_extra_hints);
        let sure_hints = || {
            let trimmed = lines(output).map(<[u8]>::trim_ascii_end);
            let in_form: Vec<&[u8]> = trimmed.filter(|line| problem.is_in_form(line)).collect();
            hints(&in_form.join(&b'\n'))
        };
        let is_in_doubt = has_answer && !has_right_values && sure_hints() <= hints(&input.answer);
        let input = input.clone();
        Ok(Judged {
            input,
            process,
            traces,
            comparison,
            verdict,
            expected,
            printed,
            actual,
            has_right_values,
            is_in_doubt,
            exceeded_limit,
        })
    }

    pub fn cases(&self) -> &[Case] {
        self.input.cases.as_deref().unwrap_or_default()
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// It ended well, and at most its labels, its whitespace and any extra text are wrong.
    pub fn is_right_but_for_layout(&self) -> bool {
        self.verdict.has_right_text()
            || (self.verdict == Verdict::WrongAnswer && are_right(&self.actual, &self.expected))
    }

    pub fn fails_like(&self, other: &Judged) -> bool {
        self.verdict == other.verdict
            && self.is_right_but_for_layout() == other.is_right_but_for_layout()
    }

    /// It ran to its end, whatever memory it took.
    pub fn has_finished(&self) -> bool {
        self.process.ending.is_success() || self.has_stray_exit_code()
    }

    /// Its exit code is not 0, but it has answered and says nothing of any error, as after `void main`.
    pub fn has_stray_exit_code(&self) -> bool {
        self.has_exit_code() && self.process.errors.is_empty() && !self.process.output.is_empty()
    }

    /// It ended by itself, with a code other than 0.
    pub fn has_exit_code(&self) -> bool {
        matches!(self.process.ending, Ending::Exited(status) if status.code().is_some_and(|code| code != 0))
    }

    /// `None` if that is not its fault. `limit` is the time limit in words.
    pub fn how_it_ended(&self, limit: &str) -> Option<String> {
        if let Some(allowed) = self.exceeded_limit {
            let taken = self.process.memory.div_ceil(1 << 20);
            return Some(format!("it takes {taken} MiB, and the judge allows {allowed} MB"));
        }
        match self.process.ending {
            Ending::TimedOut => Some(format!("still running after {limit}")),
            Ending::EndlessOutput => {
                Some(format!("stopped after {} bytes", self.process.output.len()))
            }
            Ending::OverCap(cap) => Some(format!("stopped at {cap}")),
            _ if self.verdict == Verdict::MemoryLimit => Some("its heap is full".into()),
            Ending::Exited(status) => (!status.success()).then(|| status.to_string()),
        }
    }
}
