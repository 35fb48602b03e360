//! What the text at a fault looks like. Each note here is given only where that text shows it.

use super::fault::Fault;

pub const NO_COUNT: &str = "the input takes no leading count of cases";
const ANSWERS: [&str; 7] =
    ["output", "sample output", "expected", "explanation", "field #", "输出", "样例输出"];

/// `found` is the text at the fault, and `known` is the parser's own note, if it has one.
pub fn on(
    fault: Fault,
    found: &[u8],
    starts_line: bool,
    known: Option<&'static str>,
) -> Option<&'static str> {
    let is_digit_due = matches!(fault, Fault::NotADigit | Fault::UnclosedQuote { .. });
    let is_data_due = matches!(fault, Fault::NotADigit | Fault::NotANumber);
    Some(match found {
        _ if std::str::from_utf8(found).is_err() => {
            "these bytes are not UTF-8; save the file as UTF-8"
        }
        [0, _, 0, ..] | [_, 0, _, 0, ..] => {
            "this looks like UTF-16 without a byte order mark; save the file as UTF-8"
        }
        _ if is_digit_due && !starts_line && ends_a_number(found) => {
            "a spreadsheet has made numbers of the items; format their cells as text"
        }
        _ if is_digit_due && found.iter().find(|byte| !b"-: ".contains(byte)) == Some(&b'|') => {
            "`|` is no separator; in a Markdown table, remove the bars and the line of dashes"
        }
        [b'{' | b'[', ..] if is_data_due => {
            "JSON and other bracketed lists are not read; give the values as plain lines"
        }
        _ if is_data_due && starts_an_answer(found) => "this looks like a pasted answer; remove it",
        _ => return known,
    })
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

fn starts_an_answer(found: &[u8]) -> bool {
    ANSWERS.iter().any(|word| {
        found.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    })
}
