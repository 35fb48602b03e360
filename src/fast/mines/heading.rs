//! A field's heading, kept as text, since most steps change only its last two digits.

use crate::solve::mines::format::{HEADING_ROOM, write_heading};

#[derive(Clone, Copy)]
pub struct Heading {
    text: [u8; HEADING_ROOM],
    length: usize,
    number: u64,
    /// Kept out of `text`: a byte store just before a wide load of it would stall the CPU.
    tens: u8,
    ones: u8,
}

/// From the tens to the end, with the colon and the LF.
const TAIL: usize = 4;

impl Heading {
    #[inline(never)]
    pub fn new(number: u64) -> Heading {
        let mut text = [0; HEADING_ROOM];
        let length = write_heading(number, &mut text);
        Heading { text, length, number, tens: text[length - TAIL], ones: text[length - TAIL + 1] }
    }

    /// `number` is most often this heading's own, or the next.
    #[inline]
    pub fn go_to(&mut self, number: u64) {
        match number.wrapping_sub(self.number) {
            0 => {}
            1 => self.step(),
            _ => *self = Heading::new(number),
        }
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.number += 1;
        self.ones += 1;
        if self.ones > b'9' {
            (self.tens, self.ones) = (self.tens + 1, b'0');
        }
        // Below 10 there are no tens, but a `#`.
        if !self.tens.is_ascii_digit() {
            *self = Heading::new(self.number);
        }
    }

    /// As `write_heading`, but it overwrites all of `HEADING_ROOM`.
    #[inline(always)]
    pub fn write(&self, out: &mut [u8]) -> usize {
        let out = &mut out[..HEADING_ROOM];
        out.copy_from_slice(&self.text);
        out[self.length - TAIL..][..2].copy_from_slice(&[self.tens, self.ones]);
        self.length
    }
}
