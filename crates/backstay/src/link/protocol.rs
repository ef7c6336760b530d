//! Exactly-once, in-order frames to one peer over paths that may break. No I/O, and time is an argument.
//!
//! Each direction stands alone. The sender numbers its frames and keeps them until they are acknowledged.
//! To change path it raises its epoch and replays them. The receiver takes the next frame in order from
//! whichever path brings it, and ignores older epochs, so the two ends never have to agree on a path.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

/// An acknowledgement waits this long for a frame to ride on.
const ACK_DELAY: Duration = Duration::from_millis(5);
const ACK_FRAMES: u64 = 64;
const ACK_BYTES: usize = 1 << 20;

/// What the link adds to every frame.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct Stamp {
    pub epoch: u64,
    /// Frames count from 1. A bare acknowledgement has 0.
    pub sequence: u64,
    /// How many frames the sender of this one has received.
    pub ack: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    /// It is the next frame. Hand it on, and then call [`Link::delivered`].
    Next,
    /// A duplicate, a bare acknowledgement, or a frame of a path that the sender has left.
    Skip,
    /// The path has lost a frame, and is broken.
    Gap,
}

pub(crate) struct Link<F> {
    kept: VecDeque<F>,
    acknowledged: u64,
    /// How many frames the present path has been given.
    handed: u64,
    epoch: u64,
    /// Since when a frame has waited, with no acknowledgement coming in.
    waiting_since: Option<Instant>,
    received: u64,
    peer_epoch: u64,
    ack_sent: u64,
    bytes_unacked: usize,
    ack_owed: bool,
    ack_owed_since: Option<Instant>,
}

impl<F> Link<F> {
    pub fn new() -> Self {
        Self {
            kept: VecDeque::new(),
            acknowledged: 0,
            handed: 0,
            epoch: 0,
            waiting_since: None,
            received: 0,
            peer_epoch: 0,
            ack_sent: 0,
            bytes_unacked: 0,
            ack_owed: false,
            ack_owed_since: None,
        }
    }

    pub fn push(&mut self, frame: F) {
        self.kept.push_back(frame);
    }

    /// Whether the peer has every frame.
    pub fn settled(&self) -> bool {
        self.kept.is_empty()
    }

    pub fn has_unsent(&self) -> bool {
        self.handed < self.acknowledged + self.kept.len() as u64
    }

    /// The next frame for the present path.
    pub fn next_out(&mut self) -> Option<(Stamp, &F)> {
        if !self.has_unsent() {
            return None;
        }
        self.handed += 1;
        let stamp = Stamp { sequence: self.handed, ..self.bare_ack() };
        Some((stamp, self.frame(self.handed)?))
    }

    /// A frame that has not been acknowledged yet.
    pub fn frame(&self, sequence: u64) -> Option<&F> {
        self.kept.get(sequence.checked_sub(self.acknowledged + 1)? as usize)
    }

    pub fn frame_mut(&mut self, sequence: u64) -> Option<&mut F> {
        self.kept.get_mut(sequence.checked_sub(self.acknowledged + 1)? as usize)
    }

    /// How many of our frames the peer is known to have.
    pub fn acknowledged(&self) -> u64 {
        self.acknowledged
    }

    /// How many frames have got through, both ways together.
    pub fn progress(&self) -> u64 {
        self.acknowledged + self.received
    }

    /// The frames that are kept, each with whether the present path has been given it.
    pub fn kept_mut(&mut self) -> impl DoubleEndedIterator<Item = (bool, &mut F)> {
        let handed = (self.handed - self.acknowledged) as usize;
        self.kept.iter_mut().enumerate().map(move |(index, frame)| (index < handed, frame))
    }

    /// Starts over on another path.
    pub fn replay(&mut self) {
        self.epoch += 1;
        self.handed = self.acknowledged;
        self.waiting_since = None;
        // The last acknowledgement may have been lost with the path.
        self.ack_owed |= self.received > 0;
    }

    /// Takes note of a stamp that arrived, and passes the frames that it acknowledges to `retire`.
    pub fn handle_stamp(&mut self, stamp: &Stamp, retire: impl FnMut(F)) {
        if stamp.ack > self.acknowledged {
            let count = self.kept.len().min((stamp.ack - self.acknowledged) as usize);
            self.kept.drain(..count).for_each(retire);
            self.acknowledged += count as u64;
            self.handed = self.handed.max(self.acknowledged);
            self.waiting_since = None;
        }
        self.peer_epoch = self.peer_epoch.max(stamp.epoch);
        // A frame that comes again shows that its acknowledgement did not arrive.
        self.ack_owed |= (1..=self.received).contains(&stamp.sequence);
    }

    /// A path that takes a while over a frame asks again before it writes, and before it delivers.
    pub fn admit(&self, stamp: &Stamp) -> Admission {
        match stamp.sequence {
            _ if stamp.epoch < self.peer_epoch => Admission::Skip,
            sequence if sequence <= self.received => Admission::Skip,
            sequence if sequence == self.received + 1 => Admission::Next,
            _ => Admission::Gap,
        }
    }

    pub fn delivered(&mut self, bytes: usize) {
        self.received += 1;
        self.bytes_unacked += bytes;
        self.ack_owed = true;
    }

    pub fn owes_ack(&self) -> bool {
        self.ack_owed
    }

    /// Whether so much has arrived that the sender should hear of it at once.
    pub fn ack_urgent(&self) -> bool {
        self.received - self.ack_sent >= ACK_FRAMES || self.bytes_unacked >= ACK_BYTES
    }

    /// Whether an acknowledgement has waited long enough. Its wait starts at the first call that sees it.
    pub fn ack_due(&mut self, now: Instant) -> bool {
        self.ack_owed && now - *self.ack_owed_since.get_or_insert(now) >= ACK_DELAY
    }

    /// A stamp that only acknowledges. The caller must send it.
    pub fn bare_ack(&mut self) -> Stamp {
        (self.ack_sent, self.bytes_unacked) = (self.received, 0);
        (self.ack_owed, self.ack_owed_since) = (false, None);
        Stamp { epoch: self.epoch, sequence: 0, ack: self.received }
    }

    /// How long frames have waited for any acknowledgement, from the first call that saw them.
    pub fn waited(&mut self, now: Instant) -> Duration {
        if self.settled() { Duration::ZERO } else { now - *self.waiting_since.get_or_insert(now) }
    }
}
