//! Deaths, aborts and silences, and the errors that they explain.

use std::collections::{HashMap, HashSet};

use super::graph::{Finding, Graph};
use super::{QUOTED, consequences, is_flush, quoted, take_codes};
use crate::party::Node;
use crate::text::listed;
use crate::{Blame, Cause, Confidence, Ending, Evidence, Fact, Party, Symptom, Verdict};

/// On this many machines, one kind of crash is the program's or the job's doing, and no machine's.
const WIDESPREAD: usize = 3;

/// Takes from `errors` those that a death explains.
pub(super) fn verdicts<'a>(evidence: &'a [Evidence], errors: &mut Vec<&'a Evidence>) -> Vec<Verdict> {
    let mut deaths = first_failures(evidence, errors);
    let targets: HashSet<Node> =
        errors.iter().filter(|seen| !is_flush(seen)).filter_map(|seen| seen.about.node()).collect();
    let targeted = |seen: &Evidence| seen.about.node().is_some_and(|node| targets.contains(&node));
    deaths.sort_by_key(|(_, seen)| (!seen.about.is_named(), !targeted(seen)));

    let mut verdicts: Vec<Verdict> = Vec::new();
    for &(cause, seen) in &deaths {
        let told = |known: &Verdict| !seen.about.is_named() || known.evidence[0].about.may_be(&seen.about);
        if verdicts.len() == QUOTED || verdicts.iter().any(told) {
            continue;
        }
        let mut verdict = Verdict::new(cause, seen.to_string());
        verdict.suspect = seen.about.is_named().then(|| seen.about.clone());
        verdict.evidence.push(seen.clone());
        if let Fact::Exit(exit) = &seen.fact {
            verdict.details.extend(exit.last_call.iter().map(ToString::to_string));
            verdict.details.extend(exit.backtrace.iter().map(|frame| format!("  {frame}")));
        }
        verdicts.push(verdict);
    }
    let Some(main) = verdicts.first_mut() else { return verdicts };
    let alike = deaths
        .iter()
        .map(|(_, seen)| *seen)
        .filter(|seen| crash(seen).is_some() && crash(seen) == crash(deaths[0].1));
    let mut machines = HashSet::new();
    let alike: Vec<&Evidence> =
        alike.filter(|seen| seen.about.node().is_some_and(|node| machines.insert(node))).collect();
    let singled_out = alike.iter().filter(|seen| targeted(seen)).count() == 1;
    let widespread = alike.len() >= WIDESPREAD && !singled_out;
    if widespread {
        main.suspect = None;
        main.details.push(format!("so did {}", listed(alike[1..].iter().map(|seen| &seen.about), 3)));
        main.reason = Some("the same end on several hosts points to a cause that they share".into());
        main.evidence = quoted(alike);
    }
    explain(main, evidence, std::mem::take(errors));
    if widespread {
        verdicts.truncate(1);
    }
    verdicts
}

fn crash(seen: &Evidence) -> Option<Ending> {
    match &seen.fact {
        Fact::Exit(exit) if exit.ending.is_crash() => Some(exit.ending),
        _ => None,
    }
}

/// Leaves out the launcher's clean-up, and processes that went down over an error of their own.
fn first_failures<'a>(evidence: &'a [Evidence], errors: &[&Evidence]) -> Vec<(Cause, &'a Evidence)> {
    let mut reporters: HashMap<Node, HashSet<&Party>> = HashMap::new();
    for error in errors {
        if let Some(node) = error.seen_by.node() {
            reporters.entry(node).or_default().insert(&error.seen_by);
        }
    }
    let own_error = |party: &Party| {
        let neighbours = party.node().and_then(|node| reporters.get(&node));
        neighbours.is_some_and(|neighbours| neighbours.iter().any(|reporter| reporter.is(party)))
    };
    let cause = |seen: &Evidence| match &seen.fact {
        Fact::Exit(exit) if exit.clean_up => None,
        // These come from outside, whatever the process had met before.
        Fact::Exit(exit)
            if matches!(
                exit.ending,
                Ending::OutOfMemory | Ending::NodeFailure | Ending::Signal(9) | Ending::Unknown
            ) =>
        {
            Some(Cause::ProcessDied)
        }
        Fact::Exit(_) => (!own_error(&seen.about)).then_some(Cause::ProcessDied),
        Fact::Abort { .. } => (!own_error(&seen.about)).then_some(Cause::Abort),
        Fact::Silence { .. } => Some(Cause::Unresponsive),
        _ => None,
    };
    evidence.iter().filter_map(|seen| Some((cause(seen)?, seen))).collect()
}

/// Folds `errors` under the death in `verdict`.
fn explain(verdict: &mut Verdict, evidence: &[Evidence], mut errors: Vec<&Evidence>) {
    let dead = verdict.evidence[0].about.clone();
    errors.sort_by_key(|seen| (is_flush(seen), seen.about.node() != dead.node()));
    take_codes(verdict, &errors);
    verdict.details.extend(consequences(&errors, Some(&dead)));

    let timeouts: Vec<&Evidence> =
        errors.iter().copied().filter(|seen| seen.blame() == Some(Blame::Path)).collect();
    match Graph::new(&timeouts).target() {
        Some(target) if !dead.is_named() => {
            verdict.reason = Some("the log does not say who died, but the errors point at it".into());
            verdict.confidence = target.confidence.min(Confidence::Medium);
            verdict.suspect = Some(target.party);
        }
        Some(target)
            if target.party.host.is_some() && dead.host.is_some() && target.party.host != dead.host =>
        {
            verdict.details.push(format!("the errors point at {} instead, so check that too", target.party));
            verdict.confidence = Confidence::Low;
        }
        Some(Finding { party, .. }) if party.node() != dead.node() && !party.may_be(&dead) => {
            verdict
                .details
                .push(format!("the errors point at {party}, which may be another host, so check that too"));
            verdict.confidence = Confidence::Medium;
        }
        None if !dead.is_named() => verdict.reason = Some("the log does not say who died".into()),
        _ => {}
    }
    let worn = evidence.iter().filter(|seen| match &seen.fact {
        Fact::Counter { name, rise } => {
            *rise > 0 && Symptom::of(name).is_some_and(|symptom| symptom.physical)
        }
        _ => false,
    });
    verdict.details.extend(worn.take(2).map(|seen| format!("also: {seen}")));
    verdict.evidence.extend(quoted(errors));
    verdict.evidence.truncate(QUOTED);
}
