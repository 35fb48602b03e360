//! One stream from start to end: titles, solving, and what is then left to say.

use super::error::{Cause, Error};
use super::excerpt::Excerpt;
use super::notes;
use super::titles::{Labelled, Titles, after_labels};
use crate::engine::buffers::Store;
use crate::engine::bulls::header::Header;
use crate::engine::bulls::labels::{Role, WORDS, word_at};
use crate::engine::bulls::{self, PairFormat};
use crate::engine::lexer::Lexer;
use crate::engine::mines::{self, FieldFormat};
use crate::engine::simd::Isa;
use crate::engine::spelling::{END, is_gap, is_line_end, meaning};
use crate::engine::stop::{Broken, Stop};
use std::io;

/// What was passed over in an input that was solved.
#[derive(Clone, Copy, Debug)]
pub struct Remarks {
    pub titles: Titles,
    /// The line of a terminator after which another field or pair seems to start.
    pub early_terminator: Option<u64>,
}

/// Called whenever the reader stands after a scored pair.
pub type AfterStep<'a> = dyn FnMut(&mut bulls::Solver, &mut Lexer) -> io::Result<()> + 'a;

pub fn fields(
    lexer: &mut Lexer,
    store: Store,
    isa: Isa,
    format: FieldFormat,
) -> Result<Remarks, Error> {
    let mut titles = Titles::default();
    let is_data = |lexer: &mut Lexer| {
        let (labelled, end) = after_labels(lexer)?;
        if labelled == Labelled::Data
            && word_at(lexer, 0)?.is_some_and(|word| word.role == Role::Input)
        {
            lexer.advance(end);
            return Ok(true);
        }
        is_row(lexer, format)
    };
    let solve = || {
        titles.skip(lexer, is_data)?;
        demand_data(lexer, &titles, mines::Fault::NotANumber)?;
        mines::solve(lexer, store, isa, format)
    };
    finish(solve(), lexer, &titles, Cause::Field)?;
    let early_terminator =
        starts_like_a_field(lexer.reader.unread()).then_some(lexer.reader.place.line);
    Ok(Remarks { titles, early_terminator })
}

pub fn pairs(
    lexer: &mut Lexer,
    store: Store,
    isa: Isa,
    format: PairFormat,
    after_step: &mut AfterStep,
) -> Result<Remarks, Error> {
    let (mut titles, mut solver) = (Titles::default(), bulls::Solver::new(store, isa, format));
    let mut solve = || {
        titles.skip(lexer, |lexer| {
            let (labelled, _) = after_labels(lexer)?;
            if labelled == Labelled::Data {
                return Ok(true);
            }
            // Of the lines above the data, the last one heads the table.
            solver.parser.table.header = Header::read(lexer)?;
            // Labels alone are no title: they bear on the first pair.
            Ok(labelled == Labelled::Nothing && solver.parser.find_item_on_line(lexer)?)
        })?;
        if titles.count > 0 {
            solver.parser.find_item(lexer)?;
        }
        demand_data(lexer, &titles, bulls::Fault::NotADigit)?;
        solver.parser.table.separators |= titles.separators;
        while solver.step(lexer)? {
            after_step(&mut solver, lexer).map_err(Broken::Write)?;
        }
        Ok(())
    };
    finish(solve(), lexer, &titles, Cause::Pair)?;
    let early_terminator =
        starts_like_a_pair(lexer.reader.unread()).then_some(lexer.reader.place.line);
    Ok(Remarks { titles, early_terminator })
}

/// Whether the line holds nothing but cells, which may start with `#`.
fn is_row(lexer: &mut Lexer, format: FieldFormat) -> Result<bool, Broken> {
    let cells = [format.mine.into(), format.safe.into(), '…'];
    let (next, _) = lexer.ahead_past(0, |next| is_gap(next) || cells.contains(&next))?;
    Ok(is_line_end(next))
}

fn demand_data<F>(lexer: &mut Lexer, titles: &Titles, fault: F) -> Result<(), Stop<F>> {
    match titles.first {
        Some((place, _)) if lexer.peek()? == END => Err(Stop::Malformed(place, fault)),
        _ => Ok(()),
    }
}

/// Whether two numbers come next, and not another `0 0`.
fn starts_like_a_field(text: &[u8]) -> bool {
    let characters =
        text.utf8_chunks().take(1).flat_map(|chunk| chunk.valid().chars()).filter_map(meaning);
    let mut characters =
        characters.skip_while(|&next| is_gap(next) || matches!(next, '\n' | '\r')).peekable();
    let mut count = |wanted: fn(char) -> bool| {
        std::iter::from_fn(|| characters.next_if(|&next| wanted(next))).count()
    };
    count(|next| next == '0');
    count(|next| next.is_ascii_digit()) > 0
        && count(is_gap) > 0
        && count(|next| next.is_ascii_digit()) > 0
}

/// Whether two items of one length come next, perhaps labelled, and not another `0 0`.
fn starts_like_a_pair(text: &[u8]) -> bool {
    let text = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = text.split(END).next().unwrap_or_default();
    let is_label = |word: &str| WORDS.iter().any(|(label, _)| word.eq_ignore_ascii_case(label));
    let mut items = text
        .split(|next: char| !next.is_alphanumeric())
        .filter(|word| !word.is_empty() && !is_label(word));
    let (Some(secret), Some(guess)) = (items.next(), items.next()) else { return false };
    let are_digits = secret.chars().chain(guess.chars()).all(char::is_numeric);
    are_digits && secret.len() == guess.len() && (secret, guess) != ("0", "0")
}

/// Flushes what is finished, and turns the engine's reason for stopping into an error.
fn finish<F>(
    result: Result<(), Stop<F>>,
    lexer: &mut Lexer,
    titles: &Titles,
    cause: fn(F, Excerpt) -> Cause,
) -> Result<(), Error> {
    let stop = match (result, lexer.writer.flush()) {
        (Ok(()), Ok(())) => return Ok(()),
        (Err(stop), Ok(())) => stop,
        // Lost output outranks bad input, unless nobody was reading it.
        (Err(stop), Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => stop,
        (_, Err(error)) => Stop::Io(Broken::Write(error)),
    };
    let here = lexer.reader.place;
    let (place, cause) = match (stop, titles.first) {
        (Stop::Io(broken), _) => (here, Cause::Io(broken)),
        (Stop::Malformed(place, fault), _) if place == here => {
            (place, cause(fault, Excerpt::read(lexer)))
        }
        (Stop::Malformed(place, fault), Some((first, title))) if place == first => {
            (place, cause(fault, title))
        }
        // A fault that lies behind the reader is worded without a quotation.
        (Stop::Malformed(place, fault), _) => (place, cause(fault, Excerpt::default())),
    };
    Err(Error { place, note: notes::note(&cause, place, titles), cause })
}
