use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    for field in 1.. {
        let rows: usize = words.next().unwrap().parse().unwrap();
        if rows == 0 {
            break;
        }
        let grid: Vec<&[u8]> = words.by_ref().skip(1).take(rows).map(str::as_bytes).collect();
        println!("{}Field #{field}:", if field > 1 { "\n" } else { "" });
        for (row, cells) in grid.iter().enumerate() {
            let hint = |column: usize| {
                let around = near(&grid, row).iter().flat_map(|cells| near(cells, column));
                let mines = around.filter(|&&cell| cell == b'*').count() as u8;
                char::from(if cells[column] == b'*' { b'*' } else { b'0' + mines })
            };
            println!("{}", (0..cells.len()).map(hint).collect::<String>());
        }
    }
}

fn near<T>(items: &[T], index: usize) -> &[T] {
    &items[index.saturating_sub(1)..items.len().min(index + 2)]
}
