//! A reader and a writer that move a little at a time and are often interrupted.

use std::io::{self, Read, Write};

pub struct Pieces<T> {
    pub inner: T,
    most: usize,
    calls: usize,
}

impl<T> Pieces<T> {
    pub fn new(inner: T, most: usize) -> Self {
        Pieces { inner, most, calls: 0 }
    }

    fn allow(&mut self, wanted: usize) -> io::Result<usize> {
        self.calls += 1;
        if self.calls % 3 == 1 {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(wanted.min(self.most))
        }
    }
}

impl<T: Read> Read for Pieces<T> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.allow(out.len())?;
        self.inner.read(&mut out[..count])
    }
}

impl<T: Write> Write for Pieces<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.allow(bytes.len())?;
        self.inner.write(&bytes[..count])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.allow(0).and_then(|_| self.inner.flush())
    }
}
