//! The judges and their formats, written from the statements and not from the binary's table.

use crate::support::reference;

#[derive(Clone, Copy)]
pub enum Format {
    Fields { mine: u8, safe: u8, many: bool },
    Pairs { terminated: bool },
}

const UVA: Format = Format::Fields { mine: b'*', safe: b'.', many: true };

const FORMATS: [(&str, Format); 7] = [
    ("uva", UVA),
    ("dotcpp", UVA),
    ("luogu", Format::Fields { mine: b'*', safe: b'?', many: false }),
    ("atcoder", Format::Fields { mine: b'#', safe: b'.', many: false }),
    ("course", UVA),
    ("leetcode", Format::Pairs { terminated: false }),
    ("aoj", Format::Pairs { terminated: true }),
];

/// Each judge and its mode.
pub fn judges() -> [(&'static str, &'static str); FORMATS.len()] {
    FORMATS.map(|(judge, _)| (judge, mode_of(judge)))
}

/// Each mode's default judge and, under `FULL`, the others too.
pub fn tried_judges() -> impl Iterator<Item = (&'static str, &'static str)> {
    judges().into_iter().filter(|row| super::is_full() || ["uva", "leetcode"].contains(&row.0))
}

pub fn mode_of(judge: &str) -> &'static str {
    if matches!(format_of(judge), Format::Fields { .. }) { "mines" } else { "bulls" }
}

pub fn format_of(judge: &str) -> Format {
    FORMATS.iter().find(|row| row.0 == judge).unwrap().1
}

/// The naive answer to a valid `input` in a judge's format.
pub fn naive_answer(judge: &str, input: &[u8]) -> Vec<u8> {
    match format_of(judge) {
        Format::Fields { mine, safe, many } => reference::fields(input, mine, safe, many).finished,
        Format::Pairs { terminated } => reference::pairs(input, terminated).unwrap(),
    }
}

/// Whether `input` may use a form that submissions do not read.
pub fn is_typed(judge: &str, input: &[u8]) -> bool {
    match format_of(judge) {
        Format::Fields { mine, safe, many } => reference::fields(input, mine, safe, many).is_typed,
        Format::Pairs { .. } => reference::are_pairs_typed(input),
    }
}

#[test]
fn these_are_all_the_judges_that_the_binary_knows() {
    let list = super::hintstream("bundle", "").ok();
    assert!(list.lines().map(|row| row.split(' ').next().unwrap()).eq(judges().map(|row| row.0)));
}
