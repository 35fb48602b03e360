//! The command's threads. Each starts only once a stream proves large, and is done without if it
//! cannot start.

pub mod relay;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
