//! Decides what went wrong, when the job ends, and its exit status. No I/O.
//!
//! The ranks' watchers find the failures. The judge adds what only a parent sees, which is how a process ended,
//! prints each verdict once, and ends the job unless a survivor can go on.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use backstay::settings::Settings;
use backstay::watch::judge::{FromJudge, ToJudge};
use backstay::watch::{Failure, Scope, record_line, verdict_on};
use backstay_fault::text::ranks;
use backstay_fault::{Cause, Ending, Evidence, Exit, Fact, Party, Report, Verdict};

use super::signals::ENDING;
use super::wire::{Event, Testimony, ToWitness};

/// How long the others may take to act on a forwarded signal, once it has ended one rank.
const SIGNAL_GRACE: Duration = Duration::from_secs(3);
/// How long a death that the ranks report waits for its exit status, which a wrapper may never give.
const STATUS_GRACE: Duration = Duration::from_millis(500);
/// How long ranks that get errors as values have to end by themselves, when they cannot go on.
const PARTING_GRACE: Duration = Duration::from_secs(5);
/// A launcher that was suspended with its job needs this long to hear that the ranks run again.
const SECOND_LOOK: Duration = Duration::from_millis(500);

/// What the judge has the director do.
#[derive(Debug, PartialEq)]
pub enum Order {
    /// Kill every rank now.
    EndJob,
    Kill(usize),
    /// Print on standard error.
    Say(String),
    /// For every host.
    Tell(ToWitness),
}

/// How a job ended.
pub struct Outcome {
    pub status: u8,
    pub report: Report,
    /// What is still to be said on standard error.
    pub last_word: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// It has not opened PMI, and may be no MPI program.
    Plain,
    Initialised,
    Finalised,
}

struct Rank {
    party: Party,
    host: usize,
    phase: Phase,
    gets_errors: bool,
    has_ended: bool,
    /// A verdict has put it out of the job, so how it ends is no news.
    is_out: bool,
    last_words: Option<Evidence>,
}

pub struct Judge {
    ranks: Vec<Rank>,
    /// How many ranks are neither out nor ended.
    running: usize,
    peer_timeout: Duration,
    startup_timeout: Duration,
    startup_due: Option<Instant>,
    verdicts: Vec<Verdict>,
    scopes: HashSet<Scope>,
    /// The exit status for the first failure, and whether a survivor has dealt with the latest.
    failure_status: u8,
    is_recovering: bool,
    /// The highest of the ranks that ended by themselves.
    status: u8,
    last_word: Option<String>,
    /// What the ranks have reported, in order. A death waits, until the time given, for its agent's account.
    reported: VecDeque<(Failure, Instant)>,
    /// The ranks have found that the job is over.
    is_over: bool,
    is_ending: bool,
    /// The ranks that a signal has stopped, each with when that becomes a failure and whether that is final.
    stopped: BTreeMap<usize, (Instant, bool)>,
    some_finalised: bool,
    /// By host.
    records: BTreeMap<usize, PathBuf>,
    /// A rank that exited well without opening PMI. That is a failure once another opens it.
    absent: Option<usize>,
    is_mpi: bool,
    interrupt: Option<i32>,
    /// A rank has ended on the forwarded signal, which explains the errors of the others.
    has_obeyed: bool,
    end_at: Option<Instant>,
    orders: VecDeque<Order>,
}

impl Judge {
    /// `places` has each rank's host, by number and name.
    pub fn new<'a>(places: impl Iterator<Item = (usize, &'a str)>, settings: &Settings) -> Self {
        let rank = |(rank, (host, name)): (usize, (usize, &str))| Rank {
            party: Party::rank(rank).on(name),
            host,
            phase: Phase::Plain,
            gets_errors: false,
            has_ended: false,
            is_out: false,
            last_words: None,
        };
        let ranks: Vec<Rank> = places.enumerate().map(rank).collect();
        Self {
            running: ranks.len(),
            ranks,
            peer_timeout: settings.peer_timeout,
            startup_timeout: settings.startup_timeout,
            startup_due: None,
            verdicts: Vec::new(),
            scopes: HashSet::new(),
            failure_status: 0,
            is_recovering: false,
            status: 0,
            last_word: None,
            reported: VecDeque::new(),
            is_over: false,
            is_ending: false,
            stopped: BTreeMap::new(),
            some_finalised: false,
            records: BTreeMap::new(),
            absent: None,
            is_mpi: false,
            interrupt: None,
            has_obeyed: false,
            end_at: None,
            orders: VecDeque::new(),
        }
    }

    pub fn handle_rank(&mut self, rank: usize, event: Event, now: Instant) {
        match event {
            Event::Started { pid } => self.ranks[rank].party.pid = Some(pid),
            Event::Initialised => {
                self.ranks[rank].phase = Phase::Initialised;
                if !std::mem::replace(&mut self.is_mpi, true) {
                    // Just ahead of the ranks, each of which would give up with a message of its own.
                    let lead = (self.startup_timeout / 10).min(Duration::from_secs(1));
                    self.startup_due = Some(now + self.startup_timeout - lead);
                }
            }
            Event::Finalised => (self.ranks[rank].phase, self.some_finalised) = (Phase::Finalised, true),
            Event::Aborted { code } if !self.ranks[rank].is_out => {
                let verdict = verdict_on(&[self.evidence(rank, Fact::Abort { code, reason: None })]);
                self.fail(Failure { scope: Scope::Job, verdict }, now);
            }
            Event::Ended { ending, clean_up } => self.ended(rank, ending, clean_up, now),
            Event::Stopped { .. } => _ = self.stopped.insert(rank, (now + self.peer_timeout, false)),
            Event::Continued => _ = self.stopped.remove(&rank),
            Event::Aborted { .. } => {}
        }
        if let Some(absent) = self.absent.take_if(|_| self.is_mpi) {
            self.lose(absent, self.evidence(absent, Fact::Exit(Exit::new(Ending::Code(0)))), now);
        }
    }

    pub fn handle_testimony(&mut self, host: usize, testimony: Testimony, now: Instant) {
        let host_is_out = |judge: &Self| judge.ranks.iter().all(|rank| rank.host != host || rank.is_out);
        match testimony {
            Testimony::LastWords(rank, evidence) => self.ranks[rank].last_words = Some(evidence),
            Testimony::Debugged(rank) => self.tell(ToWitness::Ranks(FromJudge::Debugged(rank))),
            Testimony::Heard(ToJudge::Record(path)) => _ = self.records.insert(host, path),
            Testimony::Heard(ToJudge::ErrorsReturned(rank)) => self.ranks[rank].gets_errors = true,
            Testimony::Heard(ToJudge::Recovering(_)) => {
                self.is_recovering = !self.scopes.contains(&Scope::Waits)
            }
            Testimony::Heard(ToJudge::Status { .. }) => {}
            // The majority has gone on without that host, whose own view no longer counts.
            Testimony::Heard(_) if self.is_ending || host_is_out(self) => {}
            Testimony::Heard(ToJudge::Over(_)) => self.is_over = true,
            Testimony::Heard(ToJudge::Failed(failure)) if self.is_known(&failure.scope) => {}
            Testimony::Heard(ToJudge::Failed(failure)) => {
                let is_death = failure.verdict.cause == Cause::ProcessDied;
                self.reported.push_back((failure, if is_death { now + STATUS_GRACE } else { now }));
                self.take_reports(now);
            }
        }
    }

    /// The agent of `host` is gone. Nothing more will be heard of its ranks.
    pub fn handle_host_lost(&mut self, host: usize, why: &str, now: Instant) {
        let on_host = (0..self.ranks.len()).filter(|&rank| self.ranks[rank].host == host);
        let lost: Vec<usize> = on_host.filter(|&rank| !self.ranks[rank].has_ended).collect();
        let Some(name) = lost.first().and_then(|&rank| self.ranks[rank].party.host.clone()) else { return };
        let mut verdict = verdict_on(&[Evidence::exit(Party::host(&name), Exit::new(Ending::NodeFailure))]);
        verdict.details.push(format!("lost {name}: {why}"));
        self.fail(Failure { scope: Scope::Ranks(lost.into_iter().collect()), verdict }, now);
    }

    /// The launcher got a `signal` that asks it to end, and has passed it on.
    pub fn handle_interrupt(&mut self, signal: i32) {
        self.interrupt = Some(signal);
    }

    /// Whether a job that is ended now should keep its record. One that a scheduler ends may have hung.
    pub fn keeps_record(&self) -> bool {
        !self.verdicts.is_empty() || self.interrupt.is_some_and(|signal| signal != libc::SIGINT)
    }

    /// When `poll` may have an order with no new input.
    pub fn deadline(&self) -> Option<Instant> {
        let death = self.reported.front().map(|(_, due)| *due);
        [self.end_at, self.startup_due, death, self.first_frozen().map(|(_, due)| due)]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn poll(&mut self, now: Instant) -> Option<Order> {
        self.take_reports(now);
        if let Some((rank, _)) = self.first_frozen().filter(|&(_, due)| due <= now) {
            if self.stopped.remove(&rank).is_some_and(|(_, is_final)| is_final) {
                self.lose(rank, self.evidence(rank, Fact::Silence { lasted: self.peer_timeout }), now);
            } else {
                self.stopped.insert(rank, (now + SECOND_LOOK, true));
            }
        }
        if self.startup_due.take_if(|due| *due <= now).is_some() {
            self.name_latecomers(now);
        }
        let only_the_lost_remain = self.running == 0 && self.ranks.iter().any(|rank| !rank.has_ended);
        if only_the_lost_remain {
            self.end_at.get_or_insert(now + STATUS_GRACE);
        }
        if (self.is_over && self.reported.is_empty()) || self.end_at.take_if(|at| *at <= now).is_some() {
            if self.is_over && !self.has_obeyed {
                (self.is_recovering, self.failure_status) = (false, self.failure_status.max(1));
            }
            self.end();
        }
        self.orders.pop_front()
    }

    /// Every agent has gone.
    pub fn finish(mut self, now: Instant) -> Outcome {
        while let Some((failure, _)) = self.reported.pop_front() {
            self.fail(failure, now);
        }
        let unsaid = self
            .orders
            .drain(..)
            .filter_map(|order| if let Order::Say(text) = order { Some(text) } else { None });
        let mut words: Vec<String> = unsaid.chain(self.last_word.take()).collect();
        let has_failed = self.failure_status != 0 && !self.is_recovering;
        if has_failed && words.is_empty() && !self.verdicts.is_empty() {
            let is_final = self.scopes.contains(&Scope::Waits);
            let why = if is_final { "no program can recover" } else { "the program did not recover" };
            words.push(format!("backstay: job failed: {why} from that"));
        }
        Outcome {
            status: if has_failed { self.failure_status } else { self.status },
            last_word: (!words.is_empty()).then(|| words.join("\n")),
            report: Report::quoting(self.verdicts),
        }
    }

    fn take_reports(&mut self, now: Instant) {
        while let Some((failure, due)) = self.reported.front()
            && (*due <= now || self.is_known(&failure.scope))
            && let Some((failure, _)) = self.reported.pop_front()
        {
            self.fail(failure, now);
        }
    }

    fn name_latecomers(&mut self, now: Instant) {
        let is_late = |&number: &usize| {
            let rank = &self.ranks[number];
            rank.phase == Phase::Plain
                || (self.stopped.contains_key(&number) && !self.records.contains_key(&rank.host))
        };
        let late: Vec<usize> = (0..self.ranks.len()).filter(is_late).collect();
        if late.is_empty() || late.len() == self.ranks.len() {
            return;
        }
        let first = &self.ranks[late[0]];
        let (who, suspect) = match late[..] {
            [_] => (first.party.to_string(), Some(first.party.clone())),
            _ => {
                let share_a_host = late.iter().all(|&rank| self.ranks[rank].host == first.host);
                (
                    ranks(late.iter().copied()),
                    first.party.host.as_ref().filter(|_| share_a_host).map(Party::host),
                )
            }
        };
        let headline = format!(
            "{who} never arrived: start-up has {:?} (BACKSTAY_STARTUP_TIMEOUT)",
            self.startup_timeout
        );
        let verdict = Verdict { suspect, ..Verdict::new(Cause::Unresponsive, headline) };
        self.fail(Failure { scope: Scope::Job, verdict }, now);
    }

    /// The watchers find a frozen rank while they run. Once ranks have finalized, that is left to the judge.
    fn first_frozen(&self) -> Option<(usize, Instant)> {
        let waiting = self.stopped.iter().filter(|(rank, _)| self.ranks[**rank].phase == Phase::Initialised);
        let first = waiting.map(|(&rank, &(due, _))| (rank, due)).min_by_key(|&(_, due)| due);
        first.filter(|_| self.some_finalised)
    }

    fn ended(&mut self, rank: usize, ending: Ending, clean_up: bool, now: Instant) {
        self.stopped.remove(&rank);
        let Rank { phase, is_out, .. } = self.ranks[rank];
        self.running -= usize::from(!is_out);
        self.ranks[rank].has_ended = true;
        match (phase, ending) {
            _ if is_out || clean_up => {}
            (Phase::Plain, Ending::Code(0)) => self.absent = Some(rank),
            (Phase::Finalised, Ending::Code(code)) => self.status = self.status.max(code as u8),
            _ if self.obeys(ending) => self.excuse(status_of(ending) as u8, now),
            _ => {
                let last_words = self.ranks[rank].last_words.take();
                self.lose(
                    rank,
                    last_words.unwrap_or_else(|| self.evidence(rank, Fact::Exit(Exit::new(ending)))),
                    now,
                );
            }
        }
    }

    /// Whether the forwarded signal accounts for `ending`. A handler may exit, but a crash is the program's own.
    fn obeys(&self, ending: Ending) -> bool {
        self.interrupt.is_some()
            && match ending {
                Ending::Signal(signal) => ENDING.contains(&signal),
                Ending::Code(_) | Ending::Unknown => true,
                _ => self.has_obeyed,
            }
    }

    /// The forwarded signal is ending the job. That needs no verdict, but the `status` counts.
    fn excuse(&mut self, status: u8, now: Instant) {
        (self.has_obeyed, self.status) = (true, self.status.max(status));
        self.end_at.get_or_insert(now + SIGNAL_GRACE);
    }

    fn evidence(&self, rank: usize, fact: Fact) -> Evidence {
        Evidence::new(fact).about(self.ranks[rank].party.clone()).at(SystemTime::now())
    }

    fn lose(&mut self, rank: usize, evidence: Evidence, now: Instant) {
        let mut verdict = verdict_on(&[evidence]);
        if self.ranks[rank].phase == Phase::Finalised {
            verdict.details.push("it had finalized".into());
        }
        self.fail(Failure { scope: Scope::Ranks([rank].into_iter().collect()), verdict }, now);
    }

    fn is_known(&self, scope: &Scope) -> bool {
        match scope {
            Scope::Ranks(ranks) => ranks.iter().all(|rank| self.ranks[rank].is_out),
            _ => self.scopes.contains(scope),
        }
    }

    fn fail(&mut self, Failure { scope, verdict }: Failure, now: Instant) {
        if self.is_ending || self.is_known(&scope) {
            return;
        }
        let (status, is_excused) = match verdict.evidence.first().map(|seen| &seen.fact) {
            Some(Fact::Exit(exit)) => (status_of(exit.ending) as u8, self.obeys(exit.ending)),
            Some(Fact::Abort { code, .. }) => ((*code as u8).max(1), self.has_obeyed),
            _ => (1, self.has_obeyed && verdict.cause != Cause::Mismatch),
        };
        if is_excused {
            let is_counted =
                matches!(&scope, Scope::Ranks(lost) if lost.iter().all(|rank| self.ranks[rank].has_ended));
            return self.excuse(if is_counted { 0 } else { status }, now);
        }
        // Ranks that are stuck or give up after a failure that nobody dealt with only show its consequences.
        let follows =
            !self.verdicts.is_empty() && !self.is_recovering && matches!(scope, Scope::Waits | Scope::Job);
        if let Scope::Ranks(lost) = &scope {
            for number in lost.iter() {
                let rank = &mut self.ranks[number];
                self.running -= usize::from(!std::mem::replace(&mut rank.is_out, true) && !rank.has_ended);
                if verdict.cause == Cause::Unresponsive && !rank.has_ended {
                    self.orders.push_back(Order::Kill(number));
                }
            }
        }
        let can_go_on = |rank: &Rank| rank.gets_errors && !rank.is_out && !rank.has_ended;
        let goes_on = scope != Scope::Job && !self.is_over && self.ranks.iter().any(can_go_on);
        if self.failure_status == 0 || self.is_recovering {
            self.failure_status = status.max(1);
        }
        // A survivor may be quicker to deal with a death than its agent is to report it.
        let is_reported = |(reported, _): &(Failure, Instant)| reported.scope == scope;
        self.is_recovering &= goes_on && scope != Scope::Waits && self.reported.iter().any(is_reported);
        self.tell(ToWitness::Verdict(verdict.clone()));
        let text = format!("{verdict}{}", self.record_line(&scope));
        if !goes_on {
            self.last_word =
                (!follows || scope == Scope::Job).then(|| format!("backstay: job failed: {text}"));
            self.end();
        } else if !follows {
            self.orders.push_back(Order::Say(format!("backstay: {text}")));
        }
        if goes_on && verdict.cause == Cause::ProcessDied {
            let failure = Failure { scope: scope.clone(), verdict: verdict.clone() };
            self.tell(ToWitness::Ranks(FromJudge::Failed(Box::new(failure))));
        }
        if scope == Scope::Minority {
            self.end_at.get_or_insert(now + PARTING_GRACE);
        }
        self.scopes.insert(scope);
        self.verdicts.push(verdict);
    }

    /// The record on the host of the rank that died has its last calls. Any other has the verdict.
    fn record_line(&self, scope: &Scope) -> String {
        let own = if let Scope::Ranks(lost) = scope { lost.iter().next() } else { None };
        let has_record = |rank: &&Rank| self.records.contains_key(&rank.host);
        let own = own.map(|rank| &self.ranks[rank]).filter(|rank| rank.has_ended);
        let rank = own.into_iter().chain(self.ranks.iter().filter(|rank| !rank.is_out)).find(has_record);
        let line =
            |rank: &Rank| Some(record_line(self.records[&rank.host].parent()?, rank.party.host.as_ref()?));
        rank.and_then(line).unwrap_or_default()
    }

    fn tell(&mut self, order: ToWitness) {
        self.orders.push_back(Order::Tell(order));
    }

    fn end(&mut self) {
        if !std::mem::replace(&mut self.is_ending, true) {
            self.orders.push_back(Order::EndJob);
        }
    }
}

/// As a shell gives it.
fn status_of(ending: Ending) -> i32 {
    match ending {
        Ending::Code(code) => code,
        Ending::Signal(signal) => 128 + signal,
        _ => 1,
    }
}
