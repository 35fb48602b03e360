//! Lists where the items start, a span at a time.

use crate::fast::lines::{count_lines, next_line};
use crate::fast::simd::bits::{Carry, SPAN, bits_where, first_bits};
use crate::fast::simd::{MAX_LANES, Vector};
use crate::solve::bulls::layout::Shape;

/// The most items in a batch.
pub const MAX_ITEMS: usize = 1024;

/// A batch, with room for a last span and for filling a last vector.
pub const MAX_STARTS: usize = MAX_ITEMS + SPAN + 2 * MAX_LANES;

/// The offsets at which the items start: secret, guess, secret, guess.
pub type Starts = [u32; MAX_STARTS];

#[derive(Clone, Copy, Default)]
pub struct Found {
    pub pairs: usize,
    /// The length of their text, with the last line end.
    pub bytes: usize,
    pub lines: usize,
}

/// Indexes the pairs at the start of `text[..length]`. It stops after about `most` items, or at
/// anything but digits, spaces and line ends. For such text one rule is enough: the items that are
/// first on their lines are the secrets in rows, and all the items in a column.
///
/// ```text
/// text         12_21/34_43/5_6_7/    in rows
/// item_starts  1..1..1..1..1.1.1.
/// secrets      1.....1.....1...1.    every other item
/// line_firsts  1.....1.....1.....    the first digit after each line end
/// flaws        ................1.    where those two differ, or a stray byte
/// pair_ends    .....1.....1.....1    the line end after each guess
/// before_flaw  1111111111111111..    so two pairs are found
/// ```
#[inline(always)]
pub fn plain_lines<V: Vector>(
    cpu: V,
    text: &[u8],
    length: usize,
    most: usize,
    shape: Shape,
    starts: &mut Starts,
) -> Found {
    let [mut digit_carry, mut cr_carry, mut guess_carry] = [Carry::default(); 3];
    // The text starts a line.
    let mut line_carry = Carry(1);
    let (mut items, mut pairs, mut lines) = (0, 0, 0);
    let mut end = 0;
    while end < length && items < most {
        let at = end;
        let span = &text[at..at + SPAN];
        end += SPAN;
        let digits = bits_where!(cpu, span, |text| text.is_digit());
        let is_inside_item = digits == u64::MAX && digit_carry.0 == 1;
        if is_inside_item {
            continue;
        }
        let spaces = bits_where!(cpu, span, |text| text.is(b' '));
        let lf = bits_where!(cpu, span, |text| text.is(b'\n'));
        let cr = bits_where!(cpu, span, |text| text.is(b'\r'));
        let in_text = first_bits(length - at);
        let strays = !((digits | spaces | lf | cr) & in_text);

        let item_starts = digits & !digit_carry.after(digits);
        let is_mid_pair = items % 2 == 1;
        let secrets = every_other(item_starts, is_mid_pair);
        let guesses = item_starts & !secrets;
        let line_firsts = line_carry.skip(lf | cr, !digits);
        let due_firsts = if shape == Shape::Rows { secrets } else { item_starts };
        let flaws = strays | (due_firsts ^ line_firsts);
        let pair_ends = guess_carry.skip(guesses, !(lf | cr));
        let before_flaw = flaws.wrapping_sub(1) & !flaws;
        // A CRLF counts once, at its CR.
        let line_ends = cr | (lf & !cr_carry.after(cr));

        pairs += (pair_ends & before_flaw).count_ones() as usize;
        lines += (line_ends & in_text).count_ones() as usize;
        items += list(item_starts, at, items, starts);
        if flaws != 0 {
            break;
        }
    }
    if pairs == 0 {
        return Found::default();
    }
    let last_guess = starts[2 * pairs - 1] as usize;
    let bytes = next_line(&text[..length], last_guess).expect("its line end was counted");
    // The line ends after the last pair were counted too.
    let rest = text.get(bytes..end.min(length)).unwrap_or_default();
    Found { pairs, bytes, lines: lines - count_lines(rest) }
}

/// Lists the runs of digits in the spans that cover `text[..length]`, until about `most` are found,
/// and returns their number.
#[inline(always)]
pub fn runs_of_digits<V: Vector>(
    cpu: V,
    text: &[u8],
    length: usize,
    most: usize,
    starts: &mut Starts,
) -> usize {
    let mut digit_carry = Carry::default();
    let (mut at, mut items) = (0, 0);
    while at < length && items < most {
        let digits = bits_where!(cpu, &text[at..at + SPAN], |text| text.is_digit());
        let run_starts = digits & !digit_carry.after(digits);
        items += list(run_starts, at, items, starts);
        at += SPAN;
    }
    items
}

/// The first, third, fifth … of `bits`; or the others, if an odd number came before them.
///
/// ```text
/// bits        1..1.1..1
/// odd_so_far  111..111.
/// result      1....1...
/// ```
#[inline(always)]
fn every_other(bits: u64, is_after_odd: bool) -> u64 {
    let mut odd_so_far = bits;
    for shift in [1, 2, 4, 8, 16, 32] {
        odd_so_far ^= odd_so_far << shift;
    }
    bits & (odd_so_far ^ u64::from(is_after_odd).wrapping_neg())
}

/// Appends the offsets of `bits`, which mark the span at `at`, to the `items` that `starts` holds.
/// Returns how many it added.
#[inline(always)]
fn list(bits: u64, at: usize, items: usize, starts: &mut Starts) -> usize {
    // Fewer than two items to a span so far.
    let is_sparse = items * SPAN < 2 * (at + SPAN);
    if is_sparse {
        list_in_steps::<2>(bits, at, &mut starts[items..]);
    } else {
        list_in_steps::<8>(bits, at, &mut starts[items..]);
    }
    bits.count_ones() as usize
}

/// Writing a few places too many costs less than a branch after each.
#[inline(always)]
fn list_in_steps<const STEP: usize>(mut bits: u64, at: usize, out: &mut [u32]) {
    for step in out[..SPAN / 2].chunks_exact_mut(STEP) {
        for place in step {
            *place = at as u32 + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}
