//! The output of a program that is built with a watcher, which says where each write comes from.
//!
//! A watcher takes the place of standard output, and buffers nothing. For each write it prints a
//! mark, the stack, a mark, the bytes, and a mark. What gets past it stands between those.

use memchr::memmem;
use std::ops::Range;

const MARK: &[u8] = b"\x1e\x1f\x1e";

#[derive(Clone)]
pub struct WatchedWrite {
    /// Its place in the output.
    pub bytes: Range<usize>,
    /// The innermost call is the first.
    pub stack: String,
}

/// The output as it would be with no watcher, and the writes that made it.
pub fn read(watched: &[u8]) -> (Vec<u8>, Vec<WatchedWrite>) {
    let mut parts = Vec::new();
    let mut start = 0;
    for end in memmem::find_iter(watched, MARK).chain([watched.len()]) {
        parts.push(&watched[start..end]);
        start = end + MARK.len();
    }
    let mut output = Vec::new();
    let mut writes = Vec::new();
    for three in parts.chunks(3) {
        output.extend(three[0]);
        if let [_, stack, text] = three {
            let bytes = output.len()..output.len() + text.len();
            writes.push(WatchedWrite { bytes, stack: String::from_utf8_lossy(stack).into() });
            output.extend(*text);
        }
    }
    (output, writes)
}
