//! Gets each failure into the record, and before the user exactly once.

use std::sync::atomic::Ordering::Acquire;
use std::time::{Duration, Instant};

use super::judge::ToJudge;
use super::mesh::Mesh;
use super::notice::{Failure, Notice, Scope};
use super::rank::{Rank, say};
use super::record::Entry;
use super::stay::is_hydra;
use crate::fault::{Ending, Exit, Fact};

/// A host prints a verdict that the lower hosts have not, after this for each doubling of their number.
const TURN: Duration = Duration::from_secs(1);
/// How many failures that come together are listed under the first.
const OTHERS: usize = 8;

#[derive(Default)]
pub(super) struct Teller {
    /// Each with when it is due.
    unrecorded: Vec<(Failure, Instant)>,
    unprinted: Vec<(Failure, Instant)>,
}

/// When a whole job is killed, one rank goes first and is not to blame. So a death from outside is held back
/// until this watcher would have been killed too; but only briefly, if a launcher may be about to clean up.
fn hold_back(failure: &Failure, is_judged: bool) -> Duration {
    let Some(Fact::Exit(Exit { ending, .. })) = failure.verdict.evidence.first().map(|seen| &seen.fact)
    else {
        return Duration::ZERO;
    };
    Duration::from_millis(match ending {
        Ending::Signal(libc::SIGTERM | libc::SIGINT | libc::SIGHUP) => 300,
        Ending::Signal(libc::SIGKILL) | Ending::Unknown if is_judged => 300,
        Ending::Signal(libc::SIGKILL) if is_hydra() => 0,
        Ending::Signal(libc::SIGKILL) | Ending::Unknown => 2,
        _ => 0,
    })
}

fn turn(mesh: &Mesh) -> Duration {
    TURN * (usize::BITS - mesh.place().leading_zeros())
}

impl Teller {
    pub fn take(&mut self, now: Instant, rank: &Rank, failure: &Failure) {
        let is_judged = rank.tell_judge(&ToJudge::Failed(failure.clone()));
        let held = (failure.clone(), now + hold_back(failure, is_judged));
        if held.1 > now && !is_judged {
            rank.note(&format!("seen, perhaps as part of the whole job's end: {}", failure.verdict.headline));
        }
        self.unprinted.extend((!is_judged).then(|| held.clone()));
        self.unrecorded.push(held);
    }

    pub fn deadline(&self, mesh: &Mesh) -> Option<Instant> {
        let printing = self.unprinted.first().map(|(_, due)| *due + turn(mesh));
        self.unrecorded.iter().map(|(_, due)| *due).chain(printing).min()
    }

    /// Does what is due, and returns the notices that spare other hosts from printing the same.
    pub fn advance(&mut self, now: Instant, rank: &Rank, mesh: &Mesh) -> Vec<Notice> {
        let is_told = |failure: &Failure| mesh.ledger().knows(&Notice::Told(failure.id()));
        let is_last_chance = rank.stop.load(Acquire);
        for (failure, _) in
            self.unrecorded.extract_if(.., |(it, due)| now >= *due || is_last_chance || is_told(it))
        {
            rank.host.record.note(&Entry::Failure(Box::new(failure)));
        }
        self.unprinted.retain(|(failure, _)| !is_told(failure));
        let is_due = |due: Instant| now >= due + turn(mesh) || (is_last_chance && mesh.is_first());
        if !self.unprinted.first().is_some_and(|(_, due)| is_due(*due)) {
            return Vec::new();
        }
        let mut untold = std::mem::take(&mut self.unprinted);
        untold.retain(|(failure, _)| rank.host.claim_printing(failure.id()));
        let Some(((first, _), others)) = untold.split_first() else { return Vec::new() };
        let may_go_on = rank.host.errors_are_returned() && first.scope != Scope::Job;
        let mut text = format!("{}{}", if may_go_on { "" } else { "job failed: " }, first.verdict);
        text.extend(
            others.iter().take(OTHERS).map(|(other, _)| format!("\n  also: {}", other.verdict.headline)),
        );
        if let Some(folder) = rank.host.record.path().and_then(|path| path.parent()) {
            text += &super::record_line(folder, rank.job.roster.host_name(rank.host.number));
        }
        // A minority no longer spreads notices, so only its first host can know that it prints alone.
        if first.scope != Scope::Minority || mesh.is_first() {
            say(&text);
        }
        untold.iter().map(|(failure, _)| Notice::Told(failure.id())).collect()
    }
}
