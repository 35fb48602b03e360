//! The buffered cells of a row, taken without the lexer.

use super::squeeze::take_spaced_cells;
use crate::fast::simd::Isa;
use crate::solve::mines::FieldFormat;
use crate::solve::reader::Reader;
use crate::solve::text::spelling::{is_gap, quick_meaning};

/// Moves cells to `out`, and returns their number. A gap after the last one is left unread.
#[inline]
pub fn take(
    reader: &mut Reader,
    isa: Isa,
    format: FieldFormat,
    is_spaced: bool,
    out: &mut [u8],
) -> usize {
    let mut filled = if is_spaced { take_spaced_cells(reader, isa, format, out) } else { 0 };
    filled += take_ascii(reader, format, &mut out[filled..]);
    filled + take_in_any_spelling(reader, format, is_spaced, &mut out[filled..])
}

#[inline(always)]
fn take_ascii(reader: &mut Reader, format: FieldFormat, out: &mut [u8]) -> usize {
    const BLOCK: usize = 32;
    let text = reader.unread();
    let mut count = 0;
    for (block, copy) in text.chunks_exact(BLOCK).zip(out.chunks_exact_mut(BLOCK)) {
        // A block has no early exit, so the compiler vectorises it.
        let strays = block.iter().fold(0, |strays, &byte| strays | u8::from(!format.is_cell(byte)));
        if strays != 0 {
            break;
        }
        copy.copy_from_slice(block);
        count += BLOCK;
    }
    let rest = text[count..].iter().take_while(|&&byte| format.is_cell(byte));
    for (&byte, copy) in rest.zip(&mut out[count..]) {
        *copy = byte;
        count += 1;
    }
    reader.consume(count, count);
    count
}

#[inline]
fn take_in_any_spelling(
    reader: &mut Reader,
    format: FieldFormat,
    is_spaced: bool,
    out: &mut [u8],
) -> usize {
    let text = reader.unread();
    let mut at = 0;
    let mut end_of_cells = 0;
    let mut filled = 0;
    while filled < out.len() {
        let Some((character, length)) = quick_meaning(&text[at..]) else { break };
        at += length;
        if character.is_ascii() && format.is_cell(character as u8) {
            out[filled] = character as u8;
            filled += 1;
            end_of_cells = at;
        } else if !(is_spaced && is_gap(character)) {
            break;
        }
    }
    reader.consume_text(end_of_cells);
    filled
}
