//! A solution that fails for want of a library, a file or a right, which may be no fault of its own.

use crate::error::{Error, Result};
use crate::problem::Libraries;
use crate::sandbox::Strength;
use crate::text::{has_any, shortened};
use crate::toolchain::{Diagnostic, Kind, Missing, Source, Target, language_of};
use std::path::{self, PathBuf};

/// In the words of Python, Node and Java.
const UNKNOWN_NAMES: [&str; 8] = [
    "is not defined",
    "has no attribute",
    "cannot import name",
    "No module named",
    "keyword argument",
    "is not a function",
    "NoSuchMethodError",
    "NoClassDefFoundError",
];

/// Reads the `messages` of a compiler or a crash. Fails if the solution lacked something that a
/// judge would give it; it then gets no verdict.
pub fn notes(target: Target, messages: &str) -> Result<Vec<Diagnostic>> {
    let mut notes = Vec::new();
    match (target.toolchain().read_missing)(messages) {
        Some(Missing { name, .. }) if is_beside(target.source, &name) => notes.push(format!(
            "it needs `{}`, but a judge takes only one file; to test both, give the folder",
            shortened(&name, 60)
        )),
        Some(Missing { name, is_library: true }) => check_library(target, &name)?,
        _ => {}
    }
    notes.extend(note_on_refusal(target.launcher.strength, messages)?);
    Ok(notes.into_iter().map(Diagnostic::note).collect())
}

fn check_library(target: Target, name: &str) -> Result<()> {
    let why = match target.judge.libraries {
        Libraries::Any => "was not handed in and is not installed here".into(),
        only if only.have(first_part(name)) => {
            format!("{} supplies and this machine lacks", target.judge.name)
        }
        Libraries::Only(_) => return Ok(()),
    };
    let (name, how) = (shortened(name, 60), target.toolchain().how_to_install);
    Err(Error::Lacks(format!(
        "it needs `{name}`, which {why}, or else the name is misspelt\n{how}"
    )))
}

/// Whether a crash is on a name, which another version of the language may have.
pub fn is_unknown_name(crash: &Diagnostic) -> bool {
    crash.kind == Kind::Stop && has_any(&crash.message, &UNKNOWN_NAMES)
}

/// `atcoder` for `atcoder/all`, and `board` for `board.h` or `./board`.
fn first_part(name: &str) -> &str {
    name.split(['/', '.']).find(|part| !part.is_empty()).unwrap_or_default()
}

/// Whether a file was handed in alone, and `name` is a file, a module or a package beside it.
fn is_beside(source: &Source, name: &str) -> bool {
    let Some(file) = &source.single_file else { return false };
    let Ok(file) = path::absolute(file) else { return false };
    let folder = file.parent().unwrap_or(&file);
    let is_module = |path: PathBuf| {
        let is_named = path != file && path.file_stem() == Some(first_part(name).as_ref());
        is_named && (path.is_dir() || language_of(&path).is_some())
    };
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    folder.join(name).is_file() || entries.any(|entry| is_module(entry.path()))
}

/// How the languages word the errors of Landlock and of the filter on system calls.
const REFUSALS: [&str; 4] = [
    "permission denied",
    "accessdeniedexception",
    "function not implemented",
    "invalid cross-device link",
];

/// What a right solution may need and cannot have, each with its mark in the messages.
const NEEDS: [(&str, &str); 2] = [
    ("/multiprocessing/", "what `multiprocessing` shares between processes"),
    (
        "failed to build archive",
        "a move between folders, which a Rust library needs and Linux allows from 5.19 on",
    ),
];

/// A note, if the `messages` of a compiler or a crash tell of a refusal. Fails if a judge might have
/// allowed it; the solution then gets no verdict.
fn note_on_refusal(strength: Strength, messages: &str) -> Result<Option<String>> {
    let messages = messages.to_lowercase();
    let is_refused = has_any(&messages, &REFUSALS);
    if strength == Strength::None || !is_refused {
        return Ok(None);
    }
    if let Some((_, need)) = NEEDS.iter().find(|(mark, _)| messages.contains(mark)) {
        let why = format!("confinement refused it {need}\ngive --unconfined if you trust it");
        return Err(Error::Lacks(why));
    }
    let note = "it ran confined: it cannot use the network, unusual system calls, or files outside its folder";
    Ok(Some(note.into()))
}
