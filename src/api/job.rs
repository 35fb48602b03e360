//! One stream from start to end: titles, solving, and what is then left to say.

use super::error::{Error, Reason};
use super::excerpt::Excerpt;
use super::notes;
use super::titles::{AfterLabels, Titles, after_labels};
use crate::engine::buffers::Store;
use crate::engine::bulls::header::Header;
use crate::engine::bulls::labels::{Role, WORDS, word_at};
use crate::engine::bulls::{self, PairFormat};
use crate::engine::lexer::Lexer;
use crate::engine::mines::{self, FieldFormat};
use crate::engine::simd::Isa;
use crate::engine::spelling::{END, is_gap, is_line_end, meaning};
use crate::engine::stop::{Broken, Place, Stop};
use std::io;

/// What was passed over in an input that was solved.
#[derive(Clone, Copy, Debug)]
pub struct Skipped {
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
) -> Result<Skipped, Error> {
    let mut titles = Titles::default();
    let mut result = skip_to_fields(lexer, &mut titles, format);
    if result.is_ok() {
        result = mines::solve(lexer, store, isa, format);
    }
    finish(result, lexer, &titles, Reason::Field)?;
    let has_more = starts_like_a_field(valid_start(lexer.reader.unread()));
    Ok(Skipped { titles, early_terminator: has_more.then_some(lexer.reader.place.line) })
}

pub fn pairs(
    lexer: &mut Lexer,
    store: Store,
    isa: Isa,
    format: PairFormat,
    after_step: &mut AfterStep,
) -> Result<Skipped, Error> {
    let mut titles = Titles::default();
    let mut solver = bulls::Solver::new(store, isa, format);
    let mut result = skip_to_pairs(lexer, &mut titles, &mut solver);
    if result.is_ok() {
        result = solve_pairs(lexer, &mut solver, after_step);
    }
    finish(result, lexer, &titles, Reason::Pair)?;
    let has_more = starts_like_a_pair(valid_start(lexer.reader.unread()));
    Ok(Skipped { titles, early_terminator: has_more.then_some(lexer.reader.place.line) })
}

fn solve_pairs(
    lexer: &mut Lexer,
    solver: &mut bulls::Solver,
    after_step: &mut AfterStep,
) -> Result<(), Stop<bulls::Fault>> {
    while solver.step(lexer)? {
        after_step(solver, lexer).map_err(Broken::Write)?;
    }
    Ok(())
}

fn skip_to_fields(
    lexer: &mut Lexer,
    titles: &mut Titles,
    format: FieldFormat,
) -> Result<(), Stop<mines::Fault>> {
    while titles.may_come_next(lexer)? {
        let (next, labels_end) = after_labels(lexer)?;
        // As in `Input: 4 4`.
        if next == AfterLabels::Data && starts_with_input_label(lexer)? {
            lexer.advance(labels_end);
            break;
        }
        if is_row(lexer, format)? {
            break;
        }
        titles.skip_or_refuse(lexer)?;
    }
    demand_data(lexer, titles, mines::Fault::NotANumber)
}

fn skip_to_pairs(
    lexer: &mut Lexer,
    titles: &mut Titles,
    solver: &mut bulls::Solver,
) -> Result<(), Stop<bulls::Fault>> {
    let parser = &mut solver.parser;
    while titles.may_come_next(lexer)? {
        let (next, _) = after_labels(lexer)?;
        if next == AfterLabels::Data {
            break;
        }
        // Of the lines above the data, the last one heads the table.
        parser.table.header = Header::read(lexer)?;
        // Labels alone are no title: they bear on the first pair, so the parser reads them.
        if next == AfterLabels::Nothing {
            let has_item = parser.find_item_on_line(lexer)?;
            if has_item {
                break;
            }
        }
        titles.skip_or_refuse(lexer)?;
    }
    if titles.count > 0 {
        // Labels alone under a title are no data either.
        parser.find_item(lexer)?;
    }
    demand_data(lexer, titles, bulls::Fault::NotADigit)?;
    parser.table.separators |= titles.separators;
    Ok(())
}

fn starts_with_input_label(lexer: &mut Lexer) -> Result<bool, Broken> {
    Ok(word_at(lexer, 0)?.is_some_and(|word| word.role == Role::Input))
}

/// Whether the line holds nothing but cells, which may start with `#`.
fn is_row(lexer: &mut Lexer, format: FieldFormat) -> Result<bool, Broken> {
    let cells = [format.mine.into(), format.safe.into(), '…'];
    let (next, _) = lexer.ahead_past(0, |next| is_gap(next) || cells.contains(&next))?;
    Ok(is_line_end(next))
}

/// A title with nothing under it is a `fault`.
fn demand_data<F>(lexer: &mut Lexer, titles: &Titles, fault: F) -> Result<(), Stop<F>> {
    match titles.first {
        Some((place, _)) if lexer.peek()? == END => Err(Stop::Malformed(place, fault)),
        _ => Ok(()),
    }
}

/// The text up to its first byte that is not UTF-8.
fn valid_start(text: &[u8]) -> &str {
    text.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// Whether two numbers come next, and not another `0 0`.
fn starts_like_a_field(text: &str) -> bool {
    let characters = text.chars().filter_map(meaning);
    let mut characters = characters
        .skip_while(|&next| is_gap(next) || matches!(next, '\n' | '\r'))
        // If the first number is 0, this leaves it no digits.
        .skip_while(|&next| next == '0')
        .peekable();
    let mut pass = |wanted: fn(char) -> bool| {
        std::iter::from_fn(|| characters.next_if(|&next| wanted(next))).count()
    };
    let digits_of_rows = pass(|next| next.is_ascii_digit());
    let gaps = pass(is_gap);
    let digits_of_columns = pass(|next| next.is_ascii_digit());
    digits_of_rows > 0 && gaps > 0 && digits_of_columns > 0
}

/// Whether two items of one length come next, perhaps labelled, and not another `0 0`.
fn starts_like_a_pair(text: &str) -> bool {
    let text = text.split(END).next().unwrap_or_default();
    let is_label = |word: &str| WORDS.iter().any(|(label, _)| word.eq_ignore_ascii_case(label));
    let words = text.split(|next: char| !next.is_alphanumeric());
    let mut items = words.filter(|word| !word.is_empty() && !is_label(word));
    let (Some(secret), Some(guess)) = (items.next(), items.next()) else { return false };
    let are_digits = secret.chars().chain(guess.chars()).all(char::is_numeric);
    are_digits && secret.len() == guess.len() && (secret, guess) != ("0", "0")
}

/// Flushes what is finished, and turns the engine's reason for stopping into an error.
fn finish<F>(
    result: Result<(), Stop<F>>,
    lexer: &mut Lexer,
    titles: &Titles,
    reason: fn(F, Excerpt) -> Reason,
) -> Result<(), Error> {
    let stop = match (result, lexer.writer.flush()) {
        (Ok(()), Ok(())) => return Ok(()),
        (Err(stop), Ok(())) => stop,
        // Lost output outranks bad input, unless nobody was reading it.
        (Err(stop), Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => stop,
        (_, Err(error)) => Stop::Io(Broken::Write(error)),
    };
    let (place, reason) = match stop {
        Stop::Io(broken) => (lexer.reader.place, Reason::Io(broken)),
        Stop::Malformed(place, fault) => (place, reason(fault, found_at(place, lexer, titles))),
    };
    let note = notes::note(&reason, place, titles);
    Err(Error { place, reason, note })
}

fn found_at(place: Place, lexer: &mut Lexer, titles: &Titles) -> Excerpt {
    if place == lexer.reader.place {
        return Excerpt::read(lexer);
    }
    match titles.first {
        Some((title_place, title)) if title_place == place => title,
        // Any other fault that lies behind the reader is worded without a quotation.
        _ => Excerpt::default(),
    }
}
