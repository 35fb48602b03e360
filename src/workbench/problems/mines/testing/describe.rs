//! How the grids that a solution printed are wrong, for the rungs of the ladder.

use crate::solve::errors::Excerpt;
use crate::solve::errors::wording::Count;
use crate::workbench::language::Language;
use crate::workbench::problems::ladder::Detail;
use crate::workbench::problems::reply::{Reply, Values};
use std::cmp::Ordering;

/// Both count from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Square {
    row: usize,
    column: usize,
}

struct WrongCell {
    at: Square,
    expected: u8,
    actual: u8,
}

impl WrongCell {
    fn is_mine(&self) -> bool {
        !self.expected.is_ascii_digit()
    }

    fn is_too_low(&self) -> bool {
        !self.is_mine() && self.actual.is_ascii_digit() && self.actual < self.expected
    }

    fn is_too_high(&self) -> bool {
        !self.is_mine() && self.actual.is_ascii_digit() && self.actual > self.expected
    }

    fn shown(&self) -> Excerpt {
        Excerpt::of(&[self.actual])
    }
}

/// The rows that it printed for one field. If they all run together, they are split again.
fn grid(reply: &Reply) -> Values {
    let (rows, columns) = (reply.expected.len(), reply.expected[0].len());
    match &reply.actual[..] {
        [line] if line.len() == rows * columns => line.chunks(columns).map(Vec::from).collect(),
        lines => lines.to_vec(),
    }
}

fn cells(grid: &Values) -> impl Iterator<Item = (Square, u8)> {
    grid.iter().enumerate().flat_map(|(row, cells)| {
        cells.iter().enumerate().map(move |(column, &cell)| (Square { row, column }, cell))
    })
}

fn first_mine(reply: &Reply) -> Option<(Square, u8)> {
    cells(reply.expected).find(|(_, cell)| !cell.is_ascii_digit())
}

/// `None` unless it finished with a grid of the right shape.
fn wrong_cells(reply: &Reply) -> Option<Vec<WrongCell>> {
    if !reply.has_finished || !has_right_shape(reply) {
        return None;
    }
    let printed = grid(reply);
    let mut wrong = Vec::new();
    for (at, expected) in cells(reply.expected) {
        let actual = printed[at.row][at.column];
        if actual != expected {
            wrong.push(WrongCell { at, expected, actual });
        }
    }
    Some(wrong)
}

pub fn has_right_shape(reply: &Reply) -> bool {
    let widths = |rows: &Values| -> Vec<usize> { rows.iter().map(Vec::len).collect() };
    widths(&grid(reply)) == widths(reply.expected)
}

pub fn has_mines_in_place(reply: &Reply) -> bool {
    let Some((_, mine)) = first_mine(reply) else { return false };
    let is_mine = |&(_, cell): &(Square, u8)| cell == mine;
    cells(&grid(reply)).filter(is_mine).eq(cells(reply.expected).filter(is_mine))
}

/// Whether the last mine is out of its place. A misread line end shifts all that follows it, while a
/// slip in printing the label shifts only the first row.
pub fn has_lost_last_mine(reply: &Reply) -> bool {
    let last = cells(reply.expected).filter(|(_, cell)| !cell.is_ascii_digit()).last();
    !cells(&grid(reply)).any(|cell| Some(cell) == last)
}

/// The field's rows are followed by a second label like its own.
pub fn answers_terminator(reply: &Reply) -> bool {
    let lines = reply.output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| line.iter().any(u8::is_ascii_digit));
    let without_digits = |line: &[u8]| -> Vec<u8> {
        line.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect()
    };
    let Some(label) = lines.next().map(without_digits) else { return false };
    let lines_between = lines.position(|line| without_digits(line) == label);
    lines_between.is_some_and(|lines| lines <= reply.expected.len())
}

/// The lines that could be rows of the field's answer.
fn like_rows(reply: &Reply) -> Values {
    let is_like_a_row =
        |line: &&Vec<u8>| line.len() == reply.expected[0].len() && !reply.cases[0].contains(line);
    reply.printed.iter().filter(is_like_a_row).cloned().collect()
}

/// Whether the grid is too tall. Twice as many rows would be a second grid, printed for debugging.
pub fn has_extra_rows(reply: &Reply) -> bool {
    let rows = reply.expected.len();
    (rows + 1..2 * rows).contains(&like_rows(reply).len())
}

pub fn line_ends(replies: &[Reply]) -> Option<Detail> {
    let advice = match replies[0].language? {
        Language::C => "read each row with `scanf(\"%s\", row)`, which skips line ends",
        Language::Cpp => "read each row with `cin >> row`, which skips line ends",
        Language::Java => "read each row with `next()` of a `Scanner`, which skips line ends",
        Language::Python => "read each row with `input().strip()`, which drops the line end",
        _ => return None,
    };
    Some(Detail::default().advising(advice))
}

pub fn shape(replies: &[Reply]) -> Option<Detail> {
    let reply = &replies[0];
    let actual = if has_extra_rows(reply) { like_rows(reply) } else { grid(reply) };
    let (rows, columns) = (reply.expected.len(), reply.expected[0].len());
    let blank_rows = reply
        .output
        .split(|&byte| byte == b'\n')
        .filter(|line| line.starts_with(b" ") && line.trim_ascii().is_empty());
    if actual.is_empty() && blank_rows.count() == rows {
        let advice = "print the count of every safe cell, also when it is 0";
        return Some(Detail::says("it prints spaces for `0`").advising(advice));
    }
    let Some(width) = actual.first().map(Vec::len) else {
        let advice = "check that your main loop starts, and reaches the code that prints";
        return Some(Detail::says("it prints no rows").advising(advice));
    };
    let lines = Count(actual.len() as u64, "row");
    if actual.iter().all(|row| row.len() == width) {
        let cells = Count(width as u64, "cell");
        return Some(Detail::says(format!(
            "it prints {lines} of {cells}, not {rows} of {columns}"
        )));
    }
    let (row, cells) = actual.iter().enumerate().find(|(_, cells)| cells.len() != columns)?;
    let cells = Count(cells.len() as u64, "cell");
    let words = format!("it prints {lines}, and row {} has {cells}, not {columns}", row + 1);
    let advice = "print one character for each cell, and check where your loops stop";
    Some(Detail::says(words).advising(advice))
}

pub fn no_mines(replies: &[Reply]) -> Option<Detail> {
    let wrong = wrong_cells(&replies[0])?;
    let first = wrong.first()?;
    if wrong.iter().any(|cell| cell.actual != first.actual) {
        return Some(Detail::says("every cell must be `0`"));
    }
    let Square { row, column } = first.at;
    let is_everywhere = wrong.len() == cells(replies[0].expected).count();
    let place = if is_everywhere {
        "every cell".into()
    } else if wrong.len() > 1 && wrong.iter().all(|cell| cell.at.row == row) {
        format!("row {}", row + 1)
    } else if wrong.len() > 1 && wrong.iter().all(|cell| cell.at.column == column) {
        format!("column {}", column + 1)
    } else {
        format!("{} of the cells", wrong.len())
    };
    let safe_symbol = replies[0].cases[0][0][0];
    let is_as_read = first.actual == safe_symbol;
    let advice = match first.actual {
        _ if is_as_read && is_everywhere => {
            Some("print the count of every safe cell, also when it is 0")
        }
        _ if is_as_read => Some("check that your counting loops reach every row and column"),
        b'*' | b'#' => Some("check your test for a mine"),
        b'1'..=b'9' if !is_everywhere => Some(
            "it counts a mine that is not there: check your test for a mine, and do not look outside the field",
        ),
        _ => None,
    };
    let words = format!("it prints {} for `0` in {place}", first.shown());
    Some(Detail { advice, ..Detail::says(words) })
}

pub fn neighbours(replies: &[Reply]) -> Option<Detail> {
    let reply = &replies[0];
    if reply.has_finished && !has_right_shape(reply) {
        return Some(lost_shape());
    }
    let wrong = wrong_cells(reply)?;
    let (mine, symbol) = first_mine(reply)?;
    let drawing = side_by_side(reply, &wrong);
    let detail = wrong_symbol(&wrong, symbol).unwrap_or_else(|| wrong_counts(&wrong, mine));
    Some(Detail { drawing, ..detail })
}

/// For a field whose size came out right while it had no mines.
fn lost_shape() -> Detail {
    Detail::says("it prints too many or too few cells")
        .advising("print one character for each cell: the mine, or a count from 0 to 8")
}

/// The detail for a lone `mine` that is lost or has moved, or for a count that is no digit.
fn wrong_symbol(wrong: &[WrongCell], mine: u8) -> Option<Detail> {
    let lost_mine = wrong.iter().find(|cell| cell.is_mine());
    let no_digit = wrong.iter().find(|cell| !cell.is_mine() && !cell.actual.is_ascii_digit());
    let missed = wrong.iter().filter(|cell| cell.is_too_low()).count();
    let (words, advice) = match (lost_mine, no_digit) {
        (Some(_), Some(cell)) if cell.actual == mine => (
            "the mine is in the wrong place".into(),
            "use the same row and column when you store, test and print a cell",
        ),
        (_, Some(cell)) => (
            format!("a count is printed as {}", cell.shown()),
            "check what you store in a safe cell, and how you print its count",
        ),
        (Some(cell), None) if missed == 8 => (
            format!("the mine is printed as {}, and is not counted", cell.shown()),
            "check how you read a cell, and how you compare it with a mine",
        ),
        (Some(cell), None) => (
            format!("the mine is printed as {}", cell.shown()),
            "a mine stays a mine: do not put a count in its place",
        ),
        (None, None) => return None,
    };
    Some(Detail::says(words).advising(advice))
}

fn wrong_counts(wrong: &[WrongCell], mine: Square) -> Detail {
    if wrong.iter().any(|cell| distance(cell.at, mine) > 1) {
        let advice =
            "check the 8 directions, start each count at 0, and give each row its own array";
        return Detail::says("cells far from the mine count it").advising(advice);
    }
    let listed = |verb: &str, is_listed: fn(&WrongCell) -> bool| {
        let cells = wrong.iter().filter(|cell| is_listed(cell));
        let names: Vec<String> =
            cells.map(|cell| direction(cell.at, mine, ["above", "below"])).collect();
        match names.len() {
            0 => None,
            8 => Some(format!("all its neighbours {verb}")),
            _ => Some(format!("these neighbours {verb}: {}", names.join(", "))),
        }
    };
    let missed = listed("miss the mine", WrongCell::is_too_low);
    let doubled = listed("count it more than once", WrongCell::is_too_high);
    let parts: Vec<String> = [missed, doubled].into_iter().flatten().collect();
    let detail = Detail::says(parts.join("; "));
    if wrong.len() == 8 {
        return detail.advising("check the loops over the neighbours, and the line that adds 1");
    }
    let is_read_before = |cell: &WrongCell| {
        cell.is_too_low() && (cell.at.row, cell.at.column) < (mine.row, mine.column)
    };
    if wrong.len() == 4 && wrong.iter().all(is_read_before) {
        return detail.advising("read the whole field first, then count");
    }
    if wrong.len() == 3 && wrong.iter().all(|cell| cell.is_too_low() && cell.at.row < mine.row) {
        return detail
            .advising("check those directions; also, read the whole field first, then count");
    }
    detail.advising("check each of the 8 directions: its row and its column")
}

fn distance(one: Square, other: Square) -> usize {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column))
}

/// Where `cell` lies as seen from `from`. `above` and `below` are the words for those ways.
fn direction(cell: Square, from: Square, [above, below]: [&str; 2]) -> String {
    let word = |order: Ordering, less: &str, greater: &str| match order {
        Ordering::Less => less.to_owned(),
        Ordering::Equal => String::new(),
        Ordering::Greater => greater.to_owned(),
    };
    let vertical = word(cell.row.cmp(&from.row), above, below);
    let horizontal = word(cell.column.cmp(&from.column), "left", "right");
    format!("{vertical} {horizontal}").trim().into()
}

/// The mine's neighbours and all wrong cells, expected and actual.
fn side_by_side(reply: &Reply, wrong: &[WrongCell]) -> String {
    let around_the_mine = cells(reply.expected).filter(|&(_, cell)| cell != b'0').map(|(at, _)| at);
    let shown: Vec<Square> = around_the_mine.chain(wrong.iter().map(|cell| cell.at)).collect();
    let span = |coordinate: fn(&Square) -> usize| {
        let first = shown.iter().map(coordinate).min().unwrap_or(0);
        let last = shown.iter().map(coordinate).max().unwrap_or(0);
        first..=last
    };
    let part = |row: &[u8]| row[span(|at| at.column)].escape_ascii().to_string();
    let actual = grid(reply);
    let mut drawing = String::from("    expected   actual\n");
    for row in span(|at| at.row) {
        drawing += &format!("    {:11}{}\n", part(&reply.expected[row]), part(&actual[row]));
    }
    drawing
}

pub fn overlap(replies: &[Reply]) -> Option<Detail> {
    if replies[0].has_finished && !has_right_shape(&replies[0]) {
        return Some(lost_shape());
    }
    let wrong = wrong_cells(&replies[0])?;
    if let Some(mine) = wrong.iter().find(|cell| cell.is_mine()) {
        let words = format!("a mine next to another is printed as {}", mine.shown());
        let advice = "a mine stays a mine: add 1 only to a safe cell";
        return Some(Detail::says(words).advising(advice));
    }
    let is_capped = wrong.iter().all(|cell| cell.is_too_low() && cell.actual == b'1');
    let advice =
        "add 1 for each mine: look for `=` in place of `+=`, or an extra `else` or `break`";
    is_capped.then(|| Detail::says("two mines are counted as one").advising(advice))
}

/// Each reply has one mine, on a square field.
pub fn edge(replies: &[Reply]) -> Option<Detail> {
    let mut places = Vec::new();
    let mut wraps = false;
    for reply in replies {
        let (mine, _) = first_mine(reply)?;
        let side = reply.expected.len();
        let middle = Square { row: side / 2, column: side / 2 };
        places.push(direction(mine, middle, ["top", "bottom"]));
        let is_opposite =
            |cell: &WrongCell| cell.is_too_high() && distance(cell.at, mine) == side - 1;
        wraps |= wrong_cells(reply).is_some_and(|wrong| wrong.iter().any(is_opposite));
    }
    let words = format!("it fails with the mine at the {}", places.join(", and at the "));
    if !wraps {
        return Some(Detail::says(words));
    }
    let advice = "check that a row or column is inside the field before you use it; -1 is outside";
    Some(Detail::says(words + "; the opposite side counts it too").advising(advice))
}

/// Each reply has a field of safe cells after a larger field.
pub fn after_a_larger_field(replies: &[Reply]) -> Option<Detail> {
    let reply = &replies[0];
    let wrong = wrong_cells(reply)?;
    let last_row = reply.expected.len() - 1;
    let last_column = reply.expected[last_row].len() - 1;
    let is_on_far_side = |cell: &WrongCell| {
        let is_in_second_field = cell.at.row >= reply.cases[0].len();
        is_in_second_field && (cell.at.row == last_row || cell.at.column == last_column)
    };
    let words = "it counts old mines from the larger field";
    let advice = "do not look outside the field, or clear the whole array before each field";
    let reads_outside = wrong.iter().all(|cell| is_on_far_side(cell) && cell.is_too_high());
    reads_outside.then(|| Detail::says(words).advising(advice))
}
