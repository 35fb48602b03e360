//! The loop over pairs.

use super::format::PairFormat;
use super::items::{ItemShortcuts, Items};
use super::layout::Layout;
use super::{header, parse};
use crate::solve::errors::Error;
use crate::solve::reader::Reader;
use crate::solve::stream::Stream;
use crate::solve::writer::Writer;

/// The moment after a pair's hint is written.
pub struct Step<'s, 'a> {
    /// It stands at the start of a line, between two pairs. It must not be made to read.
    pub reader: &'s mut Reader<'a>,
    pub writer: &'s mut Writer<'a>,
    pub layout: Layout,
}

/// Scores pairs until the end of input, or the format's terminator.
///
/// `after_pair` may do nothing. It is shown each pair's digits, so that a caller can quote a pair.
/// As a shortcut it may take whole pairs that are already buffered, and write their hints.
pub fn solve(
    Stream { lexer, writer, held, widest, titles }: &mut Stream,
    format: PairFormat,
    shortcuts: impl ItemShortcuts,
    after_pair: &mut dyn FnMut([&[u8]; 2], &mut Step),
) -> Result<(), Error> {
    let mut items = Items::new(held, *widest, format.terminated, shortcuts);
    let mut layout = header::read(lexer, titles)?;
    while let Some(hint) = parse::pair(lexer, &mut items, &mut layout)? {
        let writer = &mut writer.borrow_mut();
        let length = format.write(hint, writer.room());
        writer.commit(length);
        after_pair(items.digits(), &mut Step { reader: &mut lexer.reader, writer, layout });
    }
    Ok(())
}
