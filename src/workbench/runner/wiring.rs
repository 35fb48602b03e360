//! Where a program gets its input, and where it leaves its answer.

use super::shortening::shortened;
use std::fmt;

/// Names are relative to the folder in which the program starts.
#[derive(Clone, Default)]
pub struct Wiring {
    pub input: InputFrom,
    pub output: OutputTo,
    /// Files that it may try to write. The folders on the way to them are made.
    pub paths: Vec<String>,
}

/// The input is on standard input in every case.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum InputFrom {
    #[default]
    Standard,
    FirstArgument,
    /// Each of these files holds it.
    Files(Vec<String>),
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum OutputTo {
    #[default]
    Standard,
    SecondArgument,
    File(String),
}

impl Wiring {
    pub fn is_standard(&self) -> bool {
        self.input == InputFrom::Standard && self.output == OutputTo::Standard
    }
}

impl fmt::Display for InputFrom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            InputFrom::Standard => write!(out, "standard input"),
            InputFrom::FirstArgument => write!(out, "the file that its first argument names"),
            InputFrom::Files(names) => match &names[..] {
                [name] => write!(out, "the file `{}`", shortened(name, 60)),
                _ => write!(out, "several files that it names"),
            },
        }
    }
}

impl fmt::Display for OutputTo {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OutputTo::Standard => write!(out, "standard output"),
            OutputTo::SecondArgument => write!(out, "the file that its second argument names"),
            OutputTo::File(name) => write!(out, "the file `{}`", shortened(name, 60)),
        }
    }
}
