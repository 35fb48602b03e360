//! Why something that was handed in is not read, and the limits on a solution.

use crate::text::shortened;
use std::fmt;
use std::io::{self, ErrorKind};
use zip::result::ZipError;

pub const LANGUAGES: &str = "C, C++, Java, Python, JavaScript or Rust";

/// More than any judge takes.
pub const LARGEST_SOURCE: u64 = 4 << 20;
pub const MOST_SOURCE_BYTES: usize = 16 << 20;
pub const MOST_SOURCES: usize = 2_000;
pub const MOST_FILES: usize = 50_000;
pub const MOST_UNPACKED: u64 = 1 << 30;
pub const MOST_ZIP_LEVELS: usize = 3;

pub enum Unread {
    Link,
    OtherLanguage(&'static str),
    OtherArchive,
    Password,
    Damaged(String),
    TooDeep,
    LongName,
    FileAndFolder,
    LargeSource,
    TooManyFiles,
    TooManySources,
    TooLarge,
    /// The fault is this machine's.
    Io(io::Error),
}

impl Unread {
    /// Otherwise the solution's other files can still be read.
    pub fn ends_the_reading(&self) -> bool {
        use Unread::*;
        matches!(self, TooManyFiles | TooManySources | TooLarge | Io(_))
    }
}

/// The words follow a file's name, or "it". Advice is on a second line.
impl fmt::Display for Unread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ask = "ask for the sources alone";
        match self {
            Unread::Link => {
                write!(out, "is a link that leads out of the folder\nask for the source itself")
            }
            Unread::OtherLanguage(language) => write!(
                out,
                "is written in {language}, not in {LANGUAGES}\nbuild it, and give its command after `--`"
            ),
            Unread::OtherArchive => {
                write!(out, "is an archive, but no zip\nunpack it, and give the folder")
            }
            Unread::Password => write!(out, "needs a password\nunpack it, and give the folder"),
            Unread::Damaged(why) => write!(out, "cannot be unpacked ({why})\nask for it again"),
            Unread::TooDeep => {
                write!(out, "lies inside {MOST_ZIP_LEVELS} zips\nunpack it, and give the folder")
            }
            Unread::LongName => write!(out, "has too long a name\nask for a shorter one"),
            Unread::FileAndFolder => {
                write!(out, "needs one name for both a file and a folder\nask for it again")
            }
            Unread::LargeSource => {
                write!(out, "has over {} MiB, which no judge takes", LARGEST_SOURCE >> 20)
            }
            Unread::TooManyFiles => write!(out, "holds over {MOST_FILES} files\n{ask}"),
            Unread::TooManySources => write!(
                out,
                "holds over {MOST_SOURCES} sources, or over {} MiB of them\ngive the solution's own folder",
                MOST_SOURCE_BYTES >> 20
            ),
            Unread::TooLarge => write!(out, "unpacks to over {} GiB\n{ask}", MOST_UNPACKED >> 30),
            Unread::Io(error) => write!(out, "cannot read: {}", shortened(&error.to_string(), 300)),
        }
    }
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Unread {
        use ErrorKind::*;
        // What a decompressor or a checksum says of bad data. The system's errors have numbers.
        let is_of_data =
            matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof | Unsupported);
        if is_of_data && error.raw_os_error().is_none() {
            return Unread::Damaged(shortened(&error.to_string(), 100));
        }
        Unread::Io(error)
    }
}

impl From<ZipError> for Unread {
    fn from(error: ZipError) -> Unread {
        match error {
            ZipError::Io(error) => error.into(),
            error => Unread::Damaged(shortened(&error.to_string(), 100)),
        }
    }
}
