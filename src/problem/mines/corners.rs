//! The fields that break solutions.

use super::FieldRules;
use crate::problem::case::NamedInput;

/// `/` ends a row, and a space a field.
const DRAWN: &[(&str, &str)] = &[
    ("one safe cell", "."),
    ("one mine", "*"),
    ("two mines side by side", "**"),
    ("more rows than columns", "./*"),
    ("a mine at the end of a row", "..*"),
    ("mines in the cell's own row", ".**"),
    ("a mine at the top of a column", "*/./."),
    ("a mine at the top left", "*./.."),
    ("a mine at the top right", ".*/.."),
    ("a mine at the bottom left", "../*."),
    ("a mine at the bottom right", "../.*"),
    ("wider than the sample", "...*."),
    ("taller than the sample", "././././*"),
    ("a row's end beside the next row's start", "..*/..."),
    ("one lone mine", ".../.*./..."),
    ("eight neighbours", "***/*.*/***"),
    ("only mines", "***/***/***"),
    ("no mines", ".../.../..."),
    ("two fields", ". *"),
    ("a small field after a larger one", "**/** ."),
    ("an empty field after a full one", "**/** ../.."),
    ("a field number of two digits", ". . . . . . . . . . . ."),
];

pub fn corners(rules: &FieldRules) -> Vec<NamedInput> {
    let small = DRAWN.iter().map(|&(name, fields)| NamedInput::new(name, rules.all_drawn(fields)));
    let side = rules.longest_side();
    let largest = |is_mine: &dyn Fn(usize, usize) -> bool| rules.grid(side, side, is_mine);
    let large = [
        NamedInput::new("the longest row", [rules.grid(1, side, |_, column| column + 1 == side)]),
        NamedInput::new("the longest column", [rules.grid(side, 1, |row, _| row + 1 == side)]),
        NamedInput::new("the largest field, empty", [largest(&|_, _| false)]),
        NamedInput::new(
            "the largest field, its last column mined",
            [largest(&|_, column| column + 1 == side)],
        ),
        NamedInput::new(
            "the largest field, a lattice",
            [largest(&|row, column| row % 2 == 0 || column % 2 == 0)],
        ),
        NamedInput::new("the largest field, full", [largest(&|_, _| true)]),
        NamedInput::new(
            "a small field after the largest",
            [largest(&|_, _| true), rules.drawn(".../...")],
        ),
        NamedInput::new(
            "a slightly smaller field after the largest",
            [largest(&|_, _| true), rules.grid(side - 1, side - 1, |_, _| false)],
        ),
    ];
    small.chain(large).collect()
}
