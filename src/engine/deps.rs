//! The engine's only use of other crates. A submission has a std version in its place.

/// Finds the first LF or CR.
#[inline]
pub fn find_line_end(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', text)
}

/// Writes `number` in decimal at the start of `out` and returns its length.
#[inline]
pub fn write_decimal(number: u64, out: &mut [u8]) -> usize {
    // Most counts are one digit, and this spares them a call and a copy.
    if number < 10 {
        out[0] = b'0' + number as u8;
        return 1;
    }
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    out[..digits.len()].copy_from_slice(digits);
    digits.len()
}
