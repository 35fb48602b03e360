//! Finds the error's name and place in what a crash printed.

use super::language::Language;

pub struct Diagnosis {
    pub error: String,
    /// A file and a line in it.
    pub place: Option<(String, u32)>,
    pub is_sanitizers: bool,
}

/// What follows each of these is the error. The first two are a sanitizer's.
const MARKS: [&str; 6] = [
    "ERROR: AddressSanitizer: ",
    ": runtime error: ",
    "Exception in thread ",
    "terminate called ",
    "panicked at ",
    "fatal runtime error: ",
];

/// `file` is the solution's source, if known.
pub fn diagnose(errors: &[u8], file: Option<&str>) -> Option<Diagnosis> {
    let errors = String::from_utf8_lossy(errors);
    let lines: Vec<&str> = errors.lines().collect();
    let marked = lines.iter().enumerate().find_map(|(at, line)| {
        let (mark, rest) = MARKS
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, mark)| Some((index, line.split_once(mark)?.1)))?;
        let next = lines.get(at + 1).copied().unwrap_or_default();
        let error = match mark {
            0 => format!("AddressSanitizer: {}", rest.split(" on ").next()?.split(" 0x").next()?),
            1 => format!("UBSan: {}", rest.split(" 0x").next()?.trim_end_matches(" of address")),
            2 => rest.split_once("\" ")?.1.into(),
            3 => format!("an uncaught {}", rest.rsplit(' ').next()?),
            4 => format!("a panic: {next}"),
            _ => rest.into(),
        };
        Some((at, error, mark < 2))
    });
    // Python and JavaScript start a line with the exception's name.
    let is_exception = |line: &&str| {
        let name = line.split(':').next().unwrap_or_default();
        !name.contains(char::is_whitespace)
            && ["Error", "Exception", "StopIteration"].iter().any(|ending| name.ends_with(ending))
    };
    let named = || lines.iter().rposition(is_exception).map(|at| (at, lines[at].into(), false));
    let (at, error, is_sanitizers) = marked.or_else(named)?;
    // The innermost frame comes first after the error or, in Python, last before it.
    let place =
        lines[at..].iter().chain(lines[..at].iter().rev()).find_map(|line| place(line, file));
    Some(Diagnosis { error, place, is_sanitizers })
}

fn place(line: &str, file: Option<&str>) -> Option<(String, u32)> {
    let line = line.replace("\", line ", ":");
    let is_library = ["/usr/", "/rustc/", "java.base/", "node:", "libsanitizer"]
        .iter()
        .any(|mark| line.contains(mark));
    line.split([' ', '(', ')', '"', ',']).find_map(|word| {
        let mut parts = word.rsplit('/').next()?.split(':');
        let (name, number) = (parts.next()?, parts.next()?.parse().ok()?);
        let is_source =
            || Language::of_extension(name.rsplit('.').next().unwrap_or_default()).is_some();
        file.map_or_else(|| !is_library && is_source(), |file| file == name)
            .then(|| (name.into(), number))
    })
}
