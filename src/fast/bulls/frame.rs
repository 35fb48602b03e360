//! The three strings around the items of a pair that the parser took. Any pair that has the same
//! three is valid too, so the fast path need not know the parser's rules.
//!
//! ```text
//! secret = "1807", guess = "7810"/
//! ----------    ------------    --
//! before        between         after
//! ```

use super::index::{Found, MAX_ITEMS, Starts};
use crate::fast::lines::count_lines;
use crate::fast::simd::Vector;
use crate::fast::simd::bits::{SPAN, bits_where};
use crate::solve::text::spelling::meaning;

/// The most bytes in each of the strings.
const MAX_BYTES: usize = 128;

#[derive(Clone, Copy)]
pub struct Frame {
    before: Literal,
    between: Literal,
    after: Literal,
    /// `after` and the next pair's `before`, to be compared in one step.
    join: Literal,
    lines: usize,
}

impl Frame {
    /// The frame of `text`, which is one pair with its line end, if its items are ASCII.
    pub fn around(text: &[u8]) -> Option<Frame> {
        let (before, secret, rest) = split_at_digits(text)?;
        let (between, guess, after) = split_at_digits(rest)?;
        // Two such pairs in a row would share a CRLF.
        let joins_line_ends = after.ends_with(b"\r") && before.starts_with(b"\n");
        if secret.len() != guess.len() || joins_line_ends {
            return None;
        }
        Some(Frame {
            before: Literal::new(&[before])?,
            between: Literal::new(&[between])?,
            after: Literal::new(&[after])?,
            join: Literal::new(&[after, before])?,
            lines: count_lines(before) + count_lines(between) + count_lines(after),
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
        let mut secret = self.before.length;
        let mut items = 0;
        while secret < length && items < MAX_ITEMS {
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

    /// Counts the pairs listed in `starts`, up to the first that is not in this frame or not whole.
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
            // No other run of digits starts before the guess, so the secret's last byte vouches for
            // all of it.
            let is_all_digits = text[secret + digits - 1].is_ascii_digit();
            if !is_all_digits || !between.is_at(cpu, text, secret + digits) {
                break;
            }
            let next_pair_follows = join.is_at(cpu, text, guess + digits);
            if next_pair_follows || after.is_at(cpu, text, guess + digits) {
                pairs += 1;
                bytes = end;
            }
            if !next_pair_follows {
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
    let start = text.iter().take(MAX_BYTES + 1).position(u8::is_ascii_digit)?;
    let end = start + text[start..].iter().position(|byte| !byte.is_ascii_digit())?;
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// One of a frame's strings.
#[derive(Clone, Copy)]
struct Literal {
    bytes: [u8; MAX_BYTES],
    length: usize,
}

impl Literal {
    /// `None` if it is too long, or if it has a digit in any spelling, which may belong to an item.
    fn new(parts: &[&[u8]]) -> Option<Literal> {
        let mut bytes = [0; MAX_BYTES];
        let mut length = 0;
        for part in parts {
            bytes.get_mut(length..length + part.len())?.copy_from_slice(part);
            length += part.len();
        }
        let text = std::str::from_utf8(&bytes[..length]).ok()?;
        if text.chars().filter_map(meaning).any(|character| character.is_ascii_digit()) {
            return None;
        }
        Some(Literal { bytes, length })
    }

    #[inline(always)]
    fn is_at<V: Vector>(&self, cpu: V, text: &[u8], at: usize) -> bool {
        let same = cpu.load(&text[at..at + V::LANES]).equals(cpu.load(&self.bytes)).bits();
        same.trailing_ones() as usize >= self.length || self.is_prefix_of(&text[at..])
    }

    /// Decides where one vector cannot: the string may be longer than that.
    #[cold]
    fn is_prefix_of(&self, text: &[u8]) -> bool {
        text.starts_with(&self.bytes[..self.length])
    }
}
