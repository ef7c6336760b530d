//! How the ranks of a file pool a few numbers, and learn of each other's errors.

use std::cell::Cell;

use crate::buffer::Buffer;
use crate::collective::{Allreduce, Broadcast, Collective, Kind, Signature, Steps};
use crate::datatype::{Datatype, Element};
use crate::reduce::{Op, Reducer};
use crate::{Class, Error, Result};

/// The classes that an error keeps on its way to the other ranks. Any other becomes the first.
const CLASSES: [Class; 16] = {
    use Class::*;
    [
        Io,
        NoSuchFile,
        FileExists,
        Access,
        BadFile,
        NoSpace,
        Quota,
        ReadOnly,
        Mode,
        Unsupported,
        Arg,
        Type,
        Conversion,
        Representation,
        Class::Buffer,
        Count,
    ]
};

pub(super) fn reducer(op: &Op) -> Result<Reducer> {
    Reducer::new(op, Datatype::of(Element::U64))
}

pub(super) async fn combine<'a>(steps: &'a Steps<'a>, op: &Op, numbers: &mut [u64]) -> Result<()> {
    Allreduce { send: None, recv: Buffer::of_mut(numbers), reducer: reducer(op)? }.run(steps).await
}

/// Makes each of `numbers` its largest on any rank. If `outcome` is an error on some rank, all get an error.
pub(super) async fn meet<'a>(steps: &'a Steps<'a>, outcome: Result<()>, numbers: &mut [u64]) -> Result<()> {
    let mut pooled = [&[if outcome.is_err() { !(steps.all().me as u64) } else { 0 }], &*numbers].concat();
    combine(steps, &Op::Max, &mut pooled).await?;
    numbers.copy_from_slice(&pooled[1..]);
    if pooled[0] == 0 {
        return Ok(());
    }
    let root = !pooled[0] as usize;
    let (mut heading, mut text) = ([0; 2], Vec::new());
    if let Err(error) = &outcome {
        text = error.to_string().into_bytes();
        heading = [CLASSES.iter().position(|class| *class == error.class()).unwrap_or(0), text.len()];
    }
    Broadcast { buffer: Buffer::of_mut(&mut heading), root }.run(steps).await?;
    text.resize(heading[1], 0);
    Broadcast { buffer: Buffer::of_mut(&mut text), root }.run(steps).await?;
    let (culprit, text) = (steps.all().ranks[root], String::from_utf8_lossy(&text));
    outcome.and(Err(Error::new(CLASSES[heading[0]], format!("on rank {culprit}: {text}")).with_peer(culprit)))
}

/// [`meet`] as a collective call of its own.
pub(super) struct Meeting<'a> {
    pub kind: Kind,
    pub outcome: Result<()>,
    pub numbers: Cell<&'a mut [u64]>,
}

impl Collective for Meeting<'_> {
    fn signature(&self, _: usize, _: usize) -> Result<Signature> {
        Ok(Signature::of(self.kind))
    }

    async fn run<'a>(&'a self, steps: &'a Steps<'a>) -> Result<()> {
        meet(steps, self.outcome.clone(), self.numbers.take()).await
    }
}
