//! A *frame* is the three strings around the items of a pair that the parser took. Any pair that has
//! the same three is valid too, so labels and Unicode need none of the parser's rules here.
//!
//! ```text
//! secret = "1807", guess = "7810"/
//! ----------    ------------    --
//! before        between         after
//! ```

use super::found::{BATCH, Edges, Found};
use crate::fast::lines::{count_lines, skip_ignored_lines};
use crate::fast::simd::bits::first_where;
use crate::fast::simd::vector::*;
use crate::solve::text::spelling::meaning;

/// The most bytes in each of the strings.
const MAX_BYTES: usize = 128;
/// Enough for quotes on either item, or on both.
pub const KEPT: usize = 4;

/// The frames of the latest pairs that differed.
#[derive(Clone, Copy, Default)]
pub struct Frames {
    known: [Option<Frame>; KEPT],
    /// The one to be replaced next.
    oldest: usize,
}

impl Frames {
    /// `pair` is the text of one pair, up to and with its line end.
    pub fn learn(&mut self, pair: &[u8]) {
        let frame = Frame::around(&pair[skip_ignored_lines(pair, 0).0..]);
        if frame.is_some() && !self.known.contains(&frame) {
            self.known[self.oldest] = frame;
            self.oldest = (self.oldest + 1) % KEPT;
        }
    }

    /// Lists the edges of the items at the start of `text[..length]`.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, text: &[u8], length: usize, edges: &mut [Edges]) -> Found {
        let mut found = Found::default();
        'pairs: for edges in &mut edges[..BATCH] {
            let (at, lines) = skip_ignored_lines(&text[..length], found.bytes);
            for frame in self.known.iter().flatten() {
                if let Some(end) = frame.fit(simd, text, at, length, edges) {
                    found.push(end, lines + frame.lines);
                    continue 'pairs;
                }
            }
            break;
        }
        found
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Frame {
    before: Literal,
    between: Literal,
    after: Literal,
    lines: usize,
}

impl Frame {
    /// `None` unless the items are ASCII.
    fn around(pair: &[u8]) -> Option<Frame> {
        let (before, secret, rest) = split_at_digits(pair)?;
        let (between, guess, after) = split_at_digits(rest)?;
        if secret.len() != guess.len() {
            return None;
        }
        Some(Frame {
            before: Literal::new(before)?,
            between: Literal::new(between)?,
            after: Literal::new(after)?,
            lines: count_lines(before) + count_lines(between) + count_lines(after),
        })
    }

    /// If the pair at `at` is in this frame, fills its `edges` and returns where its text ends.
    #[inline(always)]
    fn fit<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        at: usize,
        length: usize,
        edges: &mut Edges,
    ) -> Option<usize> {
        let Frame { before, between, after, .. } = self;
        let secret = before.pass(simd, text, at, length)?;
        let secret_end = first_where!(simd, text, secret, length, |text| !text.is_digit())?;
        let guess = between.pass(simd, text, secret_end, length)?;
        // Taken from the secret's length, so that the next pair need not wait for a search.
        let guess_end = guess + (secret_end - secret);
        let is_guess =
            first_where!(simd, text, guess, length, |text| !text.is_digit())? == guess_end;
        if secret == secret_end || !is_guess {
            return None;
        }
        *edges = [secret, secret_end, guess, guess_end].map(|edge| edge as u32);
        // An LF after the frame's CR would be part of this pair.
        after.pass(simd, text, guess_end, length).filter(|&end| text[end - 1..=end] != *b"\r\n")
    }
}

/// What comes before the first run of ASCII digits, the run, and the rest.
fn split_at_digits(text: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let start = text.iter().take(MAX_BYTES + 1).position(u8::is_ascii_digit)?;
    let end = start + text[start..].iter().position(|byte| !byte.is_ascii_digit())?;
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// One of a frame's strings. A space at either end stands for any number, as where items are aligned.
#[derive(Clone, Copy, PartialEq)]
struct Literal {
    bytes: [u8; MAX_BYTES],
    length: usize,
    ends_in_space: bool,
}

impl Literal {
    /// `None` if it is too long, or if it has a digit in any spelling, which may belong to an item.
    fn new(mut text: &[u8]) -> Option<Literal> {
        while text.starts_with(b"  ") {
            text = &text[1..];
        }
        while text.ends_with(b"  ") {
            text = &text[..text.len() - 1];
        }
        let (mut bytes, length) = ([0; MAX_BYTES], text.len());
        bytes.get_mut(..length)?.copy_from_slice(text);
        let text = std::str::from_utf8(text).ok()?;
        if text.chars().filter_map(meaning).any(|character| character.is_ascii_digit()) {
            return None;
        }
        Some(Literal { bytes, length, ends_in_space: text.ends_with(' ') })
    }

    /// If it stands at `at` in `text[..length]`, returns where it ends.
    #[inline(always)]
    fn pass<S: Simd>(&self, simd: S, text: &[u8], mut at: usize, length: usize) -> Option<usize> {
        if text[at..at + 2] == *b"  " {
            at = first_where!(simd, text, at, length, |text| !text.simd_eq(b' '))? - 1;
        }
        let end = at + self.length;
        if end > length || !self.is_at(simd, text, at) {
            return None;
        } else if self.ends_in_space && text[end] == b' ' {
            return first_where!(simd, text, end, length, |text| !text.simd_eq(b' '));
        }
        Some(end)
    }

    #[inline(always)]
    fn is_at<S: Simd>(&self, simd: S, text: &[u8], at: usize) -> bool {
        let found = S::u8s::load(simd, &text[at..at + S::u8s::LEN]);
        let same =
            found.simd_eq(S::u8s::load(simd, &self.bytes)).to_bitmask().trailing_ones() as usize;
        same >= self.length || (same == S::u8s::LEN && self.is_prefix_of(&text[at..]))
    }

    /// Decides where one vector cannot: the string may be longer than that.
    #[cold]
    fn is_prefix_of(&self, text: &[u8]) -> bool {
        text.starts_with(&self.bytes[..self.length])
    }
}
