//! Reads and writes. Each call is a direction, a position and a manner.

use backstay::datatype::{Datatype, Element};
use backstay::file::{Access, Direction, Position};
use backstay::raw::Request;
use backstay::{Class, Error};

use super::OpenFile;
use crate::mpi::datatype::lookup;
use crate::mpi::datatype::pack::items;
use crate::mpi::prelude::*;
use crate::mpi::request::{self, Purpose, State};

/// A call whose arguments have been checked. The program vouches for its items until the call, or its request, ends.
struct Checked<'a> {
    name: &'static str,
    open: &'a OpenFile,
    access: Access<'a>,
}

impl Checked<'_> {
    fn alone(&self, status: StatusOut) -> Result {
        // SAFETY: see `Checked`.
        give(status, unsafe { self.open.file.access(self.name, &self.access) }?)
    }

    fn all(&self, status: StatusOut) -> Result {
        // SAFETY: see `Checked`.
        give(status, unsafe { self.open.file.access_all(self.name, &self.access) }?)
    }

    fn start_alone(&self, out: Out<RequestHandle>) -> Result {
        self.start(out, || {
            // SAFETY: see `Checked`.
            let bytes = unsafe { self.open.file.access(self.name, &self.access) }?;
            Ok(Request::done(Ok(backstay::Status { bytes, ..backstay::Status::EMPTY })))
        })
    }

    fn start_all(&self, out: Out<RequestHandle>) -> Result {
        self.start(out, || {
            // SAFETY: see `Checked`.
            let request = unsafe { self.open.file.start_access_all(self.name, &self.access) }?;
            // A refused call fails at once here, and tells the other ranks in the background.
            self.access.refusal.clone().map_or(Ok(request), Err)
        })
    }

    fn start(&self, out: Out<RequestHandle>, begin: impl FnOnce() -> backstay::Result<Request>) -> Result {
        request::start(out, Purpose::Access, Culprit::File(self.open.handle), || Ok(State::Running(begin()?)))
    }

    fn begin_all(mut self) -> Result {
        // A beginning that failed needs no end.
        let is_busy = matches!(*lock(&self.open.split), Some(Ok(_)));
        if is_busy {
            self.access.refusal =
                Some(Error::new(Class::Io, "a split collective call on this file has not ended"));
        }
        // SAFETY: see `Checked`.
        let outcome = unsafe { self.open.file.access_all(self.name, &self.access) };
        if !is_busy {
            *lock(&self.open.split) = Some(outcome.clone());
        }
        Ok(outcome.map(drop)?)
    }
}

/// Bad arguments make an empty access that carries the refusal, so that the rank still takes part in a collective call.
fn access(
    direction: Direction,
    position: Result<Position>,
    base: Later<*mut u8>,
    count: Count,
    datatype: Later<DatatypeHandle>,
) -> Access<'static> {
    let (position, placed) = match position {
        Ok(position) => (position, Ok(())),
        Err(failure) => (Position::At(0), Err(failure)),
    };
    let checked = placed.and_then(|()| {
        let datatype = lookup(datatype)?;
        Ok((items(base, count, datatype)?.0, count.get()?, datatype))
    });
    let ((base, count, datatype), refusal) = match checked {
        Ok(items) => (items, None),
        Err(failure) => {
            ((std::ptr::null_mut(), 0, Datatype::of(Element::Byte)), Some(failure.into_refusal()))
        }
    };
    Access { direction, position, base, count, datatype, refusal }
}

fn give(status: StatusOut, bytes: usize) -> Result {
    status.set(Status::new(MPI_ANY_SOURCE, MPI_ANY_TAG, bytes));
    Ok(())
}

macro_rules! calls {
    ($(pub fn $name:ident($direction:ident $position:ident$(($offset:ident))?, $manner:ident$(: $out:ty)?);)*) => {$(
        pub fn $name(
            call: Call,
            open: &OpenFile,
            $($offset: Count,)?
            base: Later<*mut u8>,
            count: Count,
            datatype: Later<DatatypeHandle>,
            $($manner: $out,)?
        ) -> Result {
            let position = || -> Result<Position> { Ok(Position::$position$(($offset.or(MPI_ERR_ARG)? as u64))?) };
            let access = access(Direction::$direction, position(), base, count, datatype);
            Checked { name: call.name, open, access }.$manner($($manner as $out)?)
        }
    )*};
}

calls! {
pub fn mpi_file_read(Read Own, alone: StatusOut);
pub fn mpi_file_read_at(Read At(offset), alone: StatusOut);
pub fn mpi_file_read_shared(Read Shared, alone: StatusOut);
pub fn mpi_file_read_all(Read Own, all: StatusOut);
pub fn mpi_file_read_at_all(Read At(offset), all: StatusOut);
pub fn mpi_file_read_ordered(Read Shared, all: StatusOut);
pub fn mpi_file_iread(Read Own, start_alone: Out<RequestHandle>);
pub fn mpi_file_iread_at(Read At(offset), start_alone: Out<RequestHandle>);
pub fn mpi_file_iread_shared(Read Shared, start_alone: Out<RequestHandle>);
pub fn mpi_file_iread_all(Read Own, start_all: Out<RequestHandle>);
pub fn mpi_file_iread_at_all(Read At(offset), start_all: Out<RequestHandle>);
pub fn mpi_file_read_all_begin(Read Own, begin_all);
pub fn mpi_file_read_at_all_begin(Read At(offset), begin_all);
pub fn mpi_file_read_ordered_begin(Read Shared, begin_all);
pub fn mpi_file_write(Write Own, alone: StatusOut);
pub fn mpi_file_write_at(Write At(offset), alone: StatusOut);
pub fn mpi_file_write_shared(Write Shared, alone: StatusOut);
pub fn mpi_file_write_all(Write Own, all: StatusOut);
pub fn mpi_file_write_at_all(Write At(offset), all: StatusOut);
pub fn mpi_file_write_ordered(Write Shared, all: StatusOut);
pub fn mpi_file_iwrite(Write Own, start_alone: Out<RequestHandle>);
pub fn mpi_file_iwrite_at(Write At(offset), start_alone: Out<RequestHandle>);
pub fn mpi_file_iwrite_shared(Write Shared, start_alone: Out<RequestHandle>);
pub fn mpi_file_iwrite_all(Write Own, start_all: Out<RequestHandle>);
pub fn mpi_file_iwrite_at_all(Write At(offset), start_all: Out<RequestHandle>);
pub fn mpi_file_write_all_begin(Write Own, begin_all);
pub fn mpi_file_write_at_all_begin(Write At(offset), begin_all);
pub fn mpi_file_write_ordered_begin(Write Shared, begin_all);
}

pub fn mpi_file_read_all_end(_: Call, open: &OpenFile, _items: *mut u8, status: StatusOut) -> Result {
    let not_begun = || Failure::new(MPI_ERR_IO, "no split collective call on this file has begun");
    give(status, lock(&open.split).take().ok_or_else(not_begun)??)
}

pub use mpi_file_read_all_end as mpi_file_read_at_all_end;
pub use mpi_file_read_all_end as mpi_file_read_ordered_end;
pub use mpi_file_read_all_end as mpi_file_write_all_end;
pub use mpi_file_read_all_end as mpi_file_write_at_all_end;
pub use mpi_file_read_all_end as mpi_file_write_ordered_end;
