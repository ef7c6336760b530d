//! What ranks and their meeting point say to each other, once both have shown the key.

use std::io::{self, ErrorKind, Read};
use std::net::TcpStream;

use rustix::event::{PollFd, PollFlags};
use rustix::io::Errno;
use rustix::net::SendFlags;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::boot::deadline::Deadline;

/// The meeting point's number at its door, which no rank has.
pub(super) const MEETING_POINT: usize = u32::MAX as usize;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Card(#[serde(with = "hex")] pub Vec<u8>);

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// A card for the round under way, from a rank that takes the job to have `size` ranks.
    Publish { size: usize, card: Card },
    /// Asks for the first cards of the last complete round.
    Fetch { count: usize },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    AllArrived,
    Cards(Vec<Card>),
    Failed { reason: String, peer: Option<usize>, timed_out: bool },
}

/// A nonblocking connection that carries JSON messages, each after its length.
pub(super) struct Line(pub TcpStream);

impl Line {
    pub fn send(&self, message: &impl Serialize, deadline: Deadline) -> io::Result<()> {
        let body = serde_json::to_vec(message)?;
        let whole = [&(body.len() as u64).to_le_bytes()[..], &body].concat();
        let mut rest = &whole[..];
        while !rest.is_empty() {
            match rustix::net::send(&self.0, rest, SendFlags::NOSIGNAL) {
                Ok(sent) => rest = &rest[sent..],
                Err(Errno::AGAIN) => self.wait(PollFlags::OUT, deadline)?,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    pub fn receive<T: DeserializeOwned>(&self, deadline: Deadline) -> io::Result<T> {
        let length = self.read(8, deadline)?.try_into().map_or(0, u64::from_le_bytes);
        Ok(serde_json::from_slice(&self.read(length, deadline)?)?)
    }

    fn read(&self, length: u64, deadline: Deadline) -> io::Result<Vec<u8>> {
        let (mut bytes, mut source) = (Vec::new(), (&self.0).take(length));
        loop {
            match source.read_to_end(&mut bytes) {
                Ok(_) if source.limit() == 0 => return Ok(bytes),
                Ok(_) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.wait(PollFlags::IN, deadline)?,
                Err(error) => return Err(error),
            }
        }
    }

    fn wait(&self, flags: PollFlags, deadline: Deadline) -> io::Result<()> {
        let ready = deadline.wait(&mut [PollFd::new(&self.0, flags)]).map_err(io::Error::other)?;
        if ready { Ok(()) } else { Err(ErrorKind::TimedOut.into()) }
    }
}
