//! The lines above pairs. The last title may be a table's *header*, which says how to read them.

use super::csv::Csv;
use crate::solve::errors::{Error, Fault};
use crate::solve::text::labels::{Rest, line_start};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{is_gap, is_separator, meaning};
use crate::solve::text::titles::{Titles, is_comment, skip_comments_and_empty_lines};

const ONLY_A_TITLE: &str = "if this is only a title, start it with `#`";

/// What a title says of the pairs under it.
#[expect(clippy::large_enum_variant, reason = "a box would allocate")]
pub enum Table {
    /// Nothing, as `Bulls and Cows` does. The first pair chooses the shape.
    Unknown,
    /// As `secret,guess` and `Code;Try` do.
    Rows,
    /// As `id,secret,guess` does.
    Csv(Csv),
}

/// Skips to the first pair, and returns what the last title says.
pub fn read(lexer: &mut Lexer, titles: &mut Titles) -> Result<Table, Error> {
    // A title that would be a bad header is no error if another title follows it.
    let mut last = Ok(Table::Unknown);
    loop {
        skip_comments_and_empty_lines(lexer, is_comment);
        let Some(length) = titles.find(lexer, Fault::NotADigit, starts_pair)? else { break };
        let start = line_start(lexer);
        // `Input:` says nothing of the columns.
        if (start.labels, start.rest) != (0, Rest::Nothing) {
            last = table_under(lexer, length);
        }
        // A CSV's header, or a line of labels alone, does not count among the titles.
        match last {
            // A row such as `ann,5,` would pass for another title.
            Ok(Table::Csv(_)) => {
                lexer.skip_rest_of_line();
                break;
            }
            _ if start.rest == Rest::Nothing => lexer.skip_rest_of_line(),
            _ => titles.skip(lexer, Fault::NotADigit)?,
        }
    }
    last
}

/// As `secret = 1` does, and `secret:` with its item on the next line.
fn starts_pair(lexer: &mut Lexer) -> bool {
    let start = line_start(lexer);
    matches!((start.labels, start.rest), (_, Rest::Data) | (1, Rest::Nothing))
}

/// Looks at the title that comes next, of `length` bytes.
fn table_under(lexer: &mut Lexer, length: usize) -> Result<Table, Error> {
    let title = std::str::from_utf8(&lexer.reader.unread()[..length]).unwrap_or_default();
    let (names, has_separator) = count_names(title);
    match Csv::under(title.as_bytes()) {
        Some(csv) => Ok(Table::Csv(csv)),
        None if names >= 3 => Err(lexer.error(Fault::UnnamedColumns).with_note(ONLY_A_TITLE)),
        None if has_separator || names_both(title) => Ok(Table::Rows),
        None => Ok(Table::Unknown),
    }
}

/// The cells that are not empty, and whether there is a separator at all. One in quotes is none.
fn count_names(title: &str) -> (usize, bool) {
    let (mut names, mut has_separator) = (0, false);
    let (mut is_quoted, mut is_counted) = (false, false);
    for character in title.chars().filter_map(meaning) {
        if character == '"' {
            is_quoted = !is_quoted;
        } else if is_separator(character) && !is_quoted {
            has_separator = true;
            is_counted = false;
        } else if !is_gap(character) && !is_counted {
            names += 1;
            is_counted = true;
        }
    }
    (names, has_separator)
}

fn names_both(title: &str) -> bool {
    let words = title.split(|character: char| !character.is_alphanumeric());
    ["secret", "guess"].iter().all(|name| words.clone().any(|word| word.eq_ignore_ascii_case(name)))
}
