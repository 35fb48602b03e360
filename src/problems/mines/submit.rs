//! The submissions for Minesweeper.

use crate::engine::mines::FieldFormat;
use crate::problems::submission::{Recipe, SUBMISSION_WIDTH, Template};
use crate::runner::Language;

pub fn plain(format: FieldFormat, language: Language) -> Option<Template> {
    let source = match language {
        Language::C => include_str!("submissions/plain.c"),
        Language::Cpp => include_str!("submissions/plain.cpp"),
        Language::Java => include_str!("submissions/Plain.java"),
        Language::Python => include_str!("submissions/plain.py"),
        Language::Rust => include_str!("submissions/plain.rs"),
        Language::JavaScript => return None,
    };
    Some(Template { source, is_usual: format.many, symbol: Some(('*', format.mine.into())) })
}

pub fn tuned(format: FieldFormat, language: Language) -> Option<Recipe> {
    let (mine, safe, many) = (char::from(format.mine), char::from(format.safe), format.many);
    match language {
        Language::Rust => Some(Recipe::Engine {
            module: "mines",
            solve: "let _ = mines::solve(&mut lexer, store, isa, FORMAT);",
            format: (
                "FieldFormat",
                format!("{{ mine: b{mine:?}, safe: b{safe:?}, many: {many} }}"),
            ),
        }),
        Language::C => Some(Recipe::Text(format!(
            "#define MINE {mine:?}\n#define SAFE {safe:?}\n\
             #define MANY {} /* labelled fields until `0 0`, or one bare field */\n\
             #define WIDEST {SUBMISSION_WIDTH}\n\n{}",
            u8::from(many),
            include_str!("submissions/tuned.c")
        ))),
        _ => None,
    }
}
