//! Grids and graphs of ranks, and exchanges between neighbours in them.

mod grid;

pub use grid::{Axis, Grid};

use crate::buffer::Buffer;
use crate::collective::{Alltoall, Blocks, Exchange, Kind};
use crate::datatype::Plain;
use crate::{Class, Comm, Error, Result};

/// The ranks from which one rank receives and to which it sends. `None` is the edge of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbours {
    sources: Vec<Option<usize>>,
    destinations: Vec<Option<usize>>,
    /// Whether they come in pairs of opposite directions.
    facing: bool,
}

/// An edge of a graph of ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The rank that sends along it.
    pub from: usize,
    /// The rank that receives.
    pub to: usize,
    /// What the program says it weighs.
    pub weight: usize,
}

impl Neighbours {
    /// A rank's neighbours in a graph. A rank may appear several times, and blocks then keep their order.
    pub fn new(sources: &[usize], destinations: &[usize]) -> Self {
        let all = |ranks: &[usize]| ranks.iter().copied().map(Some).collect();
        Self { sources: all(sources), destinations: all(destinations), facing: false }
    }

    fn facing(ranks: Vec<Option<usize>>) -> Self {
        Self { sources: ranks.clone(), destinations: ranks, facing: true }
    }

    /// Where each received block comes from.
    pub fn sources(&self) -> &[Option<usize>] {
        &self.sources
    }

    /// Where each sent block goes.
    pub fn destinations(&self) -> &[Option<usize>] {
        &self.destinations
    }

    /// The collective that sends one buffer to each destination, and fills one from each source.
    pub fn exchange(&self, send: Vec<Buffer>, mut recv: Vec<Buffer>) -> Exchange {
        let mut sources = self.sources.clone();
        if self.facing {
            // On a short periodic axis both neighbours are one rank. What it sends backwards, first, comes from ahead.
            sources.chunks_mut(2).for_each(<[_]>::reverse);
            recv.chunks_mut(2).for_each(<[_]>::reverse);
        }
        let with = |ranks: &[Option<usize>], buffers: Vec<Buffer>| {
            ranks.iter().zip(buffers).filter_map(|(rank, buffer)| Some(((*rank)?, buffer))).collect()
        };
        Exchange::new(Kind::Neighbours, with(&self.destinations, send), with(&sources, recv))
    }
}

impl Comm {
    /// Sends an equal block of `send` to each destination, and fills one of `recv` from each source. Collective.
    ///
    /// A block that lies past the edge of a grid is left as it is.
    pub fn exchange_with_neighbours<T: Plain>(
        &self,
        neighbours: &Neighbours,
        send: &[T],
        recv: &mut [T],
    ) -> Result<()> {
        let name = "Comm::exchange_with_neighbours";
        let cut = |all: Buffer, parts: usize| {
            if !(all.len() / size_of::<T>()).is_multiple_of(parts) {
                let message =
                    format!("{} items do not divide among {parts} neighbours", all.len() / size_of::<T>());
                return Err(Error::new(Class::Count, message).in_call(name));
            }
            Ok((0..parts)
                .map(|part| all.slice(part * (all.len() / parts)..(part + 1) * (all.len() / parts)))
                .collect())
        };
        let send = cut(Buffer::of(send), neighbours.destinations.len())?;
        let exchange = neighbours.exchange(send, cut(Buffer::of_mut(recv), neighbours.sources.len())?);
        // SAFETY: both slices are borrowed for the call, and any bytes make a `Plain` value.
        unsafe { self.run(name, exchange) }
    }

    /// Each rank gives any edges of a graph, and gets those that end at it and those that start at it. Collective.
    /// `name` is the caller's name for the call.
    pub fn distribute_edges(&self, name: &'static str, edges: &[Edge]) -> Result<(Vec<Edge>, Vec<Edge>)> {
        if let Some(edge) = edges.iter().find(|edge| edge.from.max(edge.to) >= self.size()) {
            return Err(Error::new(Class::Rank, format!("{edge:?} leaves the communicator")).in_call(name));
        }
        let mut outgoing = vec![Vec::new(); self.size()];
        for &Edge { from, to, weight } in edges {
            outgoing[from].push([from, to, weight]);
            if to != from {
                outgoing[to].push([from, to, weight]);
            }
        }
        let mut counts: Vec<usize> = outgoing.iter().map(Vec::len).collect();
        let recv = Blocks::split(Buffer::of_mut(&mut counts), self.size())?;
        // SAFETY: the buffer is this function's.
        unsafe { self.run(name, Alltoall { send: None, recv }) }?;
        let mut incoming: Vec<_> = counts.iter().map(|&count| vec![[0; 3]; count]).collect();
        let send = Some(Blocks::each(outgoing.iter().map(|edges| Buffer::of(edges)).collect()));
        let recv = Blocks::each(incoming.iter_mut().map(|edges| Buffer::of_mut(edges)).collect());
        // SAFETY: the buffers are this function's.
        unsafe { self.run(name, Alltoall { send, recv }) }?;
        let own = incoming.iter().flatten().map(|&[from, to, weight]| Edge { from, to, weight });
        let ending = own.clone().filter(|edge| edge.to == self.rank()).collect();
        Ok((ending, own.filter(|edge| edge.from == self.rank()).collect()))
    }
}
