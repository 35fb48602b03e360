//! Finds the items in ASCII text, and checks all that lies between them, a span at a time.
//!
//! It takes just what `parse` would, short of labels and of a table's first row.

use crate::engine::deps::find_line_end;
use crate::engine::lexer::{SEPARATORS, Separators};
use crate::engine::simd::bits::{Carry, SPAN, below, bits_where};
use crate::engine::simd::{MAX_LANES, Vector};

/// No span is begun once this many items are found.
pub const ITEMS: usize = 1024;

/// Where the items start, with room for a last span and for filling a last vector.
pub type Starts = [u32; ITEMS + SPAN + 2 * MAX_LANES];

#[derive(Clone, Copy, Default)]
pub struct Found {
    pub pairs: usize,
    /// The text up to the last guess's line end, and the line ends in it.
    pub bytes: usize,
    pub lines: usize,
}

/// Indexes the whole pairs that start `text[..length]`, which is at the start of a line and has a
/// span of slack. If `TIDY`, it stops at anything but digits, spaces and LF.
#[inline(always)]
pub fn scan<V: Vector, const TIDY: bool>(
    cpu: V,
    text: &[u8],
    length: usize,
    table: Separators,
    starts: &mut Starts,
) -> Found {
    let [mut after_digit, mut after_cr, mut guess_lines] = [Carry::default(); 3];
    let (mut new_line, mut untidy) = (Carry(1), Untidy { table, ..Untidy::default() });
    let (mut at, mut items, mut pairs, mut lines) = (0, 0, 0, 0);
    while at < length && items < ITEMS {
        let span = &text[at..at + SPAN];
        let digits = bits_where!(cpu, span, |text| text.is_digit());
        at += SPAN;
        if digits == u64::MAX && after_digit.0 == 1 {
            continue;
        }
        let lf = bits_where!(cpu, span, |text| text.is(b'\n'));
        let cr = if TIDY { 0 } else { bits_where!(cpu, span, |text| text.is(b'\r')) };
        let (ends, after_digit) = (lf | cr, after_digit.after(digits));
        let (item_starts, firsts) = (digits & !after_digit, new_line.skip(ends, !digits));
        let is_secret = odd_so_far(item_starts) ^ (items as u64 % 2).wrapping_neg();

        // Each secret starts a line; that is all that lines need, whether a pair takes one or two.
        let mut flaws = item_starts & is_secret & !firsts | !below(length + SPAN - at);
        flaws |= match TIDY {
            true => !(digits | lf | bits_where!(cpu, span, |text| text.is(b' '))),
            false => untidy.flaws(cpu, span, [digits, after_digit, ends, firsts]),
        };
        let before_flaw = flaws.wrapping_sub(1) & !flaws;
        pairs +=
            (guess_lines.skip(item_starts & !is_secret, !ends) & before_flaw).count_ones() as usize;
        lines +=
            ((cr | (lf & !after_cr.after(cr))) & below(length + SPAN - at)).count_ones() as usize;
        let is_sparse = items * SPAN < 2 * at;
        items += match is_sparse {
            true => list::<2>(item_starts, at - SPAN, &mut starts[items..]),
            false => list::<8>(item_starts, at - SPAN, &mut starts[items..]),
        };
        if flaws != 0 {
            break;
        }
    }
    if pairs == 0 {
        return Found::default();
    }
    let guess = starts[2 * pairs - 1] as usize;
    let end = guess + find_line_end(&text[guess..]).unwrap_or(0);
    let bytes = end + if text[end..length].starts_with(b"\r\n") { 2 } else { 1 };
    // The line ends after it were counted too.
    let rest = &text[bytes..at.min(length).max(bytes)];
    let extra =
        if TIDY { rest.iter().filter(|&&byte| byte == b'\n').count() } else { count_lines(rest) };
    Found { pairs, bytes, lines: lines - extra }
}

/// The line ends in text that does not start inside one.
pub fn count_lines(text: &[u8]) -> usize {
    let ends = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count();
    ends - text.windows(2).filter(|&two| two == b"\r\n").count()
}

/// The bits that have an odd number of `bits` at or before them.
#[inline(always)]
fn odd_so_far(mut bits: u64) -> u64 {
    for &shift in &[1, 2, 4, 8, 16, 32] {
        bits ^= bits << shift;
    }
    bits
}

/// Lists the places of `bits`, `STEP` at a time to spare branches, and returns their number.
#[inline(always)]
fn list<const STEP: usize>(mut bits: u64, at: usize, out: &mut [u32]) -> usize {
    let count = bits.count_ones() as usize;
    for step in out[..SPAN / 2].chunks_exact_mut(STEP) {
        for place in step {
            *place = at as u32 + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
    count
}

/// The rules for separators and quotes.
#[derive(Default)]
struct Untidy {
    table: Separators,
    new_columns: Carry,
    /// Towards the end of a line with a shown separator, with an item, and with a second item.
    lines: [Carry; 3],
    /// For each kind of quote: after it opens, and towards the end of its item.
    quotes: [[Carry; 2]; 2],
    after_closing: Carry,
}

impl Untidy {
    /// `firsts` are the starts of the items that come first on their lines.
    #[inline(always)]
    fn flaws<V: Vector>(
        &mut self,
        cpu: V,
        span: &[u8],
        [digits, after_digit, ends, firsts]: [u64; 4],
    ) -> u64 {
        // Most files use few of these characters, so each kind is looked for only while needed.
        let (mut unknown, mut flaws) =
            (!(digits | ends | bits_where!(cpu, span, |text| text.is(b' '))), 0);
        let mut all_quotes = 0;
        for (&quote, [after_opening, in_item]) in b"\"'".iter().zip(&mut self.quotes) {
            let quotes =
                if unknown == 0 { 0 } else { bits_where!(cpu, span, |text| text.is(quote)) };
            if quotes | after_opening.0 | in_item.0 != 0 {
                let opened = after_opening.after(quotes & !after_digit);
                flaws |=
                    opened & !digits | in_item.skip(opened & digits, digits) ^ quotes & after_digit;
                (unknown, all_quotes) = (unknown & !quotes, all_quotes | quotes);
            }
        }
        flaws |= self.after_closing.after(all_quotes & after_digit) & (digits | all_quotes);
        let (mut shown, mut not_shown) = (0, 0);
        for (bit, &separator) in SEPARATORS.iter().enumerate() {
            if unknown != 0 {
                let found = bits_where!(cpu, span, |text| text.is(separator));
                *(if self.table >> bit & 1 == 1 { &mut shown } else { &mut not_shown }) |= found;
                unknown &= !found;
            }
        }
        if unknown != 0 {
            flaws |= unknown & !bits_where!(cpu, span, |text| text.is(b'='));
        }
        if self.table != 0 {
            let has_two = self.lines[2].skip(digits & !after_digit & !firsts, !ends);
            flaws |=
                self.lines[0].skip(shown, !ends) & self.lines[1].skip(firsts, !ends) & !has_two;
        }
        flaws | self.new_columns.skip(not_shown, !digits) & !firsts
    }
}
