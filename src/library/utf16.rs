//! A reader that turns UTF-16 with a byte order mark into UTF-8, and passes anything else through.

use crate::engine::stream::uninterrupted;
use std::io::{self, Read};

/// Bytes of UTF-16 decoded at a time. Few, since an allocation this small is zeroed at start-up.
const RAW: usize = 1 << 13;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    /// `raw[..held]` has been read but not passed on.
    raw: &'a mut [u8],
    held: usize,
    ended: bool,
}

impl<'a> Decoder<'a> {
    pub fn buffer() -> Vec<u8> {
        vec![0; RAW]
    }

    /// Each `read` must offer room for at least 16 bytes.
    pub fn new(source: &'a mut dyn Read, raw: &'a mut [u8]) -> Decoder<'a> {
        Decoder { source, encoding: Encoding::Unknown, raw, held: 0, ended: false }
    }

    /// Moves the whole characters that are held to `out`, and returns their length there.
    fn decode(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> usize {
        let unit_at = |at: usize| unit([self.raw[at], self.raw[at + 1]]);
        let mut whole = self.held & !1;
        if !self.ended && whole > 0 && (0xd800..0xdc00).contains(&unit_at(whole - 2)) {
            whole -= 2;
        }
        let mut length = 0;
        for character in char::decode_utf16((0..whole).step_by(2).map(unit_at)) {
            length += character
                .unwrap_or(char::REPLACEMENT_CHARACTER)
                .encode_utf8(&mut out[length..])
                .len();
        }
        if self.ended && whole < self.held {
            length += char::REPLACEMENT_CHARACTER.encode_utf8(&mut out[length..]).len();
            whole = self.held;
        }
        self.raw.copy_within(whole..self.held, 0);
        self.held -= whole;
        length
    }
}

impl Read for Decoder<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            if let Encoding::Other = self.encoding {
                return uninterrupted(|| self.source.read(out));
            }
            // As UTF-8, text grows by at most half.
            let fits = self.raw.len().min(out.len() / 2);
            let count = uninterrupted(|| self.source.read(&mut self.raw[self.held..fits]))?;
            self.held += count;
            self.ended = count == 0;
            if let Encoding::Unknown = self.encoding {
                self.encoding = match self.raw[..self.held] {
                    [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                    [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                    [0xff | 0xfe] if !self.ended => continue,
                    _ => Encoding::Other,
                };
            }
            // The byte order mark is decoded too; the engine skips it.
            let length = match self.encoding {
                Encoding::Utf16(unit) => self.decode(unit, out),
                _ => {
                    out[..self.held].copy_from_slice(&self.raw[..self.held]);
                    self.held
                }
            };
            if length > 0 {
                return Ok(length);
            }
        }
        Ok(0)
    }
}
