//! The small steps that the parsers are made of. They see each character as the ASCII one that it
//! stands for, so a full-width `，` is a comma, and they pass over invisible ones.

use super::spelling::{END, UNREADABLE, is_gap, is_line_end, meaning, quick_meaning};
use crate::solve::errors::{Error, Excerpt, Fault, Place, excerpt};
use crate::solve::limits::LOOKAHEAD;
use crate::solve::reader::Reader;

const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Lexer<'a> {
    pub reader: Reader<'a>,
}

/// Stepping over the text.
impl Lexer<'_> {
    #[inline(always)]
    pub fn place(&self) -> Place {
        self.reader.place
    }

    /// The next visible character. Invisible ones before it are consumed.
    #[inline(always)]
    pub fn peek(&mut self) -> char {
        self.next().0
    }

    /// Consumes the next character if it is `wanted`. That must be false for a line end.
    #[inline(always)]
    pub fn eat(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        match self.next() {
            (next, _) if !wanted(next) => None,
            (next, 1) => {
                self.reader.consume(1, 1);
                Some(next)
            }
            (next, length) => {
                self.reader.consume_text(length);
                Some(next)
            }
        }
    }

    /// Consumes characters for as long as they are `wanted`; returns whether there were any.
    #[inline(always)]
    pub fn skip(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let mut has_skipped = false;
        while self.eat(&wanted).is_some() {
            has_skipped = true;
        }
        has_skipped
    }

    /// Whether a line end or the end of input comes next.
    #[inline(always)]
    pub fn at_line_end(&mut self) -> bool {
        is_line_end(self.peek())
    }

    /// Consumes one line end if it comes next.
    #[inline(always)]
    pub fn eat_line_end(&mut self) -> bool {
        let is_next = matches!(self.peek(), '\n' | '\r');
        if is_next {
            self.reader.consume_line_end();
        }
        is_next
    }

    /// Skips gaps and line ends; returns whether any input is left.
    #[inline]
    pub fn skip_blanks(&mut self) -> bool {
        while self.eat_line_end() || self.skip(is_gap) {}
        self.peek() != END
    }

    /// Skips to the line end, over bytes of any kind.
    pub fn skip_rest_of_line(&mut self) {
        while self.reader.byte(0).is_some_and(|byte| !is_line_end(byte.into())) {
            let text = self.reader.unread();
            let length = memchr::memchr3(b'\n', b'\r', END as u8, text).unwrap_or(text.len());
            self.reader.consume_text(length);
        }
    }

    /// Consumes buffered text of `length` bytes, with any line ends in it.
    pub fn skip_text(&mut self, length: usize) {
        let left = self.reader.unread().len() - length;
        while self.reader.unread().len() > left {
            match self.reader.unread()[0] {
                b'\n' | b'\r' => self.reader.consume_line_end(),
                _ => self.reader.consume_text(1),
            }
        }
    }

    /// The start of what is left of the line. A read that fails only shortens it.
    pub fn excerpt(&mut self) -> Excerpt {
        let earlier_failure = self.reader.failure.take();
        let bytes = (0..=excerpt::CAPACITY).map_while(|offset| self.reader.byte(offset));
        let length = bytes.take_while(|&byte| !is_line_end(byte.into())).count();
        self.reader.failure = earlier_failure;
        Excerpt::of(&self.reader.unread()[..length])
    }

    /// An error at the next character, which it quotes.
    #[cold]
    pub fn error(&mut self, fault: Fault) -> Error {
        Error::quoting(self.place(), fault, self.excerpt())
    }

    /// The next visible character, and its length in bytes.
    #[inline(always)]
    fn next(&mut self) -> (char, usize) {
        quick_meaning(self.reader.unread()).unwrap_or_else(|| self.next_past_invisible())
    }

    /// Invisible characters are consumed, so that any number of them may stand together.
    #[inline(never)]
    fn next_past_invisible(&mut self) -> (char, usize) {
        loop {
            let (character, length) = self.decode(0);
            if meaning(character).is_some() {
                return self.ahead(0);
            }
            self.reader.consume(length, usize::from(character != BYTE_ORDER_MARK));
        }
    }
}

/// Looking ahead, which consumes nothing. An offset counts bytes from the next unread one.
impl Lexer<'_> {
    /// What the text at `offset` means, and the offset after it.
    #[inline]
    pub fn ahead(&mut self, offset: usize) -> (char, usize) {
        let buffered = self.reader.unread().get(offset..).filter(|_| offset < LOOKAHEAD);
        match buffered.and_then(quick_meaning) {
            Some((means, length)) => (means, offset + length),
            None => self.ahead_by_all_rules(offset),
        }
    }

    /// The first character from `offset` on that is not `wanted`, and the offset at which it starts.
    pub fn ahead_past(
        &mut self,
        mut offset: usize,
        wanted: impl Fn(char) -> bool,
    ) -> (char, usize) {
        loop {
            match self.ahead(offset) {
                (next, after) if wanted(next) && after > offset => offset = after,
                (next, _) => return (next, offset),
            }
        }
    }

    /// A Markdown escape, such as `\*`, means what it escapes. A code fence that ends its line is
    /// a space.
    #[inline(never)]
    fn ahead_by_all_rules(&mut self, offset: usize) -> (char, usize) {
        let (character, end) = self.visible(offset);
        let markdown = match character {
            '\\' => Some(self.visible(end)).filter(|(next, _)| next.is_ascii_punctuation()),
            '`' | '~' => self.end_of_fence(character, offset).map(|end| (' ', end)),
            _ => None,
        };
        markdown.unwrap_or((character, end))
    }

    /// Where the line ends, if the rest of it is three or more marks and perhaps a language's name.
    fn end_of_fence(&mut self, mark: char, mut offset: usize) -> Option<usize> {
        let mut pass = |wanted: &dyn Fn(char) -> bool| {
            let mut count = 0;
            loop {
                match self.visible(offset) {
                    (next, after) if wanted(next) => offset = after,
                    _ => return count,
                }
                count += 1;
            }
        };
        let marks = pass(&|next| next == mark);
        pass(&is_gap);
        let has_name = pass(&|next| next.is_ascii_alphabetic()) > 0;
        if has_name {
            pass(&|next| next.is_ascii_alphanumeric() || "+#-".contains(next));
            pass(&is_gap);
        }
        (marks >= 3 && is_line_end(self.visible(offset).0)).then_some(offset)
    }

    /// The meaning of the first visible character from `offset` on, and the offset after it.
    fn visible(&mut self, mut offset: usize) -> (char, usize) {
        loop {
            let (character, end) = self.decode(offset);
            match meaning(character) {
                Some(means) => return (means, end),
                None => offset = end,
            }
        }
    }

    /// The character at `offset` as it is written, and the offset after it.
    #[inline(always)]
    pub fn decode(&mut self, offset: usize) -> (char, usize) {
        if offset > LOOKAHEAD {
            return (UNREADABLE, offset);
        }
        let most = match self.reader.byte(offset) {
            None if self.reader.failure.is_some() => return (UNREADABLE, offset),
            None => return (END, offset),
            Some(ascii @ ..0x80) => return (ascii.into(), offset + 1),
            Some(first) => offset + first.leading_ones().min(4) as usize,
        };
        // A byte of another encoding must not swallow the separator after it.
        let is_past = |&at: &usize| !matches!(self.reader.byte(at), Some(0x80..0xc0));
        let end = (offset + 1..most).find(is_past).unwrap_or(most);
        let text = std::str::from_utf8(&self.reader.unread()[offset..end]).unwrap_or_default();
        (text.chars().next().unwrap_or(UNREADABLE), end)
    }
}
