//! The command's sink. Once the output proves large, a second thread does the writing, so that it
//! overlaps with reading and solving. The writer's own buffer goes to that thread, in exchange for
//! one that it is done with.

#[cfg(test)]
mod tests;

use crate::solve::limits::{BLOCK, CHUNK};
use crate::solve::writer::{Sink, Writer};
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, Scope, ScopedJoinHandle};

/// The thread is worth starting after this many bytes in large writes.
const DIRECT_BYTES: usize = 8 * BLOCK;
const LARGE_WRITE: usize = CHUNK / 4;
/// Besides the one that is being filled.
const BUFFERS: usize = 3;

/// A buffer, and how much of it is to be written.
type Filled = (Vec<u8>, usize);

pub struct Relay {
    /// As in `Sink`.
    pub offset: Option<u64>,
    /// Asked only once the output proves large, since the answer costs system calls.
    pub is_worth_a_thread: fn() -> bool,
}

impl Relay {
    /// Runs `job` with a sink that leads to `output`. If a write fails on the second thread, the job
    /// sees `BrokenPipe`, and the true error is returned beside its result.
    pub fn run<T>(
        self,
        output: &mut (dyn Write + Send),
        job: impl FnOnce(&mut dyn Sink) -> T,
    ) -> (T, io::Result<()>) {
        let output = &Mutex::new(output);
        thread::scope(|scope| {
            let mut sink = Relaying { relay: self, scope, output, direct: 0, thread: None };
            (job(&mut sink), sink.thread.map_or(Ok(()), WritingThread::finish))
        })
    }
}

struct Relaying<'scope, 'env, W> {
    relay: Relay,
    scope: &'scope Scope<'scope, 'env>,
    output: &'env Mutex<W>,
    /// Bytes in large writes, before the thread.
    direct: usize,
    thread: Option<WritingThread<'scope>>,
}

impl<W: Write + Send> Sink for Relaying<'_, '_, W> {
    fn send(&mut self, buffer: &mut Vec<u8>, length: usize, kept: usize) -> io::Result<()> {
        if let Some(thread) = &self.thread {
            return thread.hand_over(buffer, length, kept).ok_or(io::ErrorKind::BrokenPipe.into());
        }
        self.output.lock().unwrap().send(buffer, length, kept)?;
        if length >= LARGE_WRITE && self.direct < DIRECT_BYTES {
            self.direct += length;
            if self.direct >= DIRECT_BYTES && (self.relay.is_worth_a_thread)() {
                self.thread = WritingThread::start(self.scope, self.output);
            }
        }
        Ok(())
    }

    fn offset(&self) -> Option<u64> {
        self.relay.offset
    }
}

struct WritingThread<'scope> {
    full: SyncSender<Filled>,
    empty: Receiver<Vec<u8>>,
    handle: ScopedJoinHandle<'scope, io::Result<()>>,
}

impl<'scope> WritingThread<'scope> {
    /// Returns `None` if no thread can be had, and then writing simply stays direct.
    fn start(
        scope: &'scope Scope<'scope, '_>,
        output: &'scope Mutex<impl Write + Send>,
    ) -> Option<WritingThread<'scope>> {
        let (full, to_write) = sync_channel(BUFFERS);
        let (give_back, empty) = sync_channel(BUFFERS);
        for _ in 0..BUFFERS {
            give_back.send(Writer::buffer()).ok()?;
        }
        let job = move || write_buffers(&mut *output.lock().unwrap(), &to_write, &give_back);
        let handle = thread::Builder::new().spawn_scoped(scope, job).ok()?;
        Some(WritingThread { full, empty, handle })
    }

    /// As `Sink::send`. Returns `None` if the thread has stopped.
    fn hand_over(&self, buffer: &mut Vec<u8>, length: usize, kept: usize) -> Option<()> {
        let mut next = self.empty.recv().ok()?;
        next[..kept].copy_from_slice(&buffer[length..][..kept]);
        self.full.send((std::mem::replace(buffer, next), length)).ok()
    }

    fn finish(self) -> io::Result<()> {
        drop(self.full);
        self.handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// The second thread's life.
fn write_buffers(
    output: &mut impl Write,
    full: &Receiver<Filled>,
    empty: &SyncSender<Vec<u8>>,
) -> io::Result<()> {
    for (mut buffer, length) in full {
        output.send(&mut buffer, length, 0)?;
        // Nobody takes it back once the job is done.
        let _ = empty.send(buffer);
    }
    Ok(())
}
