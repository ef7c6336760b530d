//! Starting without a launcher: the ranks swap cards at a meeting point, a thread in one process.

mod invitation;
mod point;
mod venue;
mod wire;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;
use std::time::Instant;

pub use invitation::Invitation;
use rustix::event::{PollFd, PollFlags};
pub(in crate::boot) use venue::Venue;
use wire::{Answer, Card, Line, MEETING_POINT, Request};

use super::presence::PARTING_TIME;
use super::{Launcher, Start};
use crate::boot::deadline::Deadline;
use crate::boot::{Arrival, Door, Key, startup_error};
use crate::{Class, Error, Result};

/// A rank's connection to the meeting point.
struct Guest {
    line: Line,
    size: usize,
}

/// Connects to the meeting point at one of `addresses`. The inner error says why it is not there.
fn attend(
    key: Key,
    rank: usize,
    size: usize,
    addresses: &[SocketAddr],
    deadline: Deadline,
) -> Result<io::Result<Start>> {
    let mut door = Door::outward(key, rank)?;
    door.dial(MEETING_POINT, addresses);
    loop {
        match door.poll(Instant::now()) {
            Some(Arrival::Connected { stream, .. }) => {
                return Ok(Ok(Start {
                    rank,
                    size,
                    secret: key,
                    launcher: Box::new(Guest { line: Line(stream), size }),
                }));
            }
            Some(Arrival::Unreachable { error, .. }) => return Ok(Err(error)),
            None if deadline.passed() => return Ok(Err(ErrorKind::TimedOut.into())),
            None => {
                let due = door.deadline().map(|due| due.saturating_duration_since(Instant::now()));
                due.map_or(deadline, |due| deadline.within(due))
                    .wait(&mut [PollFd::new(&door, PollFlags::IN)])?;
            }
        }
    }
}

impl Guest {
    fn ask(&self, request: &Request, deadline: Deadline) -> Result<Answer> {
        // A meeting point that has closed may have said why.
        self.line.send(request, deadline).ok();
        match self.line.receive(deadline) {
            Ok(Answer::Failed { reason, peer, timed_out }) => {
                let error = Error::new(if timed_out { Class::Timeout } else { Class::Startup }, reason);
                Err(peer.into_iter().fold(error, Error::with_peer))
            }
            Ok(answer) => Ok(answer),
            Err(error) if error.kind() == ErrorKind::TimedOut => {
                Err(deadline.missed("the meeting point does not answer"))
            }
            Err(error) => Err(startup_error(format!(
                "the process that holds the meeting point ended during start-up ({error})"
            ))),
        }
    }
}

impl Launcher for Guest {
    fn publish(&self, _: u32, card: &[u8], deadline: Deadline, _: Option<BorrowedFd>) -> Result<()> {
        self.ask(&Request::Publish { size: self.size, card: Card(card.into()) }, deadline.with_grace())
            .map(drop)
    }

    fn fetch(&self, _: u32, count: usize, deadline: Deadline) -> Result<Vec<Vec<u8>>> {
        match self.ask(&Request::Fetch { count }, deadline)? {
            Answer::Cards(cards) if cards.len() == count => {
                Ok(cards.into_iter().map(|Card(card)| card).collect())
            }
            _ => Err(startup_error("the meeting point gave no cards")),
        }
    }

    /// One last round keeps the meeting point's process from exiting while others still fetch.
    fn started(&self) {
        // This rank needs nothing more, and a death from here on is the watcher's to report.
        self.publish(0, &[], Deadline::after(PARTING_TIME * 5), None).ok();
        self.line.0.shutdown(std::net::Shutdown::Both).ok();
    }
}
