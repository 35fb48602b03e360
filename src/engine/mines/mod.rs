//! Minesweeper: fields in, hint grids out.
//!
//! Clean text goes through `fast`, as many fields or rows at a time as are buffered. Whatever that
//! declines goes through `parse` and `window`, one header or row at a time.

mod fast;
mod kernel;
mod label;
mod parse;
mod prefix;
mod window;

pub use self::label::Label;
pub use self::parse::Fault;

use self::parse::Header;
use self::window::Window;
use super::buffers::Held;
use super::simd::Isa;
use super::stream::{Stop, Stream};

/// Both symbols are printable ASCII, and neither is a digit or part of a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub mine: u8,
    pub safe: u8,
    /// Fields until `0 0`, each under a label; otherwise one field and its bare grid.
    pub many: bool,
}

pub fn solve(stream: &mut Stream, held: Held, isa: Isa, format: Format) -> Result<(), Stop<Fault>> {
    stream.skip_byte_order_mark()?;
    let mut solver = Solver { stream, held, isa, format, label: Label::new(1) };
    if format.many { solver.many_fields() } else { solver.one_field() }
}

struct Solver<'a, 'b> {
    stream: &'a mut Stream<'b>,
    held: Held<'a>,
    isa: Isa,
    format: Format,
    label: Label,
}

impl Solver<'_, '_> {
    fn many_fields(&mut self) -> Result<(), Stop<Fault>> {
        while self.stream.skip_blanks()? {
            if fast::fields(self.stream, self.isa, self.format, &mut self.label)? {
                continue;
            }
            match parse::header(self.stream, self.held.widest)? {
                Some(header) => self.field(header)?,
                None => break,
            }
            self.label.step();
        }
        Ok(())
    }

    fn one_field(&mut self) -> Result<(), Stop<Fault>> {
        if self.stream.skip_blanks()? {
            if let Some(header) = parse::header(self.stream, self.held.widest)? {
                self.field(header)?;
                parse::nothing_more(self.stream)?;
            }
        }
        Ok(())
    }

    fn field(&mut self, header: Header) -> Result<(), Stop<Fault>> {
        let Solver { isa, format, .. } = *self;
        let stream = &mut *self.stream;
        // The label waits for the first hints, so a field that breaks early leaves no trace.
        let mut label = Some(&self.label).filter(|_| format.many);
        let mut window = Window::new(self.held.bytes, header.columns, isa, format);
        let mut done = 0;
        while done < header.rows {
            parse::row(stream, format, header, done, window.incoming())?;
            if done == 0 {
                window.row(1).fill(format.safe);
            } else {
                window.write_hints(&mut stream.writer, label.take())?;
            }
            window.slide();
            done += 1;
            if done >= 2 {
                done += fast::rows(stream, isa, format, &mut window, header.rows - done)?;
            }
        }
        window.incoming().fill(format.safe);
        Ok(window.write_hints(&mut stream.writer, label)?)
    }
}
