//! Which collective the ranks first disagreed on, and who made which call.

use std::collections::BTreeMap;

use super::deadlock::Answers;
use super::notice::Difference;
use super::verdicts::{party, verdict_on};
use super::{RankSet, SeenCall, What};
use crate::boot::Roster;
use crate::fault::{Cause, Evidence, Fact, Verdict};

/// The ranks' sides of one collective.
pub(super) struct Sides<'a>(BTreeMap<usize, &'a SeenCall>);

impl<'a> Sides<'a> {
    /// The earliest of the calls in `answers` that is disputed, since a stray message of one call is often noticed
    /// only in a later one. If none is, the call in which a difference was `found`.
    pub fn of(answers: &'a Answers, found: Option<&'a Difference>) -> Self {
        let asked = answers.values().flat_map(|answer| answer.asked.iter().map(|call| (answer.rank, call)));
        let mut by_call: BTreeMap<_, BTreeMap<usize, &SeenCall>> = BTreeMap::new();
        for (rank, call) in asked.chain(found.map(|found| (found.rank, &found.call))) {
            by_call.entry(call.collective()).or_default().insert(rank, call);
        }
        let noticed_in = found.and_then(|found| by_call.get(&found.call.collective()).cloned());
        by_call.into_values().map(Self).find(Self::differ).unwrap_or(Self(noticed_in.unwrap_or_default()))
    }

    pub fn differ(&self) -> bool {
        self.0.values().zip(self.0.values().skip(1)).any(|(one, next)| one.what != next.what)
    }

    pub fn context(&self) -> Option<u64> {
        self.0.values().next().map(|call| call.context)
    }

    /// The `members` that have not been seen in the call.
    pub fn unseen(&self, members: &RankSet) -> RankSet {
        members.iter().filter(|rank| !self.0.contains_key(rank)).collect()
    }

    pub fn verdict(&self, roster: &Roster, found: Option<&Difference>) -> Verdict {
        // Ranks that agree may have used different names, such as MPI_Bcast and MPI_Bcast_c.
        let mut texts: Vec<(What, String)> = Vec::new();
        let side = |(&rank, call): (&usize, &&SeenCall)| {
            let known = texts.iter().position(|side| side.0 == call.what).unwrap_or_else(|| {
                texts.push((call.what, call.to_string()));
                texts.len() - 1
            });
            Evidence::new(Fact::Mismatch { call: texts[known].1.clone() }).about(party(roster, rank))
        };
        let mut verdict = verdict_on(&self.0.iter().map(side).collect::<Vec<_>>());
        // Ranks that were not seen may all side with the odd one. Only a difference tells who the members are.
        let job_size = || (0..roster.hosts()).map(|host| roster.ranks_on(host).len()).sum();
        let voters = found.map_or_else(job_size, |found| found.members.iter().count());
        if 2 * self.0.len().saturating_sub(1) <= voters && verdict.suspect.take().is_some() {
            verdict.headline = "the ranks disagree on a collective call".into();
        }
        let Some(Difference { rank, peer, members, call }) = found else { return verdict };
        let (ours, theirs) = (party(roster, *rank), party(roster, *peer));
        if !self.differ() && call.collective().is_none() {
            let headline = format!("{theirs} made a collective call that {ours} did not make alike");
            return Verdict::new(Cause::Mismatch, headline);
        } else if !self.differ() {
            let on = if self.0.contains_key(peer) {
                "how much data passes between them"
            } else {
                "a collective call"
            };
            verdict.headline = format!("{ours} and {theirs} disagree on {on}");
        }
        let unseen = self.unseen(members);
        if unseen.contains(*peer) {
            verdict.details.push(format!("the message that differed came from {theirs}"));
        }
        if !unseen.is_empty() {
            verdict.details.push(format!("not seen in that call: {unseen}"));
        }
        verdict
    }
}
