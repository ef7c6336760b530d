//! The first parameter of every function in `mpi`, which says how it was called.

use crate::failure::Result;

/// A call in progress.
#[derive(Clone, Copy)]
pub struct Call {
    /// The name that the program used, such as `MPI_Send_c`.
    pub name: &'static str,
}

impl Call {
    #[inline]
    pub fn new(name: &'static str) -> Result<Self> {
        Ok(Self { name })
    }
}
