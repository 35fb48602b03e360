//! A line above the data that names three or more columns, of which only two can be the pair's.

use super::labels::{Role, word_at};
use crate::engine::lexer::Lexer;
use crate::engine::spelling::{Separators, UNREADABLE, is_gap, is_line_end};
use crate::engine::stop::Broken;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Header {
    pub separators: Separators,
    /// The numbers of the two cells that are labelled, or else of the first two that have a name.
    pub cells: [u64; 2],
}

impl Header {
    /// Looks at the rest of the line, and consumes nothing.
    pub fn read(lexer: &mut Lexer) -> Result<Option<Header>, Broken> {
        let (mut named, mut labelled) = (Cells::default(), Cells::default());
        let mut separators = lexer.separators;
        let mut cell = lexer.cell;
        let mut offset = 0;
        let mut starts_cell = true;
        loop {
            let (next, after) = lexer.ahead(offset)?;
            if is_line_end(next) || next == UNREADABLE {
                break;
            } else if !Separators::of(next).is_empty() {
                separators |= Separators::of(next);
                cell += 1;
                starts_cell = true;
            } else if starts_cell && !is_gap(next) {
                named.add(cell);
                if word_at(lexer, offset)?.is_some_and(|word| word.role != Role::Input) {
                    labelled.add(cell);
                }
                starts_cell = false;
            }
            offset = after;
        }
        let cells = if labelled.count >= 2 { labelled.first_two } else { named.first_two };
        Ok(if named.count > 2 { Some(Header { separators, cells }) } else { None })
    }
}

/// The cells of one kind on the line.
#[derive(Default)]
struct Cells {
    count: usize,
    first_two: [u64; 2],
}

impl Cells {
    fn add(&mut self, cell: u64) {
        if let Some(free) = self.first_two.get_mut(self.count) {
            *free = cell;
        }
        self.count += 1;
    }
}
