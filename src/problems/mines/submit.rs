//! The submissions for Minesweeper.

use crate::engine::mines::FieldFormat;
use crate::problems::submission::Template;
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

/// Each file is written for UVa, and starts with three constants that another judge changes.
pub fn tuned(format: FieldFormat, language: Language) -> Option<String> {
    let (source, many, one) = match language {
        Language::C => (include_str!("submissions/tuned.c"), "MANY 1", "MANY 0"),
        Language::Rust => {
            (include_str!("submissions/tuned.rs"), "MANY: bool = true", "MANY: bool = false")
        }
        _ => return None,
    };
    let literal = |symbol: u8| format!("'{}'", char::from(symbol));
    let source = source.replacen("'*'", &literal(format.mine), 1);
    let source = source.replacen("'.'", &literal(format.safe), 1);
    Some(if format.many { source } else { source.replacen(many, one, 1) })
}
