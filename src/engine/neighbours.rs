//! The counts of a grid that is already in memory.

use crate::solve::mines::window::PrefixSums;

/// Writes to each cell of `out` how many of its eight neighbours are mines. Rows follow each other.
///
/// A mine gets its count too, in which it is not itself included. Nothing is allocated.
///
/// ```
/// let mines = [true, false, false, false, false, true];
/// let mut counts = [0; 6];
/// hintstream::count_neighbours(&mines, 3, &mut counts);
/// assert_eq!(counts, [0, 2, 1, 1, 2, 0]);
/// ```
///
/// # Panics
///
/// If the two slices differ in length, or that length is not a whole number of rows.
#[track_caller]
pub fn count_neighbours(mines: &[bool], columns: usize, out: &mut [u8]) {
    let cells = mines.len();
    assert!(cells == out.len(), "`mines` has {cells} cells, but `out` has {}", out.len());
    if cells == 0 {
        return;
    }
    assert!(cells.checked_rem(columns) == Some(0), "{cells} cells make no rows of {columns}");
    // A row or a column beyond the edge has no mines.
    let row = |index: usize| mines.chunks(columns).nth(index).unwrap_or_default();
    for (index, counts) in out.chunks_mut(columns).enumerate() {
        let above = index.checked_sub(1).map_or(&[][..], row);
        let (middle, below) = (row(index), row(index + 1));
        let mines_in = |column: usize| {
            [above, middle, below].iter().map(|row| u8::from(row.get(column) == Some(&true))).sum()
        };
        let mut sums = PrefixSums::default();
        sums.add(mines_in(0));
        for (column, (count, &is_mine)) in counts.iter_mut().zip(middle).enumerate() {
            *count = sums.add(mines_in(column + 1)) - u8::from(is_mine);
        }
    }
}
