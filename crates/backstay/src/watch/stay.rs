//! Keeps a launcher from cleaning up before a death's verdict is out.
//!
//! Hydra kills every rank as soon as one rank's PMI socket or output closes. So each rank parks copies of those in
//! the queue of a socket that its host shares, where they outlive the rank.

use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};

use rustix::net::{self, AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::net::{SocketFlags, SocketType};
use rustix::process::{Resource, getrlimit};
use rustix::stdio::{stderr, stdout};

pub(super) struct Stay(pub OwnedFd);

/// For a job that `backstay run`, which sets the same variable, did not start.
pub(super) fn is_hydra() -> bool {
    std::env::var_os("MPI_LOCALNRANKS").is_some()
}

impl Stay {
    /// The end to keep, and the end to park at.
    pub fn create() -> io::Result<[OwnedFd; 2]> {
        Ok(net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?.into())
    }

    /// Where this does nothing, Hydra's own message may be all that is printed of a rank that is killed.
    pub fn park(entrance: &OwnedFd, lifeline: BorrowedFd, ranks_on_host: usize) {
        let sockets = [lifeline, stdout(), stderr()];
        // What is parked counts against a limit that all the user's processes share when they pass descriptors.
        let share = getrlimit(Resource::Nofile).current.map_or(usize::MAX, |limit| limit as usize / 4);
        if !is_hydra() || sockets.len() * ranks_on_host > share {
            return;
        }
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&sockets));
        net::sendmsg(entrance, &[IoSlice::new(&[0])], &mut rights, SendFlags::DONTWAIT | SendFlags::NOSIGNAL)
            .ok();
    }

    /// Reading a packet with no room for its descriptors closes them.
    pub fn lift(&self) {
        while let Ok((1.., _)) = net::recv(&self.0, &mut [0u8], RecvFlags::DONTWAIT) {}
    }
}
