//! Telling who has arrived, although a launcher hides the cards until all ranks have.

use std::io;
use std::os::fd::BorrowedFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};

use crate::boot::deadline::Deadline;
use crate::boot::key::digest;
use crate::boot::startup_error;
use crate::fault::text;
use crate::{Error, Result};

/// How long a launcher gets to answer where it has no rank to wait for, and the job is ending anyway.
pub(super) const PARTING_TIME: Duration = Duration::from_secs(2);

/// A socket name that shows the ranks on this host that this one has arrived.
#[derive(Default)]
pub(super) struct Presence {
    job: String,
    /// Absent if the name was taken, which costs only the detail of an error message.
    _name: Option<UnixDatagram>,
}

impl Presence {
    pub fn announce(job_name: &[u8], rank: usize) -> Self {
        let job = hex::encode(digest(job_name));
        Self { _name: name(&job, rank).and_then(|name| UnixDatagram::bind_addr(&name)).ok(), job }
    }

    pub fn shows(&self, rank: usize) -> bool {
        name(&self.job, rank).and_then(|name| UnixDatagram::unbound()?.connect_addr(&name)).is_ok()
    }
}

fn name(job: &str, rank: usize) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("backstay-{job}-{rank}"))
}

/// Waits for a launcher's `answer` to a barrier. False when the time ran out.
pub(super) fn await_barrier(
    answer: BorrowedFd,
    neighbour: Option<BorrowedFd>,
    deadline: Deadline,
) -> Result<bool> {
    let mut fds = vec![PollFd::new(&answer, PollFlags::IN)];
    fds.extend(neighbour.as_ref().map(|neighbour| PollFd::new(neighbour, PollFlags::RDHUP)));
    if !deadline.wait(&mut fds)? {
        return Ok(false);
    }
    // The neighbour may only have had its own answer sooner.
    let answered = Deadline::after(PARTING_TIME).wait(&mut fds[..1])?;
    if answered { Ok(true) } else { Err(startup_error("a rank on this host ended during start-up")) }
}

/// The error for a barrier that timed out with no sign of the `unheard` ranks.
pub(super) fn barrier_missed(unheard: &[usize], deadline: Deadline) -> Error {
    // The others time out about now too, and must still find this rank here.
    std::thread::sleep(Duration::from_millis(500));
    match unheard {
        [] => deadline.missed("not all ranks arrived, and the launcher does not say which"),
        [_] => deadline.never_arrived(unheard),
        // A launcher may hold back another host's cards until all have arrived.
        _ => deadline.missed(&format!("no word from {}", text::ranks(unheard.iter().copied()))),
    }
}
