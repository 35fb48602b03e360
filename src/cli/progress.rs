//! One line of progress on standard error, if that is a terminal, once a second has passed.
//!
//! indicatif would do this, but it links the maths library, which adds a seventh to a run on the sample.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(200);
const ERASE_REST: &str = "\x1b[K";

pub struct Progress {
    /// When to draw next, if ever.
    due: Option<Instant>,
    is_drawn: bool,
}

impl Progress {
    fn new() -> Progress {
        if !io::stderr().is_terminal() {
            return Progress::hidden();
        }
        Progress { due: Some(Instant::now() + DELAY), is_drawn: false }
    }

    /// For a job that streams its results. On a terminal they show progress themselves, and the
    /// line would be drawn over them.
    pub fn beside_output() -> Progress {
        if io::stdout().is_terminal() { Progress::hidden() } else { Progress::new() }
    }

    pub fn hidden() -> Progress {
        Progress { due: None, is_drawn: false }
    }

    fn update(&mut self, line: fmt::Arguments) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let _ = write!(io::stderr(), "\rhintstream: {line}{ERASE_REST}");
            self.due = Some(Instant::now() + INTERVAL);
            self.is_drawn = true;
        }
    }

    fn erase(&mut self) {
        if self.is_drawn {
            self.is_drawn = false;
            let _ = write!(io::stderr(), "\r{ERASE_REST}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}

/// A reader or writer that shows how much has passed through it.
pub struct Metered<T> {
    inner: T,
    bytes: u64,
    progress: Progress,
}

impl<T> Metered<T> {
    pub fn new(inner: T, progress: Progress) -> Metered<T> {
        Metered { inner, bytes: 0, progress }
    }

    pub fn passed(&mut self, count: usize, verb: &str) {
        self.bytes += count as u64;
        let mebibytes = self.bytes as f64 / f64::from(1 << 20);
        self.progress.update(format_args!("{mebibytes:.1} MiB {verb}"));
    }
}

impl<T: Read> Read for Metered<T> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.inner.read(out).inspect(|&count| self.passed(count, "read"))
    }
}

impl<T: Write> Write for Metered<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner.write(bytes).inspect(|&count| self.passed(count, "written"))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

/// The line of `test` and `stress`, with the stage once that is known. It goes on counting seconds while
/// a compiler runs.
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
