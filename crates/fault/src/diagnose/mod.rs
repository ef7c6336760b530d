//! Evidence in, ranked verdicts out.

mod calls;
mod death;
mod errors;

use crate::{Blame, Evidence, Fact, Verdict};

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
    verdicts
}

/// Gives `verdict` the codes of the first real error completion among `errors`, or else of a flush.
fn take_codes(verdict: &mut Verdict, errors: &[&Evidence]) {
    let completions = errors.iter().filter_map(|seen| match seen.fact {
        Fact::Completion { status, vendor_code } => {
            Some((seen.blame() == Some(Blame::Earlier), status, vendor_code))
        }
        _ => None,
    });
    let first = completions.min_by_key(|&(flush, status, code)| (flush, status.is_none(), code.is_none()));
    if let Some((_, status, vendor_code)) = first {
        (verdict.status, verdict.vendor_code) = (status, vendor_code);
    }
}

fn total(evidence: &[&Evidence]) -> u64 {
    evidence.iter().map(|seen| seen.count).sum()
}

/// One line for errors that only followed from something else.
fn consequences(errors: &[&Evidence]) -> Option<String> {
    use crate::text::counted;
    let (flushes, real): (Vec<&Evidence>, Vec<&Evidence>) =
        errors.iter().partition(|seen| seen.blame() == Some(Blame::Earlier));
    let mut parts: Vec<String> = real.first().map(ToString::to_string).into_iter().collect();
    if total(&real) > 1 {
        parts.push(format!("{} followed", counted(total(&real) - 1, "more error")));
    }
    match total(&flushes) {
        0 => {}
        1 => parts.push("1 request was flushed".into()),
        many => parts.push(format!("{many} requests were flushed")),
    }
    (!parts.is_empty()).then(|| format!("then: {}", parts.join(", and ")))
}
