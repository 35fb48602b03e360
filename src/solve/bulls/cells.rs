//! The cells of CSV, and the header that names two of them `secret` and `guess`.
//!
//! csv-core will not do here, since it takes text after a closing quote in silence.

use super::layout::Columns;
use crate::solve::text::labels::{Rest, line_start};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{END, is_line_end, is_quote, meaning};

#[derive(Clone, Copy, Default)]
enum Quoting {
    #[default]
    Undecided,
    /// A quote in such a cell is text, as in `5" pipe`.
    Bare,
    Open,
    /// Another quote opens it again, since two stand for one.
    Closed,
    /// Text follows the closing quote, which so may have opened a later row's cell.
    Broken,
}

/// It may hold anything, so its text is not kept.
#[derive(Default)]
pub struct Cell {
    quoting: Quoting,
    /// The length of the item that the cell could be, or 0.
    pub digits: usize,
    is_past_digits: bool,
}

impl Cell {
    /// Takes text from `offset` on, without consuming it. Returns where it or the lookahead ends.
    pub fn look(&mut self, lexer: &mut Lexer, mut offset: usize, separator: char) -> usize {
        while let (next, after) = lexer.decode(offset)
            && after > offset
            && self.take(next, separator)
        {
            offset = after;
        }
        offset
    }

    /// The `digits` of a whole cell.
    pub fn digits_in(text: &[u8], separator: char) -> usize {
        let mut cell = Cell::default();
        for next in std::str::from_utf8(text).unwrap_or_default().chars() {
            cell.take(next, separator);
        }
        cell.digits
    }

    pub fn is_unclosed(&self) -> bool {
        matches!(self.quoting, Quoting::Open | Quoting::Broken)
    }

    /// Returns whether `next` is part of the cell.
    fn take(&mut self, next: char, separator: char) -> bool {
        use Quoting::*;
        let Some(means) = meaning(next) else { return true };
        self.quoting = match (self.quoting, next) {
            (Open, '"') => Closed,
            (Open, _) | (Undecided | Closed, '"') => Open,
            (_, '\n' | '\r') | (Undecided | Closed, END) => return false,
            _ if next == separator => return false,
            (Undecided | Bare, _) => Bare,
            (Closed, _) if matches!(means, ' ' | '\t') => Closed,
            _ => Broken,
        };
        if is_padding(means) || is_quote(means) {
            self.is_past_digits |= self.digits > 0;
        } else if means.is_ascii_digit() && !self.is_past_digits {
            self.digits += 1;
        } else {
            (self.digits, self.is_past_digits) = (0, true);
        }
        true
    }
}

/// What may stand around an item in its cell. Excel keeps leading zeros as `="0123"`.
pub fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\t' | '=')
}

/// What the line at `offset` says, and where it ends, if it has each name once.
pub fn header_at(lexer: &mut Lexer, offset: usize, separator: u8) -> Option<(Columns, usize)> {
    // numpy writes `# ` before it.
    let (_, mut start) = lexer.ahead_past(offset, |next| next == '#' || next == ' ');
    let mut ours = [None; 2];
    let (mut count, mut labels) = (0, 0);
    loop {
        let mut cell = Cell::default();
        let end = cell.look(lexer, start, separator.into());
        let is = |name: &str| letters(&lexer.reader.unread()[start..end]).eq(name.chars());
        if let Some(side) = ["secret", "guess"].into_iter().position(is) {
            if ours[side].replace(count).is_some() {
                return None;
            }
            // `secret,1807,guess,7810` is a labelled pair.
            let lead = line_start(lexer, start);
            labels += usize::from((lead.labels, lead.rest) == (1, Rest::Data));
        }
        count += 1;
        match lexer.decode(end) {
            _ if cell.is_unclosed() => return None,
            (next, after) if next == separator.into() => start = after,
            (next, _) if !is_line_end(next) || labels == 2 => return None,
            _ => return Some((Columns { separator, ours: [ours[0]?, ours[1]?], count }, end)),
        }
    }
}

/// A column's name in lower case, without spaces, quotes or a colon.
pub fn letters(name: &[u8]) -> impl Iterator<Item = char> {
    let characters = std::str::from_utf8(name).unwrap_or_default().chars().filter_map(meaning);
    let kept = characters.filter(|&next| !is_quote(next) && !matches!(next, ' ' | '\t' | ':'));
    kept.map(|letter| letter.to_ascii_lowercase())
}
