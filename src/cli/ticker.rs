//! The line of progress of `test` and `stress`. It goes on counting seconds while a compiler runs.

use super::progress::{INTERVAL, Progress};
use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Instant;

/// With what is going on, once that is known.
pub struct Ticker(Mutex<(Progress, Option<&'static str>)>);

impl Ticker {
    pub fn new() -> Ticker {
        Ticker(Mutex::new((Progress::new(), None)))
    }

    /// Keeps the line up to date while `work` runs, and erases it at the end.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let (working, has_ended) = mpsc::channel::<()>();
        let tick = move || {
            while has_ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let (progress, Some(stage)) = &mut *self.0.lock().unwrap() {
                    progress.update(format_args!("{stage}, {} s", start.elapsed().as_secs()));
                }
            }
        };
        let result = thread::scope(|scope| {
            let _working = working;
            if io::stderr().is_terminal() {
                // Without a thread, only the line is lost.
                let _ = thread::Builder::new().spawn_scoped(scope, tick);
            }
            work()
        });
        self.without_line(|| result)
    }

    pub fn show(&self, stage: &'static str) {
        self.0.lock().unwrap().1 = Some(stage);
    }

    /// Erases the line, and keeps it away while `print` runs.
    pub fn without_line<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut state = self.0.lock().unwrap();
        state.0.erase();
        print()
    }
}
