//! `bundle`.

use super::arguments::Bundle;
use super::failure::{Failure, Status};
use super::streams::print;
use crate::problems::judge::Judge;
use crate::problems::judges;
use crate::tools::bundle::bundle;

pub fn run(arguments: &Bundle) -> Result<Status, Failure> {
    let text = match arguments.judge {
        None => judges()
            .map(|judge| format!("{:10}{:32}{}\n", judge.name, judge.title, languages(judge)))
            .collect(),
        Some(judge) => {
            bundle(judge, arguments.lang.unwrap_or(judge.languages[0])).ok_or_else(|| {
                Failure::trouble(format!(
                    "the submission for `{}` comes only in {}",
                    judge.name,
                    languages(judge)
                ))
            })?
        }
    };
    print(text.as_bytes(), Status::Success)
}

fn languages(judge: &Judge) -> String {
    judge.languages.iter().map(|language| language.name()).collect::<Vec<&str>>().join(", ")
}
