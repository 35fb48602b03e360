//! The small steps that the tolerant paths are made of. They see each character as what it means.
//! Output is flushed before any wait for input.

use super::limits::LOOKAHEAD;
use super::reader::Reader;
use super::spelling::meaning;
use super::stop::{Broken, Stop};
use super::writer::Writer;

/// The end of input, which Ctrl-Z also marks.
pub const END: char = '\x1a';
/// Stands for bytes that are not UTF-8, and for text beyond the lookahead.
pub const UNREADABLE: char = '\u{fffd}';
/// The gaps that may split a table's columns. The only other gap is the space.
pub const SEPARATORS: [u8; 3] = *b",;\t";

/// A set of `SEPARATORS`, with a bit for each.
pub type Separators = u8;

/// The set of `character` alone; empty if it is no separator.
#[inline(always)]
pub fn separator(character: char) -> Separators {
    let bit = |index: usize| u8::from(character == char::from(SEPARATORS[index])) << index;
    bit(0) | bit(1) | bit(2)
}

#[inline(always)]
pub fn is_gap(character: char) -> bool {
    character == ' ' || separator(character) != 0
}

#[inline(always)]
pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | END)
}

/// Whether `byte` always means itself.
#[inline(always)]
fn is_plain(byte: u8) -> bool {
    byte < b'\\' || byte.is_ascii_lowercase()
}

pub struct Lexer<'a> {
    pub reader: Reader<'a>,
    pub writer: Writer<'a>,
    /// Those passed on this line, since they were last taken.
    pub separators: Separators,
}

impl<'a> Lexer<'a> {
    pub fn new(reader: Reader<'a>, writer: Writer<'a>) -> Lexer<'a> {
        Lexer { reader, writer, separators: 0 }
    }

    /// The byte `offset` places ahead, or `None` at the end of input.
    pub fn byte(&mut self, offset: usize) -> Result<Option<u8>, Broken> {
        while self.reader.unread().len() <= offset {
            // The read may wait for someone who is waiting for this output.
            self.writer.flush().map_err(Broken::Write)?;
            if !self.reader.fill().map_err(Broken::Read)? {
                return Ok(None);
            }
        }
        Ok(Some(self.reader.unread()[offset]).filter(|&byte| char::from(byte) != END))
    }

    /// The character at `offset`, and the offset after it.
    fn decode(&mut self, offset: usize) -> Result<(char, usize), Broken> {
        if offset > LOOKAHEAD {
            return Ok((UNREADABLE, offset));
        }
        let length = match self.byte(offset)? {
            None => return Ok((END, offset)),
            Some(byte @ 0..=0x7f) => return Ok((char::from(byte), offset + 1)),
            Some(byte) => byte.leading_ones().min(4) as usize,
        };
        self.byte(offset + length - 1)?;
        let text = self
            .reader
            .unread()
            .get(offset..offset + length)
            .and_then(|bytes| std::str::from_utf8(bytes).ok());
        Ok((text.and_then(|text| text.chars().next()).unwrap_or(UNREADABLE), offset + length))
    }

    fn visible(&mut self, mut offset: usize) -> Result<(char, usize), Broken> {
        loop {
            let (character, end) = self.decode(offset)?;
            match meaning(character) {
                Some(means) => return Ok((means, end)),
                None => offset = end,
            }
        }
    }

    /// What the text at `offset` means, and the offset after it. Markdown's escape means what it
    /// escapes, and its code fence is a gap.
    #[inline]
    pub fn ahead(&mut self, offset: usize) -> Result<(char, usize), Broken> {
        match self.reader.unread().get(offset) {
            Some(&byte) if is_plain(byte) && offset <= LOOKAHEAD => {
                return Ok((char::from(byte), offset + 1));
            }
            _ => {}
        }
        let next = self.visible(offset)?;
        Ok(match next.0 {
            '\\' => Some(self.visible(next.1)?)
                .filter(|escaped| escaped.0.is_ascii_punctuation())
                .unwrap_or(next),
            '`' | '~' => self.fence(next)?.map_or(next, |end| (' ', end)),
            _ => next,
        })
    }

    /// Where the line ends, if it goes on with three or more marks and perhaps a language's name.
    #[cold]
    fn fence(&mut self, (mark, mut end): (char, usize)) -> Result<Option<usize>, Broken> {
        let mut skip = |wanted: &dyn Fn(char) -> bool| {
            let mut count = 0;
            loop {
                let (next, after) = self.visible(end)?;
                if !wanted(next) {
                    return Ok((count, next, end));
                }
                (count, end) = (count + 1, after);
            }
        };
        let marks = 1 + skip(&|next| next == mark)?.0;
        if skip(&is_gap)?.1.is_ascii_alphabetic() {
            skip(&|next| next.is_ascii_alphanumeric() || "+#-".contains(next))?;
        }
        let (_, next, end) = skip(&is_gap)?;
        Ok(Some(end).filter(|_| marks >= 3 && is_line_end(next)))
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Result<char, Broken> {
        match self.reader.unread().first() {
            Some(&byte) if is_plain(byte) => Ok(char::from(byte)),
            _ => self.peek_past_invisible(),
        }
    }

    #[inline(never)]
    fn peek_past_invisible(&mut self) -> Result<char, Broken> {
        loop {
            match self.decode(0)? {
                (character, end) if meaning(character).is_none() => {
                    // A byte order mark takes no column.
                    self.reader.consume(end, usize::from(character != '\u{feff}'));
                }
                _ => return Ok(self.ahead(0)?.0),
            }
        }
    }

    /// Consumes what `peek` has returned, which is no line end.
    #[inline(always)]
    pub fn bump(&mut self) -> Result<(), Broken> {
        match self.ahead(0)?.1 {
            1 => self.reader.consume(1, 1),
            end => self.advance(end),
        }
        Ok(())
    }

    /// Consumes the text before `offset`, which has no line end.
    pub fn advance(&mut self, offset: usize) {
        let characters =
            self.reader.unread()[..offset].iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        self.reader.consume(offset, characters);
    }

    /// Consumes one gap character if it comes next.
    #[inline(always)]
    pub fn eat_gap(&mut self) -> Result<bool, Broken> {
        let next = self.peek()?;
        if is_gap(next) {
            self.separators |= separator(next);
            self.bump()?;
        }
        Ok(is_gap(next))
    }

    /// Skips a gap; returns whether there was one.
    #[inline]
    pub fn skip_gap(&mut self) -> Result<bool, Broken> {
        let mut found = false;
        while self.eat_gap()? {
            found = true;
        }
        Ok(found)
    }

    /// Whether a line end or the end of input comes next.
    #[inline(always)]
    pub fn at_line_end(&mut self) -> Result<bool, Broken> {
        Ok(is_line_end(self.peek()?))
    }

    /// Consumes one line end if it comes next.
    #[inline(always)]
    pub fn eat_line_end(&mut self) -> Result<bool, Broken> {
        let found = matches!(self.peek()?, '\n' | '\r');
        if found {
            self.reader.consume_line_end();
            self.separators = 0;
        }
        Ok(found)
    }

    /// Skips gaps and line ends; returns whether any input is left.
    #[inline]
    pub fn skip_blanks(&mut self) -> Result<bool, Broken> {
        while self.eat_line_end()? || self.skip_gap()? {}
        Ok(self.peek()? != END)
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
