//! Files and the standard streams.

use super::error::{CommandError, CommandResult, ignore_broken_pipe};
use super::progress::{Metered, Progress};
use super::usable_cores;
use crate::engine::{Relay, Sink};
use crate::text::{Look, shown};
use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Arc;

pub struct Input {
    /// Its name in messages.
    pub name: String,
    pub source: Box<dyn Read + Send>,
    /// The file behind `source`, unless that is standard input.
    pub file: Option<Arc<File>>,
    pub is_terminal: bool,
    /// Only a regular file has one. A read of it never waits for a writer.
    pub length: Option<u64>,
}

impl Input {
    /// Opens `path`, or standard input for none or `-`. A person at a terminal is told `what` to type.
    pub fn open(path: Option<&Path>, what: &str) -> CommandResult<Input> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let is_terminal = io::stdin().is_terminal();
            if is_terminal {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                say(format_args!("type {what}; {end} ends the input"));
            }
            return Ok(Input {
                name: "<stdin>".into(),
                source: Box::new(Blocking(io::stdin())),
                file: None,
                is_terminal,
                length: length("<stdin>", None)?,
            });
        };
        let name = shown(path);
        let file = File::open(path)
            .map_err(|error| CommandError::new(format!("{name}: cannot open: {error}")))?;
        let file = Arc::new(file);
        // The decoder first reads three bytes to look for a byte order mark. This buffer takes a
        // whole page for that, so the large reads that bypass it later start on a page too.
        Ok(Input {
            length: length(&name, Some(&file))?,
            name,
            is_terminal: file.is_terminal(),
            source: Box::new(BufReader::new(Arc::clone(&file))),
            file: Some(file),
        })
    }
}

/// The length of `file`, or else of standard input, if that is a regular file. It is an error if it is
/// the output too: `>` has then emptied it, and `>>` would feed it its own answers.
#[cfg(unix)]
fn length(name: &str, file: Option<&File>) -> CommandResult<Option<u64>> {
    use rustix::fs::{FileType, fstat};
    let input = file.map_or_else(|| fstat(io::stdin()), fstat).ok();
    let Some(input) = input.filter(|input| FileType::from_raw_mode(input.st_mode).is_file()) else {
        return Ok(None);
    };
    if fstat(io::stdout()).is_ok_and(|out| (out.st_dev, out.st_ino) == (input.st_dev, input.st_ino))
    {
        return Err(CommandError::new(format!("{name}: the input file is also the output")));
    }
    Ok(Some(input.st_size as u64))
}

#[cfg(not(unix))]
fn length(_: &str, file: Option<&File>) -> CommandResult<Option<u64>> {
    let metadata = file.and_then(|file| file.metadata().ok());
    Ok(metadata.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len()))
}

/// Standard output without std's line buffer, which would split our writes.
#[cfg(unix)]
fn stdout() -> io::Result<File> {
    use std::os::fd::AsFd;
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// A Windows console needs std's own handle.
#[cfg(not(unix))]
fn stdout() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}

pub fn print(text: impl AsRef<[u8]>) -> CommandResult<()> {
    let mut stdout = Blocking(stdout().map_err(|error| CommandError::writing(&error))?);
    ignore_broken_pipe(stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()))
}

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub fn say(message: impl fmt::Display) {
    let _ = Blocking(io::stderr()).write_all(format!("hintstream: {message}\n").as_bytes());
}

/// What standard output can show.
pub fn look() -> Look {
    if !io::stdout().is_terminal() {
        return Look::default();
    }
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    Look { colour, width: Some(textwrap::termwidth()) }
}

#[cfg(not(unix))]
use std::marker::Sized as Pollable;
#[cfg(unix)]
use std::os::fd::AsFd as Pollable;

/// A standard stream that waits even if whoever shares it has made it non-blocking.
pub struct Blocking<T>(pub T);

#[derive(Clone, Copy)]
enum Wait {
    ToRead,
    ToWrite,
}

impl<T: Read + Pollable> Read for Blocking<T> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        retry_when_ready(&mut self.0, Wait::ToRead, |stream| stream.read(out))
    }
}

impl<T: Write + Pollable> Write for Blocking<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry_when_ready(&mut self.0, Wait::ToWrite, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg_attr(not(unix), allow(unused_variables, clippy::never_loop))]
fn retry_when_ready<T: Pollable>(
    stream: &mut T,
    wait: Wait,
    mut call: impl FnMut(&mut T) -> io::Result<usize>,
) -> io::Result<usize> {
    loop {
        match call(stream) {
            #[cfg(unix)]
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                use rustix::event::{PollFd, PollFlags, poll};
                let ready = match wait {
                    Wait::ToRead => PollFlags::IN,
                    Wait::ToWrite => PollFlags::OUT,
                };
                poll(&mut [PollFd::new(stream, ready)], None)?;
            }
            result => return result,
        }
    }
}

/// Standard output, set up for a lot of it.
pub struct Bulk {
    /// Whether the job may wait for input.
    pub may_wait: bool,
    /// Whether a second thread may come to do the writing.
    pub allows_thread: bool,
    /// Of the bytes that are written.
    pub progress: Progress,
}

impl Bulk {
    pub fn run<T>(self, job: impl FnOnce(&mut dyn Sink) -> T) -> CommandResult<T> {
        widen_pipes();
        let stdout = &stdout().map_err(|error| CommandError::writing(&error))?;
        #[cfg(target_os = "linux")]
        let (offset, output) = (super::disk::offset(stdout), super::disk::Reserving::new(stdout));
        #[cfg(not(target_os = "linux"))]
        let (offset, output) = (None::<u64>, Blocking(stdout));
        let relay = Relay {
            offset: offset.filter(|_| !self.may_wait),
            is_worth_a_thread: if self.allows_thread { is_worth_a_thread } else { || false },
        };
        let (result, last_writes) = relay.run(&mut Metered::new(output, self.progress), job);
        ignore_broken_pipe(last_writes)?;
        Ok(result)
    }
}

/// A write to a device such as `/dev/null` costs less than handing it to another thread.
fn is_worth_a_thread() -> bool {
    !stdout_is_device() && usable_cores() > 1
}

fn stdout_is_device() -> bool {
    #[cfg(unix)]
    return stdout().and_then(|out| out.metadata()).is_ok_and(|metadata| {
        std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type())
    });
    #[cfg(not(unix))]
    std::io::IsTerminal::is_terminal(&std::io::stdout())
}

/// Makes room for a whole read or write in standard streams that are pipes.
fn widen_pipes() {
    #[cfg(target_os = "linux")]
    for pipe in [rustix::stdio::stdin(), rustix::stdio::stdout()] {
        let wanted = 2 * crate::engine::CHUNK;
        if rustix::pipe::fcntl_getpipe_size(pipe).is_ok_and(|size| size < wanted) {
            // A refusal costs only speed.
            let _ = rustix::pipe::fcntl_setpipe_size(pipe, wanted);
        }
    }
}
