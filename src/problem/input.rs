//! An input as the statement gives it. Its strict reading, as a problem setter's, shares no parsing
//! with the engine, whose job is to forgive.

use super::{Case, Problem};
use crate::engine::{CAPACITY, CHUNK, Excerpt, Place, uninterrupted};
use crate::text::{lines, starts_with_mark};
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

impl Problem {
    /// The input that holds `cases`.
    pub fn render(self, cases: &[Case]) -> Vec<u8> {
        let mut text = Vec::new();
        for case in cases {
            match self {
                Self::Mines(_) => {
                    text.extend(format!("{} {}\n", case.len(), case[0].len()).bytes());
                    text.extend(case.join(&b'\n'));
                }
                Self::Bulls(_) => text.extend(case.join(&b' ')),
            }
            text.push(b'\n');
        }
        text.extend(self.terminator());
        text
    }

    /// What follows the last case.
    pub fn terminator(self) -> &'static [u8] {
        let has_one = match self {
            Self::Mines(fields) => fields.format.many,
            Self::Bulls(pairs) => pairs.format.terminated,
        };
        if has_one { b"0 0\n" } else { b"" }
    }

    /// The cases of an input that follows the statement.
    pub fn read_cases(self, text: &[u8]) -> Vec<Case> {
        let text = text.strip_suffix(self.terminator()).unwrap_or(text);
        let lines: Vec<Vec<u8>> =
            lines(text).filter(|line| !line.is_empty()).map(Vec::from).collect();
        let items = |line: &Vec<u8>| line.split(|&byte| byte == b' ').map(Vec::from).collect();
        match self {
            Self::Mines(_) => {
                lines.split(|line| line.contains(&b' ')).skip(1).map(Vec::from).collect()
            }
            Self::Bulls(_) => lines.iter().map(items).collect(),
        }
    }

    /// Returns a line of counts, or the first violation of the statement.
    pub fn validate(self, input: &mut dyn Read) -> Result<String, Invalid> {
        let mut text = Text::new(input)?;
        let counts = match self {
            Self::Mines(fields) => fields.read_strictly(&mut text)?,
            Self::Bulls(pairs) => pairs.read_strictly(&mut text)?,
        };
        if text.next.is_some() {
            return text.unexpected("the end of input");
        }
        Ok(counts)
    }

    pub fn allows(self, cases: &[Case]) -> bool {
        self.validate(&mut self.render(cases).as_slice()).is_ok()
    }

    /// Said to a person who is about to type an input.
    pub fn what_to_type(self) -> &'static str {
        match self {
            Self::Mines(fields) if fields.format.many => {
                "each field as `rows columns` and then its rows, and `0 0` to finish"
            }
            Self::Mines(_) => "the field as `rows columns` and then its rows",
            Self::Bulls(_) => "a secret and a guess on each line, such as `1234 1354`",
        }
    }
}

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
