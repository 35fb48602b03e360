//! The command's threads. Each starts only once a stream proves large, and is done without if it
//! cannot start. Fields are bound by their writing, which `relay` takes over; pairs by their
//! scoring, which `ahead` shares out.

pub mod ahead;
mod block;
pub mod relay;
#[cfg(test)]
mod tests;
mod workers;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
