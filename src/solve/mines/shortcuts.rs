//! Where fields may be solved in bulk. A shortcut takes only buffered text that it can prove right,
//! gives the output that the parser and the window would, and never reports a fault. These defaults
//! take nothing.

use super::window::Window;
use crate::solve::reader::Reader;
use crate::solve::writer::Writer;

pub trait FieldShortcuts {
    /// Solves whole fields, of which the first has `number`. Returns how many.
    fn fields(&mut self, _: &mut Reader, _: &mut Writer, _number: u64) -> u64 {
        0
    }

    /// Slides a window that holds two rows over at most `most` more, and writes the hints. Returns
    /// how many.
    fn rows(
        &mut self,
        _: &mut Reader,
        _: &mut Writer,
        _: &mut Window,
        _is_pasted: bool,
        _most: u64,
    ) -> u64 {
        0
    }

    /// Moves cells to `out`, passing the gaps between them if `is_spaced`. Returns how many.
    fn cells(&mut self, _: &mut Reader, _is_spaced: bool, _out: &mut [u8]) -> usize {
        0
    }

    /// Does the work of `Window::hints`, and returns whether it has.
    fn hints(&mut self, _: &Window, _from: usize, _length: usize, _out: &mut [u8]) -> bool {
        false
    }
}
