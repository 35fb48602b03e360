//! Builds a source file as a judge would, trying each of its language standards.

use super::compile::{Built, Order, Refusal, compile, tool};
use super::language::Dialect;
use super::launch::Launcher;
use super::source::Source;
use std::io;

/// An error means that the tools are at fault, and a refusal that the source is.
pub fn build(launcher: &Launcher, order: Order) -> io::Result<Result<Built, Refusal>> {
    let language = order.source.language;
    let toolchain = language.toolchain();
    let dialect = order.builder.dialects.iter().find(|dialect| dialect.0 == language);
    let own = Dialect(language, toolchain.flags, toolchain.standards);
    let smallest = Source { language, text: toolchain.smallest.into() };
    let mut last_words = String::new();
    for (round, &Dialect(_, flags, standards)) in dialect.into_iter().chain([&own]).enumerate() {
        let later = toolchain.standards.iter().filter(|standard| !standards.contains(standard));
        let mut refusals: Vec<Refusal> = Vec::new();
        for (index, standard) in standards.iter().chain(later).enumerate() {
            let flags = format!("{flags} {standard}");
            match compile(launcher, order, &flags)? {
                Ok(built) => {
                    let standard_error =
                        (index >= standards.len()).then(|| refusals.swap_remove(0).messages);
                    return Ok(Ok(Built { standard_error, has_other_flags: round > 0, ..built }));
                }
                Err(refusal) => refusals.push(refusal),
            }
            let probe = Order { source: &smallest, driver: None, ..order };
            if let Some(Err(refusal)) =
                (index == 0).then(|| compile(launcher, probe, &flags)).transpose()?
            {
                (last_words, refusals) = (refusal.messages, Vec::new());
                break;
            }
        }
        // The standard that it was written for has the least to say.
        if let Some(refusal) = refusals.into_iter().min_by_key(|refusal| refusal.messages.len()) {
            return Ok(Err(refusal));
        }
    }
    let (tool, said) = (
        tool(toolchain.tool)[0].to_string_lossy().into_owned(),
        last_words.lines().next().unwrap_or(""),
    );
    Err(io::Error::other(format!(
        "{tool} cannot build even an empty program: {}",
        said.escape_debug()
    )))
}
