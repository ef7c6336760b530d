//! Tells a program how a datatype was made.

use backstay::datatype::{Combiner, Contents, Datatype};

use super::predefined::fortran_kind;
use super::{LARGE, Type, hand_out, handle_of};
use crate::mpi::prelude::*;

/// A constructor's arguments, sorted by their C types.
#[derive(Default)]
struct Sorted<'a> {
    combiner: i32,
    integers: Vec<i32>,
    addresses: &'a [isize],
    large_counts: &'a [isize],
    types: &'a [Datatype],
}

impl<'a> Sorted<'a> {
    fn of(datatype: &'a Datatype) -> Self {
        let Some(Contents { combiner, numbers, types }) = datatype.contents() else {
            return match fortran_kind(handle_of(datatype)) {
                Some(kind) => Self { combiner: kind.combiner, integers: kind.arguments, ..Self::default() },
                None => Self { combiner: MPI_COMBINER_NAMED, ..Self::default() },
            };
        };
        let (large, all) = (datatype.label() & LARGE != 0, numbers.len());
        // The numbers that are wider than an int stand together.
        let wide = match (large, combiner) {
            (true, Combiner::Subarray) => 1..all - 1,
            (true, Combiner::Darray) => 3..3 + numbers[2] as usize,
            (true, _) | (false, Combiner::Resized) => 0..all,
            (false, Combiner::Hvector | Combiner::HindexedBlock) => 2..all,
            (false, Combiner::Hindexed | Combiner::Struct) => 1 + numbers[0] as usize..all,
            (false, _) => all..all,
        };
        let integers =
            numbers[..wide.start].iter().chain(&numbers[wide.end..]).map(|number| *number as i32).collect();
        let (addresses, large_counts) =
            if large { (&[][..], &numbers[wide]) } else { (&numbers[wide], &[][..]) };
        Self { combiner: *combiner as i32, integers, addresses, large_counts, types }
    }

    /// For the calls that have no place for large counts.
    fn narrow(datatype: &'a Datatype) -> Result<Self> {
        let narrow = datatype.label() & LARGE == 0;
        require!(narrow, MPI_ERR_TYPE, "datatype was made with large counts: use the call that ends in _c");
        Ok(Self::of(datatype))
    }

    fn give(self, integers: Room<i32>, addresses: Room<isize>, types: Room<DatatypeHandle>) -> Result {
        require!(
            self.combiner != MPI_COMBINER_NAMED,
            MPI_ERR_TYPE,
            "datatype is predefined, and has no contents"
        );
        room(integers, self.integers.len())?.copy_from_slice(&self.integers);
        room(addresses, self.addresses.len())?.copy_from_slice(self.addresses);
        for (place, datatype) in room(types, self.types.len())?.iter_mut().zip(self.types) {
            *place = hand_out(datatype)?;
        }
        Ok(())
    }
}

/// An array and its length.
type Room<T> = (ArrayOut<T>, Count);

fn room<'a, T>((array, Count(most, name)): Room<T>, needed: usize) -> Result<&'a mut [T]> {
    require!(most >= needed as i64, MPI_ERR_ARG, "{name} is {most}, but there are {needed}");
    array.get(needed)
}

pub fn mpi_type_get_envelope(
    _: Call,
    of: &Type,
    integers: CountOut,
    addresses: CountOut,
    types: CountOut,
    combiner: Out<i32>,
) -> Result {
    let sorted = Sorted::narrow(&of.datatype)?;
    integers.give(sorted.integers.len() as i64)?;
    addresses.give(sorted.addresses.len() as i64)?;
    types.give(sorted.types.len() as i64)?;
    combiner.give(sorted.combiner)
}

pub fn mpi_type_get_envelope_c(
    _: Call,
    of: &Type,
    integers: Out<i64>,
    addresses: Out<i64>,
    large_counts: Out<i64>,
    types: Out<i64>,
    combiner: Out<i32>,
) -> Result {
    let sorted = Sorted::of(&of.datatype);
    integers.set(sorted.integers.len() as i64);
    addresses.set(sorted.addresses.len() as i64);
    large_counts.set(sorted.large_counts.len() as i64);
    types.set(sorted.types.len() as i64);
    combiner.give(sorted.combiner)
}

pub fn mpi_type_get_contents(
    _: Call,
    of: &Type,
    most_integers: Count,
    most_addresses: Count,
    most_types: Count,
    integers: ArrayOut<i32>,
    addresses: ArrayOut<isize>,
    types: ArrayOut<DatatypeHandle>,
) -> Result {
    Sorted::narrow(&of.datatype)?.give(
        (integers, most_integers),
        (addresses, most_addresses),
        (types, most_types),
    )
}

pub fn mpi_type_get_contents_c(
    _: Call,
    of: &Type,
    most_integers: Count,
    most_addresses: Count,
    most_large_counts: Count,
    most_types: Count,
    integers: ArrayOut<i32>,
    addresses: ArrayOut<isize>,
    large_counts: ArrayOut<i64>,
    types: ArrayOut<DatatypeHandle>,
) -> Result {
    let sorted = Sorted::of(&of.datatype);
    let places = room((large_counts, most_large_counts), sorted.large_counts.len())?;
    places.iter_mut().zip(sorted.large_counts).for_each(|(place, count)| *place = *count as i64);
    sorted.give((integers, most_integers), (addresses, most_addresses), (types, most_types))
}
