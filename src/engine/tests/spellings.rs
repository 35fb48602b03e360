//! The shortcuts for pairs whose spelling varies from line to line.

use super::differential::{BULLS, Kernels, LEETCODE};
use super::support::spellings::{SPELLINGS, spelt};
use super::support::{inputs, reference};
use fastrand::Rng;

#[test]
fn each_spelling_gives_the_hints_of_the_clean_pairs() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for lengths in [1..=1, 4..=4, 10..=10, 1..=30, 20..=200] {
        let lengths: Vec<usize> = (0..600).map(|_| rng.usize(lengths.clone())).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        let hints = reference::pairs(&clean, false).unwrap();
        for spell in SPELLINGS {
            let outcome = kernels.outcome(LEETCODE, &spelt(&clean, spell), &[rng.usize(60..3000)]);
            assert!(outcome == (hints.clone(), None), "{}", spell("12 21", 0));
        }
    }
}

#[test]
fn a_change_at_any_place_of_a_spelling() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(2));
    let clean = inputs::pairs(&mut rng, [2, 1, 3, 2, 1, 4, 1, 2], "\n");
    let changes = ["", "0", " ", "\n", "\r", ",", "\"", "'", "#", "x", "\x1a", "\u{200b}"];
    for text in SPELLINGS.map(|spell| spelt(&clean, spell)) {
        for (at, input) in inputs::every_change(&text, &changes) {
            kernels.outcome(BULLS[at % 2], &input, &[]);
        }
    }
}

#[test]
fn every_short_text_of_comments_and_quotes_across_a_span() {
    let mut kernels = Kernels::new();
    for (text, run) in inputs::every_text(&["#", "1", "\"", "\n", " ", "\x1a"], 5).zip(0..) {
        // The text starts a line, in the last five bytes of a span.
        let padding = " ".repeat(58 + run % 5);
        for first in ["2 3", "2\n3"] {
            kernels.agree(LEETCODE, format!("{first}\n{padding}\n{text}\n4 5\nx").as_bytes(), &[]);
        }
    }
}

#[test]
fn every_short_text_in_each_cell_of_a_csv() {
    const PARTS: [&str; 10] = ["1", "\"", ",", "\n", "\r", " ", "#", "＃", "\u{200b}", "\x1a"];
    let mut kernels = Kernels::new();
    for text in inputs::every_text(&PARTS, 3) {
        for row in ["@,1,a,1,b", "a,@,a,1,b", "a,1,@,1,b", "a,1,a,@,b", "a,1,a,1,@", "a,1,a,1@"] {
            let row = row.replace('@', &text);
            let input = format!("n,secret,m,guess,k\n0,2,0,3,0\n{row}\n\"\",4,,5\nx");
            kernels.outcome(LEETCODE, input.as_bytes(), &[]);
        }
    }
}

#[test]
fn every_short_text_of_a_csv_across_a_span() {
    const PARTS: [&str; 6] = [",1,1", "\"", ",", "\n", "\r", "# "];
    let mut kernels = Kernels::new();
    for (code, text) in inputs::every_text(&PARTS, 6).enumerate() {
        let before = "x".repeat(48 + code % 13);
        let input = format!("n,secret,guess,m\n0,2,3,0\n{before},4,5\n{text}\n,6,7,\"\"\nx");
        kernels.outcome(LEETCODE, input.as_bytes(), &[]);
    }
}

/// The end of each row looks like a whole row, and a row's digits are not all items.
#[test]
fn rows_of_several_lines_repeat_as_wholes() {
    let rows = "\"\n1,34,56\n\",12,21\n".repeat(2000);
    let input = format!("n,secret,guess\n{rows}x");
    let (output, error) = Kernels::new().outcome(LEETCODE, input.as_bytes(), &[999]);
    assert!(output == "0A2B\n".repeat(2000).as_bytes());
    assert!(error.unwrap().starts_with("6002:"));
}
