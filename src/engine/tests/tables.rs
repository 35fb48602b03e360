//! A table that has lost cells or gained a column is an error, or gives the pairs that it still has.
//! What is expected comes from the table's cells, not from any reading of its text.

use super::differential::{BULLS, Kernels, LEETCODE};
use super::support::oracle;
use crate::Workspace;
use fastrand::Rng;

/// How a table is written.
#[derive(Clone, Copy, Debug)]
struct Style {
    separator: &'static str,
    /// The names of the two columns, if it has a header.
    names: Option<[&'static str; 2]>,
    /// What stands before the items of the two columns, even where there is none.
    labels: [&'static str; 2],
    quote: &'static str,
    ending: &'static str,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn style(rng: &mut Rng) -> Style {
    let names = [["secret", "guess"], ["Guess", "Secret"], ["\"secret\"", "\"guess\""]];
    let has_labels = rng.u8(..4) == 0;
    let labels = [["secret=", "guess="], ["guess: ", "secret: "]];
    Style {
        separator: pick(rng, &[",", ";", "\t", ", ", "，"]),
        names: (!has_labels && rng.bool()).then(|| pick(rng, &names)),
        labels: if has_labels { pick(rng, &labels) } else { ["", ""] },
        quote: pick(rng, &["", "", "\""]),
        ending: pick(rng, &["\n", "\r\n"]),
    }
}

/// All of one length, so that any two would pass for a pair.
fn rows(rng: &mut Rng, length: usize) -> Vec<[String; 2]> {
    (0..rng.usize(1..7)).map(|_| [digits(rng, length), digits(rng, length)]).collect()
}

fn digits(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| rng.digit(10)).collect()
}

/// `added` is the place of a third column, and its cells from its name down.
fn write(rows: &[[String; 2]], style: Style, added: Option<(usize, Vec<String>)>) -> String {
    let cell = |row: &[String; 2], side: usize| {
        let quote = if row[side].is_empty() { "" } else { style.quote };
        format!("{}{quote}{}{quote}", style.labels[side], row[side])
    };
    let mut lines = vec![style.names.unwrap_or_default().map(String::from).to_vec()];
    lines.extend(rows.iter().map(|row| vec![cell(row, 0), cell(row, 1)]));
    if let Some((place, column)) = added {
        lines.iter_mut().zip(column).for_each(|(line, cell)| line.insert(place, cell));
    }
    let lines = &lines[usize::from(style.names.is_none())..];
    lines.iter().map(|line| line.join(style.separator) + style.ending).collect()
}

struct Solvers {
    kernels: Kernels,
    workspace: Workspace,
}

impl Solvers {
    fn new() -> Solvers {
        Solvers { kernels: Kernels::new(), workspace: Workspace::new() }
    }

    /// Returns whether `text` is refused. If it is not, the hints must be those of `rows`.
    #[track_caller]
    fn is_refused(&mut self, rows: &[[String; 2]], text: &str) -> bool {
        self.kernels.agree(LEETCODE, text.as_bytes(), &[]);
        let mut output = Vec::new();
        if self.workspace.solve_pairs(text.as_bytes(), &mut output).is_err() {
            return true;
        }
        let mut expected = String::new();
        for [secret, guess] in rows.iter().filter(|row| **row != ["", ""]) {
            assert!(!secret.is_empty() && !guess.is_empty(), "an item is lost in silence:\n{text}");
            let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
            expected += &format!("{bulls}A{cows}B\n");
        }
        assert_eq!(String::from_utf8(output).unwrap(), expected, "{text}");
        false
    }
}

fn blank_some(rng: &mut Rng, rows: &mut [[String; 2]]) {
    rows.iter_mut().flatten().filter(|_| rng.u8(..3) == 0).for_each(String::clear);
}

#[test]
fn blanking_cells_beside_a_full_row_never_gives_other_pairs() {
    let (mut solvers, mut rng) = (Solvers::new(), Rng::with_seed(1));
    let mut refused = 0;
    for run in 0..4000 {
        let (style, mut rows) = (style(&mut rng), rows(&mut rng, 1 + run % 4));
        assert!(!solvers.is_refused(&rows, &write(&rows, style, None)));
        let full = rows[0].clone();
        blank_some(&mut rng, &mut rows);
        rows.insert(rng.usize(..=rows.len()), full);
        let text = write(&rows, style, None);
        refused += usize::from(solvers.is_refused(&rows, &text));
    }
    assert!((1000..3500).contains(&refused), "the mix is lopsided: {refused}");
}

#[test]
fn blanking_cells_under_one_another_never_gives_other_pairs() {
    let (mut solvers, mut rng) = (Solvers::new(), Rng::with_seed(2));
    for run in 0..2000 {
        // Each item is on a line of its own, after its label.
        let labels = pick(
            &mut rng,
            &[["secret,", "guess,"], ["guess: ", "secret: "], ["secret\n", "guess\n"]],
        );
        let style = Style { separator: "\n", names: None, labels, ..style(&mut rng) };
        let mut rows = rows(&mut rng, 1 + run % 4);
        assert!(!solvers.is_refused(&rows, &write(&rows, style, None)));
        blank_some(&mut rng, &mut rows);
        solvers.is_refused(&rows, &write(&rows, style, None));
    }
}

#[test]
fn adding_a_column_never_gives_other_pairs() {
    let (mut solvers, mut rng) = (Solvers::new(), Rng::with_seed(3));
    let mut refused = 0;
    for run in 0..4000 {
        let length = 1 + run % 4;
        let (style, mut rows) = (style(&mut rng), rows(&mut rng, length));
        // Only a header can tell which cell of a row is the empty one.
        if style.names.is_some() {
            blank_some(&mut rng, &mut rows);
        }
        let mut column = vec![pick(&mut rng, &["No", "score", "input"]).to_string()];
        for row in &rows {
            // A first row with a word and single digits would pass for a title.
            let word = if length > 1 { "checked" } else { "-" };
            let cells = [String::new(), digits(&mut rng, length), word.into()];
            let is_blank = *row == ["", ""];
            column.push(cells[if is_blank { 0 } else { rng.usize(..=run / 4 % 3) }].clone());
        }
        let text = write(&rows, style, Some((rng.usize(..3), column)));
        refused += usize::from(solvers.is_refused(&rows, &text));
    }
    assert!((1000..3500).contains(&refused), "the mix is lopsided: {refused}");
}

/// A few shapes of line, each repeated, so that frames are learnt under every state of a table.
#[test]
fn any_mix_of_labels_and_cells_is_read_as_the_naive_reader_reads_it() {
    const PARTS: [&str; 16] = [
        "#",
        "#",
        "#",
        "'#'",
        ",#",
        " #",
        ",",
        ";",
        "\n",
        "\n",
        "\r",
        "secret ",
        "guess:",
        "input ",
        "secret,guess",
        "No,",
    ];
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(4));
    let mut valid = 0;
    for run in 0..20_000 {
        let mut text = String::new();
        for _ in 0..rng.usize(1..4) {
            let shape: String = (0..rng.usize(1..6)).map(|_| pick(&mut rng, &PARTS)).collect();
            for length in (0..rng.usize(1..12)).map(|line| 1 + line / 2 % 2) {
                text += &shape.replace('#', &digits(&mut rng, length));
                text += "\n";
            }
        }
        valid += usize::from(kernels.agree(BULLS[run % 2], text.as_bytes(), &[rng.usize(1..60)]));
    }
    assert!((1000..15_000).contains(&valid), "the mix of valid and malformed is lopsided: {valid}");
}
