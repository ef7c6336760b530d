//! Typed constructors for derived datatypes. Each refuses a size or an extent that overflows.

use super::{Combiner, Contents, Datatype};
use crate::error::Result;

// The MPICH ABI's values of `MPI_DISTRIBUTE_*`.
pub(super) const BLOCK: isize = 121;
pub(super) const CYCLIC: isize = 122;
pub(super) const WHOLE: isize = 123;
pub(super) const DEFAULT_BLOCK: isize = -49767;

/// How an array is stored. The values are those of `MPI_ORDER_*` in the MPICH ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The last index runs fastest, as in Rust and C.
    RowMajor = 56,
    /// The first index runs fastest, as in Fortran.
    ColumnMajor = 57,
}

/// How one dimension of an array is shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    /// One block for each rank, of this length or else as short as will do.
    Block(Option<usize>),
    /// Blocks of this length, dealt out in turn.
    Cyclic(usize),
}

/// One dimension of a distributed array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimension {
    /// Its items.
    pub size: usize,
    /// The ranks that share it.
    pub ranks: usize,
    /// How they share it.
    pub distribution: Distribution,
}

impl Datatype {
    /// `count` items in a row.
    pub fn contiguous(count: usize, old: &Self) -> Result<Self> {
        old.derive(Combiner::Contiguous, [count as isize])
    }

    /// `count` blocks of `length` items, which start `stride` items apart.
    pub fn vector(count: usize, length: usize, stride: isize, old: &Self) -> Result<Self> {
        old.derive(Combiner::Vector, [count as isize, length as isize, stride])
    }

    /// `count` blocks of `length` items, which start `stride` bytes apart.
    pub fn hvector(count: usize, length: usize, stride: isize, old: &Self) -> Result<Self> {
        old.derive(Combiner::Hvector, [count as isize, length as isize, stride])
    }

    /// Blocks given as `(length, displacement)`, both in items.
    pub fn indexed(blocks: &[(usize, isize)], old: &Self) -> Result<Self> {
        old.derive(Combiner::Indexed, lengths_and_places(blocks.iter().copied()))
    }

    /// Blocks given as `(length in items, displacement in bytes)`.
    pub fn hindexed(blocks: &[(usize, isize)], old: &Self) -> Result<Self> {
        old.derive(Combiner::Hindexed, lengths_and_places(blocks.iter().copied()))
    }

    /// Blocks of `length` items, at displacements counted in items.
    pub fn indexed_block(length: usize, displacements: &[isize], old: &Self) -> Result<Self> {
        old.derive(
            Combiner::IndexedBlock,
            [&[displacements.len() as isize, length as isize], displacements].concat(),
        )
    }

    /// Blocks of `length` items, at displacements counted in bytes.
    pub fn hindexed_block(length: usize, displacements: &[isize], old: &Self) -> Result<Self> {
        old.derive(
            Combiner::HindexedBlock,
            [&[displacements.len() as isize, length as isize], displacements].concat(),
        )
    }

    /// Fields given as `(length in items, displacement in bytes, datatype)`, padded at the end as C would.
    pub fn structure(fields: &[(usize, isize, &Self)]) -> Result<Self> {
        let numbers = lengths_and_places(fields.iter().map(|field| (field.0, field.1)));
        let types = fields.iter().map(|field| field.2.clone()).collect();
        Self::build(Contents { combiner: Combiner::Struct, numbers, types })
    }

    /// A box inside an array, given for each dimension as `(size, the indices to take)`.
    pub fn subarray(
        dimensions: &[(usize, std::ops::Range<usize>)],
        order: Order,
        old: &Self,
    ) -> Result<Self> {
        let mut numbers = vec![dimensions.len() as isize];
        numbers.extend(dimensions.iter().map(|(size, _)| *size as isize));
        numbers.extend(dimensions.iter().map(|(_, taken)| taken.end.wrapping_sub(taken.start) as isize));
        numbers.extend(dimensions.iter().map(|(_, taken)| taken.start as isize));
        numbers.push(order as isize);
        old.derive(Combiner::Subarray, numbers)
    }

    /// The share of `rank` in an array that is spread over a row-major grid of ranks.
    pub fn darray(rank: usize, dimensions: &[Dimension], order: Order, old: &Self) -> Result<Self> {
        let coded = |dimension: &Dimension| match dimension.distribution {
            Distribution::Block(length) => (BLOCK, length.map_or(DEFAULT_BLOCK, |length| length as isize)),
            Distribution::Cyclic(length) => (CYCLIC, length as isize),
        };
        let ranks = dimensions.iter().fold(1, |ranks, dimension| dimension.ranks.saturating_mul(ranks));
        let mut numbers = vec![ranks as isize, rank as isize, dimensions.len() as isize];
        numbers.extend(dimensions.iter().map(|dimension| dimension.size as isize));
        numbers.extend(dimensions.iter().map(|dimension| coded(dimension).0));
        numbers.extend(dimensions.iter().map(|dimension| coded(dimension).1));
        numbers.extend(dimensions.iter().map(|dimension| dimension.ranks as isize));
        numbers.push(order as isize);
        old.derive(Combiner::Darray, numbers)
    }

    /// The same data under another lower bound and extent.
    pub fn resized(&self, lb: isize, extent: isize) -> Result<Self> {
        self.derive(Combiner::Resized, [lb, extent])
    }

    /// A copy whose [contents](Self::contents) name this datatype.
    pub fn dup(&self) -> Result<Self> {
        self.derive(Combiner::Dup, [])
    }

    fn derive(&self, combiner: Combiner, numbers: impl Into<Vec<isize>>) -> Result<Self> {
        Self::build(Contents { combiner, numbers: numbers.into(), types: vec![self.clone()] })
    }
}

fn lengths_and_places(blocks: impl ExactSizeIterator<Item = (usize, isize)> + Clone) -> Vec<isize> {
    let mut numbers = vec![blocks.len() as isize];
    numbers.extend(blocks.clone().map(|(length, _)| length as isize));
    numbers.extend(blocks.map(|(_, place)| place));
    numbers
}
