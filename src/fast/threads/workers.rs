//! The threads that read and score blocks, and the channels that the blocks go round in.

use super::block::{Block, BlockSource};
use crate::fast::bulls::batches::Batcher;
use crate::fast::bulls::find::Spelling;
use crate::fast::bulls::find::frames::Frames;
use crate::fast::simd::Isa;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::layout::Layout;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// One to be scored while the other is written.
const BLOCKS_EACH: usize = 2;
const STACK: usize = 1 << 19;

/// What the main thread and the workers both use.
pub struct Shared {
    pub source: Mutex<BlockSource>,
    /// The latest that the main thread has learnt. Any frame is valid for the whole input.
    pub frames: Mutex<Frames>,
}

impl Shared {
    pub fn new(text: Box<dyn Read + Send>) -> Shared {
        Shared { source: Mutex::new(BlockSource::new(text)), frames: Mutex::default() }
    }
}

/// The threads are never joined: one may be waiting for input that is no longer wanted.
pub struct Workers {
    /// A channel to each worker, for blocks to read into.
    empty: Vec<SyncSender<Block>>,
    /// One channel from all of them, for blocks that are scored.
    full: Receiver<Block>,
    /// Blocks that were finished before the one numbered `next`.
    early: Vec<Block>,
    next: u64,
}

impl Workers {
    /// Returns `None` if there is no use for workers, or none can be had.
    pub fn start(
        shared: &Arc<Shared>,
        count: usize,
        block_size: usize,
        isa: Isa,
        format: PairFormat,
        layout: Layout,
    ) -> Option<Workers> {
        if count < 2 {
            return None;
        }
        let (send_full, full) = sync_channel(count * BLOCKS_EACH);
        let early = Vec::with_capacity(count * BLOCKS_EACH);
        let mut workers = Workers { empty: Vec::new(), full, early, next: 0 };
        for worker in 0..count {
            let (send_empty, empty) = sync_channel(BLOCKS_EACH);
            let shared = Arc::clone(shared);
            let send_full = send_full.clone();
            let job = move || work(&shared, isa, format, layout, &empty, &send_full);
            let spawned = thread::Builder::new().stack_size(STACK).spawn(job);
            if spawned.is_err() {
                break;
            }
            workers.empty.push(send_empty);
            for _ in 0..BLOCKS_EACH {
                workers.give_back(Block::new(worker, block_size));
            }
        }
        if workers.empty.is_empty() { None } else { Some(workers) }
    }

    /// Waits for the next block of the stream.
    pub fn next(&mut self) -> io::Result<Block> {
        loop {
            if let Some(at) = self.early.iter().position(|block| block.number == self.next) {
                self.next += 1;
                let block = self.early.swap_remove(at);
                return match block.error {
                    Some(error) => Err(error),
                    None => Ok(block),
                };
            }
            self.early.push(self.full.recv().map_err(io::Error::other)?);
        }
    }

    pub fn give_back(&self, block: Block) {
        // Its worker is gone if the input has ended.
        let _ = self.empty[block.worker].send(block);
    }
}

/// A worker's life. It ends with the input, or when the main thread has no more use for it.
pub fn work(
    shared: &Shared,
    isa: Isa,
    format: PairFormat,
    layout: Layout,
    empty: &Receiver<Block>,
    full: &SyncSender<Block>,
) {
    let mut batcher = Batcher::new(isa, format);
    for mut block in empty {
        let mut source = shared.source.lock().unwrap();
        if source.has_ended {
            return;
        }
        block.read(&mut source, isa, layout);
        drop(source);
        let frames = *shared.frames.lock().unwrap();
        block.score(&mut batcher, Spelling { layout, frames: &frames });
        if full.send(block).is_err() {
            return;
        }
    }
}
