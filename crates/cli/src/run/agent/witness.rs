//! The judge's eyes on one host: passes on what the ranks say, and reads their last words from the record.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use backstay::watch::Scope;
use backstay::watch::judge::{Channel, ToJudge};
use backstay::watch::process::{ThreadState, thread_state};
use backstay::watch::record::{Entry, LiveRecord, Stage};
use backstay_fault::{Cause, Ending, Evidence, Party, Report};
use rustix::net::sockopt::{Timeout, set_socket_timeout};
use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};

use crate::run::plan::Plan;
use crate::run::wire::{Testimony, ToWitness, Up};
use crate::symbols;

/// Well within the silence after which other hosts raise the alarm.
const DEBUGGER_CHECK: Duration = Duration::from_millis(400);
/// When every rank crashes at once, the first few show where.
const BACKTRACES: usize = 2;

pub struct Witness {
    channel: Channel,
    /// The end that the ranks inherit.
    pub ranks_end: OwnedFd,
    host: String,
    record: Option<LiveRecord>,
    /// Only other hosts can mistake a debugger for a freeze.
    next_check: Option<Instant>,
    backtraces: usize,
    /// The deaths here on which no verdict has come back.
    unjudged: Vec<Evidence>,
    /// The ranks that a verdict has named.
    judged: Vec<usize>,
}

impl Witness {
    pub fn new(plan: &Plan, host: usize) -> Result<Self> {
        let (ours, ranks_end) =
            socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        rustix::io::ioctl_fionbio(&ours, true)?;
        set_socket_timeout(&ranks_end, Timeout::Send, Some(Duration::from_secs(2)))?;
        Ok(Self {
            channel: Channel(ours),
            ranks_end,
            host: plan.hosts[host].clone(),
            record: None,
            next_check: (plan.hosts.len() > 1).then(Instant::now),
            backtraces: 0,
            unjudged: Vec::new(),
            judged: Vec::new(),
        })
    }

    pub fn listen(&mut self, outbox: &mut Vec<Up>) {
        for message in self.channel.receive() {
            if let ToJudge::Record(path) = &message {
                self.record = LiveRecord::open(path).ok();
            }
            // A watcher kills a frozen rank. That is no death, though the host may finish before the judge says so.
            if let ToJudge::Failed(failure) = &message
                && failure.verdict.cause == Cause::Unresponsive
                && let Scope::Ranks(frozen) = &failure.scope
            {
                self.judged.extend(frozen.iter());
                self.unjudged.retain(|death| !death.about.rank.is_some_and(|rank| frozen.contains(rank)));
            }
            outbox.push(Testimony::Heard(message).into());
        }
    }

    /// `rank`'s process has ended by itself.
    pub fn ended(&mut self, rank: usize, seen: Ending, outbox: &mut Vec<Up>) {
        let Some((record, words)) =
            self.record.as_ref().and_then(|record| Some((record, record.rank(rank)?)))
        else {
            return;
        };
        if words.stage == Stage::Dismissed
            || (words.stage == Stage::Finished && matches!(seen, Ending::Code(_)))
        {
            return;
        }
        let mut exit = words.exit(seen);
        if !exit.backtrace.is_empty() && self.backtraces < BACKTRACES {
            self.backtraces += 1;
            exit.backtrace = symbols::resolve(&exit.backtrace, SystemTime::now());
        }
        let party = Party::rank(rank).on(&self.host).with_pid(words.pid);
        let evidence = Evidence::exit(party, exit).at(SystemTime::now());
        self.unjudged.extend((!record.is_sealed() && !self.judged.contains(&rank)).then(|| evidence.clone()));
        outbox.push(Testimony::LastWords(rank, evidence).into());
    }

    pub fn obey(&mut self, order: ToWitness) {
        match (order, &self.record) {
            // It is lost only if no rank here has run for long, and other hosts get it too.
            (ToWitness::Ranks(message), _) => _ = self.channel.send(&message),
            (ToWitness::Verdict(verdict), Some(record)) => {
                self.unjudged.clear();
                self.judged.extend(verdict.suspect.as_ref().and_then(|suspect| suspect.rank));
                record.note(&Entry::Report(Report::quoting(vec![verdict])));
            }
            (ToWitness::Discard, Some(record)) => record.discard(),
            (_, None) => {}
        }
    }

    /// The ranks are about to be ended, which they must not record as each other's deaths.
    pub fn seal(&mut self) {
        if let Some(record) = &self.record {
            record.seal();
            if !self.unjudged.is_empty() {
                record.note(&Entry::Report(Report::of(&std::mem::take(&mut self.unjudged))));
            }
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_check.filter(|_| self.record.is_some())
    }

    /// If the first rank that lives is not in a debugger, it can speak for those that are.
    pub fn look_for_debugger(&mut self, now: Instant, outbox: &mut Vec<Up>) {
        let Some(record) = self.record.as_ref().filter(|_| self.next_check.is_some_and(|due| due <= now))
        else {
            return;
        };
        self.next_check = Some(now + DEBUGGER_CHECK);
        let mut states = record.processes().map(|(rank, pid)| (rank, thread_state(pid, pid)));
        let can_speak = |state| !matches!(state, ThreadState::Gone | ThreadState::Stopped);
        if let Some((rank, ThreadState::Debugged)) = states.find(|&(_, state)| can_speak(state)) {
            outbox.push(Testimony::Debugged(rank).into());
        }
    }
}

impl AsFd for Witness {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.channel.as_fd()
    }
}
