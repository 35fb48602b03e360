//! Input as people save and type it. The parsers see it through the [`lexer`], as if it were ASCII.

pub mod decoding;
pub mod labels;
pub mod lexer;
pub mod spelling;
pub mod titles;
