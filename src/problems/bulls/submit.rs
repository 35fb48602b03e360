//! The submissions for Bulls and Cows.

use super::rules::PairRules;
use crate::engine::bulls::PairFormat;
use crate::problems::submission::{Recipe, Template};
use crate::runner::Language;

pub fn plain(rules: &PairRules, language: Language) -> Option<Template> {
    let source = match language {
        Language::C => include_str!("submissions/plain.c"),
        Language::Cpp => include_str!("submissions/plain.cpp"),
        Language::Java => include_str!("submissions/Plain.java"),
        Language::Python => include_str!("submissions/plain.py"),
        Language::Rust => include_str!("submissions/plain.rs"),
        Language::JavaScript => return None,
    };
    Some(Template { source, is_usual: rules.is_called, symbol: None })
}

pub fn tuned_rust(rules: &PairRules) -> Recipe {
    if rules.is_called {
        return Recipe::EnginePart(include_str!("submissions/method.rs"), "bulls/score");
    }
    let PairFormat { between, after, terminated } = rules.format;
    let byte = |byte: u8| format!("b{:?}", char::from(byte));
    let after = after.map_or("None".into(), |after| format!("Some({})", byte(after)));
    let value =
        format!("{{ between: {}, after: {after}, terminated: {terminated} }}", byte(between));
    let solve = "let mut solver = bulls::Solver::new(store, isa, FORMAT);\n    while let Ok(true) = solver.step(&mut lexer) {}";
    Recipe::Engine { module: "bulls", format: ("PairFormat", value), solve }
}
