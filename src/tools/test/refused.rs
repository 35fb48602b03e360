//! A solution that fails on something that the seal refused it.

use crate::runner::seal::strength::Strength;
use std::io;

/// How the languages word the errors of Landlock and of the filter on system calls.
const REFUSALS: [&str; 3] =
    ["permission denied", "accessdeniedexception", "function not implemented"];

/// A note, if the `messages` of a compiler or a crash tell of a refusal. Fails if a judge might have
/// allowed it; the solution then gets no verdict.
pub fn note(strength: Strength, messages: &str) -> io::Result<Option<String>> {
    let messages = messages.to_lowercase();
    let is_refused = REFUSALS.iter().any(|refusal| messages.contains(refusal));
    if strength == Strength::None || !is_refused {
        return Ok(None);
    }
    if messages.contains("/multiprocessing/") {
        return Err(io::Error::other(
            "confinement refused it what `multiprocessing` shares between processes; give --unconfined if you trust it",
        ));
    }
    let note = "it ran confined: it can use no file outside its own folder, and no socket";
    Ok(Some(note.into()))
}
