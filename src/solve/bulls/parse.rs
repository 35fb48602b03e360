//! One pair in any accepted spelling, or the fault in it.
//!
//! ```text
//! Input: secret = "1807", guess = "7810"
//! ----------------      ----------          a `Lead` before each item; it may span lines
//! ```

use super::csv;
use super::items::{GUESS, ItemShortcuts, Items, SECRET};
use super::layout::{Layout, Shape};
use super::score::Hint;
use crate::solve::errors::{Error, Fault, NO_COUNT, Place};
use crate::solve::text::labels::{Word, is_filler, line_start, word_at};
use crate::solve::text::lexer::Lexer;
use crate::solve::text::spelling::{is_line_end, is_quote, is_separator};
use crate::solve::text::titles::is_comment;

/// What stands before an item.
#[derive(Default)]
struct Lead {
    label: Option<(Word, Place)>,
    has_input_word: bool,
    /// A separator has been passed on the current line.
    has_separator: bool,
}

/// Reads a pair with its line end, and scores it. Returns `None` if there are no more.
pub fn pair(
    lexer: &mut Lexer,
    items: &mut Items<impl ItemShortcuts>,
    layout: &mut Layout,
) -> Result<Option<Hint>, Error> {
    if let Some(columns) = layout.csv {
        return csv::pair(lexer, items, columns);
    }
    let is_unheaded_first = layout.shape.is_none();
    let (mut before_secret, mut before_guess) = (Lead::default(), Lead::default());
    let skips_headers = layout.shape == Some(Shape::Rows) && layout.is_labelled != Some(true);
    if !before_secret.find_item(lexer, skips_headers)? {
        return Ok(None);
    }
    let secret_place = lexer.place();
    items.read(lexer, SECRET)?;

    let shape = if before_guess.find_item_on_line(lexer)? { Shape::Rows } else { Shape::Column };
    let mut has_guess = true;
    if shape == Shape::Column {
        before_secret.refuse_empty_cell(before_guess.has_separator, secret_place)?;
        layout.demand_shape(shape, secret_place)?;
        has_guess = before_guess.find_item(lexer, false)?;
    }
    // `Input` starts another pair.
    if !has_guess || before_guess.has_input_word {
        return Err(Error::at(secret_place, Fault::HalfAPair));
    }
    let guess_place = lexer.place();
    items.read(lexer, GUESS)?;
    if items.are_terminator() {
        return Ok(None);
    }

    // A short number alone above the data is more likely a count of cases than a secret.
    let may_be_count =
        is_unheaded_first && shape == Shape::Column && items.digits()[SECRET].len() <= 2;
    let explained = |error: Error| if may_be_count { error.with_note(NO_COUNT) } else { error };
    let has_separator_after = skip_filler(lexer);
    match lexer.peek() {
        next if is_line_end(next) => {}
        next if !next.is_ascii_digit() && !is_quote(next) => {
            return Err(lexer.error(Fault::AfterPair));
        }
        _ if shape == Shape::Rows => return Err(lexer.error(Fault::ThirdItem)),
        _ => return Err(explained(Error::at(secret_place, Fault::HalfAPair))),
    }
    if shape == Shape::Column {
        before_guess.refuse_empty_cell(has_separator_after, guess_place)?;
    }
    layout.demand_shape(shape, guess_place)?;
    layout.demand_labelling(before_secret.label.is_some(), secret_place)?;
    layout.demand_labelling(before_guess.label.is_some(), guess_place)?;
    let words = [before_secret, before_guess].map(|lead| lead.label.map(|(word, _)| word));
    if words[SECRET].is_some() && words[SECRET] == words[GUESS] {
        return Err(Error::at(guess_place, Fault::SameLabel));
    }
    lexer.eat_line_end();
    items.score(guess_place).map(Some).map_err(explained)
}

impl Lead {
    /// Skips to the next item, on any line, and returns whether there is one. With `skips_headers`,
    /// `secret` and `guess` may make a line by themselves, as where two tables were joined.
    #[inline(always)]
    fn find_item(&mut self, lexer: &mut Lexer, skips_headers: bool) -> Result<bool, Error> {
        loop {
            lexer.skip(|next| next == ' ');
            let may_be_header = skips_headers && !lexer.peek().is_ascii_digit();
            if is_comment(lexer) || (may_be_header && line_start(lexer, 0).is_header) {
                lexer.skip_rest_of_line();
            }
            self.has_separator = false;
            if self.find_item_on_line(lexer)? {
                return Ok(true);
            } else if !lexer.eat_line_end() {
                return self.label.map_or(Ok(false), |(_, at)| Err(Error::at(at, Fault::NoItem)));
            }
        }
    }

    /// Skips filler and labels, and returns whether anything is left on the line. If that is no item,
    /// `Items::read` will say so.
    #[inline(always)]
    fn find_item_on_line(&mut self, lexer: &mut Lexer) -> Result<bool, Error> {
        loop {
            self.has_separator |= skip_filler(lexer);
            match lexer.peek() {
                '0'..='9' => return Ok(true),
                next if is_line_end(next) => return Ok(false),
                _ if !self.read_label(lexer)? => return Ok(true),
                _ => {}
            }
        }
    }

    /// Returns whether one came next.
    fn read_label(&mut self, lexer: &mut Lexer) -> Result<bool, Error> {
        let Some((word, end)) = word_at(lexer, 0) else { return Ok(false) };
        match self.label {
            None if word == Word::Input => self.has_input_word = true,
            None => self.label = Some((word, lexer.place())),
            Some((_, earlier)) => return Err(Error::at(earlier, Fault::NoItem)),
        }
        lexer.reader.consume_text(end);
        Ok(true)
    }

    /// An item that is alone on its line with a separator, and no label, has lost its neighbour.
    #[inline(always)]
    fn refuse_empty_cell(&self, has_separator_after: bool, place: Place) -> Result<(), Error> {
        if self.label.is_none() && (self.has_separator || has_separator_after) {
            return Err(Error::at(place, Fault::SeparatorInColumn));
        }
        Ok(())
    }
}

/// Returns whether it has passed a separator.
#[inline(always)]
fn skip_filler(lexer: &mut Lexer) -> bool {
    let mut has_separator = false;
    while let Some(filler) = lexer.eat(is_filler) {
        has_separator |= is_separator(filler);
    }
    has_separator
}
