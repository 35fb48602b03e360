//! The submissions for Bulls and Cows: a function for a judge that calls one, or else a program.

use super::PairRules;
use crate::problem::Language;
use crate::problem::bundle::Template;
use crate::problem::parts::Submissions;

impl Submissions for PairRules {
    fn plain(&self, language: Language) -> Option<Template> {
        let source = match language {
            Language::C => include_str!("../../assets/submissions/bulls/plain.c"),
            Language::Cpp => include_str!("../../assets/submissions/bulls/plain.cpp"),
            Language::Java => include_str!("../../assets/submissions/bulls/Plain.java"),
            Language::Python => include_str!("../../assets/submissions/bulls/plain.py"),
            Language::Rust => include_str!("../../assets/submissions/bulls/plain.rs"),
            _ => return None,
        };
        Some(Template { source: source.into(), is_usual: self.is_function })
    }

    fn tuned(&self, language: Language) -> Option<String> {
        match language {
            Language::Rust if self.is_function => {
                Some(include_str!("../../assets/submissions/bulls/method.rs").into())
            }
            Language::Rust => Some(include_str!("../../assets/submissions/bulls/tuned.rs").into()),
            _ => None,
        }
    }
}
