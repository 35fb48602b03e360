//! The lines that are no data. A *title* starts with a letter or `#`, after any gaps and quotes, and
//! holds at most one digit outside its words, so it cannot hide two numbers that stand alone.

use super::labels::is_filler;
use super::lexer::Lexer;
use super::spelling::{END, UNREADABLE, is_gap, is_line_end, is_quote};
use crate::solve::errors::{Error, Excerpt, Fault, Place};

pub const MOST_TITLES: usize = 8;

const TOO_MANY: &str = "at most eight title lines are skipped";
const DIGITS: &str =
    "a title holds at most one digit outside its words; `# ` makes a line a comment";
const NOT_TEXT: &str =
    "a title must be UTF-8, or UTF-16 with a byte order mark, and at most 4,096 bytes";
const NO_DATA: &str = "a title is skipped only if there is data under it";

/// The titles that have been skipped. In each method, `not_data` is the fault of a line that is no
/// title after all.
#[derive(Clone, Copy, Default)]
pub struct Titles {
    pub count: usize,
    pub first: Option<(Place, Excerpt)>,
}

impl Titles {
    /// If a title comes next, returns its length in bytes, all of which are buffered.
    pub fn find(
        &self,
        lexer: &mut Lexer,
        not_data: Fault,
        is_data: bool,
    ) -> Result<Option<usize>, Error> {
        let (first, _) = lexer.ahead_past(0, |next| is_gap(next) || is_quote(next));
        if let Some((place, title)) = self.first.filter(|_| lexer.peek() == END) {
            return Err(Error::quoting(place, not_data, title).with_note(NO_DATA));
        }
        if !(first.is_alphabetic() || first == '#') || is_data {
            return Ok(None);
        }
        let (mut length, mut digits) = (0, 0);
        let mut is_in_word = false;
        loop {
            let (next, after) = lexer.ahead(length);
            is_in_word = next.is_alphabetic() || (is_in_word && next.is_ascii_digit());
            digits += usize::from(next.is_ascii_digit() && !is_in_word);
            match next {
                _ if is_line_end(next) => return Ok(Some(length)),
                _ if digits > 1 => return Err(lexer.error(not_data).with_note(DIGITS)),
                UNREADABLE | '\0' => return Err(lexer.error(not_data).with_note(NOT_TEXT)),
                _ => length = after,
            }
        }
    }

    /// Skips the title that `find` has found.
    pub fn skip(&mut self, lexer: &mut Lexer, not_data: Fault) -> Result<(), Error> {
        if self.count == MOST_TITLES {
            return Err(lexer.error(not_data).with_note(TOO_MANY));
        }
        self.count += 1;
        self.first.get_or_insert((lexer.place(), lexer.excerpt()));
        lexer.skip_rest_of_line();
        Ok(())
    }
}

/// Among pairs, a comment is one or more `#` and then a space or the line's end. `#1` and `#N/A` are
/// cells that spreadsheets write.
#[inline(always)]
pub fn is_comment(lexer: &mut Lexer) -> bool {
    let ends_marks = |next: char| next == ' ' || is_line_end(next);
    lexer.peek() == '#' && ends_marks(lexer.ahead_past(0, |next| next == '#').0)
}

/// A line of filler alone, such as `,,` or `===`, is empty. This stops before the first separator of
/// the next line with text, since that may mark an empty cell.
pub fn skip_comments_and_empty_lines(lexer: &mut Lexer, is_comment: impl Fn(&mut Lexer) -> bool) {
    loop {
        lexer.skip(|next| next == ' ');
        if !is_comment(lexer) && !is_line_end(lexer.ahead_past(0, is_filler).0) {
            return;
        }
        lexer.skip_rest_of_line();
        if !lexer.eat_line_end() {
            return;
        }
    }
}
