//! The ladder of Minesweeper inputs, simplest first.

use super::Fields;
use crate::problem::ladder::{self, width};
use crate::problem::{Case, Cause, Control, Edit, Growth, Random, Reply, Rung, RungInputs, Values};
use crate::text::lines;
use std::ops::{Range, RangeInclusive};

/// The longest side below the rungs of size: room for 3×3 mines whose neighbours are off the border.
const SMALL: usize = 7;
/// Shows at a glance whether the rows or the cells have moved.
const TWO_MINES: &str = ".*./*../...";
pub const NO_MINES: &str = ".../.../...";
const TOO_SMALL: &str =
    "check the size of each array, where each loop stops, and that no index is -1";

impl Fields {
    pub fn rungs(self) -> Vec<Rung> {
        // One that misreads the line ends never gets to the terminator.
        let mut rungs = Vec::from(line_ends(self));
        if self.format.many {
            rungs.extend(ladder::terminator(&self.drawn(TWO_MINES), has_second_label));
        }
        rungs.extend(printing(self));
        rungs.extend(counting(self));
        rungs.extend(border(self));
        rungs.extend(sides(self));
        if self.format.many {
            rungs.extend(several_fields(self));
        }
        rungs.extend(large_fields(self));
        if self.format.many {
            rungs.extend(large_inputs(self));
        }
        rungs
    }
}

const AFTER_HEADER: &str = "if no line end follows the two numbers";

/// Inputs as a reader that mistakes the line ends would need them. Each applies to a field of 3×3
/// whose first cell is safe. The first two are about the header's line end alone.
const LINE_END_EDITS: &[Edit] = &[
    Edit(AFTER_HEADER, |text| without_line_ends(text, 0..1)),
    // Java's `nextInt` needs a blank after the number, and `nextLine` then returns that blank as
    // a cell. So it takes the place of the first cell, which is safe.
    Edit(AFTER_HEADER, |text| format!("3 3 {}", &text["3 3\n.".len()..])),
    Edit("if the field is all on one line", |text| without_line_ends(text, 0..3)),
    Edit("if the rows are all on one line", |text| without_line_ends(text, 1..3)),
];
const WITH_CRLF: &[Edit] = &[Edit("if lines end in CRLF", |text| text.replace('\n', "\r\n"))];

/// The header is line 0.
fn without_line_ends(text: &str, lines: Range<usize>) -> String {
    let mut edited = String::new();
    for (number, line) in text.split_inclusive('\n').enumerate() {
        edited += if lines.contains(&number) { line.trim_end() } else { line };
    }
    edited
}

fn line_ends(rules: Fields) -> [Rung; 3] {
    let advice = "read each row as one word, without its line end: \
        `scanf(\"%s\", row)`, `cin >> row`, `next()` or `input().strip()`";
    let rung = |field: &str, is_failure: fn(&Reply) -> bool, control: Control| Rung {
        is_failure,
        control,
        ..Rung::new(
            Cause::LineEnds,
            RungInputs::each([rules.drawn(field)]),
            "on a small field",
            advice,
        )
    };
    let finds_mines = |edits: &'static [Edit]| Control::Edited {
        shows: "it prints the mines in their places",
        passes: has_mines_in_place,
        edits,
    };
    let finds_size = Control::Edited {
        shows: "its grid has the right size",
        passes: |reply| reply.has_finished && has_right_shape(reply),
        edits: &LINE_END_EDITS[..2],
    };
    let has_moved_mine = |reply: &Reply| has_right_shape(reply) && has_lost_last_mine(reply);
    [
        rung(TWO_MINES, has_lost_last_mine, finds_mines(LINE_END_EDITS)),
        // A CR also makes each line longer, so only a grid that has shifted points to the line ends.
        rung(TWO_MINES, has_moved_mine, finds_mines(WITH_CRLF)),
        // Another mistake may lose the mines on any input.
        rung(NO_MINES, |reply| !has_right_shape(reply), finds_size),
    ]
}

fn printing(rules: Fields) -> [Rung; 2] {
    let empty = || RungInputs::each([rules.drawn(NO_MINES)]);
    let loops = "check where your loops start and stop, that you print one character for each cell \
        and one line end for each row, and that you flush any buffered output";
    let zeros = format!(
        "check that you take `{}` for a safe cell, start each count at 0, look at no cell outside the field, \
        and print every count as a digit",
        char::from(rules.format.safe)
    );
    [
        Rung {
            is_failure: |reply| {
                !reply.has_answered || !has_right_shape(reply) || has_extra_rows(reply)
            },
            sees_labels: true,
            is_first_run: true,
            ..Rung::new(
                Cause::Shape,
                empty(),
                "in its number of rows or cells, even with no mines",
                loops,
            )
        },
        Rung::new(Cause::NoMines, empty(), "on a field with no mines", &zeros),
    ]
}

fn counting(rules: Fields) -> [Rung; 4] {
    // Between them, these have every count.
    let mut middles =
        rules.all_drawn("*.*/.../... **/** ***/*.*/*** ***/..*/*** ***/.../*** ***/*../*..");
    middles.extend(scattered(rules, &[(3, 3)], 40));
    let empty = Growth {
        of_size: Box::new(move |side| vec![vec![rules.grid(side, side, |_, _| false)]]),
        ..squares(rules, 3..=SMALL)
    };
    let tiny = [scattered(rules, &[(4, 4)], 16), middles.clone()].concat();
    let alone =
        [one_mine(rules, 5, (2, 2)), one_mine(rules, 6, (2, 3)), one_mine(rules, 6, (3, 2))];
    [
        // Only a field larger than the sample has room far from the border. So these two rungs
        // first rule out an array that fits only the sample.
        size(empty, "on a larger field with no mines"),
        Rung {
            control: Control::Cases(String::new(), tiny),
            ..size(squares(rules, 4..=SMALL), "on a field larger than the sample")
        },
        Rung::new(
            Cause::Neighbours,
            RungInputs::each(alone),
            "with one mine in the middle",
            "check each of the 8 directions, your test for a mine, and that a mine stays a mine; \
            read the whole field before you count, and give each row its own array",
        ),
        Rung::new(
            Cause::Overlap,
            RungInputs::each(middles.iter().map(|middle| framed(rules, middle))),
            "when mines are close together",
            "each mine adds 1 to each safe cell around it, up to 8, and a mine stays a mine; \
            look for `=` in place of `+=`, or an extra `else` or `break`",
        ),
    ]
}

fn border(rules: Fields) -> [Rung; 4] {
    let advice = "include the cells on the border, but no cells outside: \
        check each row and column before you use it, since -1 may wrap around";
    let edge = |fails_where: &'static str, mines: [(usize, usize); 4]| {
        let inputs = RungInputs::each(mines.map(|mine| one_mine(rules, 5, mine)));
        Rung {
            name_input: Some(side_of_mine),
            ..Rung::new(Cause::Edge, inputs, fails_where, advice)
        }
    };
    let small = scattered(rules, &[(3, 3), (2, 2), (4, 4), (5, 5)], 60);
    [
        edge("with a mine on the border", [(0, 2), (4, 2), (2, 0), (2, 4)]),
        edge("with a mine next to the border", [(1, 2), (3, 2), (2, 1), (2, 3)]),
        edge("with a mine in a corner", [(0, 0), (0, 4), (4, 0), (4, 4)]),
        Rung::new(Cause::Edge, RungInputs::each(small), "with mines near the border", advice),
    ]
}

/// For a field of 5×5 with one mine.
fn side_of_mine(cases: &[Case]) -> String {
    let cells = cases[0].concat();
    let mine = cells.iter().position(|&cell| cell != cells[12]).unwrap_or_default();
    let vertical = [" top", " top", "", " bottom", " bottom"][mine / 5];
    let horizontal = [" left", " left", "", " right", " right"][mine % 5];
    format!("at the{vertical}{horizontal}")
}

fn sides(rules: Fields) -> [Rung; 5] {
    let swapped = "check that you have not swapped rows and columns";
    let thin = if rules.format.many {
        "check your code for a size of 1, and stop only at `0 0`"
    } else {
        "check your code for a size of 1"
    };
    let rung = |fails_where: &'static str, drawn: &str, shapes: &[(usize, usize)], advice: &str| {
        let fields = [rules.all_drawn(drawn), scattered(rules, shapes, 16)].concat();
        Rung::new(Cause::Sides, RungInputs::each(fields), fails_where, advice)
    };
    let (wide, tall) = ([(3, 6), (3, 5), (2, 4)], [(6, 3), (5, 3), (4, 2)]);
    [
        rung("on a field with more columns than rows", "*../..* ..*./*..*", &wide, swapped),
        rung("on a field with more rows than columns", "*./../.* .*/../*./.*", &tall, swapped),
        rung("on a field of one row", "*. .* *.*..", &[(1, 6), (1, 3)], thin),
        rung("on a field of one column", "*/. ./* */./*/./.", &[(6, 1), (3, 1)], thin),
        rung("on a field of one cell", ". *", &[], thin),
    ]
}

fn several_fields(rules: Fields) -> [Rung; 5] {
    let drawn = |inputs: &[&str]| inputs.iter().map(|pictures| rules.all_drawn(pictures)).collect();
    let spare_rows = Control::Edited {
        shows: "its values are right",
        passes: |reply| !reply.is_wrong(),
        edits: &[Edit("if one extra row follows each field", |text| {
            text.replace("2 1\n", "..\n2 1\n").replace("0 0\n", ".\n0 0\n")
        })],
    };
    let advice = "check where the loop that reads the rows stops";
    let two =
        Rung::new(Cause::Shape, RungInputs::Listed(drawn(&["*. ./*"])), "on two fields", advice);
    [
        Rung { control: spare_rows, ..two },
        ladder::stopping_early(rules.drawn("*"), "field"),
        carry_over(
            "on two fields of the same size",
            drawn(&["* .", "*./.. ../..", "***/*.*/*** .../.*./..."]),
        ),
        carry_over(
            "when a small field follows a larger one",
            drawn(&["./* .", ".* .", "***/***/*** ../.."]),
        ),
        carry_over("on several fields together", drawn(&[". *./.. .../.*./...", "*.* */./* . *"])),
    ]
}

fn carry_over(fails_where: &'static str, inputs: Vec<Vec<Case>>) -> Rung {
    let advice = "clear your arrays and counters before each field, and look at no cell outside it";
    let rung = Rung::new(Cause::CarryOver, RungInputs::Listed(inputs), fails_where, advice);
    Rung { control: Control::EachAlone, ..rung }
}

fn large_fields(rules: Fields) -> [Rung; 3] {
    let sizes = || SMALL..=rules.longest_side as usize;
    [
        size(growth(rules, sizes(), "column", |columns| (3, columns), width), "on a wide field"),
        size(growth(rules, sizes(), "row", |rows| (rows, 3), height), "on a tall field"),
        size(squares(rules, sizes()), "on a large field"),
    ]
}

/// On many fields, first wrong values, and then a wrong `Field #x:`. A fault that shows with fewer than
/// 8 is no limit.
fn large_inputs(rules: Fields) -> [Rung; 3] {
    let side = rules.longest_side as usize;
    let after_largest = |next: usize| {
        vec![rules.grid(side, side, |_, _| true), rules.grid(next, next, |_, _| false)]
    };
    let rung = |advice: &str| {
        let inputs = RungInputs::copies(rules.drawn("*."), 8..=600, "field");
        Rung::new(Cause::Size, inputs, "on many fields", advice)
    };
    [
        carry_over("after the largest field", vec![after_largest(side), after_largest(side - 1)]),
        rung("look for an array that is full, or an index that is never reset"),
        Rung {
            is_failure: |reply| !reply.has_right_text,
            sees_labels: true,
            ..rung("check the type of the field number, and how you print it")
        },
    ]
}

fn size(growth: Growth, fails_where: &'static str) -> Rung {
    Rung::new(Cause::Size, RungInputs::Growing(growth), fails_where, TOO_SMALL)
}

/// A square with one mine, at a row and a column from 0.
fn one_mine(rules: Fields, side: usize, mine: (usize, usize)) -> Case {
    rules.grid(side, side, |row, column| (row, column) == mine)
}

/// A square field with two rings of safe cells around it.
fn framed(rules: Fields, middle: &Case) -> Case {
    let side = middle.len() + 4;
    let mut field = rules.grid(side, side, |_, _| false);
    for (row, cells) in field[2..].iter_mut().zip(middle) {
        row[2..side - 2].copy_from_slice(cells);
    }
    field
}

/// `count` random fields, which take the shapes in turn and have a few densities.
fn scattered(rules: Fields, shapes: &[(usize, usize)], count: usize) -> Vec<Case> {
    let mut random = Random::new(1);
    let mines_in_ten = [4, 5, 3, 6, 8].into_iter().cycle();
    let mut fields = Vec::new();
    for (&(rows, columns), mines) in shapes.iter().cycle().zip(mines_in_ten).take(count) {
        fields.push(rules.grid(rows, columns, |_, _| random.within(&(1..=10)) <= mines));
    }
    fields
}

/// For each size, a field whose last row and column are mined, and a random one.
fn growth(
    rules: Fields,
    sizes: RangeInclusive<usize>,
    unit: &'static str,
    shape: fn(usize) -> (usize, usize),
    measure: fn(&[Case]) -> usize,
) -> Growth {
    let of_size = move |size: usize| {
        let (rows, columns) = shape(size);
        let far_sides =
            rules.grid(rows, columns, |row, column| row + 1 == rows || column + 1 == columns);
        vec![scattered(rules, &[(rows, columns)], 1), vec![far_sides]]
    };
    Growth { sizes, unit, of_size: Box::new(of_size), measure }
}

fn squares(rules: Fields, sizes: RangeInclusive<usize>) -> Growth {
    let longest_side = |cases: &[Case]| height(cases).max(width(cases));
    growth(rules, sizes, "rows and column", |side| (side, side), longest_side)
}

fn height(cases: &[Case]) -> usize {
    cases.iter().map(Vec::len).max().unwrap_or(0)
}

/// The rows that a solution printed for one field, whatever their counts are. If they all run
/// together, they are split again.
fn printed_rows(reply: &Reply) -> Values {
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

fn has_right_shape(reply: &Reply) -> bool {
    printed_rows(reply).iter().map(Vec::len).eq(reply.expected.iter().map(Vec::len))
}

fn has_mines_in_place(reply: &Reply) -> bool {
    mines(&printed_rows(reply), reply) == mines(reply.expected, reply)
}

/// A misread line end shifts all that follows it, while a slip in printing the label shifts only the
/// first row.
fn has_lost_last_mine(reply: &Reply) -> bool {
    mines(reply.expected, reply)
        .last()
        .is_some_and(|last| !mines(&printed_rows(reply), reply).contains(last))
}

/// Twice as many rows would be a second grid, printed for debugging.
fn has_extra_rows(reply: &Reply) -> bool {
    let is_like_a_row =
        |line: &&Vec<u8>| line.len() == reply.expected[0].len() && !reply.cases[0].contains(line);
    let rows = reply.expected.len();
    (rows + 1..2 * rows).contains(&reply.printed.iter().filter(is_like_a_row).count())
}

/// The field's rows are followed by a second label like its own.
fn has_second_label(reply: &Reply) -> bool {
    let lines = lines(reply.output).map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| line.iter().any(u8::is_ascii_digit));
    let without_digits = |line: &[u8]| -> Vec<u8> {
        line.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect()
    };
    let Some(label) = lines.next().map(without_digits) else { return false };
    let lines_between = lines.position(|line| without_digits(line) == label);
    lines_between.is_some_and(|lines| lines <= reply.expected.len())
}
