//! Bulls and cows: pairs in, one hint a line out.
//!
//! Clean lines go through `fast`, as many at a time as are buffered. Whatever that declines goes
//! through `parse`, one pair at a time.

mod fast;
mod format;
mod kernel;
mod parse;
mod score;

pub use self::format::Format;
pub use self::kernel::tally;
pub use self::parse::Fault;
pub use self::score::Tally;

use super::buffers::Held;
use super::simd::Isa;
use super::stream::{Broken, Stop, Stream};

pub fn solve(stream: &mut Stream, held: Held, isa: Isa, format: Format) -> Result<(), Stop<Fault>> {
    stream.skip_byte_order_mark()?;
    let secret = &mut held.bytes[..held.widest];
    while stream.skip_blanks()? {
        if fast::pairs(stream, isa, format)? {
            continue;
        }
        match parse::pair(stream, isa, format, secret)? {
            Some(tally) => {
                let out = stream.writer.room(Format::ROOM).map_err(Broken::Write)?;
                let length = format.write(tally.hint(), out);
                stream.writer.commit(length);
            }
            None => break,
        }
    }
    Ok(())
}
