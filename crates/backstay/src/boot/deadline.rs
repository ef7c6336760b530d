//! Bounded waits during start-up.

use std::time::{Duration, Instant};

use rustix::event::{PollFd, Timespec, poll};
use rustix::io::Errno;

use crate::fault::text;
use crate::{Class, Error, Result};

/// When a step of start-up is given up.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    at: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self { at: Instant::now() + allowed, allowed }
    }

    /// A little later, for a rank that waits on one which knows better who is missing.
    pub fn with_grace(self) -> Self {
        Self { at: self.at + Duration::from_secs(2), ..self }
    }

    pub fn left(&self) -> Duration {
        self.at.saturating_duration_since(Instant::now())
    }

    pub fn passed(&self) -> bool {
        self.left().is_zero()
    }

    /// This deadline, or `limit` from now if that is sooner.
    pub fn within(self, limit: Duration) -> Self {
        Self { at: self.at.min(Instant::now() + limit), ..self }
    }

    /// Waits for one of `fds`. False when the time ran out.
    pub fn wait(&self, fds: &mut [PollFd]) -> Result<bool> {
        loop {
            match poll(fds, Timespec::try_from(self.left()).ok().as_ref()) {
                Err(Errno::INTR) => {}
                ready => {
                    return ready
                        .map(|count| count > 0)
                        .map_err(|error| Error::system("wait during start-up", error));
                }
            }
        }
    }

    /// The error that says that `what` was still so when the time ran out.
    pub fn missed(&self, what: &str) -> Error {
        Error::new(
            Class::Timeout,
            format!("start-up timed out after {:?} (BACKSTAY_STARTUP_TIMEOUT): {what}", self.allowed),
        )
    }

    /// The error that names the ranks, in ascending order, that never arrived.
    pub fn never_arrived(&self, absent: &[usize]) -> Error {
        let error = self.missed(&format!("{} never arrived", text::ranks(absent.iter().copied())));
        if let [first, ..] = absent { error.with_peer(*first) } else { error }
    }
}
