//! A question to every rank, and the answers. Deadlocks, mismatches, link faults and `status` all start here.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::call::CollectiveId;
use super::{Failure, Need, RankSet, SeenCall};
use crate::fault::{Evidence, LastCall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct CensusId {
    pub host: usize,
    pub number: u64,
}

/// What to add to the answers, beside the waits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Question {
    pub frames: bool,
    pub links: bool,
    pub collective: Option<CollectiveId>,
}

impl Question {
    pub fn covers(&self, call: &SeenCall) -> bool {
        let pair = self.collective.zip(call.collective());
        pair.is_some_and(|(asked, made)| made.context == asked.context && made.sequence <= asked.sequence)
    }
}

/// What one rank is doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Who it is.
    pub rank: usize,
    /// Whether it answered. If not, its host has answered for it, from the record.
    pub activity: Activity,
    /// Its latest call.
    pub last_call: Option<LastCall>,
    /// For how long it has begun no call, to within a tick.
    pub quiet_for: Duration,
    /// Its blocked threads.
    pub waits: Vec<Waiting>,
    /// The ranks that its unfinished nonblocking collectives need.
    pub background: RankSet,
    /// Whether it has a thread that is not blocked and might call.
    pub free_thread: bool,
    /// For each peer: the peer, frames sent to it, and frames received from it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<(usize, u64, u64)>,
    /// For each network link: the peer and the link's health.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<(usize, String)>,
    /// What went wrong on the paths that it has lost and not got back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmended: Vec<Evidence>,
    /// Its side of the collective that was asked about, and of the few before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<SeenCall>,
}

/// The state of a rank's process.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    /// It runs its program.
    #[default]
    Running,
    /// It waits for the others to finalize, and will send nothing more.
    Finalizing,
    /// A debugger holds it.
    Debugged,
    /// It did not answer.
    Silent,
}

/// A blocked thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    /// The call that it is in.
    pub call: SeenCall,
    /// For how long.
    pub lasted: Duration,
    /// Differs from that of every other wait of its rank.
    pub serial: u64,
    /// Any one of these moving may free it.
    pub on: Vec<Needed>,
}

/// An unfinished send or receive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Needed {
    /// The ranks of which any one could finish it.
    pub peers: RankSet,
    /// Negative for any tag.
    pub tag: i32,
    /// Its communicator.
    pub context: u64,
    /// For a send: its bytes, and whether it may be buffered.
    pub sending: Option<(usize, bool)>,
}

impl From<&Need> for Needed {
    fn from(need: &Need) -> Self {
        Self {
            peers: need.peers.iter().copied().collect(),
            tag: need.tag,
            context: need.context,
            sending: need.sending,
        }
    }
}

impl Answer {
    pub(super) fn is_own(&self) -> bool {
        matches!(self.activity, Activity::Running | Activity::Finalizing)
    }
}

/// A running job, as `backstay status` gets it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JobStatus {
    /// Each host's name and ranks.
    pub hosts: Vec<(String, RankSet)>,
    /// The ranks whose hosts answered, ascending.
    pub answers: Vec<Answer>,
    /// The ranks that ended well, ahead of the others.
    pub left: RankSet,
    /// What has failed so far.
    pub failures: Vec<Failure>,
}
