//! Views, data representations and file pointers.

use std::io::SeekFrom;
use std::sync::Mutex;

use backstay::file::{Representation, View};

use super::{OpenFile, hints};
use crate::mpi::datatype::{Type, hand_out, lookup};
use crate::mpi::info::Info;
use crate::mpi::prelude::*;

/// The representations that the program has named. They convert nothing.
static REGISTERED: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

fn representation(name: &[u8], registered: &[Vec<u8>]) -> Option<Representation> {
    match &*name.to_ascii_lowercase() {
        b"native" | b"internal" => Some(Representation::Native),
        b"external32" => Some(Representation::External32),
        _ => registered.iter().any(|known| known == name).then_some(Representation::Native),
    }
}

pub fn mpi_register_datarep<Conversion>(
    _: Call,
    name: &CStr,
    read: Callback<Conversion>,
    write: Callback<Conversion>,
    extent: Callback<MPI_Datarep_extent_function>,
    _state: usize,
) -> Result {
    extent.required()?;
    let (most, mut registered) = (MPI_MAX_DATAREP_STRING as usize - 1, lock(&REGISTERED));
    require!(
        (1..=most).contains(&name.count_bytes()),
        MPI_ERR_ARG,
        "datarep must have 1 to {most} characters"
    );
    require!(
        representation(name.to_bytes(), &registered).is_none(),
        MPI_ERR_DUP_DATAREP,
        "{name:?} exists already"
    );
    let converts = read.0.is_some() || write.0.is_some();
    require!(!converts, MPI_ERR_UNSUPPORTED_OPERATION, "backstay does not call conversion functions");
    registered.push(name.to_bytes().into());
    Ok(())
}

pub fn mpi_file_set_view(
    call: Call,
    open: &OpenFile,
    displacement: Count,
    etype: Later<DatatypeHandle>,
    filetype: Later<DatatypeHandle>,
    name: &CStr,
    info: Option<&Info>,
) -> Result {
    let file = &open.file;
    let unknown =
        || Failure::new(MPI_ERR_UNSUPPORTED_DATAREP, format!("{name:?} is not a data representation"));
    // Every rank of a sequential file takes part in this, whatever is wrong with its arguments.
    let current = file.mode().sequential.then(|| file.seek_shared_as(call.name, Ok(SeekFrom::Current(0))));
    let view = || -> Result<View> {
        let representation = representation(name.to_bytes(), &lock(&REGISTERED)).ok_or_else(unknown)?;
        let displacement = match current {
            Some(current) if displacement.0 == MPI_DISPLACEMENT_CURRENT => {
                file.view().byte_offset(current?)?
            }
            _ => displacement.or(MPI_ERR_ARG)? as u64,
        };
        let etype = &Type::named(etype.0, etype.1)?.datatype;
        Ok(View::new(displacement, etype, lookup(filetype)?, representation)?)
    };
    file.set_view_as(call.name, view().map_err(Failure::into_refusal))?;
    *lock(&open.representation) = name.to_bytes().into();
    Ok(file.set_hints_as(call.name, hints(info))?)
}

pub fn mpi_file_get_view(
    _: Call,
    open: &OpenFile,
    displacement: Out<i64>,
    etype: Out<DatatypeHandle>,
    filetype: Out<DatatypeHandle>,
    name: TextOut,
) -> Result {
    let view = open.file.view();
    name.set(&*lock(&open.representation), MPI_MAX_DATAREP_STRING)?;
    etype.set(hand_out(view.etype())?);
    filetype.set(hand_out(view.filetype())?);
    displacement.give(view.displacement() as i64)
}

pub fn mpi_file_get_type_extent(_: Call, open: &OpenFile, of: &Type, extent: CountOut) -> Result {
    extent.give(open.file.view().representation().in_file(&of.datatype)?.extent() as i64)
}

pub fn mpi_file_get_byte_offset(_: Call, open: &OpenFile, offset: Count, byte: Out<i64>) -> Result {
    byte.give(open.file.view().byte_offset(offset.or(MPI_ERR_ARG)? as u64)? as i64)
}

fn target(offset: Count, whence: i32) -> Result<SeekFrom> {
    match whence {
        MPI_SEEK_SET => Ok(SeekFrom::Start(offset.or(MPI_ERR_ARG)? as u64)),
        MPI_SEEK_CUR => Ok(SeekFrom::Current(offset.0)),
        MPI_SEEK_END => Ok(SeekFrom::End(offset.0)),
        _ => Err(Failure::new(MPI_ERR_ARG, format!("whence ({whence}) is not one of MPI_SEEK_*"))),
    }
}

pub fn mpi_file_seek(_: Call, open: &OpenFile, offset: Count, whence: i32) -> Result {
    Ok(open.file.seek(target(offset, whence)?)?)
}

pub fn mpi_file_seek_shared(call: Call, open: &OpenFile, offset: Count, whence: i32) -> Result {
    Ok(open
        .file
        .seek_shared_as(call.name, target(offset, whence).map_err(Failure::into_refusal))
        .map(drop)?)
}

pub fn mpi_file_get_position(_: Call, open: &OpenFile, offset: Out<i64>) -> Result {
    offset.give(open.file.position()? as i64)
}

pub fn mpi_file_get_position_shared(_: Call, open: &OpenFile, offset: Out<i64>) -> Result {
    offset.give(open.file.shared_position()? as i64)
}
