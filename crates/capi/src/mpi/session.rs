//! Sessions. They all share the one job, which the first of them joins and the process leaves when it exits.

use std::sync::OnceLock;

use backstay::Group;

use super::environment;
use super::errors::{call_handler, raise, set_handler};
use super::group::Members;
use super::info::{ENVIRONMENT, Info};
use super::p2p::buffered::Attachment;
use super::prelude::*;
use crate::handler::{Handler, HandlerCell, Listener};

const PROCESS_SETS: [&str; 2] = ["mpi://WORLD", "mpi://SELF"];

/// The process that began the first session. A child that it forks is no member of the job.
static JOINED_BY: OnceLock<u32> = OnceLock::new();

pub struct Session {
    handle: SessionHandle,
    pub handler: HandlerCell,
    pub buffer: Attachment,
}
object!(Session, SessionHandle);

impl Session {
    pub fn culprit(&self) -> Culprit {
        Culprit::Session(self.handle)
    }
}

/// A session may follow one that has ended, so the last of them cannot be known until now.
extern "C" fn leave_at_exit() {
    let name = "MPI_Session_finalize";
    if JOINED_BY.get() == Some(&std::process::id())
        && let Err(failure) = environment::close_if_unused(name)
    {
        raise(name, failure, Culprit::Session(MPI_SESSION_NULL));
    }
}

pub fn mpi_session_init(
    _: Call,
    _hints: Option<&Info>,
    handler: ErrhandlerHandle,
    out: Out<SessionHandle>,
) -> Result {
    let handler = Handler::named_or_fatal(handler)?;
    handler.check_suits(Culprit::Session(MPI_SESSION_NULL))?;
    let vacancy = Session::table().reserve()?;
    environment::open()?;
    if JOINED_BY.set(std::process::id()).is_ok() {
        // SAFETY: the function is in this library, which runs it when it is unloaded at the latest.
        let registered = unsafe { libc::atexit(leave_at_exit) } == 0;
        require!(registered, MPI_ERR_NO_MEM, "cannot arrange to leave the job at exit");
    }
    let handle = vacancy.handle();
    let session = Session { handle, handler: HandlerCell::new(handler), buffer: Attachment::new() };
    out.give(Session::table().fill(vacancy, session))
}

pub fn mpi_session_finalize(call: Call, session: Out<SessionHandle>) -> Result {
    session.object::<Session>()?.buffer.flush(call)?;
    session.free::<Session>()?;
    environment::release();
    Ok(())
}

pub fn mpi_session_get_info(_: Call, _: &Session, out: Out<InfoHandle>) -> Result {
    let info = Info::default();
    // A level that `MPI_Init` has set holds for the whole process.
    let level = ENVIRONMENT.get(environment::THREAD_LEVEL);
    info.set(environment::THREAD_LEVEL, level.unwrap_or_else(|| "MPI_THREAD_MULTIPLE".into()));
    info.set("mpi_memory_alloc_kinds", "mpi,system");
    out.give(info.register()?)
}

pub fn mpi_session_get_num_psets(_: Call, _: &Session, _hints: Option<&Info>, count: Out<i32>) -> Result {
    count.give(PROCESS_SETS.len() as i32)
}

pub fn mpi_session_get_nth_pset(
    _: Call,
    _: &Session,
    _hints: Option<&Info>,
    n: Count,
    room: Out<i32>,
    name: TextOut,
) -> Result {
    let n = n.or(MPI_ERR_ARG)?;
    require!(
        n < PROCESS_SETS.len(),
        MPI_ERR_ARG,
        "n is {n}, but there are {} process sets",
        PROCESS_SETS.len()
    );
    name.set(PROCESS_SETS[n], room.get())?;
    room.give(PROCESS_SETS[n].len() as i32 + 1)
}

fn process_set(name: &CStr) -> Result<Group> {
    let world = environment::world()?;
    let index = PROCESS_SETS.iter().position(|known| known.as_bytes().eq_ignore_ascii_case(name.to_bytes()));
    let index =
        index.ok_or_else(|| Failure::new(MPI_ERR_ARG, format!("pset_name {name:?} is no process set")))?;
    Ok([world.comm(), world.comm_self()][index].group().clone())
}

pub fn mpi_session_get_pset_info(_: Call, _: &Session, name: &CStr, out: Out<InfoHandle>) -> Result {
    let info = Info::default();
    info.set("mpi_size", process_set(name)?.size().to_string());
    out.give(info.register()?)
}

pub fn mpi_group_from_session_pset(_: Call, session: &Session, name: &CStr, out: Out<GroupHandle>) -> Result {
    Members { group: process_set(name)?, session: session.handle }.give(out)
}

pub fn mpi_session_create_errhandler(
    _: Call,
    function: Callback<MPI_Session_errhandler_function>,
    handler: Out<ErrhandlerHandle>,
) -> Result {
    handler.give(Handler::new(Listener::Session(function.required()?))?.into_handle())
}

pub fn mpi_session_set_errhandler(_: Call, session: &Session, handler: Handler) -> Result {
    set_handler(&session.handler, session.culprit(), handler)
}

pub fn mpi_session_get_errhandler(_: Call, session: &Session, handler: Out<ErrhandlerHandle>) -> Result {
    handler.give(session.handler.get().into_handle())
}

pub fn mpi_session_call_errhandler(call: Call, session: &Session, code: i32) -> Result {
    call_handler(call, session.culprit(), code)
}
