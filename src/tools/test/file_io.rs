//! Experiments for a solution that uses files in place of the standard streams.

use super::trial::{Tester, Trial};
use crate::api::excerpt::shortened;
use crate::problems::experiment::Explanation;
use crate::runner::program::Offer;

/// `source` only suggests names to try. The evidence is what the runs do.
pub fn experiment(tester: Tester, trial: &Trial, source: &str) -> Option<Explanation> {
    let has_values = |output: &[u8]| !tester.judge.problem.values(output).is_empty();
    let written = |trial: &Trial| {
        let file = trial
            .run
            .files
            .iter()
            .find(|(_, contents)| has_values(contents) && !has_values(&trial.run.output));
        file.map(|(name, _)| {
            format!("its answer goes to the file `{}`, not to standard output", shortened(name, 60))
        })
    };
    let changes = |offer: Offer| {
        let offered = tester.try_once(&trial.input, offer).ok()?;
        let differs = offered.run.output != trial.run.output && has_values(&offered.run.output);
        (offered.run.ending.is_success() && (differs || written(&offered).is_some())).then_some(())
    };
    let read = || {
        let names = file_names(source);
        changes(Offer { files: &names, argument: false })?;
        let name =
            names.chunks(1).find(|&files| changes(Offer { files, argument: false }).is_some());
        Some(format!(
            "it answers only when the input is put in the file `{}`",
            shortened(name.map_or("that it names", |name| &name[0]), 60)
        ))
    };
    let argument = || {
        changes(Offer { files: &[], argument: true })
            .map(|()| "it answers only when its argument names the input".into())
    };
    let missing = || {
        let is_missing =
            String::from_utf8_lossy(&trial.run.errors).to_lowercase().contains("no such file");
        is_missing
            .then(|| "it stops at a file that is missing, without reading standard input".into())
    };
    let unread =
        || (!trial.run.has_read_input).then(|| read().or_else(argument).or_else(missing))?;
    Some(Explanation {
        name: "file-io",
        evidence: written(trial).or_else(unread)?,
        advice: "a judge uses standard input and output; remove the file, or put it under `#ifndef ONLINE_JUDGE`",
    })
}

/// The string literals that could name a file inside the solution's folder.
fn file_names(source: &str) -> Vec<String> {
    let literals = source
        .lines()
        .flat_map(|line| ['"', '\''].map(|quote| line.split(quote).skip(1).step_by(2)))
        .flatten();
    let is_name = |text: &&str| {
        (2..200).contains(&text.len())
            && text.contains(char::is_alphanumeric)
            && !text.starts_with('/')
            && !text.contains("..")
            && !text.contains('%')
    };
    let mut names: Vec<String> =
        literals.filter(is_name).map(|name| name.replace("\\\\", "\\")).collect();
    names.sort_by_key(|name| !name.contains('.'));
    names.truncate(40);
    names
}
