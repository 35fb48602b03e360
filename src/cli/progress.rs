//! One line of progress on standard error, if that is a terminal, once a second has passed.

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// It is erased when it is dropped.
pub fn line(
    words: impl Fn(&ProgressState) -> String + Clone + Send + Sync + 'static,
) -> ProgressBar {
    let write = move |state: &ProgressState, out: &mut dyn Write| {
        if state.elapsed() >= Duration::from_secs(1) {
            let _ = write!(out, "hintstream: {}", words(state));
        }
    };
    let style = ProgressStyle::with_template("{line}").expect("it is well-formed");
    ProgressBar::no_length().with_style(style.with_key("line", write))
}

/// For a job that streams its results. On a terminal they show progress themselves, and the line
/// would be drawn over them.
pub fn of_bytes(verb: &'static str) -> ProgressBar {
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    line(move |state| format!("{:.1} MiB {verb}", state.pos() as f64 / f64::from(1 << 20)))
}
