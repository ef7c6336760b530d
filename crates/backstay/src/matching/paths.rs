//! The ways to a peer, behind one call.

use super::Peer;
use crate::buffer::Buffer;
use crate::frame::{Header, Kind};
use crate::link::Network;
use crate::path::shm::SharedMemory;

/// Over a network, a longer eager message has a frame to itself after its header, so that it can land in place.
const JOINED: usize = 8 << 10;

pub(crate) struct Paths {
    pub shared: SharedMemory,
    /// Absent if shared memory reaches every rank.
    pub network: Option<Network>,
}

impl Paths {
    /// Sends a frame with the start of `len` bytes from `offset`: all of them if `whole`. Returns how many
    /// went, or `None` if there is no room yet. Frames for the network wait for `flush`.
    ///
    /// # Safety
    /// The range is readable. For a `Data` frame it stays so until its send ends.
    #[inline(always)]
    pub(super) unsafe fn send(
        &mut self,
        (rank, peer): (usize, &mut Peer),
        header: &Header,
        data: &Buffer,
        (offset, len): (usize, usize),
        whole: bool,
    ) -> Option<usize> {
        // SAFETY: the caller's promise.
        let sent = unsafe {
            match peer.local {
                Some(local) => {
                    self.shared.send(local, header, data, (offset, len), if whole { len } else { 0 })?
                }
                None => self.queue((rank, peer), header, data, (offset, len))?,
            }
        };
        peer.frames_sent += 1;
        Some(sent)
    }

    /// # Safety
    /// As for `send`.
    #[inline(never)]
    unsafe fn queue(
        &mut self,
        (rank, peer): (usize, &mut Peer),
        header: &Header,
        data: &Buffer,
        (offset, len): (usize, usize),
    ) -> Option<usize> {
        let network = self.network.as_mut().filter(|network| network.has_room(rank))?;
        // SAFETY: the caller's promise.
        unsafe {
            if !header.is(Kind::Eager) || len <= JOINED {
                return Some(network.queue(rank, header, data, offset, len));
            }
            network.queue(rank, header, data, offset, 0);
            peer.frames_sent += 1;
            Some(network.queue(rank, &Header::new(Kind::More, 0, 0), data, offset, len))
        }
    }

    #[inline(always)]
    pub(super) fn flush(&mut self, rank: usize, peer: &Peer) {
        if let (None, Some(network)) = (peer.local, &mut self.network) {
            network.flush(rank);
        }
    }
}
