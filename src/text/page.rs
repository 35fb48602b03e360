//! A report being written, for a terminal or for a file.

use std::fmt;
use textwrap::{Options, WordSplitter};

/// What the place where a report goes can show. The default is a file.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub colour: bool,
    /// The columns of a terminal.
    pub width: Option<usize>,
}

impl Look {
    pub fn verdict(self, name: impl fmt::Display, is_accepted: bool) -> String {
        match (self.colour, is_accepted) {
            (false, _) => name.to_string(),
            (true, true) => format!("\x1b[1;32m{name}\x1b[0m"),
            (true, false) => format!("\x1b[1;31m{name}\x1b[0m"),
        }
    }
}

pub struct Page {
    pub look: Look,
    text: String,
    is_gap_due: bool,
}

impl Page {
    pub fn new(look: Look) -> Page {
        Page { look, text: String::new(), is_gap_due: false }
    }

    /// A line of prose. On a terminal it is broken between words.
    pub fn say(&mut self, sentence: impl fmt::Display) {
        let mut lines = sentence.to_string();
        if let Some(width) = self.look.width {
            let options = Options::new(width)
                .subsequent_indent("    ")
                .break_words(false)
                .word_splitter(WordSplitter::NoHyphenation);
            lines = textwrap::fill(&lines, options);
        }
        self.show(&(lines + "\n"));
    }

    /// Whole lines that must stay as they are, such as an input, a drawing or a command.
    pub fn show(&mut self, lines: &str) {
        if self.is_gap_due && !lines.is_empty() {
            self.text.push('\n');
            self.is_gap_due = false;
        }
        self.text += lines;
    }

    /// Puts an empty line before whatever follows.
    pub fn end_paragraph(&mut self) {
        self.is_gap_due = true;
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// The forms that a report can take.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}
