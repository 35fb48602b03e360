//! The `Field #x:` line and the empty line before it, kept as text.

use crate::engine::writer::write_decimal;

#[derive(Clone, Copy)]
pub struct Label {
    text: [u8; Label::ROOM],
    length: usize,
    number: u64,
    /// Kept out of `text`: a byte store just before a wide load of it would stall the CPU.
    last_digit: u8,
}

impl Label {
    /// Bytes that `write` may overwrite.
    pub const ROOM: usize = 32;

    #[inline(never)]
    pub fn new(number: u64) -> Label {
        let prefix: &[u8] = if number == 1 { b"Field #" } else { b"\nField #" };
        let mut text = [0; Label::ROOM];
        text[..prefix.len()].copy_from_slice(prefix);
        let colon = prefix.len() + write_decimal(number, &mut text[prefix.len()..]);
        text[colon..colon + 2].copy_from_slice(b":\n");
        Label { text, length: colon + 2, number, last_digit: text[colon - 1] }
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.number += 1;
        self.last_digit += 1;
        // The first label alone has no empty line before it.
        if self.last_digit > b'9' || self.number == 2 {
            *self = Label::new(self.number);
        }
    }

    /// Writes the label at the start of `out` and returns its length.
    #[inline(always)]
    pub fn write(&self, out: &mut [u8]) -> usize {
        let out = &mut out[..Label::ROOM];
        out.copy_from_slice(&self.text);
        // The digit stands before the colon and the LF.
        out[self.length - 3] = self.last_digit;
        self.length
    }
}
