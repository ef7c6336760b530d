//! The constructors. Each hands its arguments to the library in the order in which it got them.

use backstay::datatype::{Combiner, Contents, Datatype};

use super::{LARGE, Type};
use crate::mpi::prelude::*;

type New = Out<DatatypeHandle>;

/// A constructor's numbers so far.
struct Numbers(Vec<isize>);

impl Numbers {
    fn of(first: &[i64]) -> Self {
        Self(first.iter().map(|number| *number as isize).collect())
    }

    /// Adds arrays of `len` numbers. A negative `len` is for the library to refuse.
    fn with(mut self, len: i64, arrays: &[Counts]) -> Result<Self> {
        for array in arrays {
            self.0.extend(array.iter(len.max(0) as usize)?.map(|number| number.0 as isize));
        }
        Ok(self)
    }

    fn then(mut self, last: i32) -> Self {
        self.0.push(last as isize);
        self
    }

    fn build(self, call: Call, combiner: Combiner, old: &Type, new: New) -> Result {
        self.build_on(call, combiner, vec![old.datatype.clone()], new)
    }

    fn build_on(self, call: Call, combiner: Combiner, types: Vec<Datatype>, new: New) -> Result {
        let label = if call.name.ends_with("_c") { LARGE } else { 0 };
        new.give(Type::add(
            Datatype::build(Contents { combiner, numbers: self.0, types })?.labelled(label),
            false,
        )?)
    }
}

pub fn mpi_type_contiguous(call: Call, count: i64, old: &Type, new: New) -> Result {
    Numbers::of(&[count]).build(call, Combiner::Contiguous, old, new)
}

pub fn mpi_type_vector(call: Call, count: i64, length: i64, stride: i64, old: &Type, new: New) -> Result {
    Numbers::of(&[count, length, stride]).build(call, Combiner::Vector, old, new)
}

pub fn mpi_type_create_hvector(
    call: Call,
    count: i64,
    length: i64,
    stride: i64,
    old: &Type,
    new: New,
) -> Result {
    Numbers::of(&[count, length, stride]).build(call, Combiner::Hvector, old, new)
}

pub use mpi_type_create_hvector as mpi_type_hvector;

pub fn mpi_type_indexed(
    call: Call,
    count: i64,
    lengths: Counts,
    places: Counts,
    old: &Type,
    new: New,
) -> Result {
    Numbers::of(&[count]).with(count, &[lengths, places])?.build(call, Combiner::Indexed, old, new)
}

pub fn mpi_type_create_hindexed(
    call: Call,
    count: i64,
    lengths: Counts,
    places: Counts,
    old: &Type,
    new: New,
) -> Result {
    Numbers::of(&[count]).with(count, &[lengths, places])?.build(call, Combiner::Hindexed, old, new)
}

pub use mpi_type_create_hindexed as mpi_type_hindexed;

pub fn mpi_type_create_indexed_block(
    call: Call,
    count: i64,
    length: i64,
    places: Counts,
    old: &Type,
    new: New,
) -> Result {
    Numbers::of(&[count, length]).with(count, &[places])?.build(call, Combiner::IndexedBlock, old, new)
}

pub fn mpi_type_create_hindexed_block(
    call: Call,
    count: i64,
    length: i64,
    places: Counts,
    old: &Type,
    new: New,
) -> Result {
    Numbers::of(&[count, length]).with(count, &[places])?.build(call, Combiner::HindexedBlock, old, new)
}

pub fn mpi_type_create_struct(
    call: Call,
    count: Count,
    lengths: Counts,
    places: Counts,
    handles: Array<DatatypeHandle>,
    new: New,
) -> Result {
    let types =
        handles.get(count.get()?)?.iter().map(|handle| Ok(Type::named(*handle, handles.1)?.datatype.clone()));
    let types = types.collect::<Result<_>>()?;
    Numbers::of(&[count.0]).with(count.0, &[lengths, places])?.build_on(call, Combiner::Struct, types, new)
}

pub use mpi_type_create_struct as mpi_type_struct;

pub fn mpi_type_create_subarray(
    call: Call,
    dimensions: i64,
    sizes: Counts,
    subsizes: Counts,
    starts: Counts,
    order: i32,
    old: &Type,
    new: New,
) -> Result {
    let numbers = Numbers::of(&[dimensions]).with(dimensions, &[sizes, subsizes, starts])?;
    numbers.then(order).build(call, Combiner::Subarray, old, new)
}

pub fn mpi_type_create_darray(
    call: Call,
    ranks: i64,
    rank: i64,
    dimensions: i64,
    sizes: Counts,
    distributions: Counts,
    lengths: Counts,
    grid: Counts,
    order: i32,
    old: &Type,
    new: New,
) -> Result {
    let numbers =
        Numbers::of(&[ranks, rank, dimensions]).with(dimensions, &[sizes, distributions, lengths, grid])?;
    numbers.then(order).build(call, Combiner::Darray, old, new)
}

pub fn mpi_type_create_resized(call: Call, old: &Type, lb: i64, extent: i64, new: New) -> Result {
    Numbers::of(&[lb, extent]).build(call, Combiner::Resized, old, new)
}
