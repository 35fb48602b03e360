//! The loop over fields, and over the rows of one.

use super::fast::Fast;
use super::format::FieldFormat;
use super::label::Label;
use super::parse::{self, Fault, Header};
use super::window::{MIDDLE, Window};
use crate::engine::buffers::Store;
use crate::engine::lexer::Lexer;
use crate::engine::simd::Isa;
use crate::engine::stop::Stop;

pub fn solve(
    lexer: &mut Lexer,
    store: Store,
    isa: Isa,
    format: FieldFormat,
) -> Result<(), Stop<Fault>> {
    let Store { lines, widest, squeezed } = store;
    let fast = Fast { isa, format, squeezed };
    let mut solver = Solver { lexer, lines, widest, fast, isa, format, label: Label::new(1) };
    if format.many { solver.many_fields() } else { solver.one_field() }
}

struct Solver<'a, 'b> {
    lexer: &'a mut Lexer<'b>,
    lines: &'a mut [u8],
    widest: usize,
    fast: Fast<'a>,
    isa: Isa,
    format: FieldFormat,
    label: Label,
}

impl Solver<'_, '_> {
    fn many_fields(&mut self) -> Result<(), Stop<Fault>> {
        while self.lexer.skip_blanks()? {
            let has_solved_any = self.fast.fields(self.lexer, &mut self.label)?;
            if has_solved_any {
                continue;
            }
            match parse::header(self.lexer, self.widest)? {
                Some(header) => self.field(header)?,
                None => break,
            }
            self.label.step();
        }
        Ok(())
    }

    fn one_field(&mut self) -> Result<(), Stop<Fault>> {
        if !self.lexer.skip_blanks()? {
            return Ok(());
        }
        let Some(header) = parse::header(self.lexer, self.widest)? else { return Ok(()) };
        self.field(header)?;
        parse::nothing_more(self.lexer)
    }

    fn field(&mut self, header: Header) -> Result<(), Stop<Fault>> {
        let Solver { isa, format, .. } = *self;
        let lexer = &mut *self.lexer;
        // The label waits for the first hints, so a field that breaks early leaves no trace.
        let mut label = format.many.then_some(&self.label);
        let mut window = Window::new(self.lines, header.columns, isa, format);
        let mut done = 0;
        while done < header.rows {
            parse::row(lexer, isa, format, header, done, window.incoming())?;
            if done == 0 {
                // Nothing lies above the first row.
                window.row(MIDDLE).fill(format.safe);
            } else {
                window.write_hints(&mut lexer.writer, label.take())?;
            }
            window.slide();
            done += 1;
            // The fast path starts from a window with two rows of the field in it.
            if done >= 2 {
                done += self.fast.rows(lexer, &mut window, header.is_pasted, header.rows - done)?;
            }
        }
        // Nothing lies below the last row.
        window.incoming().fill(format.safe);
        Ok(window.write_hints(&mut lexer.writer, label)?)
    }
}
