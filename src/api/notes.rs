//! What a malformed input most likely is. A note is given only where the text shows that it fits.

use super::error::Reason;
use super::titles::Titles;
use crate::engine::bulls::Fault as Pair;
use crate::engine::mines::Fault as Field;
use crate::engine::spelling::is_quote;
use crate::engine::stop::Place;

const NO_COUNT: &str = "the input takes no leading count of cases";
const ANSWERS: [&str; 7] =
    ["output", "sample output", "expected", "explanation", "field #", "输出", "样例输出"];

pub fn note(reason: &Reason, place: Place, titles: &Titles) -> Option<&'static str> {
    let is_on_first_line = place.line <= titles.data_line;
    let is_on_first_two_lines = place.line <= titles.data_line + 1;
    match *reason {
        Reason::Io(_) => None,
        Reason::Field(Field::OneNumber, _)
        | Reason::Pair(Pair::NoGuess { before_pair: true }, _) => {
            is_on_first_line.then_some(NO_COUNT)
        }
        // A short count, and a secret under it, were taken for a pair.
        Reason::Pair(Pair::Lengths { secret: 1..=2, guess: 2.., is_split: true }, _)
            if is_on_first_two_lines =>
        {
            Some(NO_COUNT)
        }
        Reason::Pair(Pair::Lengths { .. }, _) => {
            Some("a spreadsheet may have dropped leading zeros")
        }
        _ if titles.first.is_some_and(|(first, _)| first == place) => {
            Some("a title is skipped only if there is data under it")
        }
        Reason::Field(_, found) | Reason::Pair(_, found) => on_encoding(found.bytes())
            .or_else(|| on_table(reason, place, found.bytes()))
            .or_else(|| on_stray_text(reason, place, titles, found.bytes())),
    }
}

fn on_encoding(found: &[u8]) -> Option<&'static str> {
    if std::str::from_utf8(found).is_err() {
        Some("these bytes are not UTF-8; save the file as UTF-8")
    } else if matches!(found, [0, _, 0, ..] | [_, 0, _, 0, ..]) {
        Some("this looks like UTF-16 without a byte order mark; save the file as UTF-8")
    } else {
        None
    }
}

fn on_table(reason: &Reason, place: Place, found: &[u8]) -> Option<&'static str> {
    let is_third_item = matches!(reason, Reason::Pair(Pair::ThirdItem { .. }, _));
    let is_in_a_pair =
        matches!(reason, Reason::Pair(Pair::NotADigit | Pair::UnclosedQuote { .. }, _));
    if is_third_item && is_hint(found) {
        Some("remove the column of answers")
    } else if follows_an_index(reason) {
        Some("the first column looks like an index; remove it")
    } else if is_in_a_pair && place.column > 1 && ends_a_number(found) {
        Some("a spreadsheet has made numbers of the items; format their cells as text")
    } else if is_in_a_pair && is_of_a_markdown_table(found) {
        Some("`|` is no separator; in a Markdown table, remove the bars and the line of dashes")
    } else {
        None
    }
}

/// For text that stands where a number or an item is due.
fn on_stray_text(
    reason: &Reason,
    place: Place,
    titles: &Titles,
    found: &[u8],
) -> Option<&'static str> {
    let is_header_due = matches!(reason, Reason::Field(Field::NotANumber, _));
    let is_item_due = matches!(reason, Reason::Pair(Pair::NotADigit, _));
    if !is_header_due && !is_item_due {
        return None;
    }
    let is_on_first_line = place.line <= titles.data_line;
    let is_first_header_due = is_header_due && is_on_first_line && titles.refusal.is_none();
    match found {
        [b'{' | b'[', ..] => {
            Some("JSON and other bracketed lists are not read; give the values as plain lines")
        }
        _ if starts_an_answer(found) => Some("this looks like a pasted answer; remove it"),
        [b'*' | b'.' | b'?' | b'#', ..] if is_first_header_due => {
            Some("a grid needs its header above it")
        }
        [b'"' | b'\''] | [b'"' | b'\'', b',' | b';' | b'\t' | b' ', ..] => {
            Some("this looks like an empty cell")
        }
        _ if is_on_first_line => titles.refusal,
        _ if place.column == 1 && could_be_a_title(found) => {
            Some("a title is skipped only above all the data")
        }
        _ => None,
    }
}

fn starts_an_answer(found: &[u8]) -> bool {
    ANSWERS.iter().any(|word| {
        found.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    })
}

/// Three letters come first, and no two digits stand together.
fn could_be_a_title(found: &[u8]) -> bool {
    let starts_with_word =
        found.get(..3).is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic));
    let has_number = found.windows(2).any(|two| two.iter().all(u8::is_ascii_digit));
    starts_with_word && !has_number
}

/// Such as `1A3B`, perhaps in quotes.
fn is_hint(found: &[u8]) -> bool {
    let unquoted = found.strip_prefix(b"\"").unwrap_or(found);
    let after_bulls = unquoted.iter().find(|byte| !byte.is_ascii_digit());
    after_bulls == Some(&b'A') && unquoted.contains(&b'B')
}

/// As in `1,1807,7810`, where the last two of three items would make a pair.
fn follows_an_index(reason: &Reason) -> bool {
    let Reason::Pair(Pair::ThirdItem { may_follow_index: true, second_length }, found) = *reason
    else {
        return false;
    };
    let item = found.bytes().iter().skip_while(|&&byte| is_quote(byte.into()));
    let digits = item.clone().take_while(|byte| byte.is_ascii_digit()).count();
    let may_have_more_digits = found.is_cut() && digits == item.count();
    digits == second_length || (may_have_more_digits && digits < second_length)
}

/// What follows the first digits of `1807.0`, `1.807E+03` or `1E+03`.
fn ends_a_number(found: &[u8]) -> bool {
    let is_exponent = |text: &[u8]| matches!(text, [b'E' | b'e', b'+', b'0'..=b'9', ..]);
    let Some(after_point) = found.strip_prefix(b".") else { return is_exponent(found) };
    let digits = after_point.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (fraction, rest) = after_point.split_at(digits);
    let is_whole = !fraction.is_empty() && fraction.iter().all(|&digit| digit == b'0');
    is_whole || is_exponent(rest)
}

/// A row from one of its bars on, or the line of dashes.
fn is_of_a_markdown_table(found: &[u8]) -> bool {
    found.iter().find(|byte| !b"-: ".contains(byte)) == Some(&b'|')
}
