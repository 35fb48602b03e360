//! Remembers the latest input of pairs, so that a wrong hint can be shown with its pair.
//!
//! In any accepted spelling the items are exactly the runs of digits, and the engine answers each
//! finished pair before it reads again. So a wrong pair is within the last read or the two items
//! before it.

use std::cell::Cell;
use std::io::{self, Read};

/// Digits kept of an item.
const SHOWN: usize = 100;

#[derive(Clone, Default)]
pub struct Item {
    /// Its first digits.
    pub digits: Vec<u8>,
    pub length: usize,
}

#[derive(Default)]
pub struct Recent {
    last_read: Vec<u8>,
    /// How many items began before the last read, and the latest two.
    items: u64,
    earlier: Vec<Item>,
    /// The read before the last one ended in a digit.
    open: bool,
}

impl Recent {
    /// Reads through to `source`, remembering until `stop` is set.
    pub fn watch<'a>(&'a mut self, source: impl Read + 'a, stop: &'a Cell<bool>) -> impl Read + 'a {
        Watched { source, recent: self, stop }
    }

    /// The secret and guess of pair `number`, from 1, if they are still held.
    pub fn pair(&self, number: u64) -> Option<[Item; 2]> {
        let mut items = self.earlier.clone();
        let forgotten = self.items - items.len() as u64;
        collect(&mut items, self.open, &self.last_read);
        let secret = (2 * number.checked_sub(1)?).checked_sub(forgotten)? as usize;
        Some([items.get(secret)?.clone(), items.get(secret + 1)?.clone()])
    }

    fn replace_last_read(&mut self, text: &[u8]) {
        let old = &self.last_read;
        if let (Some(first), Some(last)) = (old.first(), old.last()) {
            let begun = usize::from(first.is_ascii_digit() && !self.open) + starts(old);
            self.items += begun as u64;
            // Only the end is searched, if two items begin there.
            let ends = (7..).map(|power| old.len().saturating_sub(1 << power));
            let from = ends
                .take_while(|&from| from > 0 && begun > 2)
                .find(|&from| starts(&old[from..]) >= 2);
            collect(&mut self.earlier, self.open && from.is_none(), &old[from.unwrap_or(0)..]);
            self.earlier.drain(..self.earlier.len().saturating_sub(2));
            self.open = last.is_ascii_digit();
        }
        text.clone_into(&mut self.last_read);
    }
}

/// How many digits follow something else.
fn starts(text: &[u8]) -> usize {
    // Sums of one byte vectorise well.
    let blocks = text.chunks(256).zip(text[1..].chunks(256));
    let in_block = |(before, after): (&[u8], &[u8])| {
        before
            .iter()
            .zip(after)
            .map(|(a, b)| u8::from(!a.is_ascii_digit() & b.is_ascii_digit()))
            .fold(0, u8::wrapping_add)
    };
    blocks.map(|block| usize::from(in_block(block))).sum()
}

/// Appends the items of `text`; if `open`, its leading digits go on with the last one.
fn collect(items: &mut Vec<Item>, open: bool, text: &[u8]) {
    let mut add = |index: usize, run: &[u8]| {
        if !run.is_empty() && (index > 0 || !open) {
            items.push(Item::default());
        }
        if let Some(item) = items.last_mut() {
            item.digits.extend(run.iter().take(SHOWN - item.digits.len()));
            item.length += run.len();
        }
    };
    // Inside a long item, this test is far quicker than the split.
    if text.iter().fold(true, |all, byte| all & byte.is_ascii_digit()) {
        return add(0, text);
    }
    text.split(|byte| !byte.is_ascii_digit()).enumerate().for_each(|(index, run)| add(index, run));
}

struct Watched<'a, R> {
    source: R,
    recent: &'a mut Recent,
    stop: &'a Cell<bool>,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(out)?;
        if count > 0 && !self.stop.get() {
            self.recent.replace_last_read(&out[..count]);
        }
        Ok(count)
    }
}
