//! The submissions for Bulls and Cows.

use super::rules::PairRules;
use crate::problems::submission::Template;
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

pub fn tuned_rust(rules: &PairRules) -> &'static str {
    if rules.is_called {
        include_str!("submissions/method.rs")
    } else {
        include_str!("submissions/tuned.rs")
    }
}
