//! The rules that keep a table from pairing the wrong items. Each `no_` function is one rule, and
//! its comment shows an input that it refuses, with `/` for a line end.
//!
//! A pair may be *split* over two lines, which is why a missing item is a danger: it would pair
//! its neighbour with the next line's.

use super::fault::Fault;
use super::header::Header;
use super::labels::Role;
use crate::engine::spelling::{SEPARATORS, Separators};
use crate::engine::stop::{Place, Stop};

/// A secret or a guess, and what stood around it.
pub struct Item {
    pub place: Place,
    pub length: usize,
    /// Its cell's number on its line.
    pub cell: u64,
    pub label: Option<Role>,
    /// How many labels since the last item had the other label after them, and no item.
    pub unused_labels: u64,
    /// Its label stands on a line above it.
    pub is_under_label: bool,
    /// The item before was under a label, and no label has come since.
    pub continues_list: bool,
    /// The separators between it and the items, labels or line ends on each side.
    pub before: Separators,
    pub after: Separators,
    pub ends_line: bool,
}

impl Item {
    pub fn refuse<T>(&self, fault: Fault) -> Result<T, Stop<Fault>> {
        Err(Stop::Malformed(self.place, fault))
    }

    /// For an item that is alone on its line: the separators that may mark an empty cell.
    fn padding(&self) -> Separators {
        if self.label.is_none() { self.before | self.after } else { Separators::NONE }
    }
}

pub struct Pair {
    pub secret: Item,
    pub guess: Item,
}

impl Pair {
    pub fn is_split(&self) -> bool {
        self.secret.ends_line
    }

    /// The secret's label if the guess has none. It may label a row, as in `secret,1807,1123`.
    pub fn row_label(&self) -> Option<Role> {
        if self.guess.label.is_none() { self.secret.label } else { None }
    }
}

/// All that earlier lines have shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Table {
    /// The separators that have stood between two columns: in a pair, a header or a title.
    pub separators: Separators,
    pub header: Option<Header>,
    /// The last item was under a label, and no label has come since.
    pub is_in_list: bool,
    /// For each separator, the first item that was alone on its line with it.
    first_padded: [Option<Place>; SEPARATORS.len()],
    /// The first row label of any pair.
    row_label: Option<Role>,
}

impl Table {
    /// Checks `pair` against every rule that needs no later line, and learns from it.
    #[inline]
    pub fn admit(&mut self, pair: &Pair) -> Result<(), Stop<Fault>> {
        if pair.is_split() {
            self.no_empty_cell(&pair.guess)?;
        }
        no_label_twice(pair)?;
        if pair.is_split() {
            no_list(pair)?;
            no_unused_label(pair)?;
        }
        no_row_of_the_other_label(pair, self.row_label)?;
        self.no_third_column(pair)?;
        self.learn(pair);
        self.no_empty_cell_above()
    }

    /// Nothing after `0,0` is read, but it is a full row too.
    pub fn admit_terminator(&mut self, pair: &Pair) -> Result<(), Stop<Fault>> {
        if !pair.is_split() {
            self.learn(pair);
        }
        self.no_empty_cell_above()
    }

    #[inline]
    fn learn(&mut self, pair: &Pair) {
        self.row_label = self.row_label.or(pair.row_label());
        if !pair.is_split() {
            self.separators |= pair.guess.before;
            return;
        }
        for item in [&pair.secret, &pair.guess] {
            for index in item.padding().indices() {
                self.first_padded[index].get_or_insert(item.place);
            }
        }
    }

    /// `1807,7810/1123,/1234,`, for an item that is alone on its line.
    #[inline]
    pub fn no_empty_cell(&self, lone: &Item) -> Result<(), Stop<Fault>> {
        if lone.padding().overlaps(self.separators) {
            return lone.refuse(Fault::EmptyCell);
        }
        Ok(())
    }

    /// `1807,/1123,/1234,4321`. Until the full row, that was a single column with padding.
    #[inline]
    fn no_empty_cell_above(&self) -> Result<(), Stop<Fault>> {
        match self.separators.indices().find_map(|index| self.first_padded[index]) {
            Some(place) => Err(Stop::Malformed(place, Fault::EmptyCellAbove)),
            None => Ok(()),
        }
    }

    /// `secret,guess,score/1807,,1000` and `No,secret,guess/1,5,`
    #[inline]
    fn no_third_column(&self, pair: &Pair) -> Result<(), Stop<Fault>> {
        let Some(cells) = self.cells_for(pair) else { return Ok(()) };
        match [&pair.secret, &pair.guess].into_iter().find(|item| !cells.contains(&item.cell)) {
            Some(stray) => stray.refuse(Fault::ThirdColumn),
            None => Ok(()),
        }
    }

    /// The cells that the header gives to the items, if `pair` is a row of its table.
    #[inline]
    pub fn cells_for(&self, pair: &Pair) -> Option<[u64; 2]> {
        let header = self.header?;
        let Pair { secret, guess } = pair;
        let is_labelled = secret.label.is_some() || guess.label.is_some();
        let is_separated_alike = header.separators.contains(secret.before | guess.before);
        let is_row = !pair.is_split() && !guess.before.is_empty() && is_separated_alike;
        if is_row && !is_labelled { Some(header.cells) } else { None }
    }

    /// Whether this is the first row like `secret,1807,1123`, whose label has a cell of its own.
    /// Only the next label tells which way such a table runs.
    #[inline]
    pub fn must_wait_for_next_label(&self, pair: &Pair) -> bool {
        let is_first_row_label = self.row_label.is_none() && pair.row_label().is_some();
        is_first_row_label && !pair.is_split() && pair.secret.before.overlaps(pair.guess.before)
    }
}

/// `secret: 1807 1123/guess: 7810 0111`. `other` is the label of a row above or below.
#[inline]
pub fn no_row_of_the_other_label(pair: &Pair, other: Option<Role>) -> Result<(), Stop<Fault>> {
    match (pair.row_label(), other) {
        (Some(own), Some(other)) if own != other => pair.secret.refuse(Fault::Across),
        _ => Ok(()),
    }
}

/// `guess = 1234/guess = 1807`
#[inline]
fn no_label_twice(Pair { secret, guess }: &Pair) -> Result<(), Stop<Fault>> {
    if secret.label.is_some() && secret.label == guess.label {
        return guess.refuse(Fault::SameLabel);
    }
    Ok(())
}

/// `secret: 1807/guess:/7810/1234/1807` and `secret/1807/1123`
#[inline]
fn no_list(Pair { secret, guess }: &Pair) -> Result<(), Stop<Fault>> {
    if secret.continues_list {
        secret.refuse(Fault::List)
    } else if secret.is_under_label && guess.label.is_none() {
        guess.refuse(Fault::SameLabel)
    } else {
        Ok(())
    }
}

/// `secret,1807/guess,/secret,/guess,0111` and `secret,/guess,7810/secret,1123`. Both labels of an
/// earlier pair may be unused, which shifts nothing.
#[inline]
fn no_unused_label(Pair { secret, guess }: &Pair) -> Result<(), Stop<Fault>> {
    if secret.unused_labels % 2 == 1 || guess.unused_labels > 0 {
        return secret.refuse(Fault::UnusedLabel);
    }
    Ok(())
}
