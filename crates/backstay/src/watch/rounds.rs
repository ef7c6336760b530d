//! The speaker's rounds of its own host: who has stopped beating, and whether there is an excuse.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Acquire;
use std::time::{Duration, Instant};

use super::ledger::Ledger;
use super::notice::Notice;
use super::process::{ThreadState, thread_state};
use super::rank::Rank;
use super::verdicts;
use crate::fault::Fact;
use crate::fault::text::ranks;

#[derive(Default)]
pub(super) struct Rounds {
    /// By place on the host: since when it has been silent.
    silent: BTreeMap<usize, Instant>,
}

/// The state of the watcher of the rank at `index`, which runs whenever its process can.
pub(super) fn watcher_state(rank: &Rank, index: usize) -> ThreadState {
    let pid = rank.job.roster.pid(rank.neighbours()[index]);
    let thread = rank.host.pulse(index).thread.load(Acquire) as u32;
    thread_state(pid, if thread == 0 { pid } else { thread })
}

impl Rounds {
    pub fn is_silent(&self, index: usize) -> bool {
        self.silent.contains_key(&index)
    }

    /// Returns the notices of the ranks that are lost, each with the process to kill if it still exists.
    /// Silence from before this watcher was `awake_for` does not count: the whole job may have been suspended.
    pub fn walk(
        &mut self,
        rank: &Rank,
        ledger: &Ledger,
        now: Instant,
        awake_for: Duration,
    ) -> Vec<(Notice, Option<u32>)> {
        let (roster, silence) = (&rank.job.roster, rank.pace.silence());
        let (mut lost, mut fell_silent, mut back) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &other) in rank.neighbours().iter().enumerate() {
            let (pulse, pid) = (rank.host.pulse(index), roster.pid(other));
            let is_late =
                || pulse.age() >= silence && (awake_for >= silence || self.silent.contains_key(&index));
            let is_due =
                ledger.is_present(other) && is_late() && !rank.host.record.slot(index).stage().is_over();
            let state = if is_due { watcher_state(rank, index) } else { ThreadState::Runnable };
            let is_excused = match state {
                ThreadState::Runnable | ThreadState::Debugged => true,
                ThreadState::Sleeping => pulse.busy.load(Acquire) != 0 || pulse.thread.load(Acquire) == 0,
                // It may wait for a lock of the kernel's that its program holds, and the program for a core.
                ThreadState::Uninterruptible => thread_state(pid, pid) == ThreadState::Runnable,
                ThreadState::Stopped | ThreadState::Gone => false,
            };
            if is_excused || !is_late() || rank.host.record.slot(index).stage().is_over() {
                back.extend(self.silent.remove(&index).filter(|_| ledger.is_present(other)).map(|_| other));
                continue;
            }
            // A process that writes a large core file is dead long before it is gone.
            if thread_state(pid, pid) == ThreadState::Gone || rank.host.record.slot(index).ending().is_some()
            {
                lost.push((rank.death(index), None));
                continue;
            }
            let since = *self.silent.entry(index).or_insert_with(|| {
                fell_silent.push(other);
                now.checked_sub(silence).unwrap_or(now)
            });
            if now - since >= rank.pace.timeout {
                let why = match state {
                    ThreadState::Stopped => "a signal had stopped its process, which has now been killed",
                    _ => "its process was frozen or stuck in the kernel, and has now been killed",
                };
                let last_call = rank.host.record.slot(index).read().and_then(|record| record.last_call);
                let details = last_call.iter().map(ToString::to_string).chain([why.into()]).collect();
                let notice =
                    verdicts::rank_lost(roster, other, Fact::Silence { lasted: now - since }, details);
                lost.push((notice, Some(pid).filter(|&pid| pid != std::process::id())));
            }
        }
        let named = |some: Vec<usize>| format!("{} on {}", ranks(some), roster.host_name(rank.host.number));
        if !fell_silent.is_empty() {
            rank.warn(&silence_warning(&named(fell_silent), rank.pace.timeout));
        }
        if !back.is_empty() {
            rank.warn(&back_warning(&named(back)));
        }
        lost
    }
}

pub(super) fn silence_warning(who: &str, timeout: Duration) -> String {
    format!("warning: no answer from {who}; a silence of {timeout:?} is a failure (BACKSTAY_PEER_TIMEOUT)")
}

pub(super) fn back_warning(who: &str) -> String {
    format!("the silence of {who} is over")
}
