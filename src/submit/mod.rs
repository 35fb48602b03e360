//! One-file submissions.

mod sources;

use crate::judges::{Entry, Judge, Language, Rules};

/// Columns or digits that a submission has room for, far beyond any statement's limit.
const WIDEST: usize = 1 << 16;

/// The submission for `judge`, if there is one in `language`.
pub fn bundle(judge: &Judge, language: Language) -> Option<String> {
    let title = format!(
        "{}. Written by `hintstream bundle {}`, version {}.",
        judge.problem,
        judge.name,
        env!("CARGO_PKG_VERSION")
    );
    match (language, &judge.rules, judge.entry) {
        (Language::C, Rules::Mines(rules), _) => Some(format!(
            "/* {title} */\n#define MINE '{}'\n#define SAFE '{}'\n\
             #define MANY {} /* labelled fields until `0 0`, or one bare field */\n\
             #define WIDEST {WIDEST}\n\n{}",
            char::from(rules.format.mine),
            char::from(rules.format.safe),
            u8::from(rules.format.many),
            include_str!("templates/mines.c")
        )),
        (Language::C, Rules::Bulls(_), _) => None,
        (Language::Rust, _, Entry::Method) => Some(format!(
            "// {title}\n\n{}\n{}",
            include_str!("templates/method.rs"),
            sources::module("bulls/score", "")
        )),
        (Language::Rust, rules, Entry::Main) => Some(format!(
            "// {title}\n\
             // This is hintstream's engine, one module for each of its source files.\n\
             #![allow(dead_code, unused_imports)]\n#![deny(unsafe_op_in_unsafe_fn)]\n\n\
             use engine::{mode}::{{Format, solve}};\n\n\
             const FORMAT: Format = {format};\nconst WIDEST: usize = {WIDEST};\n\n{main}\n{engine}",
            mode = rules.mode(),
            format = format_literal(rules),
            main = include_str!("templates/main.rs"),
            engine = sources::module("", rules.mode()),
        )),
    }
}

fn format_literal(rules: &Rules) -> String {
    let byte = |byte: u8| format!("b{:?}", char::from(byte));
    match rules {
        Rules::Mines(rules) => {
            let (mine, safe) = (byte(rules.format.mine), byte(rules.format.safe));
            format!("Format {{ mine: {mine}, safe: {safe}, many: {} }}", rules.format.many)
        }
        Rules::Bulls(rules) => {
            let (between, terminated) = (byte(rules.format.between), rules.format.terminated);
            let after =
                rules.format.after.map_or("None".into(), |after| format!("Some({})", byte(after)));
            format!("Format {{ between: {between}, after: {after}, terminated: {terminated} }}")
        }
    }
}
