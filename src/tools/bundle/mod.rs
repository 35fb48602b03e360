//! `bundle`: one-file submissions.

mod sources;

use crate::problems::judge::Judge;
use crate::problems::problem::{Recipe, SUBMISSION_WIDTH};
use crate::runner::Language;

/// The submission for `judge`, if there is one in `language`.
pub fn bundle(judge: &Judge, language: Language) -> Option<String> {
    let (title, name, version) = (judge.title, judge.name, env!("CARGO_PKG_VERSION"));
    let title = format!("{title}. Written by `hintstream bundle {name}`, version {version}.");
    Some(match judge.problem.tuned(language)? {
        Recipe::Text(text) => format!("/* {title} */\n{text}"),
        Recipe::EnginePart(head, path) => {
            format!("// {title}\n\n{head}\n{}", sources::module(path, ""))
        }
        Recipe::Engine { module, format: (kind, value), solve } => format!(
            "// {title}\n\
             // This is hintstream's engine, one module for each of its source files.\n\
             #![allow(dead_code, unused_imports)]\n#![deny(unsafe_op_in_unsafe_fn)]\n\n\
             use engine::{module}::{{self, {kind}}};\n\n\
             const FORMAT: {kind} = {kind} {value};\nconst WIDTH: usize = {SUBMISSION_WIDTH};\n\n{}\n{}",
            include_str!("stand_ins/main.rs").replace("solve();", solve),
            sources::module("", module),
        ),
    })
}
