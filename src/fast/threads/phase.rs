//! In a column, nothing on a line need tell a secret from a guess. So each block counts its runs of
//! digits, and hands on to the next where it ends in a pair. Digits in a comment may put the count
//! off, which costs only speed: the engine then reads that block by itself.

use crate::fast::simd::bits::{Carry, SPAN};
use crate::fast::simd::vector::*;
use crate::fast::simd::{Isa, on_vectors};
use std::sync::{Condvar, Mutex};

/// Where a place in the text lies in its pair.
#[derive(Clone, Copy, Default)]
pub struct Phase {
    is_after_digit: bool,
    /// The next item to start is a guess.
    is_mid_pair: bool,
}

impl Phase {
    /// Where the first guess starts in a text that has this phase at its start.
    pub fn first_guess(self, text: &[u8]) -> Option<usize> {
        let is_after_digit = |at: usize| match at {
            0 => self.is_after_digit,
            _ => text[at - 1].is_ascii_digit(),
        };
        let mut items =
            (0..text.len()).filter(|&at| text[at].is_ascii_digit() && !is_after_digit(at));
        items.nth(usize::from(!self.is_mid_pair))
    }

    /// The phase after `text`, which taken alone `has_odd_runs` or not.
    fn after(self, text: &[u8], has_odd_runs: bool) -> Phase {
        let joins_runs = self.is_after_digit && text.first().is_some_and(u8::is_ascii_digit);
        Phase {
            is_after_digit: text.last().is_some_and(u8::is_ascii_digit),
            is_mid_pair: self.is_mid_pair ^ has_odd_runs ^ joins_runs,
        }
    }
}

#[derive(Default)]
pub struct Phases {
    /// A block's number, and the phase at its start.
    known: Mutex<(u64, Phase)>,
    has_moved: Condvar,
}

impl Phases {
    /// The first block will follow `unread`, which starts between two pairs.
    pub fn start_after(&self, unread: &[u8], isa: Isa) {
        self.known.lock().unwrap().1 = Phase::default().after(unread, has_odd_runs(unread, isa));
    }

    /// The phase at the start of block `number`. It waits for the blocks before it to pass.
    pub fn pass(&self, number: u64, text: &[u8], isa: Isa) -> Phase {
        let has_odd_runs = has_odd_runs(text, isa);
        let known = self.known.lock().unwrap();
        let mut known = self.has_moved.wait_while(known, |known| known.0 != number).unwrap();
        let before = known.1;
        *known = (number + 1, before.after(text, has_odd_runs));
        self.has_moved.notify_all();
        before
    }
}

fn has_odd_runs(text: &[u8], isa: Isa) -> bool {
    on_vectors!(isa, |simd| count_runs_mod_2(simd, text)) == Some(1)
}

#[inline(always)]
fn count_runs_mod_2<S: Simd>(simd: S, text: &[u8]) -> u32 {
    let (spans, rest) = text.as_chunks::<SPAN>();
    let mut last = [0; SPAN];
    last[..rest.len()].copy_from_slice(rest);
    let mut digit_carry = Carry::default();
    // XOR keeps the parity of the number of bits, so one count at the end is enough.
    let mut all_starts = 0;
    for span in spans.iter().chain([&last]) {
        let digits = Span::load(simd, span).is_digit().to_bitmask();
        all_starts ^= digits & !digit_carry.after(digits);
    }
    all_starts.count_ones() % 2
}
