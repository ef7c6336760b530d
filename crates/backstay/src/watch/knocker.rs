//! Wakes the watcher of one other rank of the host, which shared memory alone cannot do.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

use crate::boot::{Job, Key};

pub(super) struct Knocker {
    socket: UnixDatagram,
    key: Key,
}

fn address(key: Key, rank: usize) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("backstay-watcher-{}", hex::encode(key.mac(&rank.to_le_bytes()))))
}

impl Knocker {
    pub fn new(job: &Job) -> io::Result<Self> {
        let key = job.key.derive(b"knocks");
        let socket = UnixDatagram::bind_addr(&address(key, job.rank)?)?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, key })
    }

    /// One that is lost is made good by that watcher's next tick.
    pub fn knock(&self, rank: usize) {
        address(self.key, rank).and_then(|address| self.socket.send_to_addr(&[0], &address)).ok();
    }

    /// Bounded, since anybody on the host can send to an abstract name.
    pub fn clear(&self) {
        (0..16).take_while(|_| self.socket.recv(&mut [0]).is_ok()).for_each(drop);
    }
}

impl AsFd for Knocker {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}
