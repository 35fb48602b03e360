//! Pairs on vectors. After each pair of the parser's, `bulk` takes as many more as are buffered, in
//! `batches`. They are found with `index` if they are plain lines, by the `frame` of a pair that the
//! parser took, or by their `period` if their length repeats too. One of the `kernels` scores them.
//! A pair that is left to the parser still has its `digits` copied in bulk.

pub mod batches;
mod bulk;
mod digits;
pub mod frame;
mod index;
mod kernels;
mod period;

pub use bulk::FastPairs;
