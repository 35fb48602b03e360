//! `mines` and `bulls`.

use super::error::{CommandError, Status, ignore_broken_pipe};
use super::streams::{Bulk, Input, say};
use super::{progress, usable_cores};
use crate::engine::{
    Ahead, Count, END, Error, Excerpt, Lexer, Mode, ReadAt, Reason, Stream, Titles, Workspace,
};
use crate::problem::Judge;
use indicatif::ProgressBar;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;

/// On a shorter file, threads take longer to start than they save.
const WORTH_THREADS: u64 = 8 << 20;

pub fn run(judge: &Judge, path: Option<&Path>) -> Result<Status, CommandError> {
    let Input { name, source, file, is_terminal, length } =
        Input::open(path, judge.problem.what_to_type())?;
    let is_regular = length.is_some();
    let wants_threads = length.is_none_or(|length| length >= WORTH_THREADS);
    let mut workspace = Workspace::new();
    let progress = if is_terminal { ProgressBar::hidden() } else { progress::of_bytes("read") };
    let at_end = if is_regular { Skipped::in_file } else { Skipped::in_pipe };
    let bulk = Bulk {
        may_wait: !is_regular,
        // For pairs, the workers use the other cores.
        allows_thread: wants_threads && matches!(judge.problem.mode(), Mode::Mines(_)),
        progress: ProgressBar::hidden(),
    };
    let solved = bulk.run(|output| match judge.problem.mode() {
        Mode::Bulls(format) if wants_threads => {
            let ahead = Ahead {
                isa: workspace.isa,
                format,
                start_after: 1 << 20,
                block_size: 192 << 10,
                // With more than four, reading is the limit.
                workers: || usable_cores().min(4),
                file: if is_regular { file_text(file.as_deref()) } else { None },
            };
            let on_read = &mut |count, _| progress.inc(count as u64);
            ahead.solve(&mut workspace.buffers, source, output, on_read, at_end)
        }
        mode => workspace.solve(mode, &mut progress.wrap_read(source), output, at_end),
    });
    progress.finish_and_clear();
    match solved? {
        Ok(skipped) => {
            for remark in skipped.remarks() {
                say(format_args!("{name}:{remark}"));
            }
        }
        Err(Error { reason: Reason::Write(error), .. }) => ignore_broken_pipe(Err(error))?,
        Err(error) => return Err(CommandError::solving(&name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}

/// The text of a regular `Input`'s `file`, if that can be read at any offset.
/// Call it before any read.
#[cfg(unix)]
fn file_text(file: Option<&File>) -> Option<Arc<dyn ReadAt>> {
    let text = match file {
        Some(file) => FileText::of(file),
        None => FileText::of(io::stdin()),
    };
    Some(Arc::new(text?))
}

#[cfg(not(unix))]
fn file_text(_: Option<&File>) -> Option<Arc<dyn ReadAt>> {
    None
}

/// An input that is a regular file, which workers can read side by side.
#[cfg(unix)]
struct FileText {
    file: File,
    /// Where the text starts: at the file's offset, and past a byte order mark.
    start: u64,
}

impl FileText {
    /// `None` unless the bytes of `input`, a regular file of which none has been read, are its text.
    pub fn of(input: impl AsFd) -> Option<FileText> {
        let mut file = File::from(input.as_fd().try_clone_to_owned().ok()?);
        let (offset, mut mark) = (file.stream_position().ok()?, [0; 3]);
        file.read_exact_at(&mut mark, offset).ok()?;
        match mark {
            [0xff, 0xfe, _] | [0xfe, 0xff, _] => None,
            [0xef, 0xbb, 0xbf] => Some(FileText { file, start: offset + 3 }),
            _ => Some(FileText { file, start: offset }),
        }
    }
}

impl ReadAt for FileText {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize> {
        let count = self.file.read_at(out, self.start + offset)?;
        // Whoever shares the file finds it read to the end, as after any other filter.
        if count == 0 {
            (&self.file).seek(SeekFrom::End(0))?;
        }
        Ok(count)
    }
}

pub struct Skipped {
    titles: Titles,
    tail: Option<Tail>,
}

/// Text after the end of the input.
struct Tail {
    /// What ended the input, and on which line.
    end: &'static str,
    line: u64,
    start: Excerpt,
}

impl Skipped {
    /// Reads on for as long as blanks follow.
    pub fn in_file(stream: &mut Stream) -> Skipped {
        Skipped { titles: stream.titles, tail: Tail::of(&mut stream.lexer) }
    }

    /// Looks only at what has been read, since more may never come.
    pub fn in_pipe(stream: &mut Stream) -> Skipped {
        stream.lexer.reader.ended = true;
        Skipped::in_file(stream)
    }

    /// Each starts with its line's number.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let count = Count(self.titles.count as u64, "title line");
        let titles = self.titles.first.map(|(place, first)| {
            format!("{}: skipped {count}, starting with {first}", place.line)
        });
        let tail = self.tail.as_ref().map(|Tail { end, line, start }| {
            format!(
                "{line}: {end} ends the input here; the rest was ignored, starting with {start}"
            )
        });
        titles.into_iter().chain(tail)
    }
}

impl Tail {
    fn of(lexer: &mut Lexer) -> Option<Tail> {
        let end = if lexer.peek() == END { "Ctrl-Z" } else { "`0 0`" };
        let line = lexer.place().line;
        while !lexer.skip_blanks() {
            // The lexer stops at a Ctrl-Z as it does at the true end.
            lexer.reader.byte(0)?;
            lexer.reader.consume(1, 1);
        }
        Some(Tail { end, line, start: lexer.excerpt() })
    }
}
