//! Experiments on a solution that gets one field wrong. The first that explains it is the cause,
//! since each later one could mistake an earlier one's fault for its own.

use super::rules::FieldRules;
use crate::problems::case::Case;
use crate::problems::experiment::{Explanation, Lab, Values, last_right};
use crate::problems::random::Random;

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

pub fn experiment(rules: &FieldRules, lab: &mut dyn Lab, case: &Case) -> Option<Vec<Explanation>> {
    let (mut probe, shape) =
        (Probe { rules, lab, random: Random::new(1) }, (case.len(), case[0].len()));
    let cause = probe
        .size(shape)
        .or_else(|| probe.neighbours())
        .or_else(|| probe.sides(shape))
        .or_else(|| probe.edge());
    cause.map(|cause| vec![cause])
}

/// Rows and columns.
type Shape = (usize, usize);

struct Probe<'a> {
    rules: &'a FieldRules,
    lab: &'a mut dyn Lab,
    random: Random,
}

impl Probe<'_> {
    /// Mines in about `tenths` of the cells that `may_be_mine`.
    fn scattered(
        &mut self,
        (rows, columns): Shape,
        tenths: u64,
        may_be_mine: impl Fn(usize, usize) -> bool,
    ) -> Case {
        self.rules.grid(rows, columns, |row, column| {
            self.random.within(&(1..=10)) <= tenths && may_be_mine(row, column)
        })
    }

    /// For each shape, a random field and one whose last row and column are mined.
    fn fields(&mut self, shapes: &[Shape]) -> Vec<Case> {
        let both = |&(rows, columns): &Shape| {
            let is_last = |row: usize, column: usize| {
                (row + 1 == rows && rows > 1) || (column + 1 == columns && columns > 1)
            };
            [
                self.scattered((rows, columns), 4, |_, _| true),
                self.rules.grid(rows, columns, is_last),
            ]
        };
        shapes.iter().flat_map(both).collect()
    }

    fn is_wrong_on(&mut self, shape: Shape) -> Option<bool> {
        let fields = self.fields(&[shape]);
        self.lab.any_wrong(&fields)
    }

    fn size(&mut self, failing: Shape) -> Option<Explanation> {
        // Below 3×3 no cell has all its neighbours, so any mistake would look like a limit.
        let most = last_right(3, failing.0.max(failing.1) - 1, |side| {
            let mut fields = self.fields(&[(side, side), (2, side), (side, 2)]);
            fields.push(self.scattered((side, side), 8, |_, _| true));
            self.lab.all_right(&fields)
        })?;
        let (next, longest) = (most + 1, self.rules.longest_side());
        let mut limited = Vec::new();
        for (name, first, last) in
            [("rows", (next, 3), (longest, 3)), ("columns", (3, next), (3, longest))]
        {
            limited.extend((self.is_wrong_on(first)? && self.is_wrong_on(last)?).then_some(name));
        }
        let from = match limited.join(" or ") {
            sides if !sides.is_empty() => format!("{next} {sides}"),
            _ => (self.is_wrong_on((next, next))? && self.is_wrong_on((longest, longest))?)
                .then(|| format!("{next}×{next}"))?,
        };
        Some(Explanation {
            name: "size",
            evidence: format!(
                "it is right on fields of up to {most}×{most}, and wrong from {from}"
            ),
            advice: "look for an array or a bound of about that size; a row needs room for its end, and a border",
        })
    }

    /// The 3×3 around a lone mine, expected and actual, if all else in the field is right.
    fn around(&mut self, (rows, columns): Shape, mine: Shape) -> Option<[Values; 2]> {
        let reply =
            self.lab.ask(&[self.rules.grid(rows, columns, |row, column| (row, column) == mine)])?;
        let (expected, actual) = (reply.expected, reply.actual?);
        let is_count = |(row, column): Shape| {
            actual.get(row).and_then(|cells| cells.get(column)).is_some_and(u8::is_ascii_digit)
        };
        let is_neighbour = |cell: Shape| {
            cell != mine && cell.0.abs_diff(mine.0) <= 1 && cell.1.abs_diff(mine.1) <= 1
        };
        wrong_cells(&expected, &actual)
            .all(|cell| is_neighbour(cell) && is_count(cell))
            .then_some(())?;
        let cut = |grid: &Values| {
            grid[mine.0 - 1..=mine.0 + 1]
                .iter()
                .map(|row| row[mine.1 - 1..=mine.1 + 1].into())
                .collect()
        };
        Some([cut(&expected), cut(&actual)])
    }

    fn neighbours(&mut self) -> Option<Explanation> {
        let [expected, actual] = self.around((7, 7), (3, 3))?;
        // A fault of the neighbourhood moves with the mine.
        (expected != actual && self.around((11, 11), (6, 4))?[1] == actual).then_some(())?;
        let row = |(expected, actual): (&Vec<u8>, &Vec<u8>)| {
            format!("\n    {}        {}", expected.escape_ascii(), actual.escape_ascii())
        };
        let drawing: String = expected.iter().zip(&actual).map(row).collect();
        Some(Explanation {
            name: "neighbours",
            evidence: format!(
                "around one lone mine, far from the border, counts are missing or doubled\n    expected   actual{drawing}"
            ),
            advice: "each of the eight directions must be counted exactly once",
        })
    }

    fn sides(&mut self, (rows, columns): Shape) -> Option<Explanation> {
        let squares =
            [1, 2, 3, 4, 9, rows.max(columns), self.rules.longest_side()].map(|side| (side, side));
        let squares = self.fields(&squares);
        (rows != columns && self.lab.all_right(&squares)?).then_some(())?;
        let swapped =
            "look for the row count where the column count belongs, or the other way round";
        let thin = "look at a cell that has a border on both sides";
        let (kind, advice) = match (self.is_wrong_on((7, 4))?, self.is_wrong_on((4, 7))?) {
            (true, true) => ("whose sides differ", swapped),
            (true, false) => ("with more rows than columns", swapped),
            (false, true) => ("with more columns than rows", swapped),
            _ if columns == 1 && self.is_wrong_on((7, 1))? => ("of one column", thin),
            _ if rows == 1 && self.is_wrong_on((1, 7))? => ("of one row", thin),
            _ => return None,
        };
        let evidence = format!("it is right on square fields, and wrong on fields {kind}");
        Some(Explanation { name: "sides", evidence, advice })
    }

    fn edge(&mut self) -> Option<Explanation> {
        const SIDE: usize = 12;
        let depths = |row: usize, column: usize| {
            [row, (SIDE - 1).saturating_sub(row), column, (SIDE - 1).saturating_sub(column)]
        };
        let depth = |row: usize, column: usize| depths(row, column).into_iter().min().unwrap_or(0);
        // With no mine near the border, only cells on it may be wrong.
        for tenths in [3, 8] {
            let wrong =
                self.wrong_cells_of(SIDE, tenths, |row, column| depth(row, column) >= 2)??;
            wrong.iter().all(|&(row, column)| depth(row, column) == 0).then_some(())?;
        }
        let (mut sides, mut wraps) = (Vec::new(), false);
        for side in 0..4 {
            let is_along = |row: usize, column: usize| {
                let depths = depths(row, column);
                depths[side] <= 1 && depths.iter().filter(|&&depth| depth < 3).count() == 1
            };
            match self.wrong_cells_of(SIDE, 6, is_along)? {
                None => sides.push(side),
                Some(wrong) => {
                    // A mine on the border is counted one cell further in.
                    wrong.iter().all(|&(row, column)| depth(row, column) <= 1).then_some(())?;
                    let near = |side: &usize| {
                        wrong.iter().any(|&(row, column)| {
                            depths(row, column)[*side] <= 1
                                && depths(row, column).iter().filter(|&&depth| depth < 2).count()
                                    == 1
                        })
                    };
                    sides.extend((0..4).filter(near));
                    // The far side is right while this one has no mines.
                    wraps |= near(&(side ^ 1))
                        && self.wrong_cells_of(SIDE, 0, |_, _| false)??.is_empty();
                }
            }
        }
        let names: Vec<&str> =
            (0..4).filter(|side| sides.contains(side)).map(|side| SIDES[side]).collect();
        let place = match names.join(", ") {
            names if !names.is_empty() => format!("on it: {names}"),
            _ => {
                let is_corner = |row: usize, column: usize| {
                    depths(row, column).iter().filter(|&&depth| depth == 0).count() == 2
                };
                let wrong = self.wrong_cells_of(SIDE, 10, is_corner)?;
                wrong.is_none_or(|wrong| !wrong.is_empty()).then(|| "in a corner".into())?
            }
        };
        let (wrapping, advice) = match wraps {
            true => (
                "; counts wrap around from the opposite side",
                "an index of -1, or one past the end, must not reach the other side",
            ),
            false => ("", "check the bounds of the loops and of each neighbour on that side"),
        };
        let evidence = format!("it is right away from the border, and wrong {place}{wrapping}");
        Some(Explanation { name: "edge", evidence, advice })
    }

    /// The wrong cells of a scattered square field; `Some(None)` if the solution does not finish.
    fn wrong_cells_of(
        &mut self,
        side: usize,
        tenths: u64,
        may_be_mine: impl Fn(usize, usize) -> bool,
    ) -> Option<Option<Vec<Shape>>> {
        let field = self.scattered((side, side), tenths, may_be_mine);
        let reply = self.lab.ask(&[field])?;
        Some(reply.actual.map(|actual| wrong_cells(&reply.expected, &actual).collect()))
    }
}

/// The cells that differ, are missing or are extra.
fn wrong_cells(expected: &Values, actual: &Values) -> impl Iterator<Item = Shape> {
    let cell = |grid: &Values, (row, column): Shape| grid.get(row)?.get(column).copied();
    let width = move |row: usize| {
        [expected, actual]
            .map(|grid| grid.get(row).map_or(0, Vec::len))
            .into_iter()
            .max()
            .unwrap_or(0)
    };
    let cells = (0..expected.len().max(actual.len()))
        .flat_map(move |row| (0..width(row)).map(move |column| (row, column)));
    cells.filter(move |&at| cell(expected, at) != cell(actual, at))
}
