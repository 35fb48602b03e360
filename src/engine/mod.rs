//! What the crate exports: `src/solve`, with the shortcuts of `src/fast`.

mod neighbours;
mod score;
pub mod workspace;

pub use neighbours::count_neighbours;
pub use score::score;
pub use workspace::Workspace;
