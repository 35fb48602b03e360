//! The small steps that the parsers are made of. They see each character as the ASCII one that it
//! stands for, so a full-width `，` is a comma, and they pass over invisible ones.
//! Output is flushed before any wait for input.

use super::limits::LOOKAHEAD;
use super::reader::Reader;
use super::spelling::{self, END, Separators, UNREADABLE, is_gap, is_line_end, is_plain, meaning};
use super::stop::{Broken, Stop};
use super::writer::Writer;

const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Lexer<'a> {
    pub reader: Reader<'a>,
    pub writer: Writer<'a>,
    /// The separators passed on this line since a parser last cleared them.
    pub separators: Separators,
    /// Which cell of a table's row this is, from 0: the count of all separators passed on the line.
    pub cell: u64,
}

/// Steps over the unread text.
impl<'a> Lexer<'a> {
    pub fn new(reader: Reader<'a>, writer: Writer<'a>) -> Lexer<'a> {
        Lexer { reader, writer, separators: Separators::NONE, cell: 0 }
    }

    /// The next visible character.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<char, Broken> {
        Ok(self.next()?.0)
    }

    /// Consumes the next character if it is `wanted`. That must be false for a line end.
    #[inline(always)]
    pub fn eat(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, Broken> {
        let (next, length) = self.next()?;
        if !wanted(next) {
            return Ok(None);
        }
        match length {
            1 => self.reader.consume(1, 1),
            _ => self.advance(length),
        }
        Ok(Some(next))
    }

    /// Consumes the character that `peek` has returned. It must not be a line end.
    #[inline(always)]
    pub fn skip_one(&mut self) -> Result<(), Broken> {
        self.eat(|_| true).map(drop)
    }

    /// Consumes the text before `offset`. It must not hold a line end.
    pub fn advance(&mut self, offset: usize) {
        let starts_character = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        let characters = self.reader.unread()[..offset].iter().filter(starts_character).count();
        self.reader.consume(offset, characters);
    }

    /// Consumes one gap character if it comes next.
    #[inline(always)]
    fn eat_gap(&mut self) -> Result<bool, Broken> {
        let Some(gap) = self.eat(is_gap)? else { return Ok(false) };
        self.separators |= Separators::of(gap);
        self.cell += u64::from(gap != ' ');
        Ok(true)
    }

    /// Skips a gap; returns whether there was one.
    #[inline(always)]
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
            self.separators = Separators::NONE;
            self.cell = 0;
        }
        Ok(found)
    }

    /// Skips gaps and line ends; returns whether any input is left.
    #[inline]
    pub fn skip_blanks(&mut self) -> Result<bool, Broken> {
        while self.eat_line_end()? || self.skip_gap()? {}
        Ok(self.peek()? != END)
    }

    /// A fault at the next byte.
    pub fn fault<T, F>(&self, fault: F) -> Result<T, Stop<F>> {
        Err(Stop::Malformed(self.reader.place, fault))
    }

    /// The next visible character, and its length in bytes.
    #[inline(always)]
    fn next(&mut self) -> Result<(char, usize), Broken> {
        if let Some(next) = self.reader.peeked {
            return Ok(next);
        }
        let next = match self.reader.unread().first() {
            Some(&byte) if is_plain(byte) => (byte.into(), 1),
            _ => self.next_past_invisible()?,
        };
        self.reader.peeked = Some(next);
        Ok(next)
    }

    #[inline(never)]
    fn next_past_invisible(&mut self) -> Result<(char, usize), Broken> {
        loop {
            if let Some(next) = spelling::quick_meaning(self.reader.unread()) {
                return Ok(next);
            }
            let (character, length) = self.decode(0)?;
            let is_visible = meaning(character).is_some();
            if is_visible {
                return self.ahead(0);
            }
            let columns = if character == BYTE_ORDER_MARK { 0 } else { 1 };
            self.reader.consume(length, columns);
        }
    }
}

/// Looking ahead. An offset counts bytes from the next unread one.
impl Lexer<'_> {
    /// What the text at `offset` means, and the offset after it.
    #[inline(always)]
    pub fn ahead(&mut self, offset: usize) -> Result<(char, usize), Broken> {
        match self.reader.unread().get(offset) {
            Some(&byte) if is_plain(byte) && offset <= LOOKAHEAD => Ok((byte.into(), offset + 1)),
            _ => self.ahead_by_all_rules(offset),
        }
    }

    /// The first character from `offset` on that is not `wanted`, and its offset.
    pub fn ahead_past(
        &mut self,
        mut offset: usize,
        wanted: impl Fn(char) -> bool,
    ) -> Result<(char, usize), Broken> {
        loop {
            let (next, after) = self.ahead(offset)?;
            if !wanted(next) {
                return Ok((next, offset));
            }
            offset = after;
        }
    }

    /// The byte at `offset`, or `None` at the end of input.
    #[inline]
    pub fn byte(&mut self, offset: usize) -> Result<Option<u8>, Broken> {
        while self.reader.unread().len() <= offset {
            // The read may wait for someone who is waiting for this output.
            self.writer.flush().map_err(Broken::Write)?;
            if !self.reader.fill().map_err(Broken::Read)? {
                return Ok(None);
            }
        }
        let byte = self.reader.unread()[offset];
        Ok(if char::from(byte) == END { None } else { Some(byte) })
    }

    /// The slow half of `ahead`. A Markdown escape means what it escapes; a code fence is a gap.
    #[inline(never)]
    fn ahead_by_all_rules(&mut self, offset: usize) -> Result<(char, usize), Broken> {
        let buffered = self.reader.unread().get(offset..).filter(|_| offset < LOOKAHEAD);
        if let Some((means, length)) = buffered.and_then(spelling::quick_meaning) {
            return Ok((means, offset + length));
        }
        let (character, end) = self.visible(offset)?;
        if character == '\\' {
            let (escaped, end) = self.visible(end)?;
            if escaped.is_ascii_punctuation() {
                return Ok((escaped, end));
            }
        } else if matches!(character, '`' | '~') {
            if let Some(end) = self.end_of_fence(character, offset)? {
                return Ok((' ', end));
            }
        }
        Ok((character, end))
    }

    /// Where the line ends, if the rest of it is three or more marks and perhaps a language's name.
    #[cold]
    fn end_of_fence(&mut self, mark: char, mut offset: usize) -> Result<Option<usize>, Broken> {
        let mut skip = |wanted: &dyn Fn(char) -> bool| -> Result<usize, Broken> {
            let mut count = 0;
            loop {
                let (next, after) = self.visible(offset)?;
                if !wanted(next) {
                    return Ok(count);
                }
                count += 1;
                offset = after;
            }
        };
        let marks = skip(&|next| next == mark)?;
        skip(&is_gap)?;
        let has_name = skip(&|next| next.is_ascii_alphabetic())? > 0;
        if has_name {
            skip(&|next| next.is_ascii_alphanumeric() || "+#-".contains(next))?;
            skip(&is_gap)?;
        }
        let is_fence = is_line_end(self.visible(offset)?.0) && marks >= 3;
        Ok(is_fence.then_some(offset))
    }

    /// The meaning of the first visible character from `offset` on, and the offset after it.
    fn visible(&mut self, mut offset: usize) -> Result<(char, usize), Broken> {
        loop {
            let (character, end) = self.decode(offset)?;
            match meaning(character) {
                Some(means) => return Ok((means, end)),
                None => offset = end,
            }
        }
    }

    /// The character at `offset`, and the offset after it.
    fn decode(&mut self, offset: usize) -> Result<(char, usize), Broken> {
        if offset > LOOKAHEAD {
            return Ok((UNREADABLE, offset));
        }
        let end = match self.byte(offset)? {
            None => return Ok((END, offset)),
            Some(ascii @ ..0x80) => return Ok((ascii.into(), offset + 1)),
            Some(first) => offset + first.leading_ones().min(4) as usize,
        };
        // Reads on until the whole character is buffered.
        self.byte(end - 1)?;
        let bytes = self.reader.unread().get(offset..end).unwrap_or_default();
        let character = std::str::from_utf8(bytes).unwrap_or_default().chars().next();
        Ok((character.unwrap_or(UNREADABLE), end))
    }
}
