//! The one rule that keeps a lost or stray item from pairing the wrong ones: every pair has the
//! shape of the first, and has labels if the first has.

use crate::solve::errors::{Error, Fault, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Two items a line.
    Rows,
    /// One item a line.
    Column,
}

/// What a header that names `secret` and `guess` says.
#[derive(Clone, Copy)]
pub struct Columns {
    pub separator: u8,
    /// Those of the secret and of the guess, from 0.
    pub ours: [usize; 2],
    pub count: usize,
}

impl Columns {
    /// Whether the cell in `column` and the one before it could be a pair, and are not ours.
    pub fn is_other_pair(self, column: usize, digits_before: usize, digits: usize) -> bool {
        let are_ours = || self.ours.contains(&column) && self.ours.contains(&(column - 1));
        digits > 0 && digits == digits_before && !are_ours()
    }
}

/// Each part is `None` until it is fixed, and then never changes.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub csv: Option<Columns>,
    pub shape: Option<Shape>,
    pub is_labelled: Option<bool>,
}

impl Layout {
    #[inline]
    pub fn demand_shape(&mut self, found: Shape, place: Place) -> Result<(), Error> {
        match (*self.shape.get_or_insert(found), found) {
            (Shape::Rows, Shape::Column) => Err(Error::at(place, Fault::ColumnInRows)),
            (Shape::Column, Shape::Rows) => Err(Error::at(place, Fault::RowInColumn)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn demand_labelling(&mut self, has_label: bool, place: Place) -> Result<(), Error> {
        match (*self.is_labelled.get_or_insert(has_label), has_label) {
            (true, false) => Err(Error::at(place, Fault::NoLabel)),
            (false, true) => Err(Error::at(place, Fault::StrayLabel)),
            _ => Ok(()),
        }
    }
}
