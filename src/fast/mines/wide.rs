//! Rows too wide to be solved where they lie. The parser copies them into the window, and the kernel
//! counts there.

use super::kernel::{Band, Kernel};
use crate::fast::simd::{Isa, Job, Vector};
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
    isa.run(WideRow { format, band, out }).is_some()
}

struct WideRow<'a> {
    format: FieldFormat,
    band: Band<'a>,
    out: &'a mut [u8],
}

impl Job for WideRow<'_> {
    type Output = usize;
    const GAINS_FROM_AVX512: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V) -> usize {
        Kernel::new(cpu, self.format).write_hints(self.band, self.out)
    }
}
