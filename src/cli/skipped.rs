//! What was passed over in an input that was solved, and the remarks on it.

use crate::solve::errors::wording::Count;
use crate::solve::stream::Stream;
use crate::solve::text::labels::WORDS;
use crate::solve::text::spelling::{END, is_gap, meaning};
use crate::solve::text::titles::Titles;

pub struct Skipped {
    titles: Titles,
    /// The line of a terminator after which another field or pair seems to start.
    early_terminator: Option<u64>,
}

impl Skipped {
    pub fn around_fields(stream: &Stream) -> Skipped {
        Skipped::new(stream, starts_like_a_field)
    }

    pub fn around_pairs(stream: &Stream) -> Skipped {
        Skipped::new(stream, starts_like_a_pair)
    }

    /// Only what happens to be buffered is looked at, since more may never come.
    fn new(stream: &Stream, starts_like_data: fn(&str) -> bool) -> Skipped {
        let rest = stream.lexer.reader.unread().utf8_chunks().next();
        let has_more = rest.is_some_and(|chunk| starts_like_data(chunk.valid()));
        let early_terminator = has_more.then_some(stream.lexer.place().line);
        Skipped { titles: stream.titles, early_terminator }
    }

    /// Each starts with its line's number. `noun` is what a case is called.
    pub fn remarks(&self, noun: &str) -> impl Iterator<Item = String> {
        let count = Count(self.titles.count as u64, "title line");
        let titles = self.titles.first.map(|(place, first)| {
            format!("{}: skipped {count}, starting with {first}", place.line)
        });
        let terminator = self.early_terminator.map(|line| {
            format!(
                "{line}: `0 0` ends the input here, so what looks like another {noun} after it was ignored"
            )
        });
        titles.into_iter().chain(terminator)
    }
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
