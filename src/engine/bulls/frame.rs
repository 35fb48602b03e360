//! The three strings around the items of a pair that the parser took. Any pair that has the same
//! three is spelt rightly too, so the fast path need not know the parser's rules.
//!
//! ```text
//! secret = "1807", guess = "7810"/
//! ----------    ------------    --
//! before        between         after
//! ```

use super::index::{Found, ITEMS, Starts};
use super::table::Table;
use crate::engine::reader::count_lines;
use crate::engine::simd::Vector;
use crate::engine::simd::bits::{SPAN, bits_where};
use crate::engine::spelling::meaning;

/// The most bytes in each of the strings.
const LONGEST: usize = 128;

#[derive(Clone, Copy)]
pub struct Frame {
    before: Piece,
    between: Piece,
    after: Piece,
    /// `after` and the next pair's `before`, to be compared in one step.
    join: Piece,
    lines: usize,
    /// It holds only while the parser's table is this.
    pub table: Table,
}

impl Frame {
    /// The frame of `text`, which is one pair with its line end, if its items are ASCII.
    pub fn around(text: &[u8], table: Table) -> Option<Frame> {
        let (before, secret, rest) = split_at_digits(text)?;
        let (between, guess, after) = split_at_digits(rest)?;
        // Two such pairs in a row would share a CRLF.
        let joins_line_ends = after.ends_with(b"\r") && before.starts_with(b"\n");
        if secret.len() != guess.len() || joins_line_ends {
            return None;
        }
        Some(Frame {
            before: Piece::new(&[before])?,
            between: Piece::new(&[between])?,
            after: Piece::new(&[after])?,
            join: Piece::new(&[after, before])?,
            lines: count_lines(before) + count_lines(between) + count_lines(after),
            table,
        })
    }

    /// Lists where the items would start if all were in this frame, and returns their number. It
    /// leaps over each guess, so on long pairs it is quicker than `index::runs_of_digits`.
    #[inline(always)]
    pub fn walk<V: Vector>(
        &self,
        cpu: V,
        text: &[u8],
        length: usize,
        starts: &mut Starts,
    ) -> usize {
        let (mut secret, mut items) = (self.before.length, 0);
        while secret < length && items < ITEMS {
            let digits = count_digits(cpu, &text[secret..], length - secret);
            if digits == 0 {
                break;
            }
            let guess = secret + digits + self.between.length;
            starts[items] = secret as u32;
            starts[items + 1] = guess as u32;
            items += 2;
            secret = guess + digits + self.after.length + self.before.length;
        }
        items
    }

    /// The pairs in this frame that start `text[..length]`, of those whose `starts` are listed.
    /// Whether a guess is all digits is left to the kernels.
    #[inline(always)]
    pub fn check<V: Vector>(&self, cpu: V, text: &[u8], length: usize, starts: &[u32]) -> Found {
        let Frame { before, between, after, join, .. } = self;
        if !before.is_at(cpu, text, 0) {
            return Found::default();
        }
        let (mut pairs, mut bytes) = (0, 0);
        for starts in starts.chunks_exact(2) {
            let (secret, guess) = (starts[0] as usize, starts[1] as usize);
            let digits = (guess - secret).saturating_sub(between.length);
            let end = guess + digits + after.length;
            if secret != bytes + before.length || digits == 0 || end > length {
                break;
            }
            // No run starts between the two, so a secret that ends in a digit holds nothing else.
            if !text[secret + digits - 1].is_ascii_digit()
                || !between.is_at(cpu, text, secret + digits)
            {
                break;
            }
            let goes_on = join.is_at(cpu, text, guess + digits);
            if goes_on || after.is_at(cpu, text, guess + digits) {
                pairs += 1;
                bytes = end;
            }
            if !goes_on {
                break;
            }
        }
        if pairs > 0 && text[bytes - 1..length].starts_with(b"\r\n") {
            // The last pair goes on with an LF that the frame lacks.
            pairs -= 1;
            bytes = starts[2 * pairs] as usize - before.length;
        }
        Found { pairs, bytes, lines: pairs * self.lines }
    }
}

/// The length of the run of digits that starts `text`. It gives up once it is past `limit`.
#[inline(always)]
fn count_digits<V: Vector>(cpu: V, text: &[u8], limit: usize) -> usize {
    let mut count = 0;
    loop {
        let digits = bits_where!(cpu, &text[count..count + SPAN], |text| text.is_digit());
        if digits != u64::MAX || count > limit {
            return count + digits.trailing_ones() as usize;
        }
        count += SPAN;
    }
}

/// What comes before the first run of ASCII digits, the run, and the rest.
fn split_at_digits(text: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let start = text.iter().take(LONGEST + 1).position(u8::is_ascii_digit)?;
    let end = start + text[start..].iter().position(|byte| !byte.is_ascii_digit())?;
    Some((&text[..start], &text[start..end], &text[end..]))
}

#[derive(Clone, Copy)]
struct Piece {
    bytes: [u8; LONGEST],
    length: usize,
}

impl Piece {
    /// `None` if it is too long, or if it has a digit in any spelling, which may belong to an item.
    fn new(parts: &[&[u8]]) -> Option<Piece> {
        let (mut bytes, mut length) = ([0; LONGEST], 0);
        for part in parts {
            bytes.get_mut(length..length + part.len())?.copy_from_slice(part);
            length += part.len();
        }
        let mut characters =
            std::str::from_utf8(&bytes[..length]).ok()?.chars().filter_map(meaning);
        if characters.any(|character| character.is_ascii_digit()) {
            return None;
        }
        Some(Piece { bytes, length })
    }

    #[inline(always)]
    fn is_at<V: Vector>(&self, cpu: V, text: &[u8], at: usize) -> bool {
        let same = cpu.load(&text[at..at + V::LANES]).equals(cpu.load(&self.bytes)).bits();
        same.trailing_ones() as usize >= self.length || self.is_at_the_start_of(&text[at..])
    }

    /// For a piece that is longer than a vector.
    #[cold]
    fn is_at_the_start_of(&self, text: &[u8]) -> bool {
        text.starts_with(&self.bytes[..self.length])
    }
}
