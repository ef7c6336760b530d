//! Deaths, aborts and silences, and the errors that they explain.

use super::{QUOTED, consequences, take_codes};
use crate::{Blame, Cause, Ending, Evidence, Fact, Verdict};

const SIGABRT: i32 = 6;

/// Takes from `errors` those that a death explains.
pub(super) fn verdicts<'a>(evidence: &'a [Evidence], errors: &mut Vec<&'a Evidence>) -> Vec<Verdict> {
    let mut verdicts: Vec<Verdict> = Vec::new();
    for seen in evidence {
        let own_error = || {
            errors
                .iter()
                .any(|error| error.blame() != Some(Blame::Earlier) && error.seen_by.may_be(&seen.about))
        };
        let cause = match &seen.fact {
            Fact::Exit(exit) if exit.clean_up => continue,
            Fact::Exit(exit)
                if matches!(exit.ending, Ending::Code(_) | Ending::Signal(SIGABRT)) && own_error() =>
            {
                continue;
            }
            Fact::Exit(_) => Cause::ProcessDied,
            Fact::Abort { .. } if own_error() => continue,
            Fact::Abort { .. } => Cause::Abort,
            Fact::Silence { .. } => Cause::Unresponsive,
            _ => continue,
        };
        if verdicts.len() == QUOTED
            || verdicts.iter().any(|known| known.evidence[0].about.may_be(&seen.about))
        {
            continue;
        }
        let mut verdict = Verdict::new(cause, seen.to_string());
        verdict.suspect = seen.about.is_named().then(|| seen.about.clone());
        if let Fact::Exit(exit) = &seen.fact {
            verdict.details.extend(exit.last_call.iter().map(ToString::to_string));
            verdict.details.extend(exit.backtrace.iter().map(|frame| format!("  {frame}")));
        }
        let explained = std::mem::take(errors);
        take_codes(&mut verdict, &explained);
        verdict.details.extend(consequences(&explained));
        verdict.evidence = [seen].into_iter().chain(explained).take(QUOTED).cloned().collect();
        verdicts.push(verdict);
    }
    verdicts
}
