//! The submissions for Minesweeper. Each file is written for UVa, and is then fitted to its judge.

use super::FieldRules;
use crate::problem::Language;
use crate::problem::bundle::Template;
use crate::problem::parts::Submissions;

impl Submissions for FieldRules {
    fn plain(&self, language: Language) -> Option<Template> {
        let source = match language {
            Language::C => include_str!("../../assets/submissions/mines/plain.c"),
            Language::Cpp => include_str!("../../assets/submissions/mines/plain.cpp"),
            Language::Java => include_str!("../../assets/submissions/mines/Plain.java"),
            Language::Python => include_str!("../../assets/submissions/mines/plain.py"),
            Language::Rust => include_str!("../../assets/submissions/mines/plain.rs"),
            _ => return None,
        };
        let mine = char::from(self.format.mine);
        let source = source.replace("'*'", &format!("'{mine}'"));
        let source = source.replace("\"*\"", &format!("\"{mine}\""));
        Some(Template { source, is_usual: self.format.many })
    }

    /// The file starts with three constants: the two symbols, and whether there are many fields.
    fn tuned(&self, language: Language) -> Option<String> {
        let (source, many, one) = match language {
            Language::C => {
                (include_str!("../../assets/submissions/mines/tuned.c"), "MANY 1", "MANY 0")
            }
            Language::Rust => (
                include_str!("../../assets/submissions/mines/tuned.rs"),
                "MANY: bool = true",
                "MANY: bool = false",
            ),
            _ => return None,
        };
        let literal = |symbol: u8| format!("'{}'", char::from(symbol));
        let source = source.replacen("'*'", &literal(self.format.mine), 1);
        let source = source.replacen("'.'", &literal(self.format.safe), 1);
        Some(if self.format.many { source } else { source.replacen(many, one, 1) })
    }
}
