//! Why solving stops early. A parser names a [`Fault`], and the [`Error`] adds its place and quotes
//! the text there. It is put in words only when it is shown.

mod error;
pub mod excerpt;
mod fault;
mod notes;
pub mod wording;

pub use error::{Error, Place, Reason};
pub use excerpt::Excerpt;
pub use fault::{ErrorKind, Fault};
pub use notes::NO_COUNT;
