//! What a malformed input most likely is. A note is given only where the text shows that it fits.

use super::error::Cause;
use super::titles::Titles;
use crate::engine::bulls::Fault as Pair;
use crate::engine::mines::Fault as Field;
use crate::engine::spelling::is_quote;
use crate::engine::stop::Place;

const NO_COUNT: &str = "the input takes no leading count of cases";
const ANSWERS: [&str; 7] =
    ["output", "sample output", "expected", "explanation", "field #", "输出", "样例输出"];

pub fn note(cause: &Cause, place: Place, titles: &Titles) -> Option<&'static str> {
    let is_first = |lines: u64| place.line <= titles.data_line + lines;
    let found = match *cause {
        Cause::Io(_) => return None,
        Cause::Field(Field::OneNumber, _) | Cause::Pair(Pair::NoGuess { before_pair: true }, _) => {
            return is_first(0).then_some(NO_COUNT);
        }
        Cause::Pair(Pair::Lengths { secret: 1..=2, guess, is_split: true }, _)
            if guess > 1 && is_first(1) =>
        {
            return Some(NO_COUNT);
        }
        Cause::Pair(Pair::Lengths { .. }, _) => {
            return Some("a spreadsheet may have dropped leading zeros");
        }
        Cause::Field(_, ref found) | Cause::Pair(_, ref found) => found.bytes(),
    };
    let starts_item =
        matches!(cause, Cause::Field(Field::NotANumber, _) | Cause::Pair(Pair::NotADigit, _));
    let is_in_a_pair =
        matches!(cause, Cause::Pair(Pair::NotADigit | Pair::UnclosedQuote { .. }, _));
    let starts_with = |word: &&str| {
        found.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    let unquoted = found.strip_prefix(b"\"").unwrap_or(found);
    let is_hint = unquoted.iter().skip_while(|byte| byte.is_ascii_digit()).take(1).eq(b"A")
        && unquoted.contains(&b'B');
    let could_be_title = found.iter().take(3).filter(|byte| byte.is_ascii_alphabetic()).count()
        == 3
        && !found.windows(2).any(|two| two.iter().all(u8::is_ascii_digit));
    Some(match found {
        _ if titles.first.is_some_and(|(first, _)| first == place) => {
            "a title is skipped only if there is data under it"
        }
        _ if std::str::from_utf8(found).is_err() => {
            "these bytes are not UTF-8; save the file as UTF-8"
        }
        [0, _, 0, ..] | [_, 0, _, 0, ..] => {
            "this looks like UTF-16 without a byte order mark; save the file as UTF-8"
        }
        _ if is_hint && matches!(cause, Cause::Pair(Pair::ThirdItem { .. }, _)) => {
            "remove the column of answers"
        }
        _ if follows_an_index(cause) => "the first column looks like an index; remove it",
        _ if is_in_a_pair && place.column > 1 && ends_a_number(found) => {
            "a spreadsheet has made numbers of the items; format their cells as text"
        }
        _ if is_in_a_pair && is_of_a_markdown_table(found) => {
            "`|` is no separator; in a Markdown table, remove the bars and the line of dashes"
        }
        _ if !starts_item => return None,
        [b'{' | b'[', ..] => {
            "JSON and other bracketed lists are not read; give the values as plain lines"
        }
        _ if ANSWERS.iter().any(starts_with) => "this looks like a pasted answer; remove it",
        [b'*' | b'.' | b'?' | b'#', ..]
            if is_first(0) && matches!(cause, Cause::Field(..)) && titles.refusal.is_none() =>
        {
            "a grid needs its header above it"
        }
        [b'"' | b'\''] | [b'"' | b'\'', b',' | b';' | b'\t' | b' ', ..] => {
            "this looks like an empty cell"
        }
        _ if is_first(0) => return titles.refusal,
        _ if could_be_title && place.column == 1 => "a title is skipped only above all the data",
        _ => return None,
    })
}

/// As in `1,1807,7810`, where the last two of three items would make a pair.
fn follows_an_index(cause: &Cause) -> bool {
    let Cause::Pair(Pair::ThirdItem { may_follow_index: true, second_length }, found) = *cause
    else {
        return false;
    };
    let item = found.bytes().iter().skip_while(|&&byte| is_quote(byte.into()));
    let digits = item.clone().take_while(|byte| byte.is_ascii_digit()).count();
    let goes_on = found.is_cut() && digits == item.count();
    digits == second_length || (goes_on && digits < second_length)
}

/// What follows the first digits of `1807.0`, `1.807E+03` or `1E+03`.
fn ends_a_number(found: &[u8]) -> bool {
    let (fraction, rest) = match found.strip_prefix(b".") {
        Some(rest) => rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count()),
        None => (&[][..], found),
    };
    let is_whole = !fraction.is_empty() && fraction.iter().all(|&digit| digit == b'0');
    is_whole || matches!(rest, [b'E' | b'e', b'+', b'0'..=b'9', ..])
}

/// A row from one of its bars on, or the line of dashes.
fn is_of_a_markdown_table(found: &[u8]) -> bool {
    found.iter().find(|byte| !b"-: ".contains(byte)) == Some(&b'|')
}
