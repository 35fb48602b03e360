//! Text as bit masks: a `u64` has a bit for each byte of a *span*, the first byte lowest.
//!
//! Drawings put the first byte on the left, and show LF as `/` and a space as `_`.

pub const SPAN: usize = 64;

/// The offset of the first byte of `$text[$from..$length]` for which `$mask`, an expression of the
/// vector `$bytes`, is true. It is an `Option`.
macro_rules! first_where {
    ($simd:expr, $text:expr, $from:expr, $length:expr, |$bytes:ident| $mask:expr) => {{
        let mut at: usize = $from;
        loop {
            let $bytes = S::u8s::load($simd, &$text[at..at + S::u8s::LEN]);
            let bits = $mask.to_bitmask();
            if bits != 0 || at >= $length {
                at += bits.trailing_zeros() as usize;
                break (at < $length).then_some(at);
            }
            at += S::u8s::LEN;
        }
    }};
}
pub(crate) use first_where;

/// The first `count` bits.
#[inline(always)]
pub fn first_bits(count: usize) -> u64 {
    if count < SPAN { !(u64::MAX << count) } else { u64::MAX }
}

/// What one operation carries from a span into the next: 0 or 1.
#[derive(Clone, Copy, Default)]
pub struct Carry(pub u64);

impl Carry {
    /// The bytes that follow those of `bits`.
    ///
    /// ```text
    /// bits    .11..1..
    /// result  ..11..1.
    /// ```
    #[inline(always)]
    pub fn after(&mut self, bits: u64) -> u64 {
        let moved = (bits << 1) | self.0;
        self.0 = bits >> 63;
        moved
    }

    /// The first byte of each line end, so that a CRLF counts once.
    #[inline(always)]
    pub fn line_ends(&mut self, lf: u64, cr: u64) -> u64 {
        cr | (lf & !self.after(cr))
    }

    /// Moves each bit of `from` on to the first byte that is not in `over`, as an addition carries.
    /// A bit of `from` must not stand just after a run of `over`.
    ///
    /// ```text
    /// from    .1.1....1.
    /// over    .1111.1...
    /// result  .....1..1.
    /// ```
    #[inline(always)]
    pub fn skip(&mut self, from: u64, over: u64) -> u64 {
        self.add(from | self.0, over) & !over
    }

    /// The bytes that `skip` passes over. A run of `over` must hold at most one bit of `from`.
    #[inline(always)]
    pub fn cover(&mut self, from: u64, over: u64) -> u64 {
        over & !self.add(from | self.0, over)
    }

    /// The bytes from each bit of `opens` up to the next of `closes`, for as long as they alternate.
    /// Some byte must open nothing.
    ///
    /// ```text
    /// opens   .1....1...
    /// closes  ....1..1..
    /// result  .111..1...
    /// ```
    #[inline(always)]
    pub fn between(&mut self, opens: u64, closes: u64) -> u64 {
        // This is `closes - opens`, and the carry is its borrow.
        !self.add(opens + self.0, !closes)
    }

    /// The bytes from each odd one of `bits` up to the next even one.
    ///
    /// ```text
    /// bits    .1..1.11..
    /// result  .111..1...
    /// ```
    #[inline(always)]
    pub fn toggle(&mut self, mut bits: u64) -> u64 {
        for shift in [1, 2, 4, 8, 16, 32] {
            bits ^= bits << shift;
        }
        bits ^= self.0.wrapping_neg();
        self.0 = bits >> 63;
        bits
    }

    #[inline(always)]
    fn add(&mut self, one: u64, other: u64) -> u64 {
        let (sum, carried) = one.overflowing_add(other);
        self.0 = carried.into();
        sum
    }
}
