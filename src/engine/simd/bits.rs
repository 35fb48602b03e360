//! Text as bits: a `u64` has one for each byte of a *span*, the first byte lowest.

pub const SPAN: usize = 64;

/// The bits of the bytes of `span` for which `mask`, an expression of the vector `text`, is true.
macro_rules! bits_where {
    ($cpu:expr, $span:expr, |$text:ident| $mask:expr) => {{
        let mut bits = 0;
        for part in 0..SPAN / V::LANES {
            let $text = $cpu.load(&$span[part * V::LANES..]);
            bits |= u64::from($mask.bits()) << (part * V::LANES);
        }
        bits
    }};
}
pub(crate) use bits_where;

/// The first `count` bits.
#[inline(always)]
pub fn below(count: usize) -> u64 {
    if count < SPAN { !(u64::MAX << count) } else { u64::MAX }
}

/// What one operation carries from a span into the next: 0 or 1.
#[derive(Clone, Copy, Default)]
pub struct Carry(pub u64);

impl Carry {
    /// The bytes that follow those of `bits`.
    #[inline(always)]
    pub fn after(&mut self, bits: u64) -> u64 {
        bits << 1 | std::mem::replace(&mut self.0, bits >> 63)
    }

    /// The byte after each run of `run` that holds one of `marks`, which all lie in such runs.
    #[inline(always)]
    pub fn past(&mut self, marks: u64, run: u64) -> u64 {
        let (sum, carried) = run.overflowing_add(marks);
        let (sum, carried_again) = sum.overflowing_add(self.0);
        self.0 = u64::from(carried | carried_again);
        sum & !run
    }
}
