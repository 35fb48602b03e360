//! The lines above pairs. A *header* among them says how to read the pairs. One that names the two
//! columns is looked for first. Without one, the last title may be a header.

use super::cells::{Cell, header_at, letters};
use super::layout::{Columns, Layout, Shape};
use crate::solve::errors::{Error, Fault};
use crate::solve::text::labels::{Rest, line_start};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{SEPARATORS, is_line_end, is_separator, meaning};
use crate::solve::text::titles::{MOST_TITLES, Titles, is_comment, skip_comments_and_empty_lines};

const ONLY_A_TITLE: &str = "if this is only a title, start it with `#` and a space";
const ROWS: Layout = Layout { csv: None, shape: Some(Shape::Rows), is_labelled: None };

/// Skips to the first pair, and returns what is known of the layout.
pub fn read(lexer: &mut Lexer, titles: &mut Titles) -> Result<Layout, Error> {
    // A title that would be a bad header is no error if another title follows it.
    let mut last = Ok(Layout::default());
    loop {
        skip_comments_and_empty_lines(lexer, |lexer| {
            is_comment(lexer) && named(lexer, 0).is_none()
        });
        if let Some((columns, end)) = named(lexer, 0) {
            lexer.skip_text(end);
            return Ok(Layout { csv: (columns.count > 2).then_some(columns), ..ROWS });
        }
        let start = line_start(lexer, 0);
        if named_below(lexer).is_none_or(|columns| is_row(lexer, columns)) {
            // As `secret = 1` is, and `secret:` with its item on the next line.
            let is_data =
                matches!((start.labels, start.rest), (_, Rest::Data) | (1, Rest::Nothing));
            let Some(length) = titles.find(lexer, Fault::NotADigit, is_data)? else {
                return last;
            };
            // `Input:` says nothing of the columns.
            if (start.labels, start.rest) != (0, Rest::Nothing) {
                last = layout_under(lexer, length);
            }
        }
        // A line of labels alone does not count among the titles.
        match start.rest {
            Rest::Nothing => lexer.skip_rest_of_line(),
            _ => titles.skip(lexer, Fault::NotADigit)?,
        }
    }
}

/// As `header_at`, with any separator. The two names alone may have any gap between them.
fn named(lexer: &mut Lexer, offset: usize) -> Option<(Columns, usize)> {
    let start = line_start(lexer, offset);
    let alone = (Columns { separator: b',', ours: [0, 1], count: 2 }, start.end);
    let split = SEPARATORS.into_iter().find_map(|separator| header_at(lexer, offset, separator));
    split.or(start.is_header.then_some(alone))
}

/// The header under the next few lines. This never looks past a pair, whose hint may be awaited.
fn named_below(lexer: &mut Lexer) -> Option<Columns> {
    let (mut offset, mut items) = (0, 0);
    for _ in 0..MOST_TITLES {
        items += items_alone(lexer, offset);
        if items >= 2 {
            break;
        }
        (_, offset) = lexer.ahead_past(offset, |next| !is_line_end(next));
        (_, offset) = lexer.ahead_past(offset, |next| next == '\n' || next == '\r');
        if let Some((columns, _)) = named(lexer, offset) {
            return Some(columns);
        }
    }
    None
}

/// The number of items on the line at `offset`, or 0 if it has more than items and labels.
fn items_alone(lexer: &mut Lexer, mut offset: usize) -> usize {
    let mut items = 0;
    loop {
        let start = line_start(lexer, offset);
        (_, offset) = lexer.ahead_past(start.end, |next| next.is_ascii_digit());
        if offset == start.end {
            return if start.rest == Rest::Nothing { items } else { 0 };
        }
        items += 1;
    }
}

/// Whether the next line has items under both names, as where a table was sorted with its header.
fn is_row(lexer: &mut Lexer, Columns { separator, ours, count }: Columns) -> bool {
    let mut offset = 0;
    for column in 0..count {
        let mut cell = Cell::default();
        offset = cell.look(lexer, offset, separator.into());
        offset += usize::from(lexer.reader.byte(offset) == Some(separator));
        if cell.digits == 0 && ours.contains(&column) {
            return false;
        }
    }
    true
}

/// What the next title, of `length` bytes, says: `Code;Try` means rows.
fn layout_under(lexer: &mut Lexer, length: usize) -> Result<Layout, Error> {
    let title = std::str::from_utf8(&lexer.reader.unread()[..length]).unwrap_or_default();
    let mut is_quoted = false;
    let cells = title.split(move |next| {
        is_quoted ^= meaning(next) == Some('"');
        !is_quoted && meaning(next).is_some_and(is_separator)
    });
    if cells.clone().filter(|cell| letters(cell.as_bytes()).count() > 0).count() >= 3 {
        return Err(lexer.error(Fault::UnnamedColumns).with_note(ONLY_A_TITLE));
    }
    Ok(if cells.count() > 1 || names_both(title) { ROWS } else { Layout::default() })
}

fn names_both(title: &str) -> bool {
    let words = title.split(|character: char| !character.is_alphanumeric());
    ["secret", "guess"].iter().all(|name| words.clone().any(|word| word.eq_ignore_ascii_case(name)))
}
