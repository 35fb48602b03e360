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

/// However many cores there are. While the main thread writes, the others go on with the spare ones.
const BLOCKS: usize = 6;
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
    /// Blocks to read into, for whichever worker is free.
    empty: Arc<Mutex<Receiver<Block>>>,
}

impl Worker {
    pub fn new(task: Task, empty: Arc<Mutex<Receiver<Block>>>) -> Worker {
        Worker { batcher: Batcher::new(task.isa, task.format), task, empty }
    }

    /// A thread's life. It ends with the input, or when the main thread has no more use for it.
    pub fn work(&mut self, full: &SyncSender<Block>) {
        loop {
            let block = self.empty.lock().unwrap().recv();
            let Some(block) = block.ok().and_then(|block| self.fill(block)) else { return };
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
    /// To the workers go blocks to read into, and back they come scored.
    empty: SyncSender<Block>,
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
        let (send_full, full) = sync_channel(BLOCKS);
        let (empty, to_fill) = sync_channel(BLOCKS);
        let to_fill = Arc::new(Mutex::new(to_fill));
        let worker = || Worker::new(task.clone(), Arc::clone(&to_fill));
        let own = task.shared.source.file.is_some().then(worker);
        let mut started = 0;
        for _ in usize::from(own.is_some())..count {
            let (mut worker, send_full) = (worker(), send_full.clone());
            let job = move || worker.work(&send_full);
            started += usize::from(thread::Builder::new().stack_size(STACK).spawn(job).is_ok());
        }
        if started == 0 {
            return None;
        }
        let workers = Workers { empty, full, own, early: Vec::with_capacity(BLOCKS), next: 0 };
        (0..BLOCKS).for_each(|_| workers.give_back(Block::new(block_size)));
        Some(workers)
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
        // A worker that holds the lock is waiting for a block, or taking one.
        let block = own.empty.try_lock().ok()?.try_recv().ok()?;
        own.fill(block)
    }

    pub fn give_back(&self, block: Block) {
        // The workers are gone if the input has ended.
        let _ = self.empty.send(block);
    }
}
