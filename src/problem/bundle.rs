//! `bundle`: the files in `assets/submissions`, fitted to a judge.
//!
//! They share no code with the engine. A tuned one follows its design on one thread and without `unsafe`,
//! in at most 10,000 bytes: the lowest limit reported, which is UVa's. UVa and dotcpp take no Rust, but
//! schools that host their problems may.

use super::Language::*;
use super::mines::Fields;
use super::{JUDGES, Judge, Language, Problem};

/// The tuned submission if there is one in `language`, unless `plain`.
pub fn bundle(judge: &Judge, language: Language, plain: bool) -> String {
    let other = JUDGES.iter().copied().find(|other| judge.same_submissions_as == Some(other.name));
    let Judge { title, name, problem, .. } = *other.unwrap_or(judge);
    let (heading, source) = match tuned(problem, language) {
        Some(source) if !plain => {
            let version = env!("CARGO_PKG_VERSION");
            let heading =
                format!("{title}. Written by `hintstream bundle {name}`, version {version}.");
            (heading, source)
        }
        _ => (title.into(), plain_one(problem, language)),
    };
    match language {
        C => format!("/* {heading} */\n{source}"),
        Python => format!("# {heading}\n{source}"),
        _ => format!("// {heading}\n{source}"),
    }
}

macro_rules! submission {
    ($path:literal) => {
        include_str!(concat!("../assets/submissions/", $path))
    };
}

/// The one that is built for speed and for untidy input. For Minesweeper it is written for UVa, and
/// starts with three constants: the two symbols, and whether there are many fields.
fn tuned(problem: Problem, language: Language) -> Option<String> {
    let (format, source, many, one) = match (problem, language) {
        (Problem::Mines(fields), C) => {
            (fields.format, submission!("mines/tuned.c"), "MANY 1", "MANY 0")
        }
        (Problem::Mines(fields), Rust) => (
            fields.format,
            submission!("mines/tuned.rs"),
            "MANY: bool = true",
            "MANY: bool = false",
        ),
        (Problem::Bulls(pairs), Rust) if pairs.is_function => {
            return Some(submission!("bulls/method.rs").into());
        }
        (Problem::Bulls(_), Rust) => return Some(submission!("bulls/tuned.rs").into()),
        _ => return None,
    };
    let literal = |symbol: u8| format!("'{}'", char::from(symbol));
    let source = source.replacen("'*'", &literal(format.mine), 1);
    let source = source.replacen("'.'", &literal(format.safe), 1);
    Some(if format.many { source } else { source.replacen(many, one, 1) })
}

/// The short one, to read.
fn plain_one(problem: Problem, language: Language) -> String {
    let (mines, bulls) = match language {
        C => (submission!("mines/plain.c"), submission!("bulls/plain.c")),
        Cpp => (submission!("mines/plain.cpp"), submission!("bulls/plain.cpp")),
        Java => (submission!("mines/Plain.java"), submission!("bulls/Plain.java")),
        Python => (submission!("mines/plain.py"), submission!("bulls/plain.py")),
        Rust => (submission!("mines/plain.rs"), submission!("bulls/plain.rs")),
        Python2 | JavaScript => unreachable!("`--lang` does not take it"),
    };
    match problem {
        Problem::Mines(Fields { format, .. }) => {
            let mine = char::from(format.mine);
            let source = mines.replace("'*'", &format!("'{mine}'"));
            sections(&source.replace("\"*\"", &format!("\"{mine}\"")), format.many, language)
        }
        Problem::Bulls(pairs) => sections(bulls, pairs.is_function, language),
    }
}

/// A comment line `: usual`, `: other` or `: both` starts a section. The lines of an `other` section
/// are commented out, so that the file compiles as it stands. The usual form is the default judge's:
/// many fields for Minesweeper, and a function for Bulls and Cows.
fn sections(source: &str, is_usual: bool, language: Language) -> String {
    let mark = if language == Python { "#" } else { "//" };
    let mut section = "both";
    let mut text = String::new();
    for line in source.lines() {
        let comment = line.trim_start().strip_prefix(mark).unwrap_or_default();
        if let Some(name) = comment.strip_prefix(": ") {
            section = name;
        } else if section == "other" && !is_usual {
            let (margin, code) = line.split_once(&format!("{mark} ")).unwrap_or_default();
            text += &format!("{margin}{code}\n");
        } else if section == "both" || (section == "usual" && is_usual) {
            text += &format!("{line}\n");
        }
    }
    text
}
