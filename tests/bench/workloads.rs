//! The inputs: what `gen` prints, perhaps made untidy.

use crate::support::spellings::{self, Spell, spelt};
use crate::timing::Bench;
use std::fs;
use std::path::PathBuf;

const SIZE: u64 = 64 << 20;

pub struct Workload {
    pub name: &'static str,
    pub about: &'static str,
    options: &'static str,
    pub untidy: Option<Spell>,
}

const fn clean(name: &'static str, about: &'static str, options: &'static str) -> Workload {
    Workload { name, about, options, untidy: None }
}

const fn rewritten(
    name: &'static str,
    about: &'static str,
    options: &'static str,
    rewrite: Spell,
) -> Workload {
    Workload { name, about, options, untidy: Some(rewrite) }
}

const TINY: &str = "mines --rows 1..8 --cols 1..8";
const SHORT: &str = "bulls --length 1..30";
const TALL: &str = "mines --rows 16500000 --cols 3 --count 1";

pub const WORKLOADS: &[Workload] = &[
    clean("mines-max", "100×100 fields", "mines --rows 100 --cols 100"),
    clean("mines-mixed", "sides of 1 to 100", "mines"),
    rewritten("mines-crlf", "sides of 1 to 100; CRLF", "mines", |line, _| format!("{line}\r\n")),
    clean("mines-tiny", "sides of 1 to 8", TINY),
    clean("mines-tall", "one field, 3 columns", TALL),
    clean("mines-wide", "one field, 10^6 columns", "mines --rows 67 --cols 1000000 --count 1"),
    clean("bulls-4", "4 digits", "bulls --length 4"),
    clean("bulls-mixed", "1 to 1,000 digits", "bulls"),
    clean("bulls-long", "10^6 digits", "bulls --length 1000000"),
    clean("mines-1", "1×1 fields", "mines --rows 1 --cols 1"),
    clean("bulls-10", "10 digits", "bulls --length 10"),
    clean("bulls-1-3", "1 to 3 digits", "bulls --length 1..3"),
    clean("bulls-1-30", "1 to 30 digits", SHORT),
    clean("bulls-32-100", "32 to 100 digits", "bulls --length 32..100"),
    rewritten("mines-trailing", "sides of 1 to 100; trailing blanks", "mines", |line, _| {
        format!("{line} \n")
    }),
    rewritten("mines-spaced", "sides of 1 to 100; spaces between cells", "mines", |line, _| {
        line.replace('*', "* ").replace('.', ". ") + "\n"
    }),
    rewritten("mines-gappy", "sides of 1 to 8; empty lines", TINY, |line, _| format!("{line}\n\n")),
    rewritten(
        "mines-patchy",
        "one field, 3 columns; every other row untidy",
        TALL,
        |line, number| format!("{line}{}\n", &" "[..number % 2]),
    ),
    rewritten("bulls-trailing", "4 digits; trailing blanks", "bulls --length 4", |line, _| {
        format!("{line} \n")
    }),
    rewritten("bulls-csv", "4 digits; quoted CSV", "bulls --length 4", quoted_csv),
    rewritten("bulls-ragged", "1 to 30 digits; quoted CSV", SHORT, quoted_csv),
    rewritten("bulls-box", "1 to 30 digits; a quoted item a line", SHORT, |line, _| {
        format!("\"{}\"\n", line.replace(' ', "\"\n\""))
    }),
    rewritten("bulls-labelled", "1 to 30 digits; `secret = …, guess = …`", SHORT, |line, _| {
        format!("secret = {}\n", line.replace(' ', ", guess = "))
    }),
    rewritten("bulls-chinese", "1 to 30 digits; full-width commas", SHORT, |line, _| {
        line.replace(' ', "，") + "\n"
    }),
    rewritten(
        "bulls-irregular",
        "4 digits; commas, spaced anew on each line",
        "bulls --length 4",
        spellings::irregular,
    ),
    rewritten("bulls-aligned", "1 to 30 digits; aligned columns", SHORT, spellings::aligned),
    rewritten(
        "bulls-minimal",
        "1 to 30 digits; quotes on some items",
        SHORT,
        spellings::partly_quoted,
    ),
    rewritten(
        "bulls-grouped",
        "1 to 30 digits; an empty line after every five",
        SHORT,
        spellings::grouped,
    ),
    rewritten(
        "bulls-mixed-ends",
        "1 to 30 digits; tabs, and both LF and CRLF",
        SHORT,
        spellings::mixed_ends,
    ),
    rewritten(
        "bulls-commented",
        "1 to 30 digits; a comment above each pair",
        SHORT,
        spellings::commented,
    ),
    rewritten("bulls-excel", "1 to 30 digits; `=\"…\"` for Excel", SHORT, spellings::for_excel),
    rewritten(
        "bulls-labelled-aligned",
        "1 to 30 digits; labels, aligned",
        SHORT,
        spellings::labelled_and_aligned,
    ),
    rewritten(
        "bulls-labelled-commented",
        "1 to 30 digits; labels, and comments",
        SHORT,
        spellings::labelled_and_commented,
    ),
    rewritten(
        "bulls-indexed",
        "1 to 30 digits; CSV with an index column",
        SHORT,
        spellings::indexed,
    ),
    rewritten("bulls-r", "1 to 30 digits; CSV as R writes it", SHORT, spellings::as_r_writes),
    rewritten(
        "bulls-names",
        "1 to 30 digits; CSV with names and times",
        SHORT,
        spellings::with_names,
    ),
    // No fast path takes these.
    rewritten("mines-pasted", "sides of 1 to 100; all on one line", "mines", |line, _| {
        format!("{line} ")
    }),
    rewritten("mines-markdown", "sides of 1 to 100; `\\*` for `*`", "mines", markdown),
    rewritten("mines-full-width", "sides of 1 to 100; full-width characters", "mines", full_width),
    rewritten("mines-tiny-markdown", "sides of 1 to 8; `\\*` for `*`", TINY, markdown),
    rewritten(
        "mines-invisible",
        "sides of 1 to 100; U+200B after every cell",
        "mines",
        |line, _| invisible(line, |cell| cell == '*' || cell == '.'),
    ),
    rewritten("bulls-full-width", "1 to 30 digits; full-width characters", SHORT, full_width),
    rewritten(
        "bulls-invisible",
        "1 to 1,000 digits; U+200B after every digit",
        "bulls",
        |line, _| invisible(line, |digit| digit.is_ascii_digit()),
    ),
];

fn quoted_csv(line: &str, _: usize) -> String {
    format!("\"{}\"\r\n", line.replace(' ', "\",\""))
}

fn markdown(line: &str, _: usize) -> String {
    line.replace('*', "\\*") + "\n"
}

fn full_width(line: &str, _: usize) -> String {
    let widen = |ascii: char| match ascii {
        ' ' => '\u{3000}',
        _ => char::from_u32(ascii as u32 - '!' as u32 + '！' as u32).unwrap(),
    };
    line.chars().map(widen).chain(['\n']).collect()
}

/// `line` with U+200B after each of the characters that `is_marked`.
fn invisible(line: &str, is_marked: fn(char) -> bool) -> String {
    let mut text = String::new();
    for character in line.chars() {
        text.push(character);
        if is_marked(character) {
            text.push('\u{200b}');
        }
    }
    text + "\n"
}

impl Workload {
    pub fn mode(&self) -> &'static str {
        &self.options[..5]
    }

    /// The options that make `gen` print the clean form.
    pub fn options(&self) -> String {
        if self.options.contains("--count") {
            self.options.into()
        } else {
            format!("{} --bytes {SIZE}", self.options)
        }
    }

    pub fn write(&self, bench: &Bench) -> PathBuf {
        let path = bench.generate("input", &self.options());
        if let Some(rewrite) = self.untidy {
            fs::write(&path, spelt(&fs::read(&path).unwrap(), rewrite)).unwrap();
        }
        path
    }
}
