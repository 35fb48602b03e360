//! The command's threads. They start only once a stream proves large, and if they cannot start, the
//! main thread does the work. For fields the slow part is writing, which `relay` takes over. For
//! pairs it is reading and scoring, which `ahead` shares out.

pub mod ahead;
mod block;
mod phase;
pub mod relay;
pub mod source;
#[cfg(test)]
mod tests;
mod workers;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
