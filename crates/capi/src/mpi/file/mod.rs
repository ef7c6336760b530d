//! File handles: opening and closing, sizes, hints and error handlers.

pub mod access;
pub mod view;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Mutex;

use backstay::file::{File, Hints, Mode};

use super::comm::Communicator;
use super::errors::{call_handler, set_handler};
use super::group::Members;
use super::info::Info;
use super::prelude::*;
use crate::handler::{Handler, HandlerCell, Listener};

/// What a file handle names.
pub struct OpenFile {
    file: File,
    handle: FileHandle,
    session: SessionHandle,
    amode: i32,
    name: Vec<u8>,
    handler: HandlerCell,
    /// The name that the program gave the view's representation.
    representation: Mutex<Vec<u8>>,
    /// The bytes that a split collective call moved, or why it failed, between its beginning and its end.
    split: Mutex<Option<backstay::Result<usize>>>,
}
object!(OpenFile, FileHandle);

/// The error handler of `MPI_FILE_NULL`, which new files start with.
static DEFAULT_HANDLER: HandlerCell = HandlerCell::new(Handler::RETURN);

/// The handler that hears of an error in a call on `handle`, whatever that names.
pub fn handler_of(handle: FileHandle) -> Handler {
    handler_cell(OpenFile::find(handle)).get()
}

fn handler_cell(file: Option<&OpenFile>) -> &HandlerCell {
    file.map_or(&DEFAULT_HANDLER, |file| &file.handler)
}

/// Programs written for ROMIO may put the kind of file system before the path.
fn path(name: &CStr) -> &Path {
    let kinds = ["ufs:", "nfs:", "lustre:", "gpfs:", "xfs:", "panfs:"];
    let name = name.to_bytes();
    Path::new(OsStr::from_bytes(
        kinds.iter().find_map(|kind| name.strip_prefix(kind.as_bytes())).unwrap_or(name),
    ))
}

/// A mode that is not exactly one way of access becomes none, which the library refuses on every rank.
fn mode(amode: i32) -> Mode {
    let has = |flag| amode & flag != 0;
    let flags =
        MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_APPEND | MPI_MODE_SEQUENTIAL | MPI_MODE_DELETE_ON_CLOSE;
    let access = amode & !(flags | MPI_MODE_UNIQUE_OPEN);
    Mode {
        read: matches!(access, MPI_MODE_RDONLY | MPI_MODE_RDWR),
        write: matches!(access, MPI_MODE_WRONLY | MPI_MODE_RDWR),
        create: has(MPI_MODE_CREATE),
        exclusive: has(MPI_MODE_EXCL),
        append: has(MPI_MODE_APPEND),
        sequential: has(MPI_MODE_SEQUENTIAL),
        delete_on_close: has(MPI_MODE_DELETE_ON_CLOSE),
    }
}

/// The standard lets a hint be ignored, and so is one that is no number.
fn hints(info: Option<&Info>) -> Hints {
    let number = |key| str::from_utf8(&info?.get(key)?).ok()?.trim().parse::<u64>().ok();
    Hints {
        gatherers: number("cb_nodes").map(|ranks| ranks as usize),
        window_bytes: number("cb_buffer_size"),
    }
}

pub fn mpi_file_open(
    call: Call,
    comm: &Communicator,
    name: &CStr,
    amode: i32,
    info: Option<&Info>,
    out: Out<FileHandle>,
) -> Result {
    out.set(MPI_FILE_NULL);
    let file = File::open_as(call.name, comm.intra()?, path(name), mode(amode))?;
    file.set_hints_as(call.name, hints(info))?;
    let vacancy = OpenFile::table().reserve()?;
    let opened = OpenFile {
        file,
        handle: vacancy.handle(),
        session: comm.session,
        amode,
        name: name.to_bytes().into(),
        handler: HandlerCell::new(DEFAULT_HANDLER.get()),
        representation: Mutex::new(b"native".into()),
        split: Mutex::default(),
    };
    out.give(OpenFile::table().fill(vacancy, opened))
}

pub fn mpi_file_close(call: Call, handle: Out<FileHandle>) -> Result {
    handle.object::<OpenFile>()?.file.close_as(call.name)?;
    handle.free::<OpenFile>().map(drop)
}

pub fn mpi_file_delete(_: Call, name: &CStr, _: Option<&Info>) -> Result {
    Ok(File::delete(path(name))?)
}

pub fn mpi_file_get_size(_: Call, open: &OpenFile, size: Out<i64>) -> Result {
    size.give(open.file.size()? as i64)
}

fn file_size(size: Count) -> backstay::Result<u64> {
    Ok(size.or(MPI_ERR_ARG).map_err(Failure::into_refusal)? as u64)
}

pub fn mpi_file_set_size(call: Call, open: &OpenFile, size: Count) -> Result {
    Ok(open.file.set_size_as(call.name, file_size(size))?)
}

pub fn mpi_file_preallocate(call: Call, open: &OpenFile, size: Count) -> Result {
    Ok(open.file.preallocate_as(call.name, file_size(size))?)
}

pub fn mpi_file_sync(call: Call, open: &OpenFile) -> Result {
    Ok(open.file.sync_as(call.name)?)
}

pub fn mpi_file_get_group(_: Call, open: &OpenFile, group: Out<GroupHandle>) -> Result {
    Members { group: open.file.comm().group().clone(), session: open.session }.give(group)
}

pub fn mpi_file_get_amode(_: Call, open: &OpenFile, amode: Out<i32>) -> Result {
    amode.give(open.amode)
}

pub fn mpi_file_set_atomicity(call: Call, open: &OpenFile, atomic: bool) -> Result {
    Ok(open.file.set_atomic_as(call.name, atomic)?)
}

pub fn mpi_file_get_atomicity(_: Call, open: &OpenFile, atomic: Out<i32>) -> Result {
    atomic.give(open.file.is_atomic().into())
}

pub fn mpi_file_set_info(call: Call, open: &OpenFile, info: Option<&Info>) -> Result {
    Ok(open.file.set_hints_as(call.name, hints(info))?)
}

pub fn mpi_file_get_info(_: Call, open: &OpenFile, out: Out<InfoHandle>) -> Result {
    let (info, Hints { gatherers, window_bytes }) = (Info::default(), open.file.hints());
    gatherers.inspect(|ranks| info.set("cb_nodes", ranks.to_string()));
    window_bytes.inspect(|bytes| info.set("cb_buffer_size", bytes.to_string()));
    if open.name.len() < MPI_MAX_INFO_VAL as usize {
        info.set("filename", &*open.name);
    }
    out.give(info.register()?)
}

pub fn mpi_file_create_errhandler(
    _: Call,
    function: Callback<MPI_File_errhandler_function>,
    handler: Out<ErrhandlerHandle>,
) -> Result {
    handler.give(Handler::new(Listener::File(function.required()?))?.into_handle())
}

fn culprit(open: Option<&OpenFile>) -> Culprit {
    Culprit::File(open.map_or(MPI_FILE_NULL, |open| open.handle))
}

pub fn mpi_file_set_errhandler(_: Call, open: Option<&OpenFile>, handler: Handler) -> Result {
    set_handler(handler_cell(open), culprit(open), handler)
}

pub fn mpi_file_get_errhandler(_: Call, open: Option<&OpenFile>, handler: Out<ErrhandlerHandle>) -> Result {
    handler.give(handler_cell(open).get().into_handle())
}

pub fn mpi_file_call_errhandler(call: Call, open: Option<&OpenFile>, code: i32) -> Result {
    call_handler(call, culprit(open), code)
}
