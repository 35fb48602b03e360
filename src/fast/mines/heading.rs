//! A field's heading, kept as text, since most steps change only its last digit.

use crate::solve::mines::format::{HEADING_ROOM, write_heading};

#[derive(Clone, Copy)]
pub struct Heading {
    text: [u8; HEADING_ROOM],
    length: usize,
    number: u64,
    /// Kept out of `text`: a byte store just before a wide load of it would stall the CPU.
    last_digit: u8,
}

/// From the last digit to the end, with the colon and the LF.
const TAIL: usize = 3;

impl Heading {
    #[inline(never)]
    pub fn new(number: u64) -> Heading {
        let mut text = [0; HEADING_ROOM];
        let length = write_heading(number, &mut text);
        Heading { text, length, number, last_digit: text[length - TAIL] }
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
        self.last_digit += 1;
        // The first heading alone has no empty line before it.
        if self.last_digit > b'9' || self.number == 2 {
            *self = Heading::new(self.number);
        }
    }

    /// As `write_heading`, but it overwrites all of `HEADING_ROOM`.
    #[inline(always)]
    pub fn write(&self, out: &mut [u8]) -> usize {
        let out = &mut out[..HEADING_ROOM];
        out.copy_from_slice(&self.text);
        out[self.length - TAIL] = self.last_digit;
        self.length
    }
}
