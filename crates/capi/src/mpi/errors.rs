//! Raising errors, and the calls about error codes and handlers.

use super::prelude::*;
use crate::codes;
use crate::handler::{Handler, Listener};

/// Hands `failure` to the error handler of its object, or else of `accused`, and returns its code.
#[cold]
#[inline(never)]
pub fn raise(call: &'static str, failure: Failure, accused: Culprit) -> i32 {
    let (culprit, handler) = handler_of(failure.details().culprit.unwrap_or(accused));
    if handler.is_fatal() {
        eprintln!("backstay: {}", failure.error_in(call));
        std::process::exit(1);
    }
    let code = codes::issue(&failure, call);
    handler.tell(culprit, code);
    code
}

fn handler_of(culprit: Culprit) -> (Culprit, Handler) {
    (culprit, Handler::FATAL)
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

pub fn mpi_errhandler_create(
    call: Call,
    function: Callback<MPI_Comm_errhandler_function>,
    handler: Out<ErrhandlerHandle>,
) -> Result {
    mpi_comm_create_errhandler(call, function, handler)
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
