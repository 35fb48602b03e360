//! What hintstream is timed against.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::os::fd::AsFd;

pub fn run(arguments: &[String]) -> io::Result<()> {
    let input = io::stdin().lock();
    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["copy", written, read] => {
            copy(input, output, written.parse::<f64>().unwrap() / read.parse::<f64>().unwrap())
        }
        ["engine"] => {
            hintstream::Workspace::new().solve_fields(input, output).map_err(io::Error::other)
        }
        ["plain", "mines"] => plain_mines(input, BufWriter::new(output)),
        ["plain", "bulls"] => plain_bulls(input, BufWriter::new(output)),
        _ => panic!("no such rival: {arguments:?}"),
    }
}

/// The I/O alone: reads everything, and writes `ratio` times as much in whole buffers.
fn copy(mut input: impl Read, mut output: File, ratio: f64) -> io::Result<()> {
    // Unaligned, reading takes three times as long on some CPUs, which would flatter hintstream.
    #[repr(align(4096))]
    struct Aligned([u8; 1 << 17]);
    let buffer = &mut Aligned([0; 1 << 17]).0;
    let mut debt = 0.0;
    loop {
        let count = input.read(buffer)?;
        if count == 0 {
            return output.write_all(&buffer[..debt as usize]);
        }
        debt += ratio * count as f64;
        while debt >= buffer.len() as f64 {
            output.write_all(buffer)?;
            debt -= buffer.len() as f64;
        }
    }
}

/// Lines, a grid, and a loop over the neighbours.
fn plain_mines(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut lines = input.lines().map_while(Result::ok);
    let mut field = 0;
    while let Some(header) = lines.next() {
        let mut numbers = header.split_whitespace().map(|number| number.parse::<usize>().unwrap());
        let (rows, columns) = (numbers.next().unwrap(), numbers.next().unwrap());
        if rows == 0 {
            break;
        }
        let grid: Vec<Vec<u8>> = lines.by_ref().take(rows).map(String::into_bytes).collect();
        field += 1;
        writeln!(output, "{}Field #{field}:", if field > 1 { "\n" } else { "" })?;
        for row in 0..rows {
            let near = &grid[row.saturating_sub(1)..rows.min(row + 2)];
            for column in 0..columns {
                let cells = near
                    .iter()
                    .flat_map(|cells| &cells[column.saturating_sub(1)..columns.min(column + 2)]);
                let hint = if grid[row][column] == b'*' {
                    b'*'
                } else {
                    b'0' + cells.filter(|&&cell| cell == b'*').count() as u8
                };
                output.write_all(&[hint])?;
            }
            output.write_all(b"\n")?;
        }
    }
    output.flush()
}

/// Lines, and two tables of digit counts.
fn plain_bulls(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    for line in input.lines() {
        let line = line?;
        let Some((secret, guess)) = line.split_once(' ') else { continue };
        let (mut bulls, mut in_secret, mut in_guess) = (0, [0; 10], [0; 10]);
        for (held, guessed) in secret.bytes().zip(guess.bytes()) {
            bulls += u32::from(held == guessed);
            in_secret[usize::from(held - b'0')] += 1;
            in_guess[usize::from(guessed - b'0')] += 1;
        }
        let shared: u32 = in_secret
            .into_iter()
            .zip(in_guess)
            .map(|(held, guessed)| u32::min(held, guessed))
            .sum();
        writeln!(output, "{bulls}A{}B", shared - bulls)?;
    }
    output.flush()
}
