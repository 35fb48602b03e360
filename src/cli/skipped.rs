//! What was passed over in an input that was solved, and the remarks on it.

use crate::engine::{Count, END, Excerpt, Lexer, Stream, Titles};

pub struct Skipped {
    titles: Titles,
    tail: Option<Tail>,
}

/// Text after the end of the input.
struct Tail {
    /// What ended the input, and on which line.
    end: &'static str,
    line: u64,
    start: Excerpt,
}

impl Skipped {
    /// Reads on for as long as blanks follow.
    pub fn in_file(stream: &mut Stream) -> Skipped {
        Skipped { titles: stream.titles, tail: Tail::of(&mut stream.lexer) }
    }

    /// Looks only at what has been read, since more may never come.
    pub fn in_pipe(stream: &mut Stream) -> Skipped {
        stream.lexer.reader.ended = true;
        Skipped::in_file(stream)
    }

    /// Each starts with its line's number.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let count = Count(self.titles.count as u64, "title line");
        let titles = self.titles.first.map(|(place, first)| {
            format!("{}: skipped {count}, starting with {first}", place.line)
        });
        let tail = self.tail.as_ref().map(|Tail { end, line, start }| {
            format!(
                "{line}: {end} ends the input here; the rest was ignored, starting with {start}"
            )
        });
        titles.into_iter().chain(tail)
    }
}

impl Tail {
    fn of(lexer: &mut Lexer) -> Option<Tail> {
        let end = if lexer.peek() == END { "Ctrl-Z" } else { "`0 0`" };
        let line = lexer.place().line;
        while !lexer.skip_blanks() {
            // The lexer stops at a Ctrl-Z as it does at the true end.
            lexer.reader.byte(0)?;
            lexer.reader.consume(1, 1);
        }
        Some(Tail { end, line, start: lexer.excerpt() })
    }
}
