//! `bundle`.

use super::arguments::Bundle;
use super::error::{CommandError, Status};
use super::streams::print;
use crate::problem::bundle::{self, bundle};
use crate::problem::judge::Judge;
use crate::problem::judges;
use crate::problem::language::Language;

pub fn run(option: Option<&Judge>, arguments: &Bundle) -> Result<Status, CommandError> {
    let text = match (arguments.judge, option) {
        (Some(judge), None) | (None, Some(judge)) => submission(judge, arguments)?,
        (Some(_), Some(_)) => {
            return Err(CommandError::trouble("<JUDGE> cannot be used with --judge"));
        }
        (None, None) if arguments.lang.is_some() || arguments.plain => {
            return Err(CommandError::trouble(
                "a <JUDGE> is needed; `hintstream bundle` lists them",
            ));
        }
        (None, None) => judges().map(row).collect(),
    };
    print(text.as_bytes())?;
    Ok(Status::Success)
}

fn submission(judge: &Judge, arguments: &Bundle) -> Result<String, CommandError> {
    let language = arguments.lang.unwrap_or(judge.language);
    bundle(judge, language, arguments.plain).ok_or_else(|| {
        CommandError::trouble(format!("`{}` has no submission in {}", judge.name, language.name()))
    })
}

/// The default language comes first.
fn row(judge: &Judge) -> String {
    let mut languages: Vec<Language> = bundle::languages().collect();
    languages.sort_by_key(|&language| language != judge.language);
    let names: Vec<&str> = languages.into_iter().map(Language::name).collect();
    format!("{:10}{:32}{}\n", judge.name, judge.title, names.join(", "))
}
