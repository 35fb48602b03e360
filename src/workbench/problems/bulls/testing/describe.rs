//! How the hints that a solution gave are wrong, for the rungs of the ladder.

use crate::solve::errors::wording::Count;
use crate::workbench::problems::ladder::Detail;
use crate::workbench::problems::reply::{Reply, Values};

/// What each language makes of a function that returns nothing.
const NOTHING: [&[u8]; 4] = [b"", b"None", b"null", b"undefined"];

#[derive(Clone, Copy, PartialEq, Eq)]
struct PrintedHint {
    bulls: i64,
    cows: i64,
}

fn hint(values: &Values) -> Option<PrintedHint> {
    // Read as 32 bits, so that no sum overflows.
    let number = |value: &[u8]| {
        let digits = std::str::from_utf8(value).ok()?.trim_end_matches(',');
        digits.parse::<i32>().ok().map(i64::from)
    };
    let [bulls, cows] = &values[..] else { return None };
    Some(PrintedHint { bulls: number(bulls)?, cows: number(cows)? })
}

/// The expected and the actual hint, if both are two numbers and they differ.
fn hints(reply: &Reply) -> Option<(PrintedHint, PrintedHint)> {
    let (expected, actual) = (hint(reply.expected)?, hint(reply.actual)?);
    (reply.has_finished && expected != actual).then_some((expected, actual))
}

/// The pair's hint is followed by a second one or, if it never finishes, by any number of them.
pub fn answers_terminator(reply: &Reply) -> bool {
    reply.printed.len() == 4 || (!reply.has_finished && reply.printed.len() > 4)
}

pub fn shape(replies: &[Reply]) -> Option<Detail> {
    let reply = &replies[0];
    if reply.is_function && NOTHING.contains(&reply.output.trim_ascii()) {
        let advice = "return the answer; the judge does not see what you print";
        return Some(Detail::says("the function returns nothing").advising(advice));
    }
    if reply.is_function && reply.output.trim_ascii() == b"(null)" {
        let advice = "return the answer, in memory from `malloc`";
        return Some(Detail::says("the function returns a null pointer").advising(advice));
    }
    if reply.output.trim_ascii().is_empty() {
        let advice = "check that your main loop starts, and reaches the code that prints";
        return Some(Detail::says("it prints nothing").advising(advice));
    }
    let numbers = Count(reply.actual.len() as u64, "number");
    let detail = Detail::says(format!("its answer has {numbers}, not 2"));
    if reply.actual.len() > 2 {
        return Some(detail);
    }
    Some(detail.advising("turn the bulls and the cows into text before you join them"))
}

pub fn bulls(replies: &[Reply]) -> Option<Detail> {
    let (expected, actual) = hints(&replies[0])?;
    if actual.bulls == expected.bulls {
        return None;
    }
    let words = miscount("bull", expected.bulls, actual.bulls);
    let is_swapped = |reply: &Reply| {
        hints(reply).is_some_and(|(right, own)| (own.bulls, own.cows) == (right.cows, right.bulls))
    };
    if expected.bulls > 0 && replies.iter().all(is_swapped) {
        let advice = "put the bulls first in the answer, and check your test for a bull";
        return Some(Detail::says(words + "; bulls and cows are swapped").advising(advice));
    }
    if actual.cows >= 0 && actual.bulls + actual.cows == expected.bulls + expected.cows {
        let how = if actual.bulls < expected.bulls { "a bull as a cow" } else { "a cow as a bull" };
        return Some(Detail::says(format!("{words}; it counts {how}")));
    }
    Some(Detail::says(words))
}

pub fn cows(replies: &[Reply]) -> Option<Detail> {
    let (expected, actual) = hints(&replies[0])?;
    let words = miscount("cow", expected.cows, actual.cows);
    let adds_bulls = |reply: &Reply| {
        hints(reply).is_some_and(|(right, own)| own.cows == right.cows + right.bulls)
    };
    if replies.iter().all(adds_bulls) {
        let advice = "a bull is not also a cow: skip its position, or subtract the bulls";
        return Some(Detail::says(words + "; it counts each bull as a cow too").advising(advice));
    }
    Some(Detail::says(words))
}

pub fn repeats(replies: &[Reply]) -> Option<Detail> {
    let (expected, actual) = hints(&replies[0])?;
    if actual.bulls != expected.bulls {
        let advice = "count all the bulls first, and only then look for cows";
        return Some(Detail::says(miscount("bull", expected.bulls, actual.bulls)).advising(advice));
    }
    Some(Detail::says(miscount("cow", expected.cows, actual.cows)))
}

fn miscount(noun: &str, expected: i64, actual: i64) -> String {
    let way = if actual > expected { "many" } else { "few" };
    format!("it finds too {way} {noun}s: {actual}, not {expected}")
}
