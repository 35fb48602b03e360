//! A solution that fails on something that the seal refused it.

use crate::sandbox::error::Trouble;
use crate::sandbox::strength::Strength;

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
pub fn note(strength: Strength, messages: &str) -> Result<Option<String>, Trouble> {
    let messages = messages.to_lowercase();
    let is_refused = REFUSALS.iter().any(|refusal| messages.contains(refusal));
    if strength == Strength::None || !is_refused {
        return Ok(None);
    }
    if let Some((_, need)) = NEEDS.iter().find(|(mark, _)| messages.contains(mark)) {
        let why = format!("confinement refused it {need}\ngive --unconfined if you trust it");
        return Err(Trouble::Lacks(why));
    }
    let note = "it ran confined: it cannot use the network, unusual system calls, or files outside its folder";
    Ok(Some(note.into()))
}
