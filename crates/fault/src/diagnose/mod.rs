//! Evidence in, ranked verdicts out.

mod calls;
mod death;
mod errors;
mod graph;
#[cfg(test)]
mod tests;

use crate::text::counted;
use crate::{Blame, Cause, Confidence, Ending, Evidence, Fact, Party, Verdict};

/// How many observations a verdict quotes.
const QUOTED: usize = 6;

/// Ranks the failures that `evidence` shows, the main one first. Give it in the order seen, and leave out
/// errors that were mended. Port events, counters and clean-up alone are no failure.
pub fn diagnose(evidence: &[Evidence]) -> Vec<Verdict> {
    let mut errors: Vec<&Evidence> = evidence.iter().filter(|seen| seen.blame().is_some()).collect();
    let mut verdicts: Vec<Verdict> =
        calls::mismatch(evidence).into_iter().chain(calls::deadlock(evidence)).collect();
    verdicts.extend(death::verdicts(evidence, &mut errors));
    verdicts.extend(errors::verdicts(evidence, errors));
    if verdicts.is_empty() {
        verdicts.extend(symptoms_only(evidence));
    }
    verdicts
}

/// The job failed, but all that shows is what any failure can lead to.
fn symptoms_only(evidence: &[Evidence]) -> Option<Verdict> {
    const SIGTERM: Ending = Ending::Signal(15);
    let telling = |seen: &Evidence| match seen.fact {
        Fact::CallFailed { .. } => Some(0),
        Fact::Timeout { .. } => Some(1),
        Fact::Ended { ending } if ending != SIGTERM => Some(2),
        _ => None,
    };
    let best = evidence.iter().filter_map(telling).min()?;
    let alike: Vec<&Evidence> = evidence.iter().filter(|seen| telling(seen) == Some(best)).collect();
    let mut verdict = Verdict::new(Cause::Unknown, alike[0].to_string());
    verdict.confidence = Confidence::Low;
    if total(&alike) > 1 {
        verdict.details.push(format!("with {} of that kind", counted(total(&alike) - 1, "more report")));
    }
    verdict.reason =
        Some("no completion failed and nobody crashed, so the first cause is not in these lines".into());
    verdict.evidence = quoted(alike);
    Some(verdict)
}

fn is_flush(seen: &Evidence) -> bool {
    seen.blame() == Some(Blame::Earlier)
}

fn total(evidence: &[&Evidence]) -> u64 {
    evidence.iter().map(|seen| seen.count).sum()
}

fn quoted<'a>(evidence: impl IntoIterator<Item = &'a Evidence>) -> Vec<Evidence> {
    evidence.into_iter().take(QUOTED).cloned().collect()
}

/// Gives `verdict` the codes of the first real error completion among `errors`, or else of a flush.
fn take_codes(verdict: &mut Verdict, errors: &[&Evidence]) {
    let completions = errors.iter().filter_map(|seen| match seen.fact {
        Fact::Completion { status, vendor_code } => Some((is_flush(seen), status, vendor_code)),
        _ => None,
    });
    let Some((_, status, _)) =
        completions.clone().min_by_key(|&(flush, status, _)| (flush, status.is_none()))
    else {
        return;
    };
    verdict.status = status;
    verdict.vendor_code = completions.filter(|codes| codes.1 == status).find_map(|codes| codes.2);
}

/// What several mentions of one machine agree on: a process if it is always the same, or else the machine.
fn common<'a>(mut mentions: impl Iterator<Item = &'a Party>) -> Option<Party> {
    let mut party = mentions.next()?.clone();
    let mut several = false;
    for other in mentions {
        several |= !party.may_be(other);
        party.rank = party.rank.or(other.rank);
        party.port = party.port.filter(|port| other.port.as_ref().is_none_or(|theirs| theirs == port));
    }
    if several {
        (party.rank, party.pid) = (None, None);
    }
    party.is_named().then_some(party)
}

/// One line for errors that only followed from the failure of `cause`.
fn consequences(errors: &[&Evidence], cause: Option<&Party>) -> Option<String> {
    let (flushes, real): (Vec<&Evidence>, Vec<&Evidence>) = errors.iter().partition(|seen| is_flush(seen));
    let first = real.first().map(|&first| match cause {
        Some(cause) if first.about.may_be(cause) => {
            format!("{} towards it", Evidence { about: Party::default(), at: None, ..first.clone() })
        }
        _ => first.to_string(),
    });
    let mut parts = Vec::from_iter(first);
    if total(&real) > 1 {
        parts.push(format!("{} followed", counted(total(&real) - 1, "more error")));
    }
    match total(&flushes) {
        0 => {}
        1 => parts.push("1 request was flushed".into()),
        many => parts.push(format!("{many} requests were flushed")),
    }
    (!parts.is_empty())
        .then(|| format!("then: {}", parts.join(if parts.len() == 2 { ", and " } else { "; " })))
}
