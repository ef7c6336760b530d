//! A nonblocking TCP connection.

use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::net::TcpStream;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

use rustix::io::Errno;
use rustix::net::{RecvFlags, SendAncillaryBuffer, SendFlags, recv, send, sendmsg, sockopt};

pub(crate) struct Socket(TcpStream);

/// A count of bytes, which is 0 if the call would block.
fn moved(result: rustix::io::Result<usize>) -> io::Result<usize> {
    match result {
        Err(Errno::AGAIN | Errno::INTR) => Ok(0),
        other => Ok(other?),
    }
}

impl Socket {
    pub fn new(stream: TcpStream) -> Self {
        Self(stream)
    }

    /// Returns 0 if nothing has come. The end of the stream is an error.
    #[inline]
    pub fn read(&self, into: &mut [MaybeUninit<u8>]) -> io::Result<usize> {
        match recv(&self.0, into, RecvFlags::empty()).map(|(_, len)| len) {
            Ok(0) => Err(io::Error::new(io::ErrorKind::UnexpectedEof, "the connection was closed")),
            other => moved(other),
        }
    }

    /// Returns 0 if there is no room.
    #[inline]
    pub fn write(&self, parts: [&[u8]; 2]) -> io::Result<usize> {
        moved(match parts {
            [only, []] | [[], only] => send(&self.0, only, SendFlags::NOSIGNAL),
            _ => sendmsg(
                &self.0,
                &parts.map(IoSlice::new),
                &mut SendAncillaryBuffer::default(),
                SendFlags::NOSIGNAL,
            ),
        })
    }

    /// Whether the kernel has resent, or probed, several times in a row with no answer from the other kernel.
    /// A peer that is slow or stopped still answers, and so does a path that is merely congested.
    pub fn unanswered(&self) -> bool {
        const TRIES: u8 = 3;
        // The first bytes of Linux's `tcp_info`: state, congestion state, retransmits, probes.
        let (mut info, mut len) = ([0u8; 4], 4);
        // SAFETY: the kernel writes at most `len` bytes.
        let status = unsafe {
            libc::getsockopt(
                self.0.as_raw_fd(),
                libc::IPPROTO_TCP,
                libc::TCP_INFO,
                info.as_mut_ptr().cast(),
                &mut len,
            )
        };
        status != 0 || info[2].max(info[3]) >= TRIES
    }

    /// Makes closing send a reset, and drop what is unsent.
    pub fn reset_on_close(&self) -> io::Result<()> {
        Ok(sockopt::set_socket_linger(&self.0, Some(Duration::ZERO))?)
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
