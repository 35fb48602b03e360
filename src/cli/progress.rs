//! One line of progress on standard error, if that is a terminal, once a second has passed.

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// It is erased when it is dropped.
fn line(words: impl Fn(&ProgressState) -> String + Clone + Send + Sync + 'static) -> ProgressBar {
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

/// The line, and what tells it the stage. It goes on counting seconds while a compiler runs.
pub fn of_stages() -> (ProgressBar, impl Fn(&'static str)) {
    let stage = Arc::new(Mutex::new("reading"));
    let shown = Arc::clone(&stage);
    let line =
        line(move |state| format!("{}, {} s", shown.lock().unwrap(), state.elapsed().as_secs()));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(200));
    }
    (line, move |name| *stage.lock().unwrap() = name)
}
