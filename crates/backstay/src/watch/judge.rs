//! The channel between a host's ranks and `backstay run`, which judges how the job ends.
//!
//! It is one packet socket a host, which all its ranks inherit. Any of them may send; the speaker receives.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;

use rustix::io::retry_on_intr;
use rustix::net::sockopt::socket_peercred;
use rustix::net::{RecvFlags, SendFlags, recv, send};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Failure, JobStatus};
use crate::boot::Job;

/// Holds the number of the ranks' end of the socket.
pub const JUDGE_VARIABLE: &str = "PMI_BACKSTAY_FD";

/// From a rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToJudge {
    /// This host's record is in this file.
    Record(PathBuf),
    /// This rank gets errors as values, so it may go on after a failure.
    ErrorsReturned(usize),
    /// This rank has revoked, shrunk or acknowledged.
    Recovering(usize),
    /// Every host sends each failure, as any of them may be the only one that is heard.
    Failed(Failure),
    /// The job cannot go on, and should end with this code.
    Over(i32),
    /// Part of the answer to [`FromJudge::Status`]: the answers of some ranks. The last part has the rest.
    Status {
        /// The part.
        part: JobStatus,
        /// Whether no more follow.
        is_last: bool,
    },
}

/// To a host's speaker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromJudge {
    /// A debugger holds this rank, and nobody else on its host can say so.
    Debugged(usize),
    /// Ranks have died and the job goes on. A child that they had forked may hide that from other hosts.
    Failed(Box<Failure>),
    /// Someone has run `backstay status` on the launcher.
    Status,
}

/// One end of the socket.
pub struct Channel(pub OwnedFd);

impl Channel {
    /// The ranks' end, if `backstay run` started this job.
    pub(super) fn of(job: &Job) -> Option<Self> {
        let launcher = socket_peercred(job.lifeline()?).ok()?;
        let number = std::env::var(JUDGE_VARIABLE).ok()?.parse().ok().filter(|&number| number >= 0)?;
        // SAFETY: it is only duplicated, which fails harmlessly if it is not open.
        let socket = unsafe { BorrowedFd::borrow_raw(number) }.try_clone_to_owned().ok()?;
        // Another launcher that runs under ours passes the variable on.
        (socket_peercred(&socket).ok()? == launcher).then_some(Self(socket))
    }

    /// Returns whether it went. If the socket is full this waits as long as its send timeout says.
    pub fn send(&self, message: &impl Serialize) -> bool {
        let packet = serde_json::to_vec(message).unwrap_or_default();
        !packet.is_empty() && retry_on_intr(|| send(&self.0, &packet, SendFlags::NOSIGNAL)).is_ok()
    }

    /// The messages that have arrived.
    pub fn receive<T: DeserializeOwned>(&self) -> Vec<T> {
        let peek = RecvFlags::DONTWAIT | RecvFlags::PEEK | RecvFlags::TRUNC;
        let mut messages = Vec::new();
        while let Ok((_, length @ 1..)) = recv(&self.0, &mut [0u8; 0], peek) {
            let mut packet = vec![0; length];
            if recv(&self.0, &mut packet[..], RecvFlags::DONTWAIT).is_ok() {
                messages.extend(serde_json::from_slice(&packet).ok());
            }
        }
        messages
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
