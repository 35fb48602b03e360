//! `bundle`: one-file submissions.

use super::judge::Judge;
use super::language::Language;

/// Those that have submissions.
pub fn languages() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(|&language| language != Language::JavaScript)
}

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
