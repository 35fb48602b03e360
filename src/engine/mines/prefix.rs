//! The prefix kernel: hints for one row, from running sums of three-row column counts.

/// Mines in one column of three rows.
#[inline]
pub fn column(rows: [&[u8]; 3], mine: u8, index: usize) -> u8 {
    rows.iter().map(|row| u8::from(row[index] == mine)).sum()
}

/// Fills `out` with the hints of the middle row. Each row has one more cell on both sides.
pub fn count(rows: [&[u8]; 3], mine: u8, out: &mut [u8]) {
    let rows = rows.map(|row| &row[..out.len() + 2]);
    // The last three running sums. They may wrap, since only differences are used.
    let first = column(rows, mine, 0);
    let mut sums = [0, first, first + column(rows, mine, 1)];
    for (index, hint) in out.iter_mut().enumerate() {
        let sum = sums[2].wrapping_add(column(rows, mine, index + 2));
        let digit = b'0' + sum.wrapping_sub(sums[0]);
        // A mask, not a branch: mines fall at random.
        let is_mine = u8::from(rows[1][index + 1] == mine).wrapping_neg();
        *hint = (mine & is_mine) | (digit & !is_mine);
        sums = [sums[1], sums[2], sum];
    }
}
