//! Rows too wide to be solved where they lie. The parser copies them into the window, and the kernel
//! counts there.

use super::kernel::{Band, Kernel};
use crate::fast::simd::{Isa, on_vectors};
use crate::solve::mines::FieldFormat;

/// As `Window::hints`, for `rows` that start one cell to the left. False if there are no vectors.
pub fn hints(
    isa: Isa,
    format: FieldFormat,
    rows: [&[u8]; 3],
    length: usize,
    out: &mut [u8],
) -> bool {
    let left = rows.iter().map(|row| u8::from(row[0] == format.mine)).sum();
    let rows = rows.map(|row| &row[1..]);
    let band = Band { rows, length: length + 1, left, top: 0, bottom: usize::MAX };
    on_vectors!(isa, |simd| Kernel::new(simd, format).write_hints(band, out)).is_some()
}
