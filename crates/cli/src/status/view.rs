//! A job's status with like ranks folded together, as text and as JSON.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use backstay::watch::{Activity, Answer, JobStatus, RankSet, Scope, What};
use backstay_fault::text::{counted, printable};
use backstay_fault::{LastCall, Verdict};
use serde::{Serialize, Serializer};

/// Past this many lines, waits that differ only in peer and tag share a line.
const LINES: usize = 24;

#[derive(Serialize)]
pub struct View<'a> {
    size: usize,
    hosts: usize,
    /// The ranks that others wait for, and that wait for nobody themselves.
    lagging: Vec<usize>,
    ranks: Vec<Rank<'a>>,
    verdicts: Vec<&'a Verdict>,
    #[serde(skip)]
    status: &'a JobStatus,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Failed,
    Silent,
    Debugged,
    Computing,
    Waiting,
    Communicating,
    Finalizing,
    Finished,
}

#[derive(Serialize)]
struct Rank<'a> {
    rank: usize,
    host: &'a str,
    state: State,
    /// For how long it has waited or computed.
    seconds: f64,
    last_call: Option<&'a LastCall>,
    /// The call that it is blocked in.
    call: Option<&'a str>,
    #[serde(serialize_with = "first_few")]
    waits_for: RankSet,
    links: Vec<Link<'a>>,
    #[serde(skip)]
    answer: Option<&'a Answer>,
}

#[derive(Serialize)]
struct Link<'a> {
    peer: usize,
    health: &'a str,
}

/// At most 64, so that a wildcard in a large job does not make the output quadratic.
fn first_few<S: Serializer>(ranks: &RankSet, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(ranks.iter().take(64))
}

impl<'a> View<'a> {
    pub fn of(status: &'a JobStatus) -> Self {
        let answers: BTreeMap<usize, &Answer> =
            status.answers.iter().map(|answer| (answer.rank, answer)).collect();
        let lost = status
            .failures
            .iter()
            .filter_map(|it| if let Scope::Ranks(lost) = &it.scope { Some(lost) } else { None });
        let failed: BTreeSet<usize> = lost.flat_map(RankSet::iter).collect();
        let places = status.hosts.iter().flat_map(|(host, ranks)| ranks.iter().map(move |rank| (rank, host)));
        let mut ranks: Vec<Rank> =
            places.map(|(rank, host)| Rank::of(rank, host, answers.get(&rank).copied())).collect();
        ranks.sort_by_key(|rank| rank.rank);
        for rank in &mut ranks {
            if failed.contains(&rank.rank) {
                rank.state = State::Failed;
            } else if status.left.contains(rank.rank) {
                rank.state = State::Finished;
            }
        }
        let sets: HashSet<&RankSet> = ranks.iter().map(|rank| &rank.waits_for).collect();
        let awaited: BTreeSet<usize> = sets.into_iter().flat_map(RankSet::iter).collect();
        let lags = |rank: &&Rank| {
            awaited.contains(&rank.rank) && rank.state != State::Waiting && rank.state < State::Finalizing
        };
        Self {
            size: ranks.len(),
            hosts: status.hosts.len(),
            lagging: ranks.iter().filter(lags).map(|rank| rank.rank).collect(),
            ranks,
            verdicts: status.failures.iter().map(|failure| &failure.verdict).collect(),
            status,
        }
    }

    fn groups(&self, exact: bool) -> Vec<(String, Vec<&Rank<'a>>)> {
        let mut groups: BTreeMap<(State, String), Vec<&Rank>> = BTreeMap::new();
        self.ranks
            .iter()
            .for_each(|rank| groups.entry((rank.state, rank.doing(exact))).or_default().push(rank));
        let mut groups: Vec<_> = groups.into_iter().map(|((_, doing), ranks)| (doing, ranks)).collect();
        groups.sort_by_key(|(_, ranks)| (ranks[0].state, ranks[0].rank));
        groups
    }

    fn line(&self, doing: &str, group: &[&Rank]) -> String {
        let members: RankSet = group.iter().map(|rank| rank.rank).collect();
        let mut line = members.to_string();
        if group.iter().all(|rank| rank.host == group[0].host) {
            line += &format!(" on {}", group[0].host);
        }
        line += &format!(": {doing}");
        if group[0].state == State::Waiting && !doing.contains(" for ") {
            let sets: HashSet<&RankSet> = group.iter().map(|rank| &rank.waits_for).collect();
            let all: BTreeSet<usize> = sets.into_iter().flat_map(RankSet::iter).collect();
            let inside: HashSet<usize> = members.iter().collect();
            let outside: RankSet = all.into_iter().filter(|rank| !inside.contains(rank)).collect();
            line += &if outside.is_empty() { " for each other".into() } else { format!(" for {outside}") };
        }
        if matches!(group[0].state, State::Waiting | State::Computing) {
            line +=
                &format!(", since {:.1} s ago", group.iter().map(|rank| rank.seconds).fold(0.0, f64::max));
        }
        line
    }
}

impl<'a> Rank<'a> {
    fn of(rank: usize, host: &'a str, answer: Option<&'a Answer>) -> Self {
        let waits = answer.map_or(&[][..], |answer| &answer.waits);
        let last_call = answer.and_then(|answer| answer.last_call.as_ref());
        let quiet_for = answer.map(|answer| answer.quiet_for).unwrap_or_default();
        let state = match answer.map_or(Activity::Silent, |answer| answer.activity) {
            Activity::Silent => State::Silent,
            Activity::Debugged => State::Debugged,
            Activity::Finalizing => State::Finalizing,
            Activity::Running if !waits.is_empty() => State::Waiting,
            Activity::Running if last_call.is_none_or(|call| call.returned && !quiet_for.is_zero()) => {
                State::Computing
            }
            Activity::Running => State::Communicating,
        };
        let links =
            answer.iter().flat_map(|answer| &answer.links).map(|(peer, health)| Link { peer: *peer, health });
        Self {
            rank,
            host,
            state,
            seconds: waits.first().map_or(quiet_for, |wait| wait.lasted).as_secs_f64(),
            last_call,
            call: waits.first().map(|wait| wait.call.name.as_str()),
            waits_for: RankSet::union(waits.iter().flat_map(|wait| &wait.on).map(|need| &need.peers)),
            links: links.collect(),
            answer,
        }
    }

    fn doing(&self, exact: bool) -> String {
        let after = |text: &str| match self.last_call {
            Some(call) => format!("{text} {} {}", if call.returned { "after" } else { "in" }, call.name),
            None => text.into(),
        };
        match (self.state, self.answer.and_then(|answer| answer.waits.first())) {
            (State::Waiting, Some(wait)) => match (&wait.on[..], wait.call.what) {
                (_, What::Collective { .. }) => format!("waiting in {}", wait.call),
                ([need], _) if exact => format!("waiting in {}", wait.describe(need)),
                _ => format!("waiting in {}", wait.call.name),
            },
            (State::Failed, _) => "failed".into(),
            (State::Silent, _) => after("not answering"),
            (State::Debugged, _) => after("held by a debugger"),
            (State::Computing, _) => after("computing"),
            (State::Finalizing, _) => "finalizing".into(),
            (State::Finished, _) => "finished".into(),
            (State::Communicating | State::Waiting, _) => "making calls, none of them blocked".into(),
        }
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines =
            vec![format!("{} on {}", counted(self.size as u64, "rank"), counted(self.hosts as u64, "host"))];
        let groups = Some(self.groups(true))
            .filter(|groups| groups.len() <= LINES)
            .unwrap_or_else(|| self.groups(false));
        lines.extend(groups.iter().map(|(doing, group)| format!("  {}", self.line(doing, group))));
        if !self.lagging.is_empty() {
            lines.push(format!(
                "lagging, and waited for: {}",
                self.lagging.iter().copied().collect::<RankSet>()
            ));
        }
        let mut by_health: BTreeMap<&str, Vec<(usize, usize)>> = BTreeMap::new();
        for answer in &self.status.answers {
            answer
                .links
                .iter()
                .for_each(|(peer, health)| by_health.entry(health).or_default().push((answer.rank, *peer)));
        }
        lines.extend((!by_health.is_empty()).then(|| "network links".into()));
        lines.extend(by_health.iter().map(|(health, ends)| {
            let (from, to): (RankSet, RankSet) =
                (ends.iter().map(|it| it.0).collect(), ends.iter().map(|it| it.1).collect());
            format!("  {health}: {} from {from} to {to}", counted(ends.len() as u64, "link"))
        }));
        lines.extend(self.verdicts.iter().map(|verdict| format!("failure: {}", verdict.headline)));
        f.write_str(&lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
    }
}
