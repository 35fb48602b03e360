//! The parser: one pair in any accepted spelling, or the fault in it.

use super::fault::Fault;
use super::items::Items;
use super::labels::{Role, word_at};
use super::score::Tally;
use super::table::{Item, Pair, Table, no_row_of_the_other_label};
use crate::engine::lexer::Lexer;
use crate::engine::spelling::{Separators, is_line_end, is_quote};
use crate::engine::stop::{Broken, Stop};
use std::mem::take;

pub struct Parser<'a> {
    pub items: Items<'a>,
    pub table: Table,
    /// The pair `0 0` ends the input.
    terminated: bool,
    /// The label that the next item will have.
    label: Option<Label>,
    /// Labels since the last item that got no item of their own.
    unused_labels: u64,
}

#[derive(Clone, Copy)]
struct Label {
    role: Role,
    line: u64,
    /// Another label stands before it on its line. If no item follows there, the line is a header.
    is_second: bool,
}

impl<'a> Parser<'a> {
    pub fn new(items: Items<'a>, terminated: bool) -> Parser<'a> {
        Parser { items, table: Table::default(), terminated, label: None, unused_labels: 0 }
    }

    /// Whether `table` is all that the next pair depends on: no label or separator is pending.
    pub fn is_between_pairs(&self, lexer: &Lexer) -> bool {
        self.label.is_none() && lexer.cell == 0
    }

    /// Reads and tallies a pair with its line end, or returns `None` if there are no more.
    pub fn pair(&mut self, lexer: &mut Lexer) -> Result<Option<Tally>, Stop<Fault>> {
        if !self.find_item(lexer)? {
            return Ok(None);
        }
        let mut secret = self.start_item(lexer);
        secret.length = self.items.read_secret(lexer)?;
        self.finish_item(lexer, &mut secret)?;
        if secret.ends_line {
            self.table.no_empty_cell(&secret)?;
            if !self.find_item(lexer)? {
                return secret.refuse(Fault::NoGuess { before_pair: false });
            }
        }

        let mut guess = self.start_item(lexer);
        let mut tally = Tally::default();
        guess.length = self.items.read_guess(lexer, &mut tally)?;
        let mut pair = Pair { secret, guess };
        if self.terminated && self.items.are_both_zero(pair.guess.length) {
            self.table.admit_terminator(&pair)?;
            return Ok(None);
        }
        self.finish_item(lexer, &mut pair.guess)?;
        self.end_pair(lexer, &pair)?;
        Ok(Some(tally))
    }

    /// Consumes the line end, if the two items are truly a pair.
    fn end_pair(&mut self, lexer: &mut Lexer, pair: &Pair) -> Result<(), Stop<Fault>> {
        if !pair.guess.ends_line {
            return self.refuse_rest_of_line(lexer, pair);
        }
        let must_wait = self.table.must_wait_for_next_label(pair);
        self.table.admit(pair)?;
        lexer.eat_line_end()?;
        if must_wait {
            self.find_item(lexer)?;
            no_row_of_the_other_label(pair, self.label.map(|label| label.role))?;
        }
        let (secret, guess) = (pair.secret.length, pair.guess.length);
        if secret != guess {
            return pair.guess.refuse(Fault::Lengths { secret, guess, is_split: pair.is_split() });
        }
        Ok(())
    }

    /// Picks the fault for a line that goes on after its guess.
    #[cold]
    fn refuse_rest_of_line(&self, lexer: &mut Lexer, pair: &Pair) -> Result<(), Stop<Fault>> {
        let Pair { secret, guess } = pair;
        let next = lexer.peek()?;
        if !next.is_ascii_digit() && !is_quote(next) {
            lexer.fault(Fault::AfterGuess)
        } else if pair.is_split() {
            secret.refuse(Fault::NoGuess { before_pair: true })
        } else if pair.row_label().is_some() && !guess.before.is_empty() {
            secret.refuse(Fault::Across)
        } else {
            let is_before_columns = |cells: [u64; 2]| secret.cell < cells[0];
            let may_follow_index = secret.length < guess.length
                || self.table.cells_for(pair).is_some_and(is_before_columns);
            lexer.fault(Fault::ThirdItem { may_follow_index, second_length: guess.length })
        }
    }

    /// Hands the pending label and separators to the item that comes next.
    #[inline(always)]
    fn start_item(&mut self, lexer: &mut Lexer) -> Item {
        let place = lexer.reader.place;
        let label = self.label.take();
        let is_under_label = label.is_some_and(|label| label.line < place.line);
        let continues_list = self.table.is_in_list;
        self.table.is_in_list = is_under_label;
        Item {
            place,
            length: 0,
            cell: lexer.cell,
            label: label.map(|label| label.role),
            unused_labels: take(&mut self.unused_labels),
            is_under_label,
            continues_list,
            before: take(&mut lexer.separators),
            after: Separators::NONE,
            ends_line: false,
        }
    }

    #[inline(always)]
    fn finish_item(&mut self, lexer: &mut Lexer, item: &mut Item) -> Result<(), Broken> {
        item.ends_line = !self.find_item_on_line(lexer)?;
        item.after = lexer.separators;
        Ok(())
    }

    /// Skips blanks and labels; returns whether any input is left.
    #[inline(always)]
    pub fn find_item(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        while !self.find_item_on_line(lexer)? {
            if !lexer.eat_line_end()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Skips gaps and labels; returns whether anything is left on the line.
    #[inline(always)]
    pub fn find_item_on_line(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        loop {
            lexer.skip_gap()?;
            match lexer.peek()? {
                '0'..='9' => return Ok(true),
                '=' => lexer.skip_one()?,
                next if is_line_end(next) => break,
                _ => {
                    let is_label = self.eat_label(lexer)?;
                    if !is_label {
                        return Ok(true);
                    }
                }
            }
        }
        // The labels of a header belong to no item.
        if self.label.is_some_and(|label| label.is_second) {
            self.label = None;
            self.unused_labels = 0;
        }
        Ok(false)
    }

    #[inline(never)]
    fn eat_label(&mut self, lexer: &mut Lexer) -> Result<bool, Broken> {
        let Some(word) = word_at(lexer, 0)? else { return Ok(false) };
        lexer.advance(word.end);
        self.table.is_in_list = false;
        if word.role == Role::Input {
            return Ok(true);
        }
        let line = lexer.reader.place.line;
        let separators = take(&mut lexer.separators);
        let is_second = self.label.is_some_and(|earlier| earlier.line == line);
        if is_second {
            self.table.separators |= separators;
        }
        if self.label.is_some_and(|earlier| earlier.role != word.role) {
            self.unused_labels += 1;
        }
        self.label = Some(Label { role: word.role, line, is_second });
        Ok(true)
    }
}
