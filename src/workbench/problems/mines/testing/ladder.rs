//! The ladder of Minesweeper inputs, simplest first.

use super::describe;
use crate::workbench::problems::case::Case;
use crate::workbench::problems::cause::Cause;
use crate::workbench::problems::ladder::{self, Control, Edit, Rung, RungInputs};
use crate::workbench::problems::mines::FieldRules;
use crate::workbench::problems::random::Random;
use std::ops::{Range, RangeInclusive};

/// The longest side below the rungs of size: room for 3×3 mines whose neighbours are off the border.
const SMALL: usize = 7;
/// Shows at a glance whether the rows or the cells have moved.
const TWO_MINES: &str = ".*./*../...";
const NO_MINES: &str = ".../.../...";

pub fn rungs(rules: &FieldRules) -> Vec<Rung> {
    // One that misreads the line ends never gets to the terminator.
    let mut rungs = Vec::from(line_ends(rules));
    if rules.format.many {
        rungs.push(ladder::terminator(rules.drawn(TWO_MINES), "row", describe::answers_terminator));
    }
    rungs.extend(printing(rules));
    rungs.extend(counting(rules));
    rungs.extend(border(rules));
    rungs.extend(sides(rules));
    rungs.extend(large_fields(rules));
    if rules.format.many {
        rungs.extend(several_fields(rules));
    }
    rungs
}

const AFTER_HEADER: &str = "it does not skip the line end after the two numbers";

/// Inputs as a reader that mistakes the line ends would need them. Each applies to a field of 3×3
/// whose first cell is safe. The first two are about the header's line end alone.
const LINE_END_EDITS: &[Edit] = &[
    Edit { shows: AFTER_HEADER, apply: |text| without_line_ends(text, 0..1) },
    Edit {
        shows: AFTER_HEADER,
        // Java's `nextInt` needs a blank after the number, and `nextLine` then returns that blank as
        // a cell. So it takes the place of the first cell, which is safe.
        apply: |text| format!("3 3 {}", &text["3 3\n.".len()..]),
    },
    Edit { shows: "it does not skip the line ends", apply: |text| without_line_ends(text, 0..3) },
    Edit {
        shows: "it does not skip the line end after a row",
        apply: |text| without_line_ends(text, 1..3),
    },
    Edit {
        shows: "it skips two characters at each line end, but there is only one",
        apply: |text| text.replace('\n', "\r\n"),
    },
];

/// The header is line 0.
fn without_line_ends(text: &str, lines: Range<usize>) -> String {
    let mut edited = String::new();
    for (number, line) in text.split_inclusive('\n').enumerate() {
        edited += if lines.contains(&number) { line.trim_end() } else { line };
    }
    edited
}

fn line_ends(rules: &FieldRules) -> [Rung; 2] {
    let on = |field: &str| Rung {
        inputs: RungInputs::each([rules.drawn(field)]),
        fails_where: "because of how it reads line ends",
        advice: "read each row as one word, without its line end",
        describe: describe::line_ends,
        ..Rung::of(Cause::LineEnds)
    };
    [
        Rung {
            control: Control::Edited {
                edits: LINE_END_EDITS,
                is_right: describe::has_mines_in_place,
            },
            is_failure: describe::has_lost_last_mine,
            ..on(TWO_MINES)
        },
        // Another mistake may lose the mines on any input.
        Rung {
            control: Control::Edited {
                edits: &LINE_END_EDITS[..2],
                is_right: |reply| reply.has_finished && describe::has_right_shape(reply),
            },
            is_failure: |reply| !describe::has_right_shape(reply),
            ..on(NO_MINES)
        },
    ]
}

fn printing(rules: &FieldRules) -> [Rung; 2] {
    let empty = || RungInputs::each([rules.drawn(NO_MINES)]);
    [
        Rung {
            inputs: empty(),
            fails_where: "even on a field with no mines",
            advice: "check where your loops start and stop, and print one line end after each row",
            is_failure: |reply| {
                !reply.has_finished
                    || !describe::has_right_shape(reply)
                    || describe::has_extra_rows(reply)
            },
            describe: describe::shape,
            sees_labels: true,
            is_first_run: true,
            ..Rung::of(Cause::Shape)
        },
        Rung {
            inputs: empty(),
            fails_where: "on a field with no mines",
            advice: "start each count at 0, add 1 only for a mine, and print the count as a digit",
            describe: describe::no_mines,
            ..Rung::of(Cause::NoMines)
        },
    ]
}

fn counting(rules: &FieldRules) -> [Rung; 4] {
    // Between them, these have every count.
    let mut middles =
        rules.all_drawn("*.*/.../... **/** ***/*.*/*** ***/..*/*** ***/.../*** ***/*../*..");
    middles.extend(scattered(rules, &[(3, 3)], 40));
    let own_rules = rules.clone();
    let empty = move |side: usize| vec![vec![own_rules.grid(side, side, |_, _| false)]];
    let tiny = [scattered(rules, &[(4, 4)], 16), middles.clone()].concat();
    [
        // Only a field larger than the sample has room far from the border. So these two rungs
        // first rule out an array that fits only the sample.
        Rung {
            inputs: RungInputs::Growing {
                sizes: 3..=SMALL,
                unit: "rows and columns",
                of_size: Box::new(empty),
            },
            fails_where: "on a larger field with no mines",
            advice: "look for an array that is too small, or that is not all set to 0",
            ..Rung::of(Cause::Size)
        },
        Rung {
            inputs: growing(rules, 4..=SMALL, "rows and columns", |side| (side, side)),
            control: Control::Cases(String::new(), tiny),
            fails_where: "on a field larger than the sample",
            advice: "look for an array or a loop that is too short; fields can be far larger",
            ..Rung::of(Cause::Size)
        },
        Rung {
            inputs: RungInputs::each([
                one_mine(rules, 5, (2, 2)),
                one_mine(rules, 6, (2, 3)),
                one_mine(rules, 6, (3, 2)),
            ]),
            fails_where: "around one mine in the middle",
            advice: "look at the code that counts a mine",
            describe: describe::neighbours,
            ..Rung::of(Cause::Neighbours)
        },
        Rung {
            inputs: RungInputs::each(middles.iter().map(|middle| framed(rules, middle))),
            fails_where: "when mines are close together",
            advice: "each mine adds 1 to each safe cell around it; a count can be up to 8",
            describe: describe::overlap,
            ..Rung::of(Cause::Overlap)
        },
    ]
}

fn border(rules: &FieldRules) -> [Rung; 4] {
    let edge = |fails_where: &'static str, mines: [(usize, usize); 4]| Rung {
        inputs: RungInputs::each(mines.map(|mine| one_mine(rules, 5, mine))),
        passes: "it is right when the mines are far from the border",
        fails_where,
        advice: "check that side: include the cells on the border, but no cells outside",
        describe: describe::edge,
        ..Rung::of(Cause::Edge)
    };
    [
        edge("with a mine on the border", [(0, 2), (4, 2), (2, 0), (2, 4)]),
        edge("with a mine next to the border", [(1, 2), (3, 2), (2, 1), (2, 3)]),
        edge("with a mine in a corner", [(0, 0), (0, 4), (4, 0), (4, 4)]),
        Rung {
            inputs: RungInputs::each(scattered(rules, &[(3, 3), (2, 2), (4, 4), (5, 5)], 60)),
            passes: "it is right when the mines are far from the border",
            fails_where: "with mines near the border",
            advice: "check the code for the cells on the border; start with the cell marked `^`",
            covers: |cases| has_one_small(cases, |rows, columns| rows == columns && rows > 1),
            ..Rung::of(Cause::Edge)
        },
    ]
}

fn sides(rules: &FieldRules) -> [Rung; 5] {
    const SWAPPED: &str = "check that you have not swapped rows and columns";
    let thin = if rules.format.many {
        "check your code for a size of 1, and stop only at `0 0`"
    } else {
        "check your code for a size of 1"
    };
    let sides = |drawn: &[&str], shapes: &[(usize, usize)]| Rung {
        inputs: RungInputs::each(
            drawn.iter().map(|field| rules.drawn(field)).chain(scattered(rules, shapes, 16)),
        ),
        passes: "it is right on small square fields",
        ..Rung::of(Cause::Sides)
    };
    [
        Rung {
            fails_where: "on a field with more columns than rows",
            advice: SWAPPED,
            covers: |cases| has_one_small(cases, |rows, columns| columns > rows && rows > 1),
            ..sides(&["*../..*", "..*./*..*"], &[(3, 6), (3, 5), (2, 4)])
        },
        Rung {
            fails_where: "on a field with more rows than columns",
            advice: SWAPPED,
            covers: |cases| has_one_small(cases, |rows, columns| rows > columns && columns > 1),
            ..sides(&["*./../.*", ".*/../*./.*"], &[(6, 3), (5, 3), (4, 2)])
        },
        Rung {
            fails_where: "on a field of one row",
            advice: thin,
            covers: |cases| has_one_small(cases, |rows, columns| rows == 1 && columns > 1),
            ..sides(&["*.", ".*", "*.*.."], &[(1, 6), (1, 3)])
        },
        Rung {
            fails_where: "on a field of one column",
            advice: thin,
            covers: |cases| has_one_small(cases, |rows, columns| columns == 1 && rows > 1),
            ..sides(&["*/.", "./*", "*/./*/./."], &[(6, 1), (3, 1)])
        },
        Rung { fails_where: "on a field of one cell", advice: thin, ..sides(&[".", "*"], &[]) },
    ]
}

fn large_fields(rules: &FieldRules) -> [Rung; 3] {
    let size =
        |fails_where: &'static str, unit: &'static str, shape: fn(usize) -> (usize, usize)| Rung {
            inputs: growing(rules, SMALL..=rules.longest_side(), unit, shape),
            fails_where,
            advice: "look for an array or a limit of about that size, and make it larger",
            ..Rung::of(Cause::Size)
        };
    [
        size("on a wide field", "columns", |columns| (3, columns)),
        size("on a tall field", "rows", |rows| (rows, 3)),
        Rung {
            covers: |cases| cases.len() == 1,
            ..size("on a large field", "rows and columns", |side| (side, side))
        },
    ]
}

/// For an input whose second field is 2×1.
const SPARE_ROWS: &[Edit] = &[Edit {
    shows: "it reads one extra row, and misses the next field's size",
    apply: |text| text.replace("2 1\n", "..\n2 1\n").replace("0 0\n", ".\n0 0\n"),
}];

fn several_fields(rules: &FieldRules) -> [Rung; 7] {
    let drawn = |pictures: &str| rules.all_drawn(pictures);
    let side = rules.longest_side();
    let after_largest = |next: usize| {
        vec![rules.grid(side, side, |_, _| true), rules.grid(next, next, |_, _| false)]
    };
    let carry_over = |fails_where: &'static str, inputs: Vec<Vec<Case>>| Rung {
        inputs: RungInputs::Listed(inputs),
        control: Control::EachAlone,
        passes: "it is right on each field alone",
        fails_where,
        advice: "something is not reset: clear your arrays and counters before each field",
        ..Rung::of(Cause::CarryOver)
    };
    let many_fields = |advice: &'static str| Rung {
        inputs: ladder::many(rules.drawn("*."), 600, "fields"),
        fails_where: "on many fields",
        advice,
        ..Rung::of(Cause::Size)
    };
    [
        Rung {
            inputs: RungInputs::Listed(vec![drawn("*. ./*")]),
            control: Control::Edited { edits: SPARE_ROWS, is_right: |reply| !reply.is_wrong() },
            fails_where: "on two fields",
            advice: "check where the loop that reads the rows stops",
            ..Rung::of(Cause::Shape)
        },
        Rung {
            inputs: RungInputs::Listed(vec![drawn("* *"), drawn("* * *")]),
            fails_where: "on more than one field",
            advice: "keep reading fields until `0 0`, and check that no loop reads too far",
            ..ladder::stopping_early()
        },
        carry_over(
            "on two fields of the same size",
            vec![
                drawn("* ."),
                drawn("*./.. ../.."),
                drawn("***/*.*/*** .../.*./..."),
                after_largest(side),
            ],
        ),
        Rung {
            describe: describe::after_a_larger_field,
            ..carry_over(
                "when a small field follows a larger one",
                vec![
                    drawn("./* ."),
                    drawn(".* ."),
                    drawn("***/***/*** ../.."),
                    after_largest(side - 1),
                ],
            )
        },
        Rung {
            covers: |cases| cases.len() <= 8,
            ..carry_over(
                "on several fields together",
                vec![drawn(". *./.. .../.*./..."), drawn("*.* */./* . *")],
            )
        },
        // On many fields: first wrong values, and then a wrong `Field #x:`.
        Rung {
            covers: |_| true,
            ..many_fields("look for an array that is full, or an index that is never reset")
        },
        Rung {
            is_failure: |reply| !reply.has_right_text,
            sees_labels: true,
            ..many_fields("check the type of the field number, and how you print it")
        },
    ]
}

/// A square with one mine, at a row and a column from 0.
fn one_mine(rules: &FieldRules, side: usize, mine: (usize, usize)) -> Case {
    rules.grid(side, side, |row, column| (row, column) == mine)
}

/// A square field with two rings of safe cells around it.
fn framed(rules: &FieldRules, middle: &Case) -> Case {
    let side = middle.len() + 4;
    let mut field = rules.grid(side, side, |_, _| false);
    for (row, cells) in field[2..].iter_mut().zip(middle) {
        row[2..side - 2].copy_from_slice(cells);
    }
    field
}

/// `count` random fields, which take the shapes in turn and have a few densities.
fn scattered(rules: &FieldRules, shapes: &[(usize, usize)], count: usize) -> Vec<Case> {
    let mut random = Random::new(1);
    let mines_in_ten = [4, 5, 3, 6, 8].into_iter().cycle();
    let mut fields = Vec::new();
    for (&(rows, columns), mines) in shapes.iter().cycle().zip(mines_in_ten).take(count) {
        fields.push(rules.grid(rows, columns, |_, _| random.within(&(1..=10)) <= mines));
    }
    fields
}

/// For each size, a field whose last row and column are mined, and a random one.
fn growing(
    rules: &FieldRules,
    sizes: RangeInclusive<usize>,
    unit: &'static str,
    shape: fn(usize) -> (usize, usize),
) -> RungInputs {
    let rules = rules.clone();
    let of_size = move |size: usize| {
        let (rows, columns) = shape(size);
        let far_sides =
            rules.grid(rows, columns, |row, column| row + 1 == rows || column + 1 == columns);
        vec![scattered(&rules, &[(rows, columns)], 1), vec![far_sides]]
    };
    RungInputs::Growing { sizes, unit, of_size: Box::new(of_size) }
}

fn has_one_small(cases: &[Case], has_shape: fn(usize, usize) -> bool) -> bool {
    let [field] = cases else { return false };
    let (rows, columns) = (field.len(), field[0].len());
    rows.max(columns) <= SMALL && has_shape(rows, columns)
}
