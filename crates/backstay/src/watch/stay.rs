//! Keeps a launcher from cleaning up before a death's verdict is out.
//!
//! Hydra kills every rank as soon as one rank's PMI socket closes. So each rank parks a copy of its own in the
//! queue of a socket that its host shares, where it costs no descriptor and outlives the rank.

use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};

use rustix::net::{self, AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::net::{SocketFlags, SocketType};

pub(super) struct Stay(pub OwnedFd);

impl Stay {
    /// The end to keep, and the end to park at.
    pub fn create() -> io::Result<[OwnedFd; 2]> {
        Ok(net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?.into())
    }

    /// If there is no room, the launcher's own message is all that is printed of that rank's death.
    pub fn park(entrance: &OwnedFd, lifeline: BorrowedFd) {
        let (mut space, sockets) = ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [lifeline]);
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&sockets));
        net::sendmsg(entrance, &[IoSlice::new(&[0])], &mut rights, SendFlags::DONTWAIT | SendFlags::NOSIGNAL)
            .ok();
    }

    /// Reading a packet with no room for its descriptor closes that.
    pub fn lift(&self) {
        while let Ok((1.., _)) = net::recv(&self.0, &mut [0u8], RecvFlags::DONTWAIT) {}
    }
}
