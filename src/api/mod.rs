//! The public face of the engine, and what lies around solving: decoding, titles and worded errors.

pub(crate) mod decoding;
pub(crate) mod error;
pub(crate) mod excerpt;
mod hint;
pub(crate) mod job;
mod notes;
pub(crate) mod titles;
pub(crate) mod wording;
pub(crate) mod workspace;

pub use error::{Error, ErrorKind};
pub use hint::{Hint, score};
pub use workspace::Workspace;
