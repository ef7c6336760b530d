//! Making communicators from others.
//!
//! A new communicator's number is a keyed digest of its parent's, of the call that made it and of its members,
//! so its ranks agree on it without a word.

use std::sync::atomic::Ordering::Relaxed;

use zerocopy::IntoBytes;

use super::{Comm, Group, Request};
use crate::buffer::Buffer;
use crate::collective::{Allgather, Barrier, Blocks, Collective, Kind, Signature, Steps};
use crate::sync::lock;
use crate::{Class, Error, Result};

/// A collective under another kind, so that it does not pass for the program's own call of it.
struct As<C>(Kind, C);

impl<C: Collective> Collective for As<C> {
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        Ok(Signature { kind: self.0, ..self.1.signature(rank, size)? })
    }

    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        self.1.run(steps)
    }
}

impl Comm {
    fn digest(&self, origin: [u64; 2], group: &Group) -> u64 {
        let text = [[self.context(), origin[0], origin[1]].as_bytes(), group.members().as_bytes()].concat();
        u128::from_le_bytes(self.engine().job.key.mac(&text)) as u64
    }

    /// A communicator for `group`, whose members all pass the same `origin`, and never that one again.
    /// It involves no other rank. This file uses origins that start with 0 and 1.
    pub(crate) fn derive(&self, origin: [u64; 2], group: Group) -> Result<Self> {
        Self::assemble(self.engine(), self.digest(origin, &group), group)
    }

    /// The communicator that the last collective made.
    fn made_last(&self, group: Group) -> Result<Self> {
        self.derive([0, self.0.sequence.load(Relaxed).into()], group)
    }

    /// A communicator with the same ranks. Collective.
    pub fn dup(&self) -> Result<Self> {
        self.dup_as("Comm::dup")
    }

    /// [`dup`](Self::dup), under the caller's `name` for it.
    pub fn dup_as(&self, name: &'static str) -> Result<Self> {
        // SAFETY: it has no buffers.
        unsafe { self.run(name, As(Kind::Dup, Barrier)) }?;
        self.made_last(self.group().clone())
    }

    /// Like [`dup`](Self::dup), without waiting for the other ranks. The request ends once all have called.
    pub fn start_dup(&self, name: &'static str) -> Result<(Self, Request)> {
        // SAFETY: it has no buffers.
        let request = unsafe { self.start(name, As(Kind::Dup, Barrier)) }?;
        Ok((self.made_last(self.group().clone())?, request))
    }

    /// A communicator for each `color`, with its ranks in the order of their keys. Collective.
    pub fn split(&self, color: Option<usize>, key: i64) -> Result<Option<Self>> {
        self.split_as("Comm::split", color, key)
    }

    /// [`split`](Self::split), under the caller's `name` for it.
    pub fn split_as(&self, name: &'static str, color: Option<usize>, key: i64) -> Result<Option<Self>> {
        let own = [color.is_some().into(), color.unwrap_or(0) as i64, key];
        let mut all = vec![own; self.size()];
        let recv = Blocks::split(Buffer::of_mut(&mut all), self.size())?;
        // SAFETY: the buffer is this function's.
        unsafe { self.run(name, As(Kind::Split, Allgather { send: None, recv })) }?;
        let mut ranks: Vec<usize> = (0..self.size()).filter(|&rank| all[rank][..2] == own[..2]).collect();
        ranks.sort_by_key(|&rank| all[rank][2]);
        color.map(|_| self.made_last(self.group().include(&ranks)?)).transpose()
    }

    /// The number of this rank's host, as a colour for [`split`](Self::split).
    pub fn host(&self) -> usize {
        self.engine().job.roster.host_of(self.engine().job.rank)
    }

    /// A communicator for each host. Collective.
    pub fn split_by_host(&self, key: i64) -> Result<Self> {
        self.split(Some(self.host()), key)?.ok_or_else(|| Error::new(Class::Comm, "this rank has no host"))
    }

    fn check_part(&self, group: &Group) -> Result<()> {
        let outside = group.members().iter().find(|&&member| self.group().rank_of(member).is_none());
        let refusal =
            |rank| Error::new(Class::Group, format!("rank {rank} of the job is not in the communicator"));
        outside.map_or(Ok(()), |rank| Err(refusal(rank)))
    }

    /// A communicator for `group`, on those ranks that are in it. Collective over this communicator.
    pub fn create(&self, group: &Group) -> Result<Option<Self>> {
        self.create_as("Comm::create", group)
    }

    /// [`create`](Self::create), under the caller's `name` for it.
    pub fn create_as(&self, name: &'static str, group: &Group) -> Result<Option<Self>> {
        self.check_part(group).map_err(|error| error.in_call(name))?;
        // SAFETY: it has no buffers.
        unsafe { self.run(name, As(Kind::Split, Barrier)) }?;
        group.rank_of(self.engine().job.rank).map(|_| self.made_last(group.clone())).transpose()
    }

    /// A communicator for `group`, made by its members alone, without waiting for each other.
    /// `tag` tells apart the calls that several threads make at once.
    pub fn create_group(&self, group: &Group, tag: u64) -> Result<Self> {
        self.check_part(group)?;
        let part = self.digest([1, tag], group);
        let count = *lock(&self.0.made_by_parts).entry(part).and_modify(|count| *count += 1).or_default();
        self.derive([1, part.wrapping_add(count)], group.clone())
    }
}
