use super::{DIRECT_BYTES, Relay, WritingThread, write_buffers};
use crate::solve::limits::BLOCK;
use crate::solve::writer::Writer;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread::{self, ThreadId};

/// Keeps each write apart, with the thread that made it.
#[derive(Default)]
struct Writes(Vec<(ThreadId, Vec<u8>)>);

impl Write for Writes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push((thread::current().id(), bytes.into()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn blocks_arrive_in_order_and_aligned_across_the_switch_to_the_thread() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = vec![0; 3 * DIRECT_BYTES + 77];
    rng.fill(&mut text);
    for offset in [0, 1, BLOCK - 1, 5 * BLOCK + 1000] {
        let relay = Relay { offset: Some(offset as u64), is_worth_a_thread: || true };
        let mut writes = Writes::default();
        let ((), written) = relay.run(&mut writes, |sink| {
            let mut buffer = Writer::buffer();
            let mut writer = Writer::new(sink, &mut buffer);
            for piece in text.chunks(rng.usize(1..BLOCK)) {
                writer.put(piece);
                writer.flush_before_read();
            }
            writer.flush();
        });
        written.unwrap();
        let (threads, blocks): (Vec<_>, Vec<_>) = writes.0.into_iter().unzip();
        assert!(blocks.concat() == text && threads.first() != threads.last());
        assert_eq!((offset + blocks[0].len()) % BLOCK, 0);
        assert!(blocks[1..blocks.len() - 1].iter().all(|block| block.len() == BLOCK));
    }
}

#[test]
fn handing_over_allocates_nothing() {
    let (output, mut buffer) = (Mutex::new(io::sink()), Writer::buffer());
    thread::scope(|scope| {
        let thread = WritingThread::start(scope, &output).unwrap();
        let counts = allocation_counter::measure(|| {
            (0..2000).for_each(|_| assert!(thread.hand_over(&mut buffer, BLOCK, 100).is_some()))
        });
        // A channel allocates the first time that a thread has to wait on it.
        assert!(counts.count_total <= 2, "{counts:?}");
        thread.finish().unwrap();
    });
}

/// The counter sees only the thread that asks, so this one does the writing.
#[test]
fn the_writing_thread_allocates_nothing() {
    const BUFFERS: usize = 100;
    // With room for every buffer, neither channel is ever waited on.
    let ((hand_over, full), (give_back, empty)) = (sync_channel(BUFFERS), sync_channel(BUFFERS));
    (0..BUFFERS).for_each(|_| hand_over.send((vec![b'0'; 2000], 1000)).unwrap());
    drop(hand_over);
    let file = tempfile::tempfile().unwrap();
    let counts =
        allocation_counter::measure(|| write_buffers(&mut &file, &full, &give_back).unwrap());
    assert_eq!(counts.count_total, 0);
    assert_eq!(file.metadata().unwrap().len(), 1000 * BUFFERS as u64);
    assert_eq!(empty.try_iter().filter(|buffer| buffer.len() == 2000).count(), BUFFERS);
}
