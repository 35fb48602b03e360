//! `bundle`.

use super::arguments::Bundle;
use super::failure::{Failure, Status};
use super::streams::print;
use crate::problems::judge::Judge;
use crate::problems::judges;
use crate::tools::bundle::{LANGUAGES, bundle};

pub fn run(arguments: &Bundle) -> Result<Status, Failure> {
    let text = match arguments.judge {
        None => judges()
            .map(|judge| format!("{:10}{:32}{}\n", judge.name, judge.title, languages(judge)))
            .collect(),
        Some(judge) => {
            let language = arguments.lang.unwrap_or(judge.language);
            let missing = || {
                Failure::trouble(format!(
                    "`{}` has no submission in {}",
                    judge.name,
                    language.name()
                ))
            };
            bundle(judge, language, arguments.plain).ok_or_else(missing)?
        }
    };
    print(text.as_bytes(), Status::Success)
}

/// The default comes first.
fn languages(judge: &Judge) -> String {
    let mut languages = LANGUAGES;
    languages.sort_by_key(|&language| language != judge.language);
    languages.map(|language| language.name()).join(", ")
}
