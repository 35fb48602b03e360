//! Holds each new process or thread of a run until its supervisor admits it. A loop of forks doubles
//! faster than any count can follow, and `RLIMIT_NPROC` is shared by all of a user's processes.

use super::calls;
use crate::runner::os::linux;
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

/// It is readable while a start is held.
pub struct Gate(OwnedFd);

impl Gate {
    /// Puts the calling thread, and all that it starts, behind a new gate.
    pub fn enter() -> io::Result<Gate> {
        let filter = calls::hold_starts().map_err(io::Error::other)?;
        linux::install_with_listener(&filter).map(Gate)
    }

    pub fn admit_one(&self) {
        // It fails only if the caller was killed or interrupted meanwhile.
        let _ = linux::let_next_call_go_on(self.as_fd());
    }

    /// Hands it to the process at the other end of `channel`.
    pub fn send(self, channel: &UnixStream) -> io::Result<()> {
        let descriptors = [self.as_fd()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&descriptors));
        sendmsg(channel, &[IoSlice::new(&[0])], &mut rights, SendFlags::empty())?;
        Ok(())
    }

    /// The gate that has been sent through `channel`.
    pub fn receive(channel: &UnixStream) -> io::Result<Gate> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut rights = RecvAncillaryBuffer::new(&mut space);
        recvmsg(channel, &mut [IoSliceMut::new(&mut [0])], &mut rights, RecvFlags::DONTWAIT)?;
        let descriptor = match rights.drain().next() {
            Some(RecvAncillaryMessage::ScmRights(mut descriptors)) => descriptors.next(),
            _ => None,
        };
        descriptor.map(Gate).ok_or(io::ErrorKind::InvalidData.into())
    }
}

impl AsFd for Gate {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
