//! The small steps that the tolerant paths are made of. Output is flushed before any wait for input.

use super::reader::Reader;
use super::stop::{Broken, Stop};
use super::writer::Writer;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const NO_BREAK_SPACE: &str = "\u{a0}";
const NARROW_NO_BREAK_SPACE: &str = "\u{202f}";
const CTRL_Z: u8 = 0x1a;

pub struct Lexer<'a> {
    pub reader: Reader<'a>,
    pub writer: Writer<'a>,
}

impl Lexer<'_> {
    /// The byte `offset` places ahead, or `None` at the end of input.
    #[inline]
    pub fn ahead(&mut self, offset: usize) -> Result<Option<u8>, Broken> {
        match self.reader.unread().get(offset) {
            Some(&CTRL_Z) => Ok(None),
            Some(&byte) => Ok(Some(byte)),
            None => self.read_ahead(offset),
        }
    }

    #[cold]
    fn read_ahead(&mut self, offset: usize) -> Result<Option<u8>, Broken> {
        // The read may wait for someone who is waiting for this output.
        self.writer.flush().map_err(Broken::Write)?;
        while self.reader.unread().len() <= offset {
            if !self.reader.fill().map_err(Broken::Read)? {
                return Ok(None);
            }
        }
        self.ahead(offset)
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>, Broken> {
        self.ahead(0)
    }

    /// Whether `text`, which is in lower case, comes next in any letter case.
    #[inline]
    pub fn looking_at(&mut self, text: &str) -> Result<bool, Broken> {
        for (offset, wanted) in text.bytes().enumerate() {
            if self.ahead(offset)?.map(|byte| byte.to_ascii_lowercase()) != Some(wanted) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Consumes `text` if it comes next.
    #[inline]
    pub fn eat(&mut self, text: &str) -> Result<bool, Broken> {
        let found = self.looking_at(text)?;
        if found {
            self.reader.consume(text.len(), text.chars().count());
        }
        Ok(found)
    }

    pub fn skip_byte_order_mark(&mut self) -> Result<(), Broken> {
        if self.looking_at(BYTE_ORDER_MARK)? {
            self.reader.consume(BYTE_ORDER_MARK.len(), 0);
        }
        Ok(())
    }

    /// Consumes one space, tab, no-break space, comma or semicolon if it comes next.
    #[inline(always)]
    pub fn eat_gap_character(&mut self) -> Result<bool, Broken> {
        match self.peek()? {
            Some(b' ' | b'\t' | b',' | b';') => self.reader.consume(1, 1),
            Some(0x80..) => return self.eat_no_break_space(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Skips a gap; returns whether there was one.
    #[inline(always)]
    pub fn skip_gap(&mut self) -> Result<bool, Broken> {
        let mut found = false;
        while self.eat_gap_character()? {
            found = true;
        }
        Ok(found)
    }

    #[cold]
    fn eat_no_break_space(&mut self) -> Result<bool, Broken> {
        Ok(self.eat(NO_BREAK_SPACE)? || self.eat(NARROW_NO_BREAK_SPACE)?)
    }

    /// Whether a line end or the end of input comes next.
    #[inline]
    pub fn at_line_end(&mut self) -> Result<bool, Broken> {
        Ok(matches!(self.peek()?, None | Some(b'\n' | b'\r')))
    }

    /// Consumes one line end if it comes next.
    #[inline(always)]
    pub fn eat_line_end(&mut self) -> Result<bool, Broken> {
        let found = matches!(self.peek()?, Some(b'\n' | b'\r'));
        if found {
            self.reader.consume_line_end();
        }
        Ok(found)
    }

    /// Skips gaps and line ends; returns whether any input is left.
    #[inline]
    pub fn skip_blanks(&mut self) -> Result<bool, Broken> {
        while self.eat_line_end()? || self.skip_gap()? {}
        Ok(self.peek()?.is_some())
    }

    /// Moves buffered bytes to `out` for as long as they are `wanted` ASCII characters and there is
    /// room, and returns their number.
    #[inline]
    pub fn take_into(&mut self, out: &mut [u8], wanted: impl Fn(u8) -> bool) -> usize {
        const BLOCK: usize = 32;
        let text = self.reader.unread();
        let mut count = 0;
        for (block, copy) in text.chunks_exact(BLOCK).zip(out.chunks_exact_mut(BLOCK)) {
            // A block has no early exit, so the compiler vectorises it.
            if block.iter().fold(0, |odd, &byte| odd | u8::from(!wanted(byte))) != 0 {
                break;
            }
            copy.copy_from_slice(block);
            count += BLOCK;
        }
        for (&byte, copy) in
            text[count..].iter().take_while(|&&byte| wanted(byte)).zip(&mut out[count..])
        {
            *copy = byte;
            count += 1;
        }
        self.reader.consume(count, count);
        count
    }

    /// A fault at the next byte.
    pub fn fault<T, F>(&self, fault: F) -> Result<T, Stop<F>> {
        Err(Stop::Malformed(self.reader.place, fault))
    }
}
