//! The threads that read and score blocks, and the channels that the blocks go round in.

use super::block::Block;
use super::phase::Phases;
use super::source::BlockSource;
use crate::fast::bulls::batches::Batcher;
use crate::fast::bulls::find::Spelling;
use crate::fast::bulls::find::frames::Frames;
use crate::fast::simd::Isa;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::layout::{Layout, Shape};
use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// One to be scored while the other is written.
const BLOCKS_EACH: usize = 2;
const STACK: usize = 1 << 19;

/// What the main thread and the workers both use.
pub struct Shared {
    pub source: BlockSource,
    pub phases: Phases,
    /// The latest that the main thread has learnt. Any frame is valid for the whole input.
    pub frames: Mutex<Frames>,
}

impl Shared {
    pub fn new(source: BlockSource) -> Shared {
        Shared { source, phases: Phases::default(), frames: Mutex::default() }
    }
}

/// What a worker is told when it starts.
#[derive(Clone)]
pub struct Task {
    pub shared: Arc<Shared>,
    pub isa: Isa,
    pub format: PairFormat,
    pub layout: Layout,
}

pub struct Worker {
    task: Task,
    batcher: Batcher,
    /// Blocks to read into.
    empty: Receiver<Block>,
}

impl Worker {
    pub fn new(task: Task, empty: Receiver<Block>) -> Worker {
        Worker { batcher: Batcher::new(task.isa, task.format), task, empty }
    }

    /// A thread's life. It ends with the input, or when the main thread has no more use for it.
    pub fn work(&mut self, full: &SyncSender<Block>) {
        while let Some(block) = self.empty.recv().ok().and_then(|block| self.fill(block)) {
            if full.send(block).is_err() {
                return;
            }
        }
    }

    /// Reads the next block and scores it. `None` is the end of input.
    fn fill(&mut self, mut block: Block) -> Option<Block> {
        let Task { ref shared, isa, layout, .. } = self.task;
        if !shared.source.read_block(&mut block) {
            return None;
        }
        let is_column = layout.shape == Some(Shape::Column);
        let phase = is_column.then(|| shared.phases.pass(block.number, block.text(), isa));
        let frames = *shared.frames.lock().unwrap();
        block.score(&mut self.batcher, Spelling { layout, frames: &frames }, phase);
        Some(block)
    }
}

/// The threads are never joined: one may be waiting for input that is no longer wanted.
pub struct Workers {
    /// A channel to each worker, for blocks to read into.
    empty: Vec<SyncSender<Block>>,
    /// One channel from all of them, for blocks that are scored.
    full: Receiver<Block>,
    /// The main thread works too while it has nothing to write, but only on a file: on a stream it
    /// might wait for someone who is waiting for its output.
    own: Option<Worker>,
    /// Blocks that were finished before the one numbered `next`.
    early: Vec<Block>,
    next: u64,
}

impl Workers {
    /// Returns `None` if there is no use for workers, or none can be had.
    pub fn start(task: &Task, count: usize, block_size: usize) -> Option<Workers> {
        if count < 2 {
            return None;
        }
        let (send_full, full) = sync_channel(count * BLOCKS_EACH);
        let early = Vec::with_capacity(count * BLOCKS_EACH);
        let mut workers = Workers { empty: Vec::new(), full, own: None, early, next: 0 };
        for owner in 0..count {
            let (send_empty, empty) = sync_channel(BLOCKS_EACH);
            let mut worker = Worker::new(task.clone(), empty);
            if owner == 0 && task.shared.source.file.is_some() {
                workers.own = Some(worker);
            } else {
                let send_full = send_full.clone();
                let job = move || worker.work(&send_full);
                if thread::Builder::new().stack_size(STACK).spawn(job).is_err() {
                    break;
                }
            }
            workers.empty.push(send_empty);
            for _ in 0..BLOCKS_EACH {
                workers.give_back(Block::new(owner, block_size));
            }
        }
        if workers.empty.is_empty() { None } else { Some(workers) }
    }

    /// Waits for the next block of the stream.
    pub fn next(&mut self) -> io::Result<Block> {
        loop {
            if let Some(at) = self.early.iter().position(|block| block.number == self.next) {
                self.next += 1;
                return Ok(self.early.swap_remove(at));
            }
            let block = match self.full.try_recv().ok().or_else(|| self.fill_own()) {
                Some(block) => block,
                None => self.full.recv().map_err(io::Error::other)?,
            };
            self.early.push(block);
        }
    }

    fn fill_own(&mut self) -> Option<Block> {
        let own = self.own.as_mut()?;
        own.fill(own.empty.try_recv().ok()?)
    }

    pub fn give_back(&self, block: Block) {
        // Its worker is gone if the input has ended.
        let _ = self.empty[block.owner].send(block);
    }
}
