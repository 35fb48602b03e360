//! The inputs: what `gen` prints, perhaps made untidy.

use crate::timing::Bench;
use std::fs;
use std::path::PathBuf;

const SIZE: u64 = 128 << 20;

pub struct Workload {
    pub name: &'static str,
    pub about: &'static str,
    options: &'static str,
    /// Rewrites a line, given without its end and with its number.
    pub untidy: Option<fn(&str, usize) -> String>,
}

const fn clean(name: &'static str, about: &'static str, options: &'static str) -> Workload {
    Workload { name, about, options, untidy: None }
}

const fn rewritten(
    name: &'static str,
    about: &'static str,
    options: &'static str,
    rewrite: fn(&str, usize) -> String,
) -> Workload {
    Workload { name, about, options, untidy: Some(rewrite) }
}

const TINY: &str = "mines --rows 1..8 --cols 1..8";
const TALL: &str = "mines --rows 33000000 --cols 3 --count 1";

pub const WORKLOADS: &[Workload] = &[
    clean("mines-max", "100×100 fields", "mines --rows 100 --cols 100"),
    clean("mines-mixed", "sides of 1 to 100", "mines"),
    rewritten("mines-crlf", "the same with CRLF", "mines", |line, _| format!("{line}\r\n")),
    clean("mines-tiny", "sides of 1 to 8", TINY),
    clean("mines-tall", "one field, 3 columns", TALL),
    clean("mines-wide", "one field, 10^6 columns", "mines --rows 134 --cols 1000000 --count 1"),
    clean("bulls-4", "4 digits", "bulls --length 4"),
    clean("bulls-mixed", "1 to 1,000 digits", "bulls"),
    clean("bulls-long", "10^6 digits", "bulls --length 1000000"),
    rewritten("mines-blemish", "tall; one trailing blank", TALL, |line, number| {
        format!("{line}{}\n", if number == 9 { " " } else { "" })
    }),
    rewritten("mines-trailing", "mixed; trailing blanks", "mines", |line, _| format!("{line} \n")),
    rewritten("mines-gappy", "tiny; empty lines", TINY, |line, _| format!("{line}\n\n")),
    rewritten("mines-patchy", "tall; every other row untidy", TALL, |line, number| {
        format!("{line}{}\n", &" "[..number % 2])
    }),
    rewritten("bulls-quoted", "4 digits; quoted", "bulls --length 4", |line, _| {
        format!("\"{}\"\n", line.replace(' ', "\" \""))
    }),
    rewritten("bulls-trailing", "4 digits; trailing blanks", "bulls --length 4", |line, _| {
        format!("{line} \n")
    }),
    rewritten("bulls-gappy", "4 digits; empty lines", "bulls --length 4", |line, _| {
        format!("{line}\n\n")
    }),
];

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
            let clean = fs::read_to_string(&path).unwrap();
            fs::write(
                &path,
                clean
                    .lines()
                    .zip(0..)
                    .map(|(line, number)| rewrite(line, number))
                    .collect::<String>(),
            )
            .unwrap();
        }
        path
    }
}
