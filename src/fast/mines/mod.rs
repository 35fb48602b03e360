//! Fields on vectors. `bulk` solves as many *clean* rows, or `whole` fields, as are buffered, with the
//! window as a vector `kernel`. Clean text is ASCII with a row to a line and no gaps or blank lines; where
//! there are some, `squeeze` makes a clean copy. Other rows go through the parser, with their `cells`
//! copied in bulk, and are counted by the kernel only if they are `wide`.
//!
//! The kernel adds three columns directly, since a running sum would make each lane wait for the one
//! before. `squeeze` could serve CRLF too, and the usual kernel tiny fields; their own paths gain over 10%.

mod bulk;
mod cells;
pub mod grid;
pub mod heading;
mod kernel;
pub mod squeeze;
mod whole;
mod wide;

pub use bulk::FastFields;
pub use squeeze::Squeezed;
