//! Moves writing to a second thread once the output proves large, so that it overlaps with reading
//! and solving. A fixed set of buffers goes round between the threads; nothing more is allocated.

#[cfg(test)]
mod tests;

use crate::solve::limits::CHUNK;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Large writes that go directly before the thread is worth starting.
const DIRECT_WRITES: usize = 16;
const LARGE_WRITE: usize = CHUNK / 4;
const BUFFERS: usize = 3;
/// A very wide row comes out in one burst. These extra buffers are touched only to absorb that.
const SPARE_BUFFERS: usize = 4;
const CAPACITY: usize = CHUNK + CHUNK / 2;

/// Runs `job` with a writer to the output. `sink` is called twice, for a handle for each thread.
/// If a write fails on the second thread, the job sees `BrokenPipe`, and the true error is returned
/// beside its result.
pub fn relayed<W: Write + Send, T>(
    sink: impl Fn() -> W,
    is_worth_a_thread: fn() -> bool,
    job: impl FnOnce(&mut dyn Write) -> T,
) -> (T, io::Result<()>) {
    thread::scope(|scope| {
        let mut relay = Relay {
            scope,
            sink: sink(),
            sink_for_thread: Some(sink()),
            is_worth_a_thread,
            large_writes: 0,
            thread: None,
        };
        let result = job(&mut relay);
        let written = relay.thread.map_or(Ok(()), WriterThread::finish);
        (result, written)
    })
}

struct Relay<'scope, 'env, W> {
    scope: &'scope Scope<'scope, 'env>,
    sink: W,
    sink_for_thread: Option<W>,
    /// Asked only once the output proves large, since the answer costs system calls.
    is_worth_a_thread: fn() -> bool,
    large_writes: usize,
    thread: Option<WriterThread<'scope>>,
}

impl<'scope, W: Write + Send + 'scope> Write for Relay<'scope, '_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(thread) = &mut self.thread {
            return thread.hand_over(bytes).ok_or(io::ErrorKind::BrokenPipe.into());
        }
        let count = self.sink.write(bytes)?;
        if count >= LARGE_WRITE {
            self.large_writes += 1;
            if self.large_writes == DIRECT_WRITES && (self.is_worth_a_thread)() {
                let sink = self.sink_for_thread.take();
                self.thread = sink.and_then(|sink| WriterThread::start(self.scope, sink));
            }
        }
        Ok(count)
    }

    /// The thread writes what it is handed without being asked, so there is no need to wait for it.
    fn flush(&mut self) -> io::Result<()> {
        if self.thread.is_some() { Ok(()) } else { self.sink.flush() }
    }
}

struct WriterThread<'scope> {
    full: SyncSender<Vec<u8>>,
    empty: Receiver<Vec<u8>>,
    spare: Vec<Vec<u8>>,
    handle: ScopedJoinHandle<'scope, io::Result<()>>,
}

impl<'scope> WriterThread<'scope> {
    /// Returns `None` if no thread can be had, and then writing simply stays direct.
    fn start(
        scope: &'scope Scope<'scope, '_>,
        sink: impl Write + Send + 'scope,
    ) -> Option<WriterThread<'scope>> {
        let (full, to_write) = sync_channel(BUFFERS + SPARE_BUFFERS);
        let (give_back, empty) = sync_channel(BUFFERS + SPARE_BUFFERS);
        for _ in 0..BUFFERS {
            give_back.send(Vec::with_capacity(CAPACITY)).ok()?;
        }
        let job = move || write_buffers(sink, &to_write, &give_back);
        let handle = thread::Builder::new().spawn_scoped(scope, job).ok()?;
        let spare = (0..SPARE_BUFFERS).map(|_| Vec::with_capacity(CAPACITY)).collect();
        Some(WriterThread { full, empty, spare, handle })
    }

    /// Returns how much was taken, or `None` if the thread has stopped.
    fn hand_over(&mut self, bytes: &[u8]) -> Option<usize> {
        let ends_inside_row = !bytes.ends_with(b"\n");
        let spare = if ends_inside_row { self.spare.pop() } else { None };
        let mut buffer = spare.or_else(|| self.empty.recv().ok())?;
        let count = bytes.len().min(CAPACITY);
        buffer.extend_from_slice(&bytes[..count]);
        self.full.send(buffer).ok()?;
        Some(count)
    }

    fn finish(self) -> io::Result<()> {
        drop(self.full);
        self.handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// The second thread's life.
fn write_buffers(
    mut sink: impl Write,
    full: &Receiver<Vec<u8>>,
    empty: &SyncSender<Vec<u8>>,
) -> io::Result<()> {
    for mut buffer in full {
        sink.write_all(&buffer)?;
        sink.flush()?;
        buffer.clear();
        // Nobody takes it back once the job is done.
        let _ = empty.send(buffer);
    }
    Ok(())
}
