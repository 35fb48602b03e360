//! `bundle`: one-file submissions.

use crate::workbench::problems::judge::Judge;
use crate::workbench::runner::Language;

pub const LANGUAGES: [Language; 5] =
    [Language::Rust, Language::C, Language::Cpp, Language::Java, Language::Python];

/// The submission for `judge`: the tuned one if there is one in `language`, unless `plain`.
pub fn bundle(judge: &Judge, language: Language, plain: bool) -> Option<String> {
    let Judge { title, name, problem, .. } = judge.same_submissions_as.unwrap_or(judge);
    match problem.submissions.tuned(language) {
        Some(source) if !plain => {
            let version = env!("CARGO_PKG_VERSION");
            let title =
                format!("{title}. Written by `hintstream bundle {name}`, version {version}.");
            Some(comment(language, &title) + &source)
        }
        _ => {
            let source = problem.submissions.plain(language)?.fill(language);
            Some(comment(language, title) + &source)
        }
    }
}

fn comment(language: Language, line: &str) -> String {
    match language {
        Language::C => format!("/* {line} */\n"),
        Language::Python => format!("# {line}\n"),
        _ => format!("// {line}\n"),
    }
}
