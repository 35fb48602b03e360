//! One input from start to end: the buffers, and a job's reader and writer on them.

use super::errors::{Error, Reason};
use super::limits::{CACHE_LINE, INPUT, MARGIN};
use super::reader::Reader;
use super::text::lexer::Lexer;
use super::text::titles::Titles;
use super::writer::{Sink, Writer};
use std::cell::RefCell;
use std::io::{self, Read};

/// The memory for reading, holding and writing, allocated once.
pub struct Buffers {
    bytes: Vec<u8>,
    output: Vec<u8>,
    widest: usize,
}

/// What a job works with.
pub struct Stream<'a> {
    pub lexer: Lexer<'a>,
    /// A read may flush it, so it must not stay borrowed across one.
    pub writer: &'a RefCell<Writer<'a>>,
    /// Room for what must outlive a read: three rows of a field, or a pair. It ends in a margin.
    pub held: &'a mut [u8],
    /// The most cells in a row, or digits in an item.
    pub widest: usize,
    pub titles: Titles,
}

impl Buffers {
    pub fn size(widest: usize) -> usize {
        CACHE_LINE + INPUT + 3 * widest + MARGIN
    }

    pub fn new(widest: usize) -> Buffers {
        // Zeroed and unaligned, the allocation leaves each page untouched until it is used.
        Buffers { bytes: vec![0; Buffers::size(widest)], output: Writer::buffer(), widest }
    }

    /// Runs `job` on UTF-8 `input`. What it has written is sent even if it fails.
    pub fn run<T>(
        &mut self,
        input: &mut dyn Read,
        output: &mut dyn Sink,
        job: impl FnOnce(&mut Stream) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (read_buffer, held) = aligned(&mut self.bytes).split_at_mut(INPUT);
        let writer = &RefCell::new(Writer::new(output, &mut self.output));
        let mut input = FlushFirst { writer, input };
        let lexer = Lexer { reader: Reader::new(&mut input, read_buffer) };
        let titles = Titles::default();
        let mut stream = Stream { lexer, writer, held, widest: self.widest, titles };
        let result = job(&mut stream);
        finish(result, stream.lexer.reader, &mut writer.borrow_mut())
    }
}

/// Gives the writer its turn before each read.
struct FlushFirst<'a> {
    writer: &'a RefCell<Writer<'a>>,
    input: &'a mut dyn Read,
}

impl Read for FlushFirst<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut writer = self.writer.borrow_mut();
        writer.flush_before_read();
        // This stops the job. `finish` then reports the write.
        if writer.failure.is_some() {
            return Err(io::ErrorKind::Other.into());
        }
        self.input.read(out)
    }
}

/// A job sees a failed read only as text that it cannot parse, and a failed write not at all. So
/// either one outranks its result.
fn finish<T>(result: Result<T, Error>, reader: Reader, writer: &mut Writer) -> Result<T, Error> {
    writer.flush();
    let reason = match (writer.failure.take(), reader.failure) {
        (None, None) => return result,
        // Output that nobody was reading matters less than bad input.
        (Some(error), None) if error.kind() == io::ErrorKind::BrokenPipe && result.is_err() => {
            return result;
        }
        (Some(error), _) => Reason::Write(error),
        (None, Some(error)) => Reason::Read(error),
    };
    Err(Error { place: reader.place, reason })
}

/// Skips to the first cache line boundary. On some CPUs `read` is far slower at any other address.
pub fn aligned(bytes: &mut [u8]) -> &mut [u8] {
    let skipped = (bytes.as_ptr() as usize).wrapping_neg() % CACHE_LINE;
    &mut bytes[skipped..]
}
