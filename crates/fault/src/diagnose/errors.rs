//! Failed requests and links that no death explains.

use std::collections::BTreeSet;

use super::{QUOTED, consequences, take_codes};
use crate::{Blame, Cause, Confidence, Evidence, Party, Verdict};

pub(super) fn verdicts(_evidence: &[Evidence], errors: Vec<&Evidence>) -> Option<Verdict> {
    let blame = errors.iter().filter_map(|seen| seen.blame()).min()?;
    let (first, rest): (Vec<&Evidence>, Vec<&Evidence>) =
        errors.iter().partition(|seen| seen.blame() == Some(blame));
    let cause = match blame {
        Blame::Local => Cause::LocalError,
        Blame::Refused => Cause::RemoteAccess,
        Blame::NotReady => Cause::ReceiverNotReady,
        Blame::Path => Cause::Link,
        Blame::Earlier => Cause::Unknown,
    };
    let reporters: BTreeSet<_> = first.iter().map(|seen| seen.seen_by.node()).collect();
    let targets: BTreeSet<_> = first.iter().map(|seen| seen.about.node()).collect();
    let mut verdict = Verdict::new(cause, first[0].to_string());
    verdict.confidence = Confidence::Low;
    verdict.suspect = match blame {
        Blame::Local if reporters.len() == 1 => Some(first[0].seen_by.clone()),
        Blame::Path | Blame::NotReady if targets.len() == 1 => Some(first[0].about.clone()),
        Blame::Path if reporters.len() == 1 && targets.len() > 2 => Some(first[0].seen_by.clone()),
        _ => None,
    }
    .filter(Party::is_named);
    take_codes(&mut verdict, &first);
    verdict.details.extend(consequences(&rest));
    verdict.evidence = first.into_iter().take(QUOTED).cloned().collect();
    Some(verdict)
}
