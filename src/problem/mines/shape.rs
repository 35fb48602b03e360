//! The rows that a solution printed for one field, whatever their counts are.

use crate::problem::{Reply, Values};

/// If they all run together, they are split again.
fn rows(reply: &Reply) -> Values {
    let (rows, columns) = (reply.expected.len(), reply.expected[0].len());
    match reply.actual {
        [line] if line.len() == rows * columns => line.chunks(columns).map(Vec::from).collect(),
        lines => lines.to_vec(),
    }
}

/// The row and the column of each.
fn mines(rows: &[Vec<u8>], reply: &Reply) -> Vec<(usize, usize)> {
    let mine = reply.expected.iter().flatten().find(|cell| !cell.is_ascii_digit());
    let mut places = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let columns = (0..cells.len()).filter(|&column| cells.get(column) == mine);
        places.extend(columns.map(|column| (row, column)));
    }
    places
}

pub fn is_right(reply: &Reply) -> bool {
    rows(reply).iter().map(Vec::len).eq(reply.expected.iter().map(Vec::len))
}

pub fn has_mines_in_place(reply: &Reply) -> bool {
    mines(&rows(reply), reply) == mines(reply.expected, reply)
}

/// A misread line end shifts all that follows it, while a slip in printing the label shifts only the
/// first row.
pub fn has_lost_last_mine(reply: &Reply) -> bool {
    mines(reply.expected, reply)
        .last()
        .is_some_and(|last| !mines(&rows(reply), reply).contains(last))
}

/// Twice as many rows would be a second grid, printed for debugging.
pub fn has_extra_rows(reply: &Reply) -> bool {
    let is_like_a_row =
        |line: &&Vec<u8>| line.len() == reply.expected[0].len() && !reply.cases[0].contains(line);
    let rows = reply.expected.len();
    (rows + 1..2 * rows).contains(&reply.printed.iter().filter(is_like_a_row).count())
}

/// The field's rows are followed by a second label like its own.
pub fn has_second_label(reply: &Reply) -> bool {
    let lines = reply.output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| line.iter().any(u8::is_ascii_digit));
    let without_digits = |line: &[u8]| -> Vec<u8> {
        line.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect()
    };
    let Some(label) = lines.next().map(without_digits) else { return false };
    let lines_between = lines.position(|line| without_digits(line) == label);
    lines_between.is_some_and(|lines| lines <= reply.expected.len())
}
