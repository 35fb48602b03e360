//! `src/solve` with the shortcuts of `src/fast`: what the crate exports, and the tools' one door to both.

mod neighbours;
mod score;
#[cfg(test)]
pub mod tests;
pub mod workspace;

pub use neighbours::count_neighbours;
pub use score::score;
pub use workspace::Workspace;

#[cfg(feature = "cli")]
pub use door::*;

#[cfg(feature = "cli")]
mod door {
    // To solve a stream.
    pub use crate::engine::workspace::{Mode, can_allocate};
    pub use crate::fast::threads::{ahead::Ahead, cores, relay::Relay, source::ReadAt};
    #[cfg(target_os = "linux")]
    pub use crate::solve::limits::BLOCK;
    pub use crate::solve::limits::{CACHE_LINE, CHUNK, INPUT, WIDEST};
    pub use crate::solve::{bulls::PairFormat, mines::FieldFormat};

    // To say what is wrong, in the engine's own words.
    pub use crate::solve::errors::excerpt::{CAPACITY, Escaped};
    pub use crate::solve::errors::{Error, Excerpt, Fault, Place, Reason, wording::Count};

    // To read and write other text as it does.
    pub use crate::solve::reader::{Reader, uninterrupted};
    pub use crate::solve::stream::{Buffers, Stream, aligned};
    pub use crate::solve::text::decoding::{buffer as decoding_buffer, decoded};
    pub use crate::solve::text::spelling::{END, meaning};
    pub use crate::solve::writer::{Sink, Writer, write_decimal};

    // To see the pairs as they are solved, and what was passed over.
    pub use crate::fast::{bulls::FastPairs, simd::Isa};
    pub use crate::solve::bulls::{Step, items::Items, layout::Layout};
    pub use crate::solve::bulls::{parse::pair as parse_pair, solve as solve_bulls};
    pub use crate::solve::text::lexer::Lexer;
}
