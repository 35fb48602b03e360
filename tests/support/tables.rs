//! Known pairs, written out in a random layout and spelling, perhaps with one of them damaged.
//! What is expected comes from the pairs, never from any reading of the text.

use super::oracle;
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Rows,
    LabelledRows,
    Column,
    LabelledColumn,
    Csv,
}

pub const FORMS: [Form; 5] =
    [Form::Rows, Form::LabelledRows, Form::Column, Form::LabelledColumn, Form::Csv];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    None,
    /// The digits are gone, and their label or their cell is left.
    Blanked,
    Dropped,
    AddedOnTheLine,
    AddedLine,
    /// In CSV, a row has lost its first cell, and the two that have moved under the names are alike.
    Shifted,
    /// In CSV, two rows in turn open a quote and do not close it.
    Unclosed,
    /// The pair is replaced by what a spreadsheet or a database writes for a missing value.
    Missing,
}

pub const DAMAGES: [Damage; 8] = [
    Damage::None,
    Damage::Blanked,
    Damage::Dropped,
    Damage::AddedOnTheLine,
    Damage::AddedLine,
    Damage::Shifted,
    Damage::Unclosed,
    Damage::Missing,
];

pub struct Table {
    pub text: String,
    /// A line for each pair.
    hints: Vec<String>,
    /// The pair that is damaged, if any.
    damaged: Option<usize>,
    /// The damage is of a kind that docs/formats.md lists as showing only further down.
    shows_late: bool,
}

impl Table {
    /// Damage must end in an error, and no hint before that may be wrong.
    #[track_caller]
    pub fn check(&self, output: &[u8], error: Option<String>) {
        let output = String::from_utf8_lossy(output);
        let is_right = match self.damaged {
            None => error.is_none() && output == self.hints.concat(),
            Some(pair) => {
                let has_all_finished = output.starts_with(&self.hints[..pair].concat());
                let has_no_other = self.shows_late || self.hints.concat().starts_with(&*output);
                error.is_some() && has_all_finished && has_no_other
            }
        };
        assert!(
            is_right,
            "{:?} gave {output:?}, {error:?}; damaged: {:?}",
            self.text, self.damaged
        );
    }
}

/// A place on a line: an item with any label, or another column's text.
#[derive(Clone, Default)]
struct Slot {
    label: Option<&'static str>,
    digits: String,
    other: Option<String>,
}

pub fn table(rng: &mut Rng, form: Form, damage: Damage) -> Table {
    let needs_csv = matches!(damage, Damage::Shifted | Damage::Unclosed);
    let damage = if needs_csv && form != Form::Csv { Damage::None } else { damage };
    // Items of one length would pass for a pair whichever two met.
    let (length, varies) = (pick(rng, &[1, 1, 2, 4, 40]), rng.u8(..4) == 0);
    let columns = match form {
        Form::Csv if needs_csv => vec!["id", "secret", "guess", "year"],
        Form::Csv => csv_columns(rng),
        _ => pick(rng, &[["secret", "guess"], ["guess", "secret"]]).to_vec(),
    };
    let is_labelled = matches!(form, Form::LabelledRows | Form::LabelledColumn);
    let is_column = matches!(form, Form::Column | Form::LabelledColumn);
    let most = pick(rng, &[3, 40]);
    let mut count = rng.usize(1..=most);
    let mut victim = rng.usize(..count);
    let has_header = form == Form::Csv || (!is_column && rng.bool());
    // docs/formats.md lists these: a broken first row may pass for a header, or for a title.
    count += usize::from(form == Form::LabelledRows && damage == Damage::Blanked);
    if damage == Damage::Missing && !has_header {
        (count, victim) = (count + 1, victim + 1);
    }
    let mut table = Table { text: String::new(), hints: vec![], damaged: None, shows_late: false };
    let mut speller = Speller::new(rng, form);
    speller.head(rng, has_header.then_some(&columns));

    for pair in 0..count {
        let length = if varies { rng.usize(1..=length) } else { length };
        let mut slots = Vec::new();
        for &name in &columns {
            let other = (!is_item(name)).then(|| other_text(rng, length, speller.separator));
            slots.push(Slot {
                label: is_labelled.then_some(name),
                digits: digits(rng, length),
                other,
            });
        }
        let items: Vec<usize> = (0..slots.len()).filter(|&at| is_item(columns[at])).collect();
        let [one, other] = [items[0], items[1]].map(|at| slots[at].digits.as_bytes());
        let (bulls, cows) = oracle::score(one, other);
        table.hints.push(format!("{bulls}A{cows}B\n"));

        let mut lines: Vec<Vec<Slot>> =
            slots.chunks(if is_column { 1 } else { slots.len() }).map(Vec::from).collect();
        if pair == victim && damage != Damage::None {
            let item = pick(rng, &items);
            let (line, at) = if is_column { (item, 0) } else { (0, item) };
            let label = pick(rng, &[None, Some("secret"), Some("guess")]).filter(|_| is_labelled);
            let extra = Slot { label, digits: digits(rng, length), other: None };
            table.damaged = Some(pair);
            table.shows_late = match damage {
                Damage::Blanked => form == Form::Column,
                Damage::AddedOnTheLine => is_column && (label.is_some() || (pair, line) == (0, 0)),
                Damage::AddedLine => is_column && label.is_some() == is_labelled,
                Damage::Missing => false,
                _ => is_column,
            };
            harm(rng, &mut lines, (line, at), damage, extra);
        }
        speller.pair(rng, &lines);
    }
    table.text = speller.finish(rng);
    table
}

fn harm(
    rng: &mut Rng,
    lines: &mut Vec<Vec<Slot>>,
    (line, at): (usize, usize),
    damage: Damage,
    extra: Slot,
) {
    let slots = &mut lines[line];
    // No reader can see that a CSV row's cells have moved, if it still has digits under both names and
    // no cell too many. So a row that moves is filled with words.
    let mut fill_others = || {
        slots.iter_mut().filter_map(|slot| slot.other.as_mut()).for_each(|text| *text = "x".into())
    };
    match damage {
        Damage::None => {}
        Damage::Blanked => slots[at].digits.clear(),
        Damage::Dropped => {
            fill_others();
            slots.remove(at);
        }
        Damage::AddedOnTheLine => {
            if let Some(Slot { other: Some(last), .. }) = slots.last_mut() {
                *last = "7".into();
            }
            slots.insert(at + rng.usize(..2), extra);
        }
        Damage::AddedLine => lines.insert(line + rng.usize(..2), vec![extra]),
        Damage::Shifted => {
            slots.remove(0);
            slots[2] = extra;
        }
        Damage::Unclosed => {
            fill_others();
            slots[0].other = Some("\"Ann".into());
            lines.push(lines[0].clone());
        }
        Damage::Missing => {
            let text = pick(rng, &["#N/A", "#REF!", "NULL", "nan"]);
            for slot in lines.iter_mut().flatten().filter(|slot| slot.other.is_none()) {
                slot.other = Some(text.into());
            }
        }
    }
}

fn is_item(name: &str) -> bool {
    name == "secret" || name == "guess"
}

/// Of other columns.
const NAMES: [&str; 11] = [
    "id",
    "input",
    "secret id",
    "\"a,b;c\"",
    "备注",
    "top10",
    "#",
    "_id",
    "№",
    "",
    "\"two\nlines\"",
];

fn csv_columns(rng: &mut Rng) -> Vec<&'static str> {
    let mut columns = vec!["secret", "guess"];
    let has_index = rng.u8(..3) == 0;
    for _ in 0..rng.usize(usize::from(!has_index)..4) {
        columns.push(pick(rng, &NAMES));
    }
    rng.shuffle(&mut columns);
    // Only here, since numbers after both names would make a labelled pair.
    columns.splice(0..0, (rng.u8(..8) == 0).then_some("2024"));
    columns.splice(0..0, has_index.then(|| pick(rng, &["", "\"\""])));
    columns
}

/// As a CSV writer would write it.
fn other_text(rng: &mut Rng, length: usize, separator: &str) -> String {
    let long = "word ".repeat(30);
    let texts = [
        "",
        "Lee, A",
        "a;b\tc",
        "5\" pipe",
        "1 2\n3 4",
        "\r\n#\r\n",
        "李，明",
        "guess",
        "#1",
        "#N/A",
        "####",
        "\\",
        &long,
    ];
    let text = if rng.bool() { digits(rng, length) } else { pick(rng, &texts).into() };
    let needs_quotes = text.contains(separator) || text.contains(['"', '\n']);
    if needs_quotes || rng.u8(..4) == 0 {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

fn digits(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| rng.digit(10)).collect()
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// One seed gives every pair the same spelling, and another a new one to each.
struct Speller {
    text: String,
    form: Form,
    /// Of a CSV.
    separator: &'static str,
    header: String,
    style: u64,
    changes: u8,
}

impl Speller {
    fn new(rng: &mut Rng, form: Form) -> Speller {
        let (separator, changes) = (pick(rng, &[",", ";", "\t"]), pick(rng, &[0, 10, 100]));
        let text = pick(rng, &["", "", "\u{feff}"]).into();
        Speller { text, form, separator, header: String::new(), style: rng.u64(..), changes }
    }

    fn head(&mut self, rng: &mut Rng, header: Option<&[&str]>) {
        let anywhere = [
            "Input 1:",
            "Bulls and Cows",
            "样例输入",
            "# Exported: 2019-11-11, 1 2",
            "",
            "```text",
            ",,",
            "#week12",
        ];
        let above_a_header =
            ["Spring 2024,,", "2024-03-01 10:30", "15 March, 2024", "--- 1 of 2 ---", "a,b,c"];
        for _ in 0..rng.usize(..4) {
            let titles: &[&str] =
                if header.is_some() && rng.bool() { &above_a_header } else { &anywhere };
            self.text += pick(rng, titles);
            self.text += "\n";
        }
        if let Some(columns) = header {
            let quote = pick(rng, &["", "\""]);
            let name = |name: &&str| match is_item(name) {
                true => format!("{quote}{}{quote}", name.replace('s', pick(rng, &["s", "S"]))),
                false => name.to_string(),
            };
            self.header = columns.iter().map(name).collect::<Vec<_>>().join(self.separator) + "\n";
            // As numpy writes it.
            self.text += pick(rng, &["", "", "# "]);
            self.text += &self.header;
        }
    }

    fn pair(&mut self, rng: &mut Rng, lines: &[Vec<Slot>]) {
        if rng.u8(..100) < self.changes {
            self.style = rng.u64(..);
        }
        let style = &mut Rng::with_seed(self.style);
        if self.form != Form::Csv {
            self.text += pick(style, &["", "", "", "Input: ", "输入：\n"]);
        }
        for slots in lines {
            let line = self.line(style, slots);
            self.text += &line;
            self.text += pick(style, &["\n", "\n", "\r\n", "\r"]);
            self.text +=
                pick(style, &["", "", "", "", "\n", " ;,\r\n", "# \"12\", 21\n", "#\n", "##\n"]);
        }
        // As where two files are joined.
        if self.form != Form::LabelledRows && rng.u8(..20) == 0 {
            self.text += &self.header;
        }
    }

    fn line(&self, style: &mut Rng, slots: &[Slot]) -> String {
        let (margins, gaps): (&[&str], &[&str]) = match self.form {
            Form::Csv => (&[""], &[self.separator]),
            Form::Column => (&["", "", "  ", "\u{a0}"], &[" ", ","]),
            _ => (&["", "", "", " ", ",,", "\t"], &[" ", ",", ";", "\t", ", ", "，", ",,", "   "]),
        };
        let cells: Vec<String> = slots.iter().map(|slot| self.cell(style, slot)).collect();
        format!("{}{}{}", pick(style, margins), cells.join(pick(style, gaps)), pick(style, margins))
    }

    fn cell(&self, style: &mut Rng, Slot { label, digits, other }: &Slot) -> String {
        if let Some(text) = other {
            return text.clone();
        }
        let links = [" = ", "=", ": ", " ", ",", ":\n"];
        let link = pick(style, &links[..if self.form == Form::LabelledColumn { 6 } else { 5 }]);
        let label = label.map_or(String::new(), |label| format!("{label}{link}"));
        let quotes =
            [("", ""), ("", ""), ("", ""), ("\"", "\""), ("'", "'"), ("“", "”"), (" ", " ")];
        let (open, close) = pick(style, &quotes);
        let digits = match style.u8(..12) {
            0 => digits.replace('7', "７"),
            1 => digits.replace('1', "1\u{200b}"),
            _ => digits.clone(),
        };
        format!("{label}{open}{digits}{close}")
    }

    fn finish(self, rng: &mut Rng) -> String {
        if rng.bool() { self.text } else { self.text.trim_end_matches(['\r', '\n']).into() }
    }
}
