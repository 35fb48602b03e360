//! The command line, and the tools that build no solution.

mod check;
mod command_line;
mod generate;
mod stress;
mod terminal;
mod validate;
