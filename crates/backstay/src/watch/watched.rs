//! What the watcher asks of the engine, and what the engine tells it about links.

use std::os::fd::RawFd;
use std::time::{Duration, Instant};

use super::Call;
use crate::Error;
use crate::fault::Evidence;

/// The engine, as its watcher sees it. Every method is called from the watcher's thread.
pub trait Watched: Send + Sync {
    /// Drains and mends network links, if the program is away.
    fn tend(&self) -> Tending;
    /// Ends every wait that involves `rank`, for good.
    fn rank_failed(&self, rank: usize, error: Error);
    /// `rank` has finished ahead of the others, which is no failure.
    fn rank_left(&self, _rank: usize) {}
    /// Ends every wait on a communicator, which may not exist here yet.
    fn break_context(&self, context: u64, error: Error);
    /// Ends every wait: there is a deadlock, or this rank is no longer part of the job.
    fn break_all(&self, error: Error);
    /// What this rank waits for.
    fn snapshot(&self) -> Snapshot;
    /// Copies out blocked standard-mode sends, and lets them complete.
    fn buffer_sends(&self);
    /// Sends `message` over the RDMA rails, if there are any, to `Watch::carried` on rank `peer`. It may be lost.
    /// This is for when the network that the watchers use is silent.
    fn carry(&self, peer: usize, message: &[u8]);
}

/// When [`Watched::tend`] wants its next call. It is also called a few times a second, and on `Watch::wake`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tending {
    /// When this is readable. It must stay open as long as the engine lives.
    pub fd: Option<RawFd>,
    /// After this long.
    pub again_in: Option<Duration>,
}

/// One rank's state at one moment.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// One for each thread that is blocked, with nothing left that it could do by itself.
    pub waits: Vec<Wait>,
    /// What unfinished nonblocking collectives need. When one moves, this rank may send without its program.
    pub background: Vec<Need>,
    /// For each peer that was ever used: the peer, frames sent to it, and frames received from it.
    pub frames: Vec<(usize, u64, u64)>,
    /// For each network link: the peer, and the link's health in a few words.
    pub links: Vec<(usize, String)>,
}

/// A blocked thread.
#[derive(Clone, Debug)]
pub struct Wait {
    /// The call that it is in.
    pub call: Call,
    /// When it first blocked in that call, which also tells it from the rank's other waits.
    pub since: Instant,
    /// Any one of these moving may free it.
    pub on: Vec<Need>,
}

/// An unfinished send or receive.
#[derive(Clone, Debug)]
pub struct Need {
    /// The ranks of the job of which any one could finish it.
    pub peers: Vec<usize>,
    /// Negative for any tag.
    pub tag: i32,
    /// Its communicator.
    pub context: u64,
    /// For a send: its bytes, and whether it is in standard mode and so may be buffered.
    pub sending: Option<(usize, bool)>,
}

/// A change in the health of a link.
#[derive(Clone, Debug)]
pub enum LinkEvent {
    /// `path` stopped working, and the link is being mended.
    Lost { path: String, why: String, evidence: Vec<Evidence> },
    /// `path` works again.
    Back { path: String },
    /// The link had no path for the peer timeout, or mending is off.
    Failed { evidence: Vec<Evidence> },
}
