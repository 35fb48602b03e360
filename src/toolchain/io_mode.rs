//! Where a program gets its input, and where it leaves its answer.

use crate::text::shortened;
use std::fmt;

/// Names are relative to the folder in which the program starts.
#[derive(Clone, Default)]
pub struct IoMode {
    pub input: InputFrom,
    pub output: OutputTo,
    /// Files that it may try to write. The folders on the way to them are made.
    pub paths: Vec<String>,
    /// How it asks for a file's name. That is no part of its answer.
    pub prompt: Vec<u8>,
}

/// The input is on standard input too, unless a name is.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum InputFrom {
    #[default]
    Standard,
    FirstArgument,
    /// Each of these files holds it.
    Files(Vec<String>),
    /// Standard input has its name, and then one for the answer.
    AskedFile,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum OutputTo {
    #[default]
    Standard,
    SecondArgument,
    File(String),
}

impl IoMode {
    pub fn is_standard(&self) -> bool {
        self.input == InputFrom::Standard && self.output == OutputTo::Standard
    }
}

impl fmt::Display for InputFrom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            InputFrom::Standard => write!(out, "standard input"),
            InputFrom::FirstArgument => write!(out, "the file that its first argument names"),
            InputFrom::AskedFile => write!(out, "the file whose name it asks for"),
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
