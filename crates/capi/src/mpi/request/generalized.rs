//! Requests for work that the program does itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use super::{Operation, Purpose, State, free};
use crate::mpi::environment::world;
use crate::mpi::prelude::*;

const COMPLETE: u8 = 1;
const ABANDONED: u8 = 2;

/// The program's three callbacks, each of which returns an error code.
pub struct Callbacks {
    pub query: Box<dyn Fn(&mut Status) -> i32 + Send + Sync>,
    pub free: Box<dyn Fn() -> i32 + Send + Sync>,
    /// Is told whether the request is complete.
    pub cancel: Box<dyn Fn(bool) -> i32 + Send + Sync>,
}

pub struct Generalized {
    callbacks: Callbacks,
    flags: AtomicU8,
}

impl Generalized {
    pub fn start(callbacks: Callbacks, out: Out<RequestHandle>) -> Result {
        let state = State::Generalized(Arc::new(Self { callbacks, flags: AtomicU8::new(0) }));
        super::start(out, Purpose::Access, Culprit::Comm(MPI_COMM_NULL), || Ok(state))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.flags.load(Ordering::Acquire) & COMPLETE != 0
    }

    pub(super) fn query(&self) -> Result<Status> {
        let mut status = Status::EMPTY;
        Failure::check((self.callbacks.query)(&mut status), "query")?;
        Ok(status)
    }

    pub(super) fn conclude(&self) -> Result<Status> {
        let status = self.query();
        Failure::check((self.callbacks.free)(), "free").and(status)
    }

    pub(super) fn cancel(&self) -> Result {
        Failure::check((self.callbacks.cancel)(self.is_complete()), "cancel")
    }

    /// The program has freed its handle, which must stay valid for `MPI_Grequest_complete`.
    pub(super) fn abandon(&self, free_handle: impl FnOnce()) -> Result {
        self.mark(ABANDONED, free_handle)
    }

    /// Whichever of the two flags comes second frees the request.
    fn mark(&self, flag: u8, free_handle: impl FnOnce()) -> Result {
        let before = self.flags.fetch_or(flag, Ordering::AcqRel);
        let done = if flag == COMPLETE { "completed" } else { "freed" };
        require!(before & flag == 0, MPI_ERR_REQUEST, "request has already been {done}");
        if before == 0 {
            return Ok(());
        }
        free_handle();
        Failure::check((self.callbacks.free)(), "free")
    }
}

pub fn mpi_grequest_start(
    _: Call,
    query: Callback<MPI_Grequest_query_function>,
    free: Callback<MPI_Grequest_free_function>,
    cancel: Callback<MPI_Grequest_cancel_function>,
    state: usize,
    request: Out<RequestHandle>,
) -> Result {
    let (query, free, cancel) = (query.0, free.0, cancel.0);
    // SAFETY: the program gave the functions for this use.
    let callbacks = unsafe {
        Callbacks {
            query: Box::new(move |status| query.map_or(MPI_SUCCESS, |query| query(state, status))),
            free: Box::new(move || free.map_or(MPI_SUCCESS, |free| free(state))),
            cancel: Box::new(move |done| cancel.map_or(MPI_SUCCESS, |cancel| cancel(state, done.into()))),
        }
    };
    Generalized::start(callbacks, request)
}

pub fn mpi_grequest_complete(_: Call, Later(mut handle, name): Later<RequestHandle>) -> Result {
    let State::Generalized(generalized) = Operation::named(handle, name)?.state() else {
        return Err(Failure::new(MPI_ERR_REQUEST, "request is not a generalized request"));
    };
    // A thread that waits may free the request as soon as it is marked.
    Arc::clone(generalized).mark(COMPLETE, || free(&mut handle))?;
    world()?.wake();
    Ok(())
}
