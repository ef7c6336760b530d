//! A collective that is a list of sends and receives: all those among neighbours, and part of those between groups.

use super::batch::Batch;
use super::{Collective, Kind, Signature, Steps};
use crate::buffer::Buffer;
use crate::{Class, Error, Result};

/// Buffers to send and to fill, each with its peer. Those of one pair of ranks match in order.
pub struct Exchange {
    kind: Kind,
    pub(super) sends: Vec<(usize, Buffer)>,
    pub(super) receives: Vec<(usize, Buffer)>,
}

impl Exchange {
    pub(crate) fn new(kind: Kind, sends: Vec<(usize, Buffer)>, receives: Vec<(usize, Buffer)>) -> Self {
        Self { kind, sends, receives }
    }

    /// Starts them all.
    pub(super) fn post<'a>(&self, steps: &'a Steps<'a>) -> Batch<'a> {
        let (ranks, mut batch) = (steps.all().ranks, steps.batch());
        self.sends.iter().for_each(|(to, buffer)| batch.send(ranks[*to], buffer));
        self.receives.iter().for_each(|(from, buffer)| batch.receive(ranks[*from], buffer));
        batch
    }
}

impl Collective for Exchange {
    fn signature(&self, _: usize, size: usize) -> Result<Signature> {
        match self.sends.iter().chain(&self.receives).find(|(peer, _)| *peer >= size) {
            Some((peer, _)) => {
                Err(Error::new(Class::Rank, format!("rank {peer} is not among the {size} ranks")))
            }
            None => Ok(Signature::of(self.kind)),
        }
    }

    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        self.post(steps).going()
    }
}
