//! Where a launcher answers `backstay status`. It asks a host of the job, since its own may have no rank.

use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::thread;

use backstay::watch::{JobStatus, STATUS_NAME, is_own_user};
use rustix::fs::{MemfdFlags, memfd_create};

/// The start of a launcher's name, after [`STATUS_NAME`].
pub(super) const LAUNCHER: &str = "launcher-";

pub struct Desk {
    /// Shows the socket's name among the process's open files, as a rank's bulletin does.
    _sign: OwnedFd,
    waiting: Vec<UnixStream>,
    /// The host that was last asked, and its answer so far.
    asked: usize,
    status: JobStatus,
}

impl Desk {
    /// Also gives the callers, for a thread to wait for.
    pub fn open() -> io::Result<(Self, impl Iterator<Item = UnixStream> + Send + use<>)> {
        let name = format!("{STATUS_NAME}{LAUNCHER}{:032x}", fastrand::u128(..));
        let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        let callers = std::iter::from_fn(move || listener.accept().ok()).map(|(stream, _)| stream);
        let sign = memfd_create(&name, MemfdFlags::CLOEXEC)?;
        let desk = Self { _sign: sign, waiting: Vec::new(), asked: usize::MAX, status: JobStatus::default() };
        Ok((desk, callers.filter(|stream| is_own_user(stream))))
    }

    /// Returns which of the `hosts` to ask. They take turns, so that a frozen one costs only a second try.
    pub fn handle_caller(&mut self, caller: UnixStream, hosts: usize) -> usize {
        self.waiting.push(caller);
        self.waiting.drain(..self.waiting.len().saturating_sub(16));
        (self.asked, self.status) = (self.asked.wrapping_add(1) % hosts, JobStatus::default());
        self.asked
    }

    pub fn handle_part(&mut self, host: usize, part: JobStatus, is_last: bool) {
        if host != self.asked {
            return;
        }
        self.status.hosts.extend(part.hosts);
        self.status.answers.extend(part.answers);
        if is_last {
            let status =
                JobStatus { left: part.left, failures: part.failures, ..std::mem::take(&mut self.status) };
            let callers = std::mem::take(&mut self.waiting);
            // A caller that has given up, or for whom no thread can be started, asks again.
            _ = thread::Builder::new().spawn(move || {
                let bytes = serde_json::to_vec(&status).unwrap_or_default();
                callers.into_iter().for_each(|mut caller| _ = caller.write_all(&bytes));
            });
        }
    }
}
