//! Things that every rank of a job has to learn, once and for good.

use std::hash::Hash;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::{RankSet, SeenCall};
use crate::fault::{Evidence, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Notice {
    Failed(Box<Failure>),
    /// The failure with this id has been shown to the user.
    Told(u64),
    Revoked {
        context: u64,
    },
    /// A rank met a signature unlike its own. The inquiry finds out who is the odd one.
    Differed(Box<Difference>),
    /// A rank gave up on a link. The inquiry finds out whether the peer lives.
    LinkDown {
        rank: usize,
        peer: usize,
        evidence: Vec<Evidence>,
    },
    /// These ranks should buffer their blocked sends. `wait` tells one occasion from the next.
    Buffer {
        ranks: RankSet,
        wait: u64,
    },
    /// The one warning on this topic has been given.
    Warned(Topic),
    /// These ranks ended well, without waiting for the others.
    Left(RankSet),
    /// Every rank has begun to finalize, so hosts may go.
    Closed,
    /// The job is ending, with this exit code.
    Over {
        code: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Difference {
    pub rank: usize,
    pub call: SeenCall,
    pub peer: usize,
    pub members: RankSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Topic {
    Buffered,
    UnprovedDeadlock,
    Mismatch { context: u64 },
}

/// A verdict, and what it puts out of use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// What can no longer be used.
    pub scope: Scope,
    /// Why.
    pub verdict: Verdict,
}

/// What a failure puts out of use.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scope {
    /// These ranks are no longer part of the job.
    Ranks(RankSet),
    /// One communicator.
    Context(u64),
    /// Every wait: the ranks are deadlocked.
    Waits,
    /// The hosts that still hear each other here, since they are no majority.
    Minority,
    /// The job, at the program's wish.
    Job,
}

/// The same on every host, whatever its processor.
pub(super) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    std::hash::Hasher::finish(&hasher)
}

impl Failure {
    /// Equal for two witnesses' accounts of one failure.
    pub(super) fn id(&self) -> u64 {
        fingerprint((0, &self.scope))
    }
}

impl Notice {
    pub fn failed(scope: Scope, verdict: Verdict) -> Self {
        Self::Failed(Box::new(Failure { scope, verdict }))
    }

    /// Of notices with one id, only the first counts.
    pub fn id(&self) -> u64 {
        match self {
            Self::Failed(failure) => failure.id(),
            Self::Told(id) => fingerprint((1, id)),
            Self::Revoked { context } => fingerprint((2, context)),
            Self::Differed(difference) => fingerprint((3, difference.call.context)),
            Self::LinkDown { rank, peer, .. } => fingerprint((4, rank, peer)),
            Self::Buffer { ranks, wait } => fingerprint((5, ranks, wait)),
            Self::Warned(topic) => fingerprint((6, topic)),
            Self::Left(ranks) => fingerprint((7, ranks)),
            Self::Closed => fingerprint(8),
            Self::Over { .. } => fingerprint(9),
        }
    }
}
