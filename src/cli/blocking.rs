//! A standard stream that waits even if whoever shares it has made it non-blocking.

use std::io::{self, Read, Write};

#[cfg(not(unix))]
use std::marker::Sized as Pollable;
#[cfg(unix)]
use std::os::fd::AsFd as Pollable;

pub struct Blocking<T>(pub T);

#[derive(Clone, Copy)]
enum Wait {
    ToRead,
    ToWrite,
}

impl<T: Read + Pollable> Read for Blocking<T> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        retry_when_ready(&mut self.0, Wait::ToRead, |stream| stream.read(out))
    }
}

impl<T: Write + Pollable> Write for Blocking<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry_when_ready(&mut self.0, Wait::ToWrite, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg_attr(not(unix), allow(unused_variables, clippy::never_loop))]
fn retry_when_ready<T: Pollable>(
    stream: &mut T,
    wait: Wait,
    mut call: impl FnMut(&mut T) -> io::Result<usize>,
) -> io::Result<usize> {
    loop {
        match call(stream) {
            #[cfg(unix)]
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                use rustix::event::{PollFd, PollFlags, poll};
                let ready = match wait {
                    Wait::ToRead => PollFlags::IN,
                    Wait::ToWrite => PollFlags::OUT,
                };
                poll(&mut [PollFd::new(stream, ready)], None)?;
            }
            result => return result,
        }
    }
}
