//! The notices for what the watcher itself sees.

use std::time::{Duration, SystemTime};

use super::notice::{Notice, Scope};
use crate::boot::Roster;
use crate::fault::text::{listed, ranks};
use crate::fault::{Cause, Confidence, Ending, Evidence, Exit, Fact, Party, Verdict, diagnose};

pub(super) fn party(roster: &Roster, rank: usize) -> Party {
    Party::rank(rank).on(roster.host_name(roster.host_of(rank)))
}

/// The main verdict on `evidence`, which is known to show a failure.
pub fn verdict_on(evidence: &[Evidence]) -> Verdict {
    diagnose(evidence).into_iter().next().unwrap_or_else(|| Verdict::new(Cause::Unknown, "the job failed"))
}

/// The notice that `fact` has put `rank` out of the job.
pub(super) fn rank_lost(roster: &Roster, rank: usize, fact: Fact, details: Vec<String>) -> Notice {
    let mut verdict = verdict_on(&[Evidence::new(fact).about(party(roster, rank)).at(SystemTime::now())]);
    verdict.details.extend(details);
    Notice::failed(Scope::Ranks([rank].into_iter().collect()), verdict)
}

/// The notice that all that remained of a host's ranks, `lost`, were silent for so long, or else have died.
pub(super) fn host_lost(roster: &Roster, lost: &[usize], silent_for: Option<Duration>) -> Notice {
    let fact = silent_for.map_or(Fact::Exit(Exit::new(Ending::Unknown)), |lasted| Fact::Silence { lasted });
    let host = roster.host_name(roster.host_of(lost[0]));
    let mut details = Vec::new();
    let about = match lost {
        [rank] => party(roster, *rank),
        _ => {
            details.push(format!("that is all of {}", ranks(lost.iter().copied())));
            Party::host(host)
        }
    };
    details.push(match silent_for {
        Some(_) => format!("no other host hears {host}: it is down, frozen or cut off"),
        None => format!("{host} itself still answers; the record there has the last calls"),
    });
    let mut verdict = verdict_on(&[Evidence::new(fact).about(about).at(SystemTime::now())]);
    verdict.details.extend(details);
    Notice::failed(Scope::Ranks(lost.iter().copied().collect()), verdict)
}

/// `rank 3 on a`, or `a and b (ranks 0-7)`.
pub(super) fn hosts_text(roster: &Roster, hosts: &[usize]) -> String {
    let on_them: Vec<usize> = hosts.iter().flat_map(|&host| roster.ranks_on(host)).copied().collect();
    match on_them[..] {
        [rank] => party(roster, rank).to_string(),
        _ => format!("{} ({})", listed(hosts.iter().map(|&host| roster.host_name(host)), 6), ranks(on_them)),
    }
}

/// The notice that the hosts that hear each other `here` must stop. They cannot tell whose fault that is,
/// so they have a suspect only if a single host is `absent`.
pub(super) fn minority(roster: &Roster, here: &[usize], absent: &[usize], lasted: Duration) -> Notice {
    let (ours, theirs) = (hosts_text(roster, here), hosts_text(roster, absent));
    let mut verdict =
        Verdict::new(Cause::Unresponsive, format!("{ours} heard nothing from {theirs} for {lasted:.1?}"));
    verdict.confidence = Confidence::Low;
    if let [host] = absent {
        let suspect = match roster.ranks_on(*host) {
            [rank] => party(roster, *rank),
            _ => Party::host(roster.host_name(*host)),
        };
        verdict.evidence.push(Evidence::new(Fact::Silence { lasted }).about(suspect.clone()));
        verdict.suspect = Some(suspect);
    }
    verdict.details.push("either the silent side is down or frozen, or the network between is cut".into());
    verdict.details.push("the side that reports this is no majority of the job, so it stops".into());
    Notice::failed(Scope::Minority, verdict)
}
