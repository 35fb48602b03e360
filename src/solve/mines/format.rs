//! How fields are spelt, and the line above each answer.

use crate::solve::writer::write_decimal;

/// What an editor makes of `...`.
const ELLIPSIS: char = '\u{2026}';
/// Bytes that a heading may take.
pub const HEADING_ROOM: usize = 32;

/// Both symbols are ASCII punctuation that means nothing else to the lexer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldFormat {
    pub mine: u8,
    pub safe: u8,
    /// Fields until `0 0`, each under a heading; otherwise one field and its bare grid.
    pub many: bool,
}

impl FieldFormat {
    pub const UVA: FieldFormat = FieldFormat { mine: b'*', safe: b'.', many: true };

    /// The cell that `character` stands for, and how many of it.
    #[inline(always)]
    pub fn cells(self, character: char) -> Option<(u8, usize)> {
        match u8::try_from(character) {
            Ok(byte) if self.is_cell(byte) => Some((byte, 1)),
            _ if character == ELLIPSIS && self.safe == b'.' => Some((self.safe, 3)),
            _ => None,
        }
    }

    /// Without a branch, so that loops over it vectorise.
    #[inline(always)]
    pub fn is_cell(self, byte: u8) -> bool {
        (byte == self.mine) | (byte == self.safe)
    }
}

/// Writes `Field #x:`, after an empty line unless it is the first, and returns the length.
#[inline]
pub fn write_heading(number: u64, out: &mut [u8]) -> usize {
    let start: &[u8] = if number == 1 { b"Field #" } else { b"\nField #" };
    out[..start.len()].copy_from_slice(start);
    let colon = start.len() + write_decimal(number, &mut out[start.len()..]);
    out[colon..colon + 2].copy_from_slice(b":\n");
    colon + 2
}
