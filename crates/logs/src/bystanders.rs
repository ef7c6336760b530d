//! Deaths that only the kernel reports. It reports those of every program, so they need a tie to the job.

use backstay_fault::{Cause, Confidence, Ending, Evidence, Report, Verdict};
use rustc_hash::FxHashSet;

use crate::merge::codes;
use crate::names::{Directory, Name, Who};
use crate::stacks::STACKS;
use crate::tally::{Row, Said};

/// Whether `row` is the job's own, and not a system log's line about anything.
pub(crate) fn of_the_job(row: &Row) -> bool {
    STACKS[row.key.stack as usize].name != "kernel" || codes(row).is_some()
}

/// What the job's own lines say that could tie a death to it. Each is also kept without its machine, for the
/// kernel's lines that name none.
#[derive(Default)]
pub(crate) struct Ties {
    targets: FxHashSet<Name>,
    processes: FxHashSet<(Option<Name>, u32)>,
    ends: FxHashSet<(Option<Name>, Ending)>,
    /// Ends that were reported without a machine, as Slurm does with an OOM kill.
    ends_anywhere: FxHashSet<Ending>,
}

impl Ties {
    /// `None` where none is needed: the kernel reports no death, or no completion failed.
    pub fn among(rows: &[Row], directory: &Directory) -> Option<Self> {
        if rows.iter().all(of_the_job) || rows.iter().all(|row| codes(row).is_none()) {
            return None;
        }
        let mut ties = Self::default();
        for row in rows.iter().filter(|row| of_the_job(row)) {
            let who = directory.complete(row.key.who);
            ties.targets.extend(directory.complete(row.key.peer).machine);
            match (who.pid, &row.key.said) {
                (Some(pid), _) => ties.processes.extend([(who.machine, pid), (None, pid)]),
                (None, &Said::End(ending)) => {
                    ties.ends.extend([(who.machine, ending), (None, ending)]);
                    ties.ends_anywhere.extend(who.machine.is_none().then_some(ending));
                }
                _ => {}
            }
        }
        Some(ties)
    }

    /// Whether the job knows the process, has errors towards its host, or saw such an end there.
    pub fn hold(&self, who: Who, ending: Ending) -> bool {
        let seen =
            |ending| self.ends.contains(&(who.machine, ending)) || self.ends_anywhere.contains(&ending);
        who.rank.is_some()
            || who.pid.is_some_and(|pid| self.processes.contains(&(who.machine, pid)))
            || who.machine.is_some_and(|machine| self.targets.contains(&machine))
            || seen(ending)
            || ending == Ending::OutOfMemory && seen(Ending::Signal(9))
    }
}

/// Diagnoses `evidence`. The `untied` deaths join it only if it does not say who was lost without them.
pub(crate) fn report(evidence: &mut Vec<Evidence>, untied: Vec<Evidence>, notes: &mut Vec<String>) -> Report {
    let report = Report::of(evidence);
    if untied.is_empty() || report.verdicts.first().is_some_and(stands_alone) {
        notes.extend(untied.iter().take(2).map(|seen| format!("{seen}, but nothing ties that to this job")));
        return report;
    }
    let tied = evidence.len();
    evidence.extend(untied);
    let mut report = Report::of(evidence);
    for verdict in &mut report.verdicts {
        if verdict.evidence.first().is_some_and(|first| evidence[tied..].contains(first)) {
            verdict.confidence = verdict.confidence.min(Confidence::Medium);
            verdict
                .details
                .push("only the kernel reports it, so check that the process was this job's".into());
        }
    }
    report
}

/// Local errors, refusals and flushes are left out: a peer's death causes them without being named by them.
fn stands_alone(verdict: &Verdict) -> bool {
    let Some(suspect) = &verdict.suspect else { return false };
    matches!(verdict.cause, Cause::ProcessDied | Cause::Link | Cause::ReceiverNotReady)
        && (verdict.confidence > Confidence::Low
            || verdict.evidence.iter().any(|seen| seen.about.may_be(suspect)))
}
