//! Other people's text, made fit for a message.

use crate::solve::errors::excerpt::Escaped;
use std::path::Path;

/// A path as text.
pub fn shown(path: &Path) -> String {
    Escaped(path.as_os_str().as_encoded_bytes()).to_string()
}

/// Whether a byte order mark comes first.
pub fn starts_with_mark(bytes: &[u8]) -> bool {
    matches!(bytes, [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}
