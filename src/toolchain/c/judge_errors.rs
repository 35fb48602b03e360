//! What a judge's compiler refuses in C or C++, and ours lets pass.

use super::compiler::CCompiler;
use super::warnings::{PlacedWarning, is_never_run, warnings_in, without_flag};
use crate::problem::{Judge, Language};
use crate::text::has_any;
use crate::toolchain::build::BuildError;
use crate::toolchain::diagnostic::STANDARD;
use crate::toolchain::tokens::{start_with, tokens};
use crate::toolchain::{Diagnostic, Kind, SourceLine, Target, Token};
use std::path::Path;

/// What GCC refuses under `-ansi`, in the words of Clang, which only warns.
const NOT_ANSI: &[&str] = &["// comments are not allowed", "in for loop initializers before C99"];
/// What C++17 or a later standard brought, in the words of GCC and then of Clang.
const AFTER_CPP14: &[&str] = &[
    "available with ‘-std=c++17’",
    "available with ‘-std=c++2",
    "[-Wc++17-extensions]",
    "[-Wc++20-extensions]",
];
/// What GCC refuses from version 14 on.
const OLD_C: &[&str] = &[
    "-Wimplicit-function-declaration",
    "-Wimplicit-int]",
    "-Wint-conversion",
    "-Wincompatible-pointer-types]",
    "-Wincompatible-function-pointer-types",
    "with no value",
    "should return a value",
];

/// A certain one, if there is any. `messages` are our compiler's, of the program that starts in `main`.
pub fn first(
    compiler: &CCompiler,
    main: &Path,
    messages: &str,
) -> Result<Option<Diagnostic>, BuildError> {
    let compilation = compiler.compilation;
    let warnings = warnings_in(messages, &compilation.copies);
    let Target { source, judge, driver, .. } = compilation.target;
    let is_c = source.entry.language == Language::C;
    let is_ansi = compilation.flags.contains(&"-ansi");
    let rules = Rules { judge, is_c, is_ansi, has_driver: driver.is_some() };
    let mut errors: Vec<Diagnostic> =
        warnings.filter_map(|warning| of_warning(rules, warning)).collect();
    if judge.refuses_optimize
        && let Some(place) = request_to_optimize(compiler, main)?
    {
        errors.push(judge_error("a program may not ask for `optimize`", place, true));
    }
    Ok(errors
        .into_iter()
        .min_by_key(|each| matches!(each.kind, Kind::JudgeError { is_certain: false, .. })))
}

/// What decides whether a warning of our compiler's is an error of the judge's.
#[derive(Clone, Copy)]
pub struct Rules {
    pub judge: &'static Judge,
    pub is_c: bool,
    pub is_ansi: bool,
    pub has_driver: bool,
}

pub fn of_warning(rules: Rules, warning: PlacedWarning) -> Option<Diagnostic> {
    let Rules { judge, is_c, is_ansi, has_driver } = rules;
    let PlacedWarning { place, text } = warning;
    let is_for_clang = judge.has_clang_for_cpp && !is_c;
    let file = &place.file;
    if is_for_clang && text.contains("[-Wreturn-type]") && !is_never_run(&place, has_driver) {
        // Unlike GCC, Clang takes a `switch` that has all the values of an enum to be complete.
        let is_certain = !(text.contains("control reaches end") && file.has(&["enum"]));
        return Some(judge_error(without_flag(text), place, is_certain));
    }
    if is_for_clang && text.contains("[-Wvla]") && has_initialiser(&file.line(place.line)?) {
        let words = "an array whose length is a variable may not have an initialiser";
        // The initialiser may be another array's, on the same line.
        return Some(judge_error(words, place, false));
    }
    let is_refused = (is_ansi && has_any(text, NOT_ANSI))
        || (judge.refuses_cpp17 && has_any(text, AFTER_CPP14))
        || (judge.refuses_old_c && is_c && has_any(text, OLD_C));
    is_refused.then(|| judge_error(without_flag(text), place, true))
}

fn judge_error(words: &str, place: SourceLine, is_certain: bool) -> Diagnostic {
    Diagnostic::at(Kind::JudgeError { warning: STANDARD, is_certain }, words, Some(place))
}

fn has_initialiser(line: &str) -> bool {
    let line = line.replace(char::is_whitespace, "");
    line.contains("]={") || line.contains("]{")
}

/// It is looked for in preprocessed code, where macros are expanded and what `#if` leaves out is gone.
fn request_to_optimize(
    compiler: &CCompiler,
    main: &Path,
) -> Result<Option<SourceLine>, BuildError> {
    let compilation = compiler.compilation;
    if !compilation.target.source.files().any(|file| file.text.contains("optimize")) {
        return Ok(None);
    }
    // The library's headers have requests of their own.
    let mut own_place: Option<SourceLine> = None;
    for line in compiler.preprocess(main)?.lines() {
        // A mark such as `# 12 "a.c" 2` says where the next line comes from.
        if let Some((number, file)) = line.strip_prefix("# ").and_then(|at| at.split_once(" \"")) {
            let file = file.split('"').next().unwrap_or_default();
            own_place = compilation.copies.place(&format!("{file}:{number}"));
        } else if let Some(place) = &mut own_place {
            if asks_to_optimize(&tokens(line, Language::Cpp)) {
                return Ok(own_place);
            }
            place.line += 1;
        }
    }
    Ok(None)
}

pub fn asks_to_optimize(line: &[Token]) -> bool {
    // The brackets that are open since `__attribute__`. A list of attributes lies inside two.
    let mut depth: Option<usize> = None;
    for (at, token) in line.iter().enumerate() {
        depth = match token.text {
            "__attribute__" => Some(0),
            "(" => depth.map(|depth| depth + 1),
            ")" => depth.filter(|&depth| depth > 1).map(|depth| depth - 1),
            "optimize" | "__optimize__" if depth == Some(2) => return true,
            _ if start_with(&line[at..], &["[", "gnu", ":", ":", "optimize"]) => return true,
            _ => depth,
        };
    }
    start_with(line, &["#", "pragma", "GCC", "optimize"])
}
