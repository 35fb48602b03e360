//! `bundle`.

use super::failure::{Failure, Status};
use super::streams::print;
use crate::judges::{JUDGES, Judge};
use crate::submit;
use clap::ArgMatches;

pub fn run(matches: &ArgMatches) -> Result<Status, Failure> {
    let name = matches.get_one::<String>("JUDGE");
    let Some(judge) = JUDGES.iter().find(|judge| name.is_some_and(|name| name == judge.name))
    else {
        let row =
            |judge: &Judge| format!("{:10}{:32}{}\n", judge.name, judge.problem, languages(judge));
        return print(JUDGES.iter().map(row).collect::<String>().as_bytes(), Status::Success);
    };
    let wanted = matches.get_one::<String>("lang");
    let language = judge
        .languages
        .iter()
        .find(|language| wanted.is_none_or(|wanted| wanted == language.name()));
    match language.and_then(|&language| submit::bundle(judge, language)) {
        Some(source) => print(source.as_bytes(), Status::Success),
        None => Err(Failure::trouble(format!(
            "the submission for `{}` comes only in {}",
            judge.name,
            languages(judge)
        ))),
    }
}

fn languages(judge: &Judge) -> String {
    judge.languages.iter().map(|language| language.name()).collect::<Vec<&str>>().join(", ")
}
