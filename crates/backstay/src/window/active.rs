//! Epochs in which the target takes part: fences, and post, start, complete and wait.

use std::sync::atomic::Ordering::Relaxed;

use super::wait::keep_first;
use super::{Access, Flavor, RawWindow, out_of_turn};
use crate::buffer::Buffer;
use crate::collective::Port;
use crate::engine::Awaited;
use crate::matching::{Envelope, Id, Manner, Pattern};
use crate::sync::lock;
use crate::watch::{COMPLETE_TAG, Call, POST_TAG, What};
use crate::{Class, Error, Group, Result};

type Ranks = smallvec::SmallVec<[usize; 4]>;

/// The ranks of the open epochs.
#[derive(Default)]
pub(super) struct Groups {
    started: Ranks,
    /// Those that have not completed yet.
    posted: Option<Ranks>,
}

impl RawWindow {
    /// Completes every rank's accesses, and opens an epoch on all ranks unless it is the `last`. Collective.
    #[inline]
    pub fn fence(&self, name: &'static str, last: bool) -> Result<()> {
        self.check_no_epoch().map_err(|error| error.in_call(name))?;
        // The barrier orders the stores to neighbours.
        let settled =
            self.asks.then(|| self.comm.call(name, What::Other, |call| self.settle_all(call, true)));
        self.fenced.store(!last, Relaxed);
        settled.unwrap_or(Ok(())).and(self.meet(name))
    }

    fn ranks_of(&self, name: &'static str, group: &Group) -> Result<Ranks> {
        let stranger =
            |member| Error::new(Class::Group, format!("rank {member} of the job is not in the window"));
        let rank_of =
            |&member| self.comm.group().rank_of(member).ok_or_else(|| stranger(member).in_call(name));
        group.members().iter().map(rank_of).collect()
    }

    /// Posts and completions are empty messages.
    fn signal(&self, name: &'static str, rank: usize, tag: i32) -> Result<()> {
        self.call_on(name, rank, |call, target| {
            let envelope =
                Envelope { context: self.comm.context(), peer: target.peer, tag, ..Envelope::default() };
            // SAFETY: there are no bytes.
            let request = unsafe { self.engine().send(&envelope, &Buffer::empty(), Manner::Waiting) };
            request.map_or(Ok(()), |id| self.conclude(call, id))
        })
    }

    fn await_signal(&self, name: &'static str, rank: usize, tag: i32) -> Result<()> {
        self.call_on(name, rank, |call, target| {
            let pattern = Pattern::exact(self.comm.context(), target.peer, tag);
            // SAFETY: there are no bytes.
            let received = unsafe { self.engine().receive(&pattern, 0, &Buffer::empty(), true) };
            received.map_or_else(|id| self.conclude(call, id), |_| Ok(()))
        })
    }

    fn conclude(&self, call: &Call, id: Id) -> Result<()> {
        let engine = self.engine();
        engine.wait(call, || Awaited::requests(&[id]), || engine.with(|matcher| matcher.take(id))).map(drop)
    }

    pub(super) fn check_not_posted(&self) -> Result<()> {
        lock(&self.groups)
            .posted
            .as_ref()
            .map_or(Ok(()), |_| Err(out_of_turn("a post has not been waited for")))
    }

    /// Lets the ranks of `origins` access this rank's part. Unless `checked`, the program tells them so itself.
    pub fn post(&self, name: &'static str, origins: &Group, checked: bool) -> Result<()> {
        let (ranks, mut groups) = (self.ranks_of(name, origins)?, lock(&self.groups));
        if groups.posted.is_some() {
            return Err(out_of_turn("the last post has not been waited for").in_call(name));
        }
        groups.posted = Some(ranks.clone());
        drop(groups);
        let mut outcome = Ok(());
        for &rank in ranks.iter().filter(|_| checked) {
            keep_first(&mut outcome, self.signal(name, rank, POST_TAG));
        }
        outcome
    }

    /// Opens an epoch on the ranks of `targets`, once they have posted. `checked` is as in their post.
    pub fn start(&self, name: &'static str, targets: &Group, checked: bool) -> Result<()> {
        let ranks = self.ranks_of(name, targets)?;
        self.check_no_epoch().map_err(|error| error.in_call(name))?;
        self.started.store(true, Relaxed);
        lock(&self.groups).started.clone_from(&ranks);
        let mut outcome = Ok(());
        for rank in ranks {
            self.targets[rank].access.set(Access::Started);
            if checked {
                keep_first(&mut outcome, self.await_signal(name, rank, POST_TAG));
                self.targets[rank].trailing.store(false, Relaxed);
            }
        }
        outcome
    }

    /// Closes the epoch of [`start`](Self::start), even if that fails.
    pub fn complete(&self, name: &'static str) -> Result<()> {
        if !self.started.load(Relaxed) {
            return Err(out_of_turn("no start has opened an epoch").in_call(name));
        }
        self.started.store(false, Relaxed);
        let ranks = std::mem::take(&mut lock(&self.groups).started);
        // The signal follows the accesses on their way, so only a refusal could still come back.
        let there = self.flavor == Flavor::Dynamic;
        let mut outcome = Ok(());
        for rank in ranks {
            self.targets[rank].access.set(Access::None);
            self.targets[rank].trailing.store(!there, Relaxed);
            keep_first(
                &mut outcome,
                self.call_on(name, rank, |call, it| self.settle_unordered(call, it, there)),
            );
            keep_first(&mut outcome, self.signal(name, rank, COMPLETE_TAG));
        }
        outcome
    }

    /// Closes the epoch of [`post`](Self::post), once each of its origins has completed or failed.
    pub fn wait(&self, name: &'static str) -> Result<()> {
        let mut outcome = Ok(());
        for rank in self.take_posted(name)? {
            keep_first(&mut outcome, self.await_signal(name, rank, COMPLETE_TAG));
        }
        outcome.and(self.catch_up(name))
    }

    /// Like [`wait`](Self::wait) if that would not block. Returns whether it closed the epoch.
    pub fn test(&self, name: &'static str) -> Result<bool> {
        let mut ranks = self.take_posted(name)?;
        self.engine().progress_politely();
        while let Some(&rank) = ranks.last() {
            let pattern = Pattern::exact(self.comm.context(), self.targets[rank].peer, COMPLETE_TAG);
            if self.engine().with(|matcher| matcher.probe(&pattern)).is_ok_and(|found| found.is_none()) {
                lock(&self.groups).posted = Some(ranks);
                return Ok(false);
            }
            self.await_signal(name, rank, COMPLETE_TAG)?;
            ranks.pop();
        }
        self.catch_up(name).map(|()| true)
    }

    fn take_posted(&self, name: &'static str) -> Result<Ranks> {
        lock(&self.groups)
            .posted
            .take()
            .ok_or_else(|| out_of_turn("no post has opened an epoch").in_call(name))
    }

    /// Waits for the updates that had to wait for a neighbour's.
    fn catch_up(&self, name: &'static str) -> Result<()> {
        let (engine, key) = (self.engine(), self.comm.context());
        let is_served = || engine.with(|matcher| matcher.has_served(key).then_some(Ok(())));
        let wait = |call: &Call| engine.wait(call, Awaited::outside, is_served);
        if self.asks { self.comm.call(name, What::Other, wait) } else { Ok(()) }
    }
}
