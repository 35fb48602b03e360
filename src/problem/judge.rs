//! What a row of the judge table holds.

use super::Problem;
use super::testing::RunRules;

pub struct Judge {
    pub name: &'static str,
    /// The problem's number on its site, which serves as a name too.
    pub number: Option<&'static str>,
    pub title: &'static str,
    /// The statement's format and limits.
    pub problem: &'static Problem,
    pub ignores: Leniency,
    /// The language that `bundle` prints unless another is asked for.
    pub language: Language,
    /// The judge whose submissions serve this one too.
    pub same_submissions_as: Option<&'static Judge>,
    #[cfg(unix)]
    pub running: RunRules,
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

impl Leniency {
    pub const NONE: Leniency =
        Leniency { trailing: b"", ending: false, tabs: false, quotes: false };
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    /// No file is taken for it by its name.
    #[cfg(unix)]
    Python2,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: [Language; 6] = [
        Language::Rust,
        Language::C,
        Language::Cpp,
        Language::Java,
        Language::Python,
        Language::JavaScript,
    ];

    /// As `--lang` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Python => "python",
            #[cfg(unix)]
            Language::Python2 => "python2",
            Language::JavaScript => "javascript",
            Language::Rust => "rust",
        }
    }
}

pub struct BuildRules {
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

impl BuildRules {
    pub const USUAL: BuildRules = BuildRules {
        dialects: &[],
        java_class: JavaClass::Named,
        sanitizes: false,
        refuses_old_c: false,
        refuses_optimize: false,
        refuses_cpp17: false,
        has_clang_for_cpp: false,
        is_hustoj: false,
        has_microsofts_functions: false,
        has_python_2: false,
        longest_source: None,
        libraries: Libraries::Only(&[]),
    };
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
    /// Those that a submitter may choose, in the order to try them.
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

/// The `main` that a judge supplies around a function. The solution lies beside it as
/// `solution.EXTENSION`, and answers go to the file that the variable `ANSWERS` names.
#[derive(Clone, Copy)]
pub struct Driver {
    pub function: &'static str,
    /// The function with its class, as the language writes it.
    pub full_name: &'static str,
    pub main: &'static str,
    /// Added to the solution without moving its lines: imports for Java, a last line for Rust.
    pub prelude: &'static str,
    /// The name and the text of each further source that is compiled with it.
    pub supplied: &'static [(&'static str, &'static str)],
    /// A solution whose function returns its first argument.
    pub probe: &'static str,
}
