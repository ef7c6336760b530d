//! What a rank's program and its watcher thread share.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::{Instant, SystemTime};

use rustc_hash::FxHashSet;

use super::host::{Bell, Host};
use super::judge::{Channel, ToJudge};
use super::knocker::Knocker;
use super::mends::Mends;
use super::notice::Notice;
use super::pace::Pace;
use super::record::{Entry, Slot};
use super::{Watched, process, verdicts};
use crate::boot::Job;
use crate::fault::text::printable;
use crate::fault::{Ending, Exit, Fact};
use crate::{Error, Result};

pub(super) struct Rank {
    pub job: Arc<Job>,
    /// Its place among the ranks of its host.
    pub index: usize,
    pub pace: Pace,
    pub host: Host,
    pub judge: Option<Channel>,
    pub wake: Bell,
    pub knocker: Knocker,
    pub engine: OnceLock<Weak<dyn Watched>>,
    /// The program has promised that no thread calls while another is in a call.
    pub one_caller: AtomicBool,
    pub errors_returned: AtomicBool,
    /// The thread should send what it has, and end.
    pub stop: AtomicBool,
    /// The rank's ending has been spread.
    pub may_die: AtomicBool,
    /// The rank knows of a failure, so the record is worth keeping.
    pub saw_failure: AtomicBool,
    /// Another rank has gone ahead, so the closing barrier cannot be completed.
    pub saw_departure: AtomicBool,
    recovery: Mutex<Recovery>,
    mends: Mutex<Mends>,
    mismatched: Mutex<FxHashSet<u64>>,
}

/// How the program has dealt with the failures that it was told of.
#[derive(Clone, Copy, Default)]
pub(super) struct Recovery {
    /// When it got an error that it has not dealt with.
    pub owed_since: Option<Instant>,
    /// How many failures the watcher knows of, and how many it knew of when the program last dealt with one.
    pub failures: usize,
    pub dealt_with: usize,
    /// A deadlock has broken every communicator for good.
    pub is_hopeless: bool,
    /// It got an error after that.
    pub is_beaten: bool,
}

/// Writes `text` to standard error in one piece, so that the lines of several ranks do not mix.
pub(super) fn say(text: &str) {
    let lines: Vec<_> = text.lines().map(printable).collect();
    std::io::stderr().write_all(format!("backstay: {}\n", lines.join("\n")).as_bytes()).ok();
}

impl Rank {
    pub fn join(job: &Arc<Job>) -> Result<Self> {
        let judge = Channel::of(job);
        let rank = Self {
            job: job.clone(),
            index: job.roster.local_index(job.rank),
            pace: Pace::new(job.settings.peer_timeout),
            host: Host::join(job, judge.is_some())?,
            judge,
            wake: Bell::new().map_err(|error| Error::system("set up the watcher", error))?,
            knocker: Knocker::new(job).map_err(|error| Error::system("set up the watcher", error))?,
            engine: OnceLock::new(),
            one_caller: false.into(),
            errors_returned: false.into(),
            stop: false.into(),
            may_die: false.into(),
            saw_failure: false.into(),
            saw_departure: false.into(),
            recovery: Mutex::default(),
            mends: Mutex::default(),
            mismatched: Mutex::default(),
        };
        if let (0, Some(path)) = (rank.index, rank.host.record.path()) {
            rank.tell_judge(&ToJudge::Record(path.into()));
        }
        Ok(rank)
    }

    #[inline]
    pub fn slot(&self) -> Slot<'_> {
        self.host.record.slot(self.index)
    }

    pub fn return_errors(&self) {
        if !self.errors_returned.swap(true, Ordering::Relaxed) {
            self.host.set_errors_returned();
            self.tell_judge(&ToJudge::ErrorsReturned(self.job.rank));
        }
    }

    /// The ranks of this host, by their place on it.
    pub fn neighbours(&self) -> &[usize] {
        self.job.roster.ranks_on(self.host.number)
    }

    /// Otherwise this is a child that the rank has forked.
    pub fn is_this_process(&self) -> bool {
        self.job.roster.pid(self.job.rank) == std::process::id()
    }

    /// A rank that is crashing may hold the engine's lock for good.
    pub fn engine(&self) -> Option<Arc<dyn Watched>> {
        self.engine.get().filter(|_| self.slot().ending().is_none())?.upgrade()
    }

    pub fn recovery(&self) -> MutexGuard<'_, Recovery> {
        self.recovery.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn mends(&self) -> MutexGuard<'_, Mends> {
        self.mends.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A program that is only warned may repeat its mistake in every call.
    pub fn is_first_mismatch(&self, context: u64) -> bool {
        self.mismatched.lock().unwrap_or_else(PoisonError::into_inner).insert(context)
    }

    /// Returns whether `backstay run` has got it.
    pub fn tell_judge(&self, message: &ToJudge) -> bool {
        self.judge.as_ref().is_some_and(|judge| judge.send(message))
    }

    pub fn note(&self, text: &str) {
        self.host.record.note(&Entry::Note { at: SystemTime::now().into(), text: text.into() });
    }

    pub fn warn(&self, text: &str) {
        self.note(text);
        say(text);
    }

    /// The notice that the rank at `index` on this host has ended.
    pub fn death(&self, index: usize) -> Notice {
        let rank = self.neighbours()[index];
        let seen = process::ending_of_zombie(self.job.roster.pid(rank));
        let exit = self.host.record.slot(index).read().map_or(Exit::new(seen), |record| record.exit(seen));
        let hint = "it left no last words: it was killed from outside, as by the out-of-memory killer, or called _exit";
        let is_mute = exit.ending == Ending::Unknown && index != self.index;
        let details = is_mute.then(|| hint.into()).into_iter().collect();
        verdicts::rank_lost(&self.job.roster, rank, Fact::Exit(exit), details)
    }
}
