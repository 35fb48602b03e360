//! The findings in words.

use super::drawing::draw;
use super::findings::{Difference, Findings, Position, Slip, Verdict};
use super::recent::Item;
use crate::engine::mines;
use crate::library::excerpt::{Escaped, Excerpt};
use crate::library::wording::Count;
use crate::library::workspace::Format;

pub struct Report {
    pub(super) format: Format,
    pub(super) findings: Findings,
    pub(super) pair: Option<[Item; 2]>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.findings.verdict()
    }

    /// The verdict on the first line, then the details.
    pub fn text(&self, colour: bool) -> String {
        let mut slips = self
            .findings
            .slips
            .iter()
            .map(|&(slip, line)| format!("{} (output line {line})\n", self.slip(slip)));
        let first = match &self.findings.difference {
            Some(difference) => format!("wrong answer: {}", self.difference(difference, colour)),
            None => match slips.next() {
                Some(slip) => format!("presentation error: {slip}"),
                None => format!("accepted: {}\n", self.amount()),
            },
        };
        slips.fold(first, |text, slip| text + "also: " + &slip)
    }

    fn amount(&self) -> Count {
        let Position { field, row } = self.findings.last;
        match self.format {
            Format::Mines(_) => Count(field.max(row.min(1)), "field"),
            Format::Bulls(_) => Count(row, "pair"),
        }
    }

    fn noun(&self) -> &'static str {
        self.amount().1
    }

    fn slip(&self, slip: Slip) -> String {
        match slip {
            Slip::ByteOrderMark => {
                "a byte order mark starts the output, as PowerShell's `>` writes it"
            }
            Slip::Crlf => "lines end in CRLF; expected LF",
            Slip::LoneCr => "lines end in CR; expected LF",
            Slip::TrailingBlanks => "trailing blanks at the end of a line",
            Slip::LeadingBlanks => "leading blanks at the start of a line",
            Slip::Spacing => "blanks added or missing inside a line",
            Slip::LabelSpacing => "a misspelt label; `Field #x:` has one space, before the `#`",
            Slip::JoinedLines => "a missing line end, so that two lines run together",
            Slip::NoBlankBetweenFields => "no blank line between fields",
            Slip::ExtraBlankLine => "an extra blank line",
            Slip::BlankLineAtEnd => return format!("a blank line after the last {}", self.noun()),
            Slip::NoFinalLineEnd => "no final line end; the last line must end in LF",
        }
        .into()
    }

    fn place(&self, Position { field, row }: Position) -> String {
        match self.format {
            Format::Mines(_) if row == 0 => format!("field {field}"),
            Format::Mines(_) => format!("field {}, row {row}", field.max(1)),
            Format::Bulls(_) => format!("pair {row}"),
        }
    }

    fn difference(&self, difference: &Difference, colour: bool) -> String {
        let (place, line) = (self.place(difference.position), difference.output_line);
        let actual = difference.actual.as_deref().unwrap_or_default();
        let Some(expected) = &difference.expected else {
            return format!(
                "the output runs on after the last {}, with {} (output line {line})\n",
                self.noun(),
                quote(actual)
            );
        };
        let stops_here = self.findings.slips.contains(&(Slip::NoFinalLineEnd, line));
        if actual.is_empty() || (stops_here && expected.starts_with(actual)) {
            let (lines, expected) = (Count(line, "line"), quote(expected));
            return format!(
                "the output is cut short at {place}, after {lines}; expected {expected}\n{}",
                self.pair()
            );
        }
        match self.format {
            Format::Mines(_) if difference.position.row == 0 => {
                let (slip, expected, actual) =
                    (label_slip(expected, actual), quote(expected), quote(actual));
                format!(
                    "{place}: {slip}: expected {expected}, found {actual} (output line {line})\n"
                )
            }
            Format::Mines(format) => {
                wrong_row(format, difference, &place, [expected, actual], colour)
            }
            Format::Bulls(_) => format!(
                "{place}: expected {}, found {} (output line {line})\n{}  expected  {}\n  actual    {}\n",
                quote(expected),
                quote(actual),
                self.pair(),
                Escaped(expected),
                Escaped(&actual[..actual.len().min(64)]),
            ),
        }
    }

    fn pair(&self) -> String {
        let line = |(name, item): (&str, &Item)| {
            let cut = if item.length > item.digits.len() {
                format!("... ({} digits)", item.length)
            } else {
                String::new()
            };
            format!("  {name:8}  {}{cut}\n", Escaped(&item.digits))
        };
        ["secret", "guess"].into_iter().zip(self.pair.iter().flatten()).map(line).collect()
    }
}

fn quote(line: &[u8]) -> Excerpt {
    line.iter().copied().collect()
}

fn has_letters(line: &[u8]) -> bool {
    line.iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 2
}

fn label_slip(expected: &[u8], actual: &[u8]) -> &'static str {
    match (actual.strip_prefix(b"Field #"), expected.ends_with(b"#1:")) {
        (Some([.., b':']), _) => "a wrong field number in the label",
        _ if has_letters(actual) || actual.ends_with(b":") => "a misspelt label",
        (_, true) => "the label is missing",
        (_, false) => "the label is missing, or the field before has too many rows",
    }
}

fn wrong_row(
    format: mines::Format,
    difference: &Difference,
    place: &str,
    [expected, actual]: [&[u8]; 2],
    colour: bool,
) -> String {
    let line = difference.output_line;
    if has_letters(actual) {
        let slip = if actual.starts_with(b"Field #") {
            "a label where a row is due"
        } else {
            "text where a row is due"
        };
        return format!(
            "{place}: {slip}: expected {}, found {} (output line {line})\n",
            quote(expected),
            quote(actual)
        );
    }
    // Blanks between cells would shift every column.
    let actual: &[u8] =
        &actual.iter().copied().filter(|byte| !super::output::is_blank(byte)).collect::<Vec<u8>>();
    let column = expected.iter().zip(actual).take_while(|(ours, theirs)| ours == theirs).count();
    let cell = |row: &[u8]| quote(row.get(column..=column).unwrap_or_default());
    let note = match actual.len().cmp(&expected.len()) {
        std::cmp::Ordering::Less => "; the row is too short",
        std::cmp::Ordering::Greater => "; the row is too long",
        _ if expected[column] == format.mine => "; a mine is printed as it is",
        _ => "",
    };
    format!(
        "{place}, column {}: expected {}, found {}{note} (output line {line})\n{}",
        column + 1,
        cell(expected),
        cell(actual),
        draw(format, difference, [expected, actual], column, colour)
    )
}
