//! Raising errors, and the calls about error codes and handlers.

use super::comm::Communicator;
use super::environment;
use super::prelude::*;
use super::session::Session;
use super::window::Win;
use crate::codes;
use crate::handler::{Handler, HandlerCell, Listener};

/// Hands `failure` to the error handler of its object, or else of `accused`, and returns its code.
#[cold]
#[inline(never)]
pub fn raise(call: &'static str, failure: Failure, accused: Culprit) -> i32 {
    if failure.details().handled {
        return failure.details().code;
    }
    let culprit = failure.details().culprit.unwrap_or(accused);
    let (culprit, handler) = handler_of(culprit).map_or_else(default_handler, |handler| (culprit, handler));
    if handler.is_fatal() {
        environment::die(&failure.error_in(call));
    }
    let code = code_for(&failure, call);
    handler.tell(culprit, code);
    code
}

/// The code of a failure that the program is about to be given.
pub fn code_for(failure: &Failure, call: &'static str) -> i32 {
    if let (Some(_), Ok(world)) = (failure.details().error.verdict(), environment::world()) {
        world.watch().got_error();
    }
    codes::issue(failure, call)
}

fn handler_of(culprit: Culprit) -> Option<Handler> {
    match culprit {
        Culprit::Comm(handle) => Communicator::find(handle).map(|comm| comm.handler.get()),
        Culprit::Session(handle) => Session::find(handle).map(|session| session.handler.get()),
        Culprit::File(handle) => Some(super::file::handler_of(handle)),
        Culprit::Win(handle) => Win::find(handle).map(|win| win.handler.get()),
    }
}

/// Errors that belong to no object go to `MPI_COMM_SELF`. Before MPI 4.0 they went to `MPI_COMM_WORLD`, so they
/// still do for a program that has set only that handler.
fn default_handler() -> (Culprit, Handler) {
    let mut candidates = [MPI_COMM_SELF, MPI_COMM_WORLD].map(Culprit::Comm).into_iter();
    let chosen =
        candidates.find_map(|culprit| Some((culprit, handler_of(culprit).filter(|it| !it.is_fatal())?)));
    chosen.unwrap_or((Culprit::Comm(MPI_COMM_SELF), Handler::FATAL))
}

/// Answers one of the `set_errhandler` calls.
pub fn set_handler(cell: &HandlerCell, owner: Culprit, handler: Handler) -> Result {
    let survives = !handler.is_fatal();
    cell.set(owner, handler)?;
    if survives {
        environment::world()?.watch().errors_returned();
    }
    Ok(())
}

/// Answers one of the `call_errhandler` calls.
pub fn call_handler(call: Call, culprit: Culprit, code: i32) -> Result {
    let text = codes::text_of(code).unwrap_or_default();
    raise(call.name, Failure::exactly(code, format!("the program raised error {code}: {text}")), culprit);
    Ok(())
}

pub fn mpi_comm_create_errhandler(
    _: Call,
    function: Callback<MPI_Comm_errhandler_function>,
    handler: Out<ErrhandlerHandle>,
) -> Result {
    handler.give(Handler::new(Listener::Comm(function.required()?))?.into_handle())
}

pub fn mpi_errhandler_free(_: Call, handler: Out<ErrhandlerHandle>) -> Result {
    Handler::free(handler.get(), handler.1)?;
    handler.give(MPI_ERRHANDLER_NULL)
}

pub fn mpi_error_class(_: Call, code: i32, class: Out<i32>) -> Result {
    class.give(codes::class_of(code)?)
}

pub fn mpi_error_string(_: Call, code: i32, text: TextOut, len: Out<i32>) -> Result {
    len.give(text.set(codes::text_of(code)?, MPI_MAX_ERROR_STRING)?)
}

pub fn mpi_add_error_class(_: Call, class: Out<i32>) -> Result {
    class.give(codes::add(None)?)
}

pub fn mpi_add_error_code(_: Call, class: i32, code: Out<i32>) -> Result {
    code.give(codes::add(Some(class))?)
}

pub fn mpi_add_error_string(_: Call, code: i32, text: &CStr) -> Result {
    codes::set_text(code, Some(text.to_string_lossy().into()))
}

pub fn mpi_remove_error_class(_: Call, class: i32) -> Result {
    codes::remove(class, true)
}

pub fn mpi_remove_error_code(_: Call, code: i32) -> Result {
    codes::remove(code, false)
}

pub fn mpi_remove_error_string(_: Call, code: i32) -> Result {
    codes::set_text(code, None)
}

pub fn mpi_comm_set_errhandler(_: Call, comm: &Communicator, handler: Handler) -> Result {
    set_handler(&comm.handler, comm.culprit(), handler)
}

pub fn mpi_comm_get_errhandler(_: Call, comm: &Communicator, handler: Out<ErrhandlerHandle>) -> Result {
    handler.give(comm.handler.get().into_handle())
}

pub fn mpi_comm_call_errhandler(call: Call, comm: &Communicator, code: i32) -> Result {
    call_handler(call, comm.culprit(), code)
}

pub use mpi_comm_create_errhandler as mpi_errhandler_create;
pub use mpi_comm_get_errhandler as mpi_errhandler_get;
pub use mpi_comm_set_errhandler as mpi_errhandler_set;
