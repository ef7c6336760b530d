//! The common blocks whose members stand for `MPI_IN_PLACE` and its kin, as MPICH's ABI lays them out.
//! A program's own copy of a block takes the place of the one here.

use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use super::Place;
use crate::abi::*;
use crate::mpi::bindings::{MPI_UNWEIGHTED, MPI_WEIGHTS_EMPTY};

/// Only its address matters.
#[repr(transparent)]
pub struct Common<const INTEGERS: usize>([AtomicI32; INTEGERS]);

macro_rules! commons {
    ($($name:ident = $symbol:literal, $integers:literal;)*) => {$(
        #[unsafe(export_name = $symbol)]
        static $name: Common<$integers> = Common([const { AtomicI32::new(0) }; $integers]);
    )*};
}
commons! {
    UNWEIGHTED = "mpifcmb5_", 1;
    WEIGHTS_EMPTY = "mpifcmb9_", 1;
    BUFFER_AUTOMATIC = "mpifcmba_", 1;
    BOTTOM_IN_PLACE_STATUS = "mpipriv1_", 7;
    STATUSES_ERRCODES = "mpipriv2_", 6;
}

/// Where `MPI_STATUS_IGNORE` and `MPI_STATUSES_IGNORE` lie.
pub const fn ignored_statuses() -> [*mut i32; 2] {
    [BOTTOM_IN_PLACE_STATUS.0[2].as_ptr(), STATUSES_ERRCODES.0[0].as_ptr()]
}

#[inline]
pub fn choice(place: Place) -> *mut u8 {
    match place.cast() {
        it if it == BOTTOM_IN_PLACE_STATUS.0[0].as_ptr() => MPI_BOTTOM,
        it if it == BOTTOM_IN_PLACE_STATUS.0[1].as_ptr() => MPI_IN_PLACE,
        it if it == BUFFER_AUTOMATIC.0[0].as_ptr() => MPI_BUFFER_AUTOMATIC,
        _ => place,
    }
}

#[inline]
pub fn statuses(place: Place) -> *mut Status {
    if ignored_statuses().contains(&place.cast()) { MPI_STATUS_IGNORE.cast() } else { place.cast() }
}

pub fn edge_weights(place: Place) -> *mut i32 {
    match place.cast() {
        it if it == UNWEIGHTED.0[0].as_ptr() => MPI_UNWEIGHTED.load(Relaxed),
        it if it == WEIGHTS_EMPTY.0[0].as_ptr() => MPI_WEIGHTS_EMPTY.load(Relaxed),
        it => it,
    }
}
