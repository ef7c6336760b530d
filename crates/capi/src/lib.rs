//! The MPI and HCCL entry points: translation only.
//!
//! `mpi.table` lists the MPI interface, and `cargo xtask generate` turns each row into exported symbols. These
//! convert their arguments ([`arg`]) and, under the one guard ([`entry`]), call the function in [`mpi`] that has
//! the row's name in lower case.
//!
//! The C caller is trusted as far as the standard trusts it: a pointer that is not null is valid for the length
//! that the standard gives it, and no object is freed while another call is being handed it.

pub mod abi;
pub mod arg;
pub mod attributes;
pub mod call;
pub mod codes;
pub mod entry;
pub mod failure;
mod fortran;
pub mod handler;
pub mod handles;
mod hccl;
mod health;
pub mod mpi;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex`. A panic has been reported by the guard, and does not make later calls fail.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
