use super::check;
use crate::engine::CHUNK;
use crate::problem::JUDGES;
use std::io::{self, Read};

/// Empty lines, and where within a cache line each full-sized read asked for them.
struct Spy {
    text: io::Take<io::Repeat>,
    offsets: Vec<usize>,
}

impl Read for Spy {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if out.len() >= CHUNK {
            self.offsets.push(out.as_ptr() as usize % 64);
        }
        self.text.read(out)
    }
}

#[test]
fn both_streams_are_read_to_the_start_of_a_cache_line() {
    for judge in JUDGES {
        let spy = || Spy { text: io::repeat(b'\n').take(2 * CHUNK as u64), offsets: Vec::new() };
        let (mut input, mut output) = (spy(), spy());
        assert!(check(judge, true, &mut input, &mut output).is_ok());
        for mut offsets in [input.offsets, output.offsets] {
            offsets.dedup();
            assert_eq!(offsets, [0], "{}", judge.name);
        }
    }
}
