//! Pairs on vectors. After each pair of the parser's, `bulk` takes as many more as are buffered, in
//! `batches`. A batch has two steps: `find` lists where the items are, and the `kernels` score them.
//! Pairs that repeat but for their digits have a `period`, and need no search. A pair that is
//! left to the parser still has its `digits` copied in bulk.
//!
//! Frames could find what classes and periods do, `planes` score what `short` does, and `long` what
//! `planes` does. Each special one gains over 10% in the benchmark.

pub mod batches;
mod bulk;
mod digits;
pub mod find;
mod kernels;
mod period;

pub use bulk::FastPairs;
