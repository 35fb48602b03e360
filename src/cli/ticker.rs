//! The line of progress of `test` and `stress`. It goes on counting seconds while a compiler runs.

use super::progress::{INTERVAL, Progress};
use crate::workbench::test::options::Activity;
use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Instant;

pub struct Ticker(Mutex<TickerState>);

struct TickerState {
    progress: Progress,
    /// Nothing is drawn without one.
    activity: Option<Activity>,
    runs: u64,
}

impl Ticker {
    pub fn new() -> Ticker {
        Ticker(Mutex::new(TickerState { progress: Progress::new(), activity: None, runs: 0 }))
    }

    /// Keeps the line up to date while `work` runs, and erases it at the end.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let (working, has_ended) = mpsc::channel::<()>();
        let tick = move || {
            while has_ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.draw(start.elapsed().as_secs());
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

    pub fn show(&self, activity: Activity) {
        let mut state = self.0.lock().unwrap();
        state.activity = Some(activity);
        state.runs += u64::from(matches!(activity, Activity::Running { .. }));
    }

    /// Erases the line, and keeps it away while `print` runs.
    pub fn without_line<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut state = self.0.lock().unwrap();
        state.progress.erase();
        print()
    }

    fn draw(&self, seconds: u64) {
        let TickerState { progress, activity, runs } = &mut *self.0.lock().unwrap();
        match activity {
            Some(Activity::Building) => progress.update(format_args!("compiling, {seconds} s")),
            Some(Activity::Running { stage }) => {
                progress.update(format_args!("{stage}, run {runs}, {seconds} s"));
            }
            None => {}
        }
    }
}
