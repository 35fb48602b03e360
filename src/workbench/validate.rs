//! `validate`: the problem setter's strict reading. It shares no parsing with the engine, whose job
//! is to forgive.

use super::case::{Case, render};
use crate::engine::reader::Place;
use crate::judges::{FieldRules, PairRules, Rules};
use crate::library::excerpt::Excerpt;
use crate::library::wording::Count;
use std::fmt::Display;
use std::io::{self, BufReader, Bytes, Read};
use std::ops::RangeInclusive;

pub enum Invalid {
    Read(io::Error),
    /// What was found and what was expected.
    Violation(Place, String),
}

/// Returns a line of counts, or the first violation.
pub fn validate(rules: &Rules, input: &mut dyn Read) -> Result<String, Invalid> {
    let mut bytes = BufReader::new(input).bytes();
    let next = bytes.next().transpose().map_err(Invalid::Read)?;
    let mut text = Text { bytes, next, place: Place { line: 1, column: 1 } };
    let counts = match rules {
        Rules::Mines(rules) => fields(&mut text, rules)?,
        Rules::Bulls(rules) => pairs(&mut text, rules)?,
    };
    match text.next {
        None => Ok(counts),
        Some(_) => text.unexpected("the end of input"),
    }
}

pub fn is_valid(rules: &Rules, cases: &[Case]) -> bool {
    validate(rules, &mut &render(rules, cases)[..]).is_ok()
}

fn fields(text: &mut Text, rules: &FieldRules) -> Result<String, Invalid> {
    let format = rules.format;
    let cell = format!("a cell, `{}` or `{}`", char::from(format.mine), char::from(format.safe));
    let (mut fields, mut cells, mut mines) = (0, 0, 0);
    while format.many || fields == 0 {
        if format.many && text.next.is_none() {
            return text.unexpected("a header, or the terminator `0 0`");
        }
        let start = text.place;
        let rows = text.number("row", &rules.side)?;
        text.expect(b' ', "one space")?;
        let second = text.place;
        let columns = text.number("column", &rules.side)?;
        let is_terminator = format.many && rows == 0 && columns == 0;
        for (place, count, noun) in [(start, rows, "row"), (second, columns, "column")] {
            if !is_terminator && !rules.side.contains(&count) {
                return violation(place, Count(count, noun), span(&rules.side));
            }
        }
        text.expect(b'\n', "LF after the header")?;
        if is_terminator {
            break;
        }
        for _ in 0..rows {
            for column in 1..=columns {
                if text.next != Some(format.mine) && text.next != Some(format.safe) {
                    return text
                        .unexpected(format_args!("{cell}, for column {column} of {columns}"));
                }
                mines += u64::from(text.next == Some(format.mine));
                text.advance()?;
            }
            text.expect(b'\n', format_args!("LF after {}", Count(columns, "cell")))?;
        }
        fields += 1;
        cells += rows * columns;
    }
    Ok(format!("{}, {}, {}", Count(fields, "field"), Count(cells, "cell"), Count(mines, "mine")))
}

fn pairs(text: &mut Text, rules: &PairRules) -> Result<String, Invalid> {
    let (mut pairs, mut digits) = (0, 0);
    while rules.format.terminated || text.next.is_some() {
        if text.next.is_none() {
            return text.unexpected("a pair, or the terminator `0 0`");
        }
        let (start, first) = (text.place, text.next);
        let secret = text.item(rules)?;
        text.expect(b' ', "a digit, or one space before the guess")?;
        let (second, both_zero) = (text.place, first == Some(b'0') && text.next == first);
        let guess = text.item(rules)?;
        let is_terminator = rules.format.terminated && both_zero && secret == 1 && guess == 1;
        if !is_terminator && !rules.length.contains(&secret) {
            return violation(start, Count(secret, "digit"), span(&rules.length));
        }
        if !is_terminator && pairs == rules.most_pairs {
            return violation(start, "one pair more", format_args!("at most {pairs} pairs"));
        }
        text.expect(b'\n', "a digit, or LF after the guess")?;
        if guess != secret {
            let found = format_args!("a guess of {}", Count(guess, "digit")).to_string();
            return violation(second, found, format_args!("{secret}, the length of the secret"));
        }
        if is_terminator {
            break;
        }
        pairs += 1;
        digits += secret + guess;
    }
    Ok(format!("{}, {}", Count(pairs, "pair"), Count(digits, "digit")))
}

fn violation<T>(place: Place, found: impl Display, expected: impl Display) -> Result<T, Invalid> {
    Err(Invalid::Violation(place, format!("found {found}; expected {expected}")))
}

fn span(range: &RangeInclusive<u64>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => format!("{low}"),
        (low, high) => format!("{low} to {high}"),
    }
}

/// The input, one byte at a time. Only ASCII is ever passed, so bytes count as characters.
struct Text<'a> {
    bytes: Bytes<BufReader<&'a mut dyn Read>>,
    next: Option<u8>,
    place: Place,
}

impl Text<'_> {
    #[inline]
    fn advance(&mut self) -> Result<(), Invalid> {
        self.place = match self.next {
            Some(b'\n') => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        self.next = self.bytes.next().transpose().map_err(Invalid::Read)?;
        Ok(())
    }

    fn expect(&mut self, byte: u8, expected: impl Display) -> Result<(), Invalid> {
        if self.next == Some(byte) { self.advance() } else { self.unexpected(expected) }
    }

    /// A number without leading zeros that is at most the end of `limits`.
    fn number(&mut self, noun: &str, limits: &RangeInclusive<u64>) -> Result<u64, Invalid> {
        let (start, mut value) = (self.place, 0);
        while let Some(digit @ b'0'..=b'9') = self.next {
            if value == 0 && self.place != start {
                return violation(
                    start,
                    "a leading zero",
                    format_args!("the number of {noun}s without one"),
                );
            }
            value = value * 10 + u64::from(digit - b'0');
            if value > *limits.end() {
                return violation(
                    start,
                    format_args!("more than {} {noun}s", limits.end()),
                    span(limits),
                );
            }
            self.advance()?;
        }
        if self.place == start {
            self.unexpected(format_args!("the number of {noun}s"))
        } else {
            Ok(value)
        }
    }

    /// The length of a secret or guess that is not too long.
    fn item(&mut self, rules: &PairRules) -> Result<u64, Invalid> {
        let (start, mut length, mut seen) = (self.place, 0, [false; 10]);
        while let Some(digit @ b'0'..=b'9') = self.next {
            if length == *rules.length.end() {
                return violation(
                    start,
                    format_args!("more than {length} digits"),
                    span(&rules.length),
                );
            }
            if std::mem::replace(&mut seen[usize::from(digit - b'0')], true) && rules.distinct {
                return violation(
                    self.place,
                    format_args!("a repeated `{}`", char::from(digit)),
                    "distinct digits",
                );
            }
            length += 1;
            self.advance()?;
        }
        if length == 0 { self.unexpected("a digit") } else { Ok(length) }
    }

    #[cold]
    fn unexpected<T>(&mut self, expected: impl Display) -> Result<T, Invalid> {
        let found = match self.next {
            None => "the end of input",
            Some(b'\n') if self.place.column == 1 => "an empty line",
            Some(b'\n') => "the end of the line",
            Some(b'\r') => "a CR (CRLF or CR line ends)",
            Some(b' ') => "a space",
            Some(b'\t') => "a tab",
            Some(first) => {
                let line = std::iter::once(first).chain(self.bytes.by_ref().map_while(Result::ok));
                let excerpt: Excerpt = line.take_while(|&byte| byte != b'\n').collect();
                match excerpt.bytes() {
                    [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                        "a byte order mark"
                    }
                    _ => return violation(self.place, excerpt, expected),
                }
            }
        };
        violation(self.place, found, expected)
    }
}
