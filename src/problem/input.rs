//! The steps of a problem setter's strict reading. It shares no parsing with the engine, whose job
//! is to forgive.

use crate::solve::errors::Place;
use crate::solve::errors::excerpt::{CAPACITY, Excerpt};
use crate::solve::limits::CHUNK;
use crate::solve::reader::uninterrupted;
use crate::text::starts_with_mark;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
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

/// The input, a byte or a stretch at a time. Only ASCII is ever passed, so bytes count as characters.
pub struct Text<'a> {
    source: BufReader<&'a mut dyn Read>,
    /// The first buffered byte. Nothing is buffered only at the end of input.
    pub next: Option<u8>,
    pub place: Place,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a mut dyn Read) -> Result<Text<'a>, Invalid> {
        let source = BufReader::with_capacity(CHUNK, input);
        let mut text = Text { source, next: None, place: Place { line: 1, column: 1 } };
        // This fills the buffer.
        text.skip(0)?;
        Ok(text)
    }

    /// The `wanted` bytes that come next, at most `most`, as far as they are buffered.
    #[inline]
    pub fn run(&self, most: u64, wanted: impl Fn(u8) -> bool) -> &[u8] {
        let buffered = self.source.buffer();
        let most = most.min(buffered.len() as u64) as usize;
        let length = buffered[..most].iter().take_while(|&&byte| wanted(byte)).count();
        &buffered[..length]
    }

    /// Passes `bytes` within a line.
    #[inline]
    pub fn skip(&mut self, bytes: usize) -> Result<(), Invalid> {
        self.place.column += bytes as u64;
        self.source.consume(bytes);
        if self.source.buffer().is_empty() {
            uninterrupted(|| self.source.fill_buf().map(drop)).map_err(Invalid::Read)?;
        }
        self.next = self.source.buffer().first().copied();
        Ok(())
    }

    #[inline]
    pub fn advance(&mut self) -> Result<(), Invalid> {
        if self.next == Some(b'\n') {
            self.place = Place { line: self.place.line + 1, column: 0 };
        }
        self.skip(1)
    }

    #[inline]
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
            Some(_) => {
                let line = self.source.by_ref().bytes().map_while(Result::ok);
                let line = line.take_while(|&byte| byte != b'\n').take(CAPACITY + 1);
                let excerpt = Excerpt::of(&line.collect::<Vec<u8>>());
                if !starts_with_mark(excerpt.bytes()) {
                    return violation(self.place, excerpt, expected);
                }
                "a byte order mark"
            }
        };
        violation(self.place, found, expected)
    }
}
