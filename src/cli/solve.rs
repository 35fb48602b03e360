//! `mines` and `bulls`.

use super::error::{CommandError, CommandResult, Status, ignore_broken_pipe};
use super::progress::{Metered, Progress};
use super::streams::{Bulk, Input, say};
use super::usable_cores;
use crate::engine::{Ahead, Count, END, Error, Lexer, Mode, ReadAt, Reason, Stream, Workspace};
use crate::problem::Judge;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

/// On a shorter file, threads take longer to start than they save.
const WORTH_THREADS: u64 = 8 << 20;

pub fn run(judge: &Judge, path: Option<&Path>) -> CommandResult {
    let Input { name, source, file, is_terminal, length } =
        Input::open(path, judge.problem.what_to_type())?;
    let is_regular = length.is_some();
    let wants_threads = length.is_none_or(|length| length >= WORTH_THREADS);
    let mut workspace = Workspace::new();
    let progress = if is_terminal { Progress::hidden() } else { Progress::beside_output() };
    let at_end = if is_regular { remarks } else { remarks_so_far };
    let bulk = Bulk {
        may_wait: !is_regular,
        // For pairs, the workers use the other cores.
        allows_thread: wants_threads && matches!(judge.problem.mode(), Mode::Mines(_)),
        progress: Progress::hidden(),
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
            let mut meter = Metered::new((), progress);
            let on_read = &mut |count, _| meter.passed(count, "read");
            ahead.solve(&mut workspace.buffers, source, output, on_read, at_end)
        }
        mode => workspace.solve(mode, &mut Metered::new(source, progress), output, at_end),
    });
    match solved? {
        Ok(remarks) => remarks.iter().for_each(|remark| say(format!("{name}:{remark}"))),
        Err(Error { reason: Reason::Write(error), .. }) => ignore_broken_pipe(Err(error))?,
        Err(error) => return Err(CommandError::solving(&name, &error, Status::Wrong)),
    }
    Ok(Status::Success)
}

/// On what was passed over in an input that was solved. Each starts with its line's number.
fn remarks(stream: &mut Stream) -> Vec<String> {
    let count = Count(stream.titles.count as u64, "title line");
    let on_titles = stream
        .titles
        .first
        .map(|(place, first)| format!("{}: skipped {count}, starting with {first}", place.line));
    on_titles.into_iter().chain(remark_on_tail(&mut stream.lexer)).collect()
}

/// Looks only at what has been read, since in a pipe more may never come.
fn remarks_so_far(stream: &mut Stream) -> Vec<String> {
    stream.lexer.reader.ended = true;
    remarks(stream)
}

/// Reads on past the end of the input, for as long as blanks follow.
fn remark_on_tail(lexer: &mut Lexer) -> Option<String> {
    let end = if lexer.peek() == END { "Ctrl-Z" } else { "`0 0`" };
    let line = lexer.place().line;
    while !lexer.skip_blanks() {
        // The lexer stops at a Ctrl-Z as it does at the true end.
        lexer.reader.byte(0)?;
        lexer.reader.consume(1, 1);
    }
    let start = lexer.excerpt();
    Some(format!("{line}: {end} ends the input here; the rest was ignored, starting with {start}"))
}

/// A regular file, or else standard input, for workers to read side by side. `None` unless its bytes
/// are its text. Call it before any read.
#[cfg(unix)]
fn file_text(file: Option<&File>) -> Option<Arc<dyn ReadAt>> {
    use std::io::{self, Seek, SeekFrom};
    use std::os::{fd::AsFd, unix::fs::FileExt};

    struct FileText {
        file: File,
        /// Where the text starts: at the file's offset, and past a byte order mark.
        start: u64,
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

    let stdin = io::stdin();
    let mut file = File::from(file.map_or(stdin.as_fd(), File::as_fd).try_clone_to_owned().ok()?);
    let (offset, mut mark) = (file.stream_position().ok()?, [0; 3]);
    file.read_exact_at(&mut mark, offset).ok()?;
    let start = match mark {
        [0xff, 0xfe, _] | [0xfe, 0xff, _] => return None,
        [0xef, 0xbb, 0xbf] => offset + 3,
        _ => offset,
    };
    Some(Arc::new(FileText { file, start }))
}

#[cfg(not(unix))]
fn file_text(_: Option<&File>) -> Option<Arc<dyn ReadAt>> {
    None
}
