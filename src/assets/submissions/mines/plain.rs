use std::io::Read;

// Adds a grid's hints to `out`. Each safe cell counts the mines in the 3x3 block
// around it, cut off at the border.
fn solve(grid: &[&[u8]], out: &mut String) {
    let near = |index: usize, length: usize| index.saturating_sub(1)..length.min(index + 2);
    for (row, cells) in grid.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let block = grid[near(row, grid.len())].iter();
            let block = block.flat_map(|cells| &cells[near(column, cells.len())]);
            let mines = block.filter(|&&cell| cell == b'*').count() as u8;
            out.push(char::from(if cell == b'*' { cell } else { b'0' + mines }));
        }
        out.push('\n');
    }
}

fn main() {
    let (mut input, mut out) = (String::new(), String::new());
    std::io::stdin().read_to_string(&mut input).unwrap();
    //: usual
    let mut words = input.split_whitespace();
    for field in 1.. {
        let rows: usize = words.next().map_or(0, |word| word.parse().unwrap());
        if rows == 0 {
            break;
        }
        // The rows themselves tell how many columns there are.
        let grid: Vec<&[u8]> = words.by_ref().skip(1).take(rows).map(str::as_bytes).collect();
        // The empty line goes between fields, not after the last.
        if field > 1 {
            out.push('\n');
        }
        out += &format!("Field #{}:\n", field);
        solve(&grid, &mut out);
    }
    //: other
    // let grid: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    // solve(&grid, &mut out);
    //: both
    print!("{}", out);
}
