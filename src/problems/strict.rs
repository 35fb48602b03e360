//! The steps of a problem setter's strict reading. It shares no parsing with the engine, whose job
//! is to forgive.

use crate::api::decoding::starts_with_mark;
use crate::api::excerpt::Excerpt;
use crate::engine::stop::Place;
use std::fmt::Display;
use std::io::{self, BufReader, Bytes, Read};
use std::ops::RangeInclusive;

pub enum Invalid {
    Read(io::Error),
    /// What was found and what was expected.
    Violation(Place, String),
}

pub fn violation<T>(
    place: Place,
    found: impl Display,
    expected: impl Display,
) -> Result<T, Invalid> {
    Err(Invalid::Violation(place, format!("found {found}; expected {expected}")))
}

pub fn span(range: &RangeInclusive<u64>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => format!("{low}"),
        (low, high) => format!("{low} to {high}"),
    }
}

/// The input, one byte at a time. Only ASCII is ever passed, so bytes count as characters.
pub struct Text<'a> {
    bytes: Bytes<BufReader<&'a mut dyn Read>>,
    pub next: Option<u8>,
    pub place: Place,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a mut dyn Read) -> Result<Text<'a>, Invalid> {
        let mut bytes = BufReader::new(input).bytes();
        let next = bytes.next().transpose().map_err(Invalid::Read)?;
        Ok(Text { bytes, next, place: Place { line: 1, column: 1 } })
    }

    #[inline]
    pub fn advance(&mut self) -> Result<(), Invalid> {
        self.place = match self.next {
            Some(b'\n') => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        self.next = self.bytes.next().transpose().map_err(Invalid::Read)?;
        Ok(())
    }

    pub fn expect(&mut self, byte: u8, expected: impl Display) -> Result<(), Invalid> {
        if self.next == Some(byte) { self.advance() } else { self.unexpected(expected) }
    }

    #[cold]
    pub fn unexpected<T>(&mut self, expected: impl Display) -> Result<T, Invalid> {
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
                if !starts_with_mark(excerpt.bytes()) {
                    return violation(self.place, excerpt, expected);
                }
                "a byte order mark"
            }
        };
        violation(self.place, found, expected)
    }
}
