//! How long the watcher waits for what. Everything follows from the peer timeout.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// Between signs of life.
    pub tick: Duration,
    /// A silence this long is a failure.
    pub timeout: Duration,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Self { tick: (timeout / 8).clamp(Duration::from_millis(10), Duration::from_millis(400)), timeout }
    }

    /// A silence this long is doubted.
    pub fn silence(self) -> Duration {
        self.tick * 15 / 4
    }

    /// How long a doubted host has to speak up before it is named.
    pub fn grace(self) -> Duration {
        self.tick * 5 / 4
    }

    /// How long a roll call takes, and how long a speaker may be silent before it is replaced.
    pub fn round(self) -> Duration {
        self.tick * 5 / 2
    }
}
