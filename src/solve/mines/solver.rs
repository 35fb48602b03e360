//! The loop over fields, and over the rows of one.

use super::format::{FieldFormat, write_heading};
use super::parse::{self, Header};
use super::shortcuts::FieldShortcuts;
use super::window::{BELOW, MIDDLE, Window};
use crate::solve::errors::Error;
use crate::solve::limits::ROOM;
use crate::solve::stream::Stream;
use crate::solve::writer::Writer;

/// Solves fields until `0 0` or the end of input.
pub fn solve(
    stream: &mut Stream,
    format: FieldFormat,
    shortcuts: &mut impl FieldShortcuts,
) -> Result<(), Error> {
    parse::titles(&mut stream.lexer, &mut stream.titles, format)?;
    let mut solved = 0;
    while stream.lexer.skip_blanks() {
        let reader = &mut stream.lexer.reader;
        let in_bulk = shortcuts.fields(reader, &mut stream.writer.borrow_mut(), solved + 1);
        if in_bulk > 0 {
            solved += in_bulk;
            continue;
        }
        let Some(header) = parse::header(&mut stream.lexer, stream.widest, solved == 0)? else {
            break;
        };
        solved += 1;
        field(stream, format, shortcuts, header, format.many.then_some(solved))?;
        if !format.many {
            return parse::nothing_more(&mut stream.lexer);
        }
    }
    Ok(())
}

/// The heading, with the field's `number`, waits for the first hints, so a field that breaks early
/// leaves no trace.
fn field(
    Stream { lexer, writer, held, .. }: &mut Stream,
    format: FieldFormat,
    shortcuts: &mut impl FieldShortcuts,
    header: Header,
    mut number: Option<u64>,
) -> Result<(), Error> {
    let mut window = Window::new(held, header.columns, format);
    // Nothing lies above the first row.
    window.row(MIDDLE).fill(format.safe);
    parse::row(lexer, shortcuts, format, header, 1, window.row(BELOW))?;
    window.slide();
    let mut read = 1;
    while read < header.rows {
        parse::row(lexer, shortcuts, format, header, read + 1, window.row(BELOW))?;
        let writer = &mut writer.borrow_mut();
        write_middle_row(&window, shortcuts, writer, number.take());
        window.slide();
        read += 1;
        let left = header.rows - read;
        read += shortcuts.rows(&mut lexer.reader, writer, &mut window, header.is_pasted, left);
    }
    // Nothing lies below the last row.
    window.row(BELOW).fill(format.safe);
    write_middle_row(&window, shortcuts, &mut writer.borrow_mut(), number);
    Ok(())
}

fn write_middle_row(
    window: &Window,
    shortcuts: &mut impl FieldShortcuts,
    writer: &mut Writer,
    heading: Option<u64>,
) {
    if let Some(number) = heading {
        let length = write_heading(number, writer.room());
        writer.commit(length);
    }
    // A row may be wider than the writer's room, and a shortcut may write past its hints.
    for from in (0..window.columns).step_by(ROOM / 2) {
        let length = (ROOM / 2).min(window.columns - from);
        let out = writer.room();
        if !shortcuts.hints(window, from, length, out) {
            window.hints(from, length, out);
        }
        writer.commit(length);
    }
    writer.put(b"\n");
}
