//! What a row of the judge table holds. The defaults are `USUAL`, in `judges.rs`.

use super::{JUDGES, Problem};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use std::time::Duration;

pub struct Judge {
    pub name: &'static str,
    /// The problem's number on its site, which serves as a name too.
    pub number: Option<&'static str>,
    pub title: &'static str,
    /// The statement's format and limits.
    pub problem: Problem,
    /// The statement's own input.
    pub sample: &'static str,
    pub ignores: Leniency,
    /// The language that `bundle` prints unless another is asked for.
    pub language: Language,
    /// The judge whose submissions serve this one too.
    pub same_submissions_as: Option<&'static str>,

    /// A program may use files in place of the standard streams.
    pub takes_files: bool,
    /// In CPU time.
    pub time_limit: Duration,
    /// In megabytes, where the judge publishes one.
    pub memory_limit: Option<u64>,
    /// What it adds to both limits for a language that is not compiled to machine code.
    pub bonus: Bonus,
    /// The languages that we can test and it does not take.
    pub lacks: &'static [Language],

    /// A language that is not listed gets its toolchain's own flags.
    pub dialects: &'static [Dialect],
    pub java_class: JavaClass,
    /// It runs C and C++ under AddressSanitizer.
    pub sanitizes: bool,
    /// Its GCC is 14 or later, which refuses old habits of C, such as calling an undeclared function.
    pub refuses_old_c: bool,
    /// It refuses `#pragma GCC optimize`, and the attribute of that name.
    pub refuses_optimize: bool,
    /// Its GCC is older than 6, and so knows nothing of C++17. Later ones let much of that pass.
    pub refuses_cpp17: bool,
    /// It compiles C++ with Clang and `-Werror=return-type`.
    pub has_clang_for_cpp: bool,
    /// It stops C and C++ that call `system`, and takes their address space for their memory.
    pub is_hustoj: bool,
    /// A program may have been written in Visual Studio, with `scanf_s` and its kin.
    pub has_microsofts_functions: bool,
    pub has_python_2: bool,
    /// In bytes.
    pub longest_source: Option<usize>,
    /// What it has beyond each language's own library.
    pub libraries: Libraries,
}

// `--judge` takes a judge's name, or its problem's number.
impl ValueEnum for &'static Judge {
    fn value_variants<'a>() -> &'a [Self] {
        JUDGES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).aliases(self.number))
    }
}

/// What a judge's checker ignores in an output.
#[derive(Clone, Copy)]
pub struct Leniency {
    /// These bytes at the end of any line.
    pub trailing: &'static [u8],
    /// Empty lines, or no line end, at the very end.
    pub ending: bool,
    /// A tab where a space is due.
    pub tabs: bool,
    /// Double quotes around a line.
    pub quotes: bool,
}

#[derive(Clone, Copy)]
pub struct Bonus {
    pub time: Duration,
    /// In megabytes.
    pub memory: u64,
}

impl Bonus {
    pub const NONE: Bonus = Bonus { time: Duration::ZERO, memory: 0 };
}

// `bundle --lang` takes those that have submissions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    C,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "py")]
    Python,
    /// No file is taken for it by its name.
    #[value(skip)]
    Python2,
    #[value(skip)]
    JavaScript,
}

#[derive(Clone, Copy)]
pub enum Libraries {
    /// Each is the first part of the name in an import, such as `numpy` for `numpy.linalg`.
    Only(&'static [&'static str]),
    Any,
}

impl Libraries {
    pub fn have(self, name: &str) -> bool {
        match self {
            Libraries::Only(names) => names.contains(&name),
            Libraries::Any => true,
        }
    }
}

/// How a judge compiles one language.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub language: Language,
    pub flags: &'static str,
    /// The flag, such as `-std=c99`, of each that a submitter may choose, in the order to try them.
    /// There is at least one, which may be empty.
    pub standards: &'static [&'static str],
}

/// What a judge demands of the class that a Java program starts in. A function's is always `Solution`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JavaClass {
    /// `Main`, in no package.
    Named,
    /// The same. Its rules also forbid `public`, but many published solutions that passed have it.
    NamedNotPublic,
    Any,
}

/// The judges of the problem of this name, the default first.
pub fn judges_of(mode: &str) -> Vec<&'static Judge> {
    JUDGES.iter().copied().filter(|judge| judge.problem.name() == mode).collect()
}
