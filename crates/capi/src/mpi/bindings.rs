//! Passing statuses between languages, all of which lay them out alike, and the queries about the standard ABI.

use std::sync::atomic::AtomicPtr;

use super::info::Info;
use super::prelude::*;

const FIELDS: usize = MPI_F_STATUS_SIZE as usize;

/// Declares pointers that C programs may compare with, and that the library never follows.
macro_rules! markers {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        pub static $name: AtomicPtr<i32> = {
            static TARGET: [i32; FIELDS] = [0; FIELDS];
            AtomicPtr::new(TARGET.as_ptr().cast_mut())
        };
    )*};
}
markers!(MPI_UNWEIGHTED, MPI_WEIGHTS_EMPTY, MPI_T_PVAR_ALL_HANDLES);

/// Declares pointers to the markers that Fortran passes for an ignored status, and for ignored statuses.
macro_rules! ignored {
    ($($name:ident = $which:literal),*) => {$(
        #[unsafe(no_mangle)]
        pub static $name: AtomicPtr<i32> = AtomicPtr::new(crate::fortran::markers::ignored_statuses()[$which]);
    )*};
}
ignored!(
    MPI_F_STATUS_IGNORE = 0,
    MPI_F_STATUSES_IGNORE = 1,
    MPI_F08_STATUS_IGNORE = 0,
    MPI_F08_STATUSES_IGNORE = 1
);

pub fn mpi_status_c2f(_: Call, status: &Status, integers: ArrayOut<i32>) -> Result {
    // SAFETY: a status is that many integers.
    integers.fill(FIELDS, unsafe { std::mem::transmute::<Status, [i32; FIELDS]>(*status) }.into_iter())
}

pub fn mpi_status_f2c(_: Call, integers: Array<i32>, status: &mut Status) -> Result {
    // SAFETY: any integers make a status, and there are enough of them.
    *status = unsafe { integers.get(FIELDS)?.as_ptr().cast::<Status>().read() };
    Ok(())
}

pub fn mpi_status_c2f08(_: Call, from: &Status, to: &mut Status) -> Result {
    *to = *from;
    Ok(())
}

/// This library has MPICH's ABI and not the standard's, for which the answer is -1.
pub fn mpi_abi_get_version(_: Call, major: Out<i32>, minor: Out<i32>) -> Result {
    major.set(-1);
    minor.give(-1)
}

pub fn mpi_abi_get_info(_: Call, out: Out<InfoHandle>) -> Result {
    let info = Info::default();
    for (name, size) in
        [("aint", size_of::<isize>()), ("count", size_of::<i64>()), ("offset", size_of::<i64>())]
    {
        info.set(format!("mpi_{name}_size"), size.to_string());
    }
    out.give(info.register()?)
}

/// The null handle says that no Fortran compiler has described its types.
pub fn mpi_abi_get_fortran_info(_: Call, info: Out<InfoHandle>) -> Result {
    info.give(MPI_INFO_NULL)
}

pub use mpi_status_c2f as mpi_status_f082f;
pub use mpi_status_c2f08 as mpi_status_f082c;
pub use mpi_status_f2c as mpi_status_f2f08;
