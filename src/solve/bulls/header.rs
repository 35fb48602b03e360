//! The lines above pairs, of which the last title may be a table's header.

use super::csv::Csv;
use super::layout::{Layout, Shape};
use crate::solve::errors::{Error, Fault};
use crate::solve::text::labels::{LineStart, line_start};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{is_gap, is_separator, meaning};
use crate::solve::text::titles::Titles;

/// Skips to the first pair. A header fixes the `layout` as rows, or gives the reader for CSV.
pub fn read(
    lexer: &mut Lexer,
    titles: &mut Titles,
    layout: &mut Layout,
) -> Result<Option<Csv>, Error> {
    let mut unnamed_columns = None;
    while let Some(length) = titles.find(lexer, Fault::NotADigit, starts_pair)? {
        let LineStart { labels, is_whole_line, .. } = line_start(lexer);
        let title = &lexer.reader.unread()[..length];
        if let Some(csv) = Csv::under(title) {
            lexer.skip_rest_of_line();
            return Ok(Some(csv));
        }
        let is_input_word = is_whole_line && labels == 0;
        if !is_input_word {
            let title = std::str::from_utf8(title).unwrap_or_default();
            let (names, has_separator) = count_names(title);
            layout.shape = (has_separator || names_both(title)).then_some(Shape::Rows);
            unnamed_columns = (names >= 3).then(|| lexer.error(Fault::UnnamedColumns));
        }
        // Labels alone are understood, so they do not count among the titles that are skipped.
        if is_whole_line {
            lexer.skip_rest_of_line();
        } else {
            titles.skip(lexer, Fault::NotADigit)?;
        }
    }
    unnamed_columns.map_or(Ok(None), |error| {
        Err(error.with_note("if this is only a title, start it with `#`"))
    })
}

/// As `secret = 1` does, and `secret:` with its item on the next line.
fn starts_pair(lexer: &mut Lexer) -> bool {
    let start = line_start(lexer);
    start.has_data || (start.is_whole_line && start.labels == 1)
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
