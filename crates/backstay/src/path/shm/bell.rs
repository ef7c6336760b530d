//! Wakes a rank that sleeps, whether on its futex or on its sockets.
//!
//! A sender looks at the bell with no fence after its write, since that would cost every message a cache
//! miss. A rank that falls asleep within those nanoseconds is missed, so its first sleep is a short one.

use std::os::fd::{AsFd, BorrowedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, fence};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::thread::futex;

use super::Segment;
use crate::boot::Key;
use crate::{Error, Result};

const ON_FUTEX: u32 = 1;
const ON_SOCKETS: u32 = 2;
const WANTS_ROOM: u32 = 4;

pub(crate) struct Bell {
    segment: Arc<Segment>,
    /// Only in jobs that use a network.
    socket: Option<UnixDatagram>,
    name: u128,
}

impl Bell {
    pub fn new(segment: Arc<Segment>, key: Key, host: usize, networked: bool) -> Result<Self> {
        let name = u128::from_le_bytes(key.mac(format!("bell of host {host}").as_bytes()));
        let mut bell = Self { segment, socket: None, name };
        if networked {
            let socket = bell.address(bell.segment.me).and_then(|address| UnixDatagram::bind_addr(&address));
            let socket = socket.and_then(|socket| socket.set_nonblocking(true).map(|()| socket));
            bell.socket = Some(socket.map_err(|cause| Error::system("open a wake-up socket", cause))?);
        }
        Ok(bell)
    }

    fn address(&self, rank: usize) -> std::io::Result<SocketAddr> {
        SocketAddr::from_abstract_name(format!("backstay-{:x}-{rank}", self.name))
    }

    #[inline(always)]
    fn word(&self, rank: usize) -> &AtomicU32 {
        &self.segment.port(rank).bell
    }

    /// Wakes the rank with this index on the host, if it sleeps.
    #[inline(always)]
    pub fn ring(&self, rank: usize) {
        if self.word(rank).load(Relaxed) != 0 {
            self.wake(rank);
        }
    }

    /// Wakes `rank` if it sleeps until a ring has room.
    #[inline(always)]
    pub(super) fn ring_for_room(&self, rank: usize) {
        if self.word(rank).load(Relaxed) & WANTS_ROOM != 0 {
            self.wake(rank);
        }
    }

    /// Wakes this rank's own sleeping threads.
    #[inline]
    pub fn ring_own(&self) {
        self.ring(self.segment.me);
    }

    #[cold]
    fn wake(&self, rank: usize) {
        let state = self.word(rank).swap(0, SeqCst);
        // A wake-up that fails is made good by the sleeper's timeout.
        if state & ON_FUTEX != 0 {
            let _ = futex::wake(self.word(rank), futex::Flags::empty(), i32::MAX as u32);
        }
        if let Some(socket) = self.socket.as_ref().filter(|_| state & ON_SOCKETS != 0) {
            let _ = self.address(rank).and_then(|address| socket.send_to_addr(&[0], &address));
        }
    }

    /// Asks to be woken. The caller looks for work once more, and then passes the result to `sleep`.
    pub fn arm(&self, on_sockets: bool, wants_room: bool) -> u32 {
        let bits = if on_sockets { ON_SOCKETS } else { ON_FUTEX } | if wants_room { WANTS_ROOM } else { 0 };
        let state = self.word(self.segment.me).fetch_or(bits, SeqCst) | bits;
        fence(SeqCst);
        state
    }

    /// For the last sleeper to leave.
    pub fn disarm(&self) {
        self.word(self.segment.me).store(0, Relaxed);
    }

    /// Sleeps until the bell rings or `network` is readable. Returns false if the time ran out first.
    pub fn sleep(&self, armed: u32, network: Option<BorrowedFd<'_>>, at_most: Duration) -> bool {
        let timeout = Timespec { tv_sec: at_most.as_secs() as _, tv_nsec: at_most.subsec_nanos().into() };
        let Some((network, socket)) = network.zip(self.socket.as_ref()) else {
            let word = self.word(self.segment.me);
            return futex::wait(word, futex::Flags::empty(), armed, Some(&timeout)) != Err(Errno::TIMEDOUT);
        };
        let mut fds = [network, socket.as_fd()].map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let woken = poll(&mut fds, Some(&timeout)) != Ok(0);
        if !fds[1].revents().is_empty() {
            // Bounded, since anybody on the host can send to an abstract name.
            (0..16).take_while(|_| socket.recv(&mut [0]).is_ok()).for_each(drop);
        }
        woken
    }
}
