//! Picks the first error out of what GCC, Clang or the linker says. A row of `KNOWN` advises on a common one.

use super::warnings::without_flag;
use crate::problem::Language;
use crate::text::{after, before, between, has_any};
use crate::toolchain::place::Copies;
use crate::toolchain::{Diagnostic, Kind, Refusal, SourceLine};

/// An error is this one if it has one of `marks`, and speaks of one of `names` if there are any.
struct KnownError {
    marks: &'static [&'static str],
    /// With spaces between them. Letter case does not count.
    names: &'static str,
    advice: &'static str,
}

const NO_HEADER: &[&str] = &["No such file", "file not found"];
const UNKNOWN: &[&str] = &["undefined", "undeclared", "not declared", "unknown type name"];
const IS_CPP: &str = "this is C++, but the file's name ends in `.c`: rename it to end in `.cpp`";

/// The first row that fits counts. Its error is then never taken for a missing library.
const KNOWN: &[KnownError] = &[
    KnownError {
        marks: &["stray '\\2", "stray '\\3", "not valid UTF-8"],
        names: "",
        advice: "this line has a full-width or other special character: type it again in English mode",
    },
    KnownError {
        marks: NO_HEADER,
        names: "conio.h windows.h tchar.h",
        advice: "only Windows has this header: delete this line, and the calls that need it",
    },
    KnownError {
        marks: UNKNOWN,
        names: "getch _getch getche _getche kbhit _kbhit clrscr",
        advice: "only Windows has this function: delete the call, or read with `getchar`",
    },
    KnownError {
        marks: UNKNOWN,
        names: "scanf_s fscanf_s sscanf_s printf_s sprintf_s strcpy_s strcat_s",
        advice: "only Windows has this function: take the `_s` off, and any argument that gives a size",
    },
    KnownError {
        marks: &["undefined"],
        names: "main",
        advice: "the program has no `main`: it must start in `int main()`, so check that name",
    },
    KnownError { marks: &["must return 'int'"], names: "main", advice: "write `int main`" },
    KnownError {
        marks: &["different kind of"],
        names: "y0 y1 yn j0 j1 jn",
        advice: "the maths library has a function of this name: give your variable another name",
    },
    KnownError {
        marks: &["reference to '"],
        names: "ambiguous",
        advice: "the C++ library has this name too: give yours another name",
    },
];

const KNOWN_IN_C: &[KnownError] = &[
    KnownError {
        marks: NO_HEADER,
        names: "iostream fstream sstream iomanip algorithm array string vector map set queue stack \
            unordered_map cstdio cstdlib cstring cmath cctype",
        advice: IS_CPP,
    },
    KnownError { marks: UNKNOWN, names: "using class template cin cout new", advice: IS_CPP },
];

/// The linker's own words for a name that is in no file, or in two.
const LINK_ERRORS: [&str; 3] =
    ["undefined reference to", "undefined symbol", "multiple definition of"];

/// `None` if the messages have no error of a form that we know.
pub fn first(refusal: &Refusal, language: Language) -> Option<Diagnostic> {
    let lines: Vec<&str> = refusal.messages.lines().collect();
    let at = lines.iter().position(|line| error_in(line).is_some())?;
    let (location, words) = error_in(lines[at])?;
    let length = lines[at + 1..].iter().take_while(|line| error_in(line).is_none()).count();
    // What leads up to the error, and its notes.
    let context = &lines[..=at + length];

    let copies = &refusal.copies;
    let place = match link_error(lines[at]) {
        Some(words) => use_of(&symbol(words), copies),
        None => copies.place(location).or_else(|| own_place(context, copies)),
    };
    let help = advice(words, language).map(String::from).or_else(|| header_to_include(context));
    Some(Diagnostic { help, ..Diagnostic::at(Kind::Error, without_flag(words), place) })
}

/// Whether an error is one that no installing would mend.
pub fn is_known(messages: &str, language: Language) -> bool {
    let first = messages.lines().find_map(error_in);
    first.is_some_and(|(_, words)| advice(words, language).is_some())
}

/// What comes before an error's words, and the words.
fn error_in(line: &str) -> Option<(&str, &str)> {
    // GCC quotes the source with a margin.
    if line.starts_with(' ')
        || line.contains("ld returned")
        || line.contains("linker command failed")
    {
        return None;
    }
    let from_linker = link_error(line).map(|words| ("", words));
    from_linker.or(line.split_once(": error: ")).or(line.split_once(": fatal error: "))
}

fn link_error(line: &str) -> Option<&str> {
    let start = LINK_ERRORS.iter().find_map(|mark| line.find(mark))?;
    Some(before(&line[start..], "; "))
}

/// `count` for ``undefined reference to `Grid::count(int)'``.
fn symbol(words: &str) -> String {
    let name = after(words, "`").or(after(words, ": ")).unwrap_or_default();
    let name = before(before(name, "'"), "(");
    before(name, "[").rsplit(':').next().unwrap_or_default().into()
}

/// Where a function's body first has `name`. The linker knows no lines.
fn use_of(name: &str, copies: &Copies) -> Option<SourceLine> {
    copies.originals().find_map(|file| {
        let token =
            file.tokens().into_iter().find(|token| token.depth > 0 && token.text == name)?;
        Some(SourceLine::of(file, file.line_of(token)))
    })
}

/// For an error inside a library. An `#include` that leads there says least, so it comes last.
fn own_place(context: &[&str], copies: &Copies) -> Option<SourceLine> {
    let (includes, others): (Vec<&str>, Vec<&str>) =
        context.iter().partition(|line| is_include(line));
    let mut lines = others.into_iter().chain(includes.into_iter().rev());
    lines.find_map(|line| copies.place(line))
}

fn advice(words: &str, language: Language) -> Option<&'static str> {
    // GCC may go on to guess at another name.
    let words = before(words, "; did you mean").replace(['‘', '’'], "'");
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let speaks_of = |name: &str| {
        words.split(|letter| !is_in_name(letter)).any(|word| word.eq_ignore_ascii_case(name))
    };
    let in_c = if language == Language::C { KNOWN_IN_C } else { &[] };
    let known = KNOWN.iter().chain(in_c).find(|known| {
        let has_name = known.names.is_empty() || known.names.split_whitespace().any(speaks_of);
        has_name && has_any(&words, known.marks)
    })?;
    Some(known.advice)
}

/// GCC knows the headers of the standard names.
fn header_to_include(context: &[&str]) -> Option<String> {
    let notes = context.iter().filter(|line| line.contains(": note: "));
    let header = notes.filter_map(|line| between(line, "#include <", ">")).next()?;
    Some(format!("add `#include <{header}>` at the top"))
}

/// The messages of a failed build without its warnings.
pub fn without_warnings(messages: &str) -> String {
    let mut errors = String::new();
    // Lines such as `a.c: In function 'main':` go with the message that follows them.
    let mut headings = String::new();
    let mut is_in_warning = false;
    for line in messages.split_inclusive('\n') {
        if is_include(line) || line.contains(": In ") || line.contains(": At ") {
            headings += line;
            continue;
        }
        // Clang ends by counting its warnings and errors.
        let is_count = line.ends_with(" generated.\n");
        let is_continuation = line.starts_with(' ') || line.contains(": note: ");
        let starts_message = !is_continuation && (line.contains("error") || line.contains(": "));
        if line.contains(": warning: ") || is_count {
            is_in_warning = true;
        } else if starts_message {
            is_in_warning = false;
        }
        if !is_in_warning {
            errors += &headings;
            errors += line;
        }
        headings.clear();
    }
    errors
}

fn is_include(line: &str) -> bool {
    line.starts_with("In file included from ") || line.trim_start().starts_with("from ")
}
