//! Faults in the program's own calls: mismatched collectives and deadlocks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::QUOTED;
use crate::text::ranks;
use crate::{Cause, Evidence, Fact, Verdict};

/// The suspect is the one rank that differs from a majority.
pub(super) fn mismatch(evidence: &[Evidence]) -> Option<Verdict> {
    let mut by_call: BTreeMap<&str, Vec<&Evidence>> = BTreeMap::new();
    for seen in evidence {
        if let Fact::Mismatch { call } = &seen.fact {
            by_call.entry(call).or_default().push(seen);
        }
    }
    let mut sides: Vec<_> = by_call.into_iter().collect();
    sides.sort_by_key(|(_, callers)| (callers.len(), Reverse(callers[0].about.rank)));
    let (_, odd) = sides.first()?;
    let mut verdict = Verdict::new(Cause::Mismatch, "the ranks disagree on a collective call");
    if let ([odd], [_, (_, others)]) = (&odd[..], &sides[..])
        && others.len() > 1
    {
        verdict.headline = format!("{} disagrees with the other ranks on a collective call", odd.about);
        verdict.suspect = Some(odd.about.clone());
    }
    for (call, callers) in sides.iter().take(QUOTED) {
        verdict
            .details
            .push(format!("{} called {call}", ranks(callers.iter().filter_map(|seen| seen.about.rank))));
        verdict.evidence.push(callers[0].clone());
    }
    Some(verdict)
}

pub(super) fn deadlock(evidence: &[Evidence]) -> Option<Verdict> {
    evidence.iter().find_map(|seen| {
        let Fact::Deadlock { cycle } = &seen.fact else { return None };
        let blocked = ranks(cycle.iter().filter_map(|step| step.party.rank));
        let mut verdict = Verdict::new(Cause::Deadlock, format!("deadlock: {blocked} can never go on"));
        verdict.details = cycle.iter().map(|step| format!("{} waits in {}", step.party, step.call)).collect();
        verdict.evidence.push(seen.clone());
        Some(verdict)
    })
}
