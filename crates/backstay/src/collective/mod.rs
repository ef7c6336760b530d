//! Collectives. Each is a value and one future: a blocking call polls that in place, and any other boxes it.

mod across;
mod batch;
mod blocks;
mod calls;
mod direct;
mod doubling;
mod exchange;
mod flat;
mod movements;
mod plan;
mod port;
mod reductions;
#[cfg(test)]
mod scale;
mod steps;
mod tree;

pub use across::{Across, Root, Sides};
pub use blocks::{Blocks, Sizes};
pub use calls::{
    Allgather, Allreduce, Alltoall, Barrier, Broadcast, Gather, Reduce, ReduceScatter, Scan, Scatter,
};
pub use exchange::Exchange;
pub(crate) use plan::Plan;
pub(crate) use port::Port;
pub use steps::Steps;

use crate::Result;
use crate::buffer::Buffer;
use crate::reduce::Reducer;

/// A dense input, a dense output that may be the same, and the operation.
type Reduction<'r> = (&'r Buffer, &'r Buffer, &'r Reducer);

/// Tells one collective from another in a signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Barrier,
    Broadcast,
    Reduce,
    Allreduce,
    Scan,
    Exscan,
    ReduceScatter,
    Gather,
    Scatter,
    Allgather,
    Alltoall,
    Dup,
    Split,
    FileOpen,
    FileClose,
    FileSize,
    FileSync,
    FileView,
    FileHints,
    FileAtomicity,
    FileSeek,
    FileRead,
    FileWrite,
    Neighbours,
}

/// What the ranks must agree on in a collective call.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub(crate) kind: Kind,
    pub(crate) root: Option<usize>,
    /// The codes of a reduction's operation and element.
    pub(crate) operation: (u8, u8),
    /// `None` where ranks may differ. Each message's length is checked all the same.
    pub(crate) bytes: Option<usize>,
    /// A digest of the sizes that every rank must give alike, where there is one for each rank.
    pub(crate) layout: u64,
}

impl Signature {
    #[inline(always)]
    pub(crate) fn of(kind: Kind) -> Self {
        Self { kind, root: None, operation: (0, 0), bytes: None, layout: 0 }
    }
}

/// A collective call with its arguments, for [`Comm::run`](crate::Comm::run) and its kin.
pub trait Collective {
    /// Checks the arguments of `rank`, one of `size`.
    fn signature(&self, rank: usize, size: usize) -> Result<Signature>;

    /// This rank's part.
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>>;
}
