//! What a report says of a file that does not compile.

use super::finding::Finding;
use super::outcome::CompileFault;
use crate::workbench::language::Language;
use crate::workbench::lookalike::Lookalike;
use crate::workbench::runner::built::Refusal;
use crate::workbench::runner::languages::toolchain;
use crate::workbench::runner::place::{Copies, SourceLine};
use crate::workbench::runner::tokens::Token;

pub fn explain(refusal: &Refusal, language: Language) -> CompileFault {
    let copies = &refusal.copies;
    let picked = (toolchain(language).read_refusal)(refusal);
    let messages = picked.is_none().then(|| copies.with_original_names(&refusal.messages));
    let error = picked.unwrap_or_else(|| refusal.first_error());
    let lookalike = error.place.as_ref().and_then(|place| lookalike_behind(place, copies));
    CompileFault {
        first: Finding::at(copies, &error.words, error.place.as_ref()),
        messages,
        advice: lookalike.or(error.advice.map(Finding::says)),
    }
}

fn lookalike_behind(error: &SourceLine, copies: &Copies) -> Option<Finding> {
    let file = copies.original(&error.file)?;
    // GCC and Clang take such a character for part of a name, and may stumble only lines later.
    let first_line = if file.language.is_c_or_cpp() { 1 } else { error.line };
    let (line, lookalike) = file.tokens().into_iter().find_map(|token| {
        let (lookalike, line) = (lookalike_in(token)?, file.line_of(token));
        (first_line..=error.line).contains(&line).then_some((line, lookalike))
    })?;
    let other_place = (line != error.line).then(|| SourceLine { line, ..error.clone() });
    Some(Finding::at(copies, &lookalike.to_string(), other_place.as_ref()))
}

/// A literal may hold any character, but one that a curly quote was meant to close has no end.
fn lookalike_in(token: Token<'_>) -> Option<Lookalike<'_>> {
    let is_literal = token.literal().is_some();
    let opening = token.text.as_bytes()[0];
    if is_literal && token.text.as_bytes()[1..].ends_with(&[opening]) {
        return None;
    }
    let starts = token.text.char_indices().map(|(at, _)| &token.text.as_bytes()[at..]);
    starts.filter_map(Lookalike::starting).find(|found| !is_literal || found.plain == opening)
}
