//! `bundle`: one-file submissions.

use super::{Judge, Language};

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

/// A submission to read: one source file for all of a problem's judges.
///
/// A comment line `: usual`, `: other` or `: both` starts a section. The lines of an `other` section
/// are commented out, so that the file compiles as it stands. The usual form is the default judge's:
/// many fields for Minesweeper, and a function for Bulls and Cows.
pub struct Template {
    pub source: String,
    /// Whether to keep the `usual` sections, or the `other` ones.
    pub is_usual: bool,
}

impl Template {
    pub fn fill(&self, language: Language) -> String {
        let comment_mark = if language == Language::Python { "#" } else { "//" };
        let own_section = if self.is_usual { "usual" } else { "other" };
        let mut section = "both";
        let mut text = String::new();
        for line in self.source.lines() {
            let comment = line.trim_start().strip_prefix(comment_mark).unwrap_or_default();
            if let Some(name) = comment.strip_prefix(": ") {
                section = name;
                continue;
            }
            if section != "both" && section != own_section {
                continue;
            }
            if section == "other" {
                text += &uncommented(line, comment_mark);
            } else {
                text += line;
            }
            text.push('\n');
        }
        text
    }
}

fn uncommented(line: &str, comment_mark: &str) -> String {
    match line.split_once(&format!("{comment_mark} ")) {
        Some((margin, code)) => format!("{margin}{code}"),
        None => String::new(),
    }
}
