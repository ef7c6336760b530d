//! What a request handle names, and its life from start to free.

pub mod complete;
pub mod generalized;

use std::cell::{RefCell, UnsafeCell};
use std::sync::Arc;

use backstay::raw::Request;

use super::prelude::*;
use crate::handles::Vacancy;
use generalized::Generalized;

pub struct Operation {
    /// Changed only by the one thread that starts or completes the request.
    state: UnsafeCell<State>,
    purpose: Purpose,
    culprit: Culprit,
    /// Starts a persistent request.
    restart: Option<Box<dyn Fn() -> Result<State> + Send + Sync>>,
}
object!(Operation, RequestHandle);

// SAFETY: the standard lets only one thread at a time start or complete a request, and others only read `state`.
unsafe impl Sync for Operation {}

pub enum State {
    Inactive,
    Running(Request),
    /// Finished, but the program has not yet completed it.
    Done(Result<Status>),
    Generalized(Arc<Generalized>),
}

impl State {
    /// Of a request that had nothing left to do once it was started.
    pub const DONE: Self = Self::Done(Ok(Status::EMPTY));
}

/// How to read the library's status.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Send,
    /// With the rank that the program knows as 0.
    Receive(u32),
    /// A send and a receive at once, the receive being from `MPI_PROC_NULL`.
    SendOnly,
    Collective,
    /// A file or one-sided call, whose status has only a count.
    Access,
}

impl Purpose {
    #[inline]
    pub fn read(self, status: backstay::Status) -> Status {
        let mut read = match self {
            Self::Receive(first) if !status.cancelled => {
                Status::new((status.source as u32 - first) as i32, status.tag, status.bytes)
            }
            Self::Access => Status::new(MPI_ANY_SOURCE, MPI_ANY_TAG, status.bytes),
            Self::SendOnly => Status::NOBODY,
            _ => Status::EMPTY,
        };
        read.set_cancelled(status.cancelled);
        read
    }
}

/// Slots that this thread has freed and will use again, so that requests come and go without a lock.
struct Spares(Vec<Vacancy>);

const MOST_SPARES: usize = 1024;
thread_local!(static SPARES: RefCell<Spares> = const { RefCell::new(Spares(Vec::new())) });

impl Drop for Spares {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|vacancy| Operation::table().release(vacancy));
    }
}

#[inline]
fn reserve() -> Result<Vacancy> {
    match SPARES.try_with(|spares| spares.borrow_mut().0.pop()) {
        Ok(Some(vacancy)) => Ok(vacancy),
        _ => Operation::table().reserve(),
    }
}

#[inline]
fn release(vacancy: Vacancy) {
    let mut left = Some(vacancy);
    // A thread that is ending has no spares any more.
    _ = SPARES.try_with(|spares| {
        let spares = &mut spares.borrow_mut().0;
        if spares.len() < MOST_SPARES {
            spares.extend(left.take());
        }
    });
    if let Some(vacancy) = left {
        Operation::table().release(vacancy);
    }
}

/// Runs `begin` once there is a handle for what it starts, and gives the program that handle.
#[inline(always)]
pub fn start(
    out: Out<RequestHandle>,
    purpose: Purpose,
    culprit: Culprit,
    begin: impl FnOnce() -> Result<State>,
) -> Result {
    let vacancy = reserve()?;
    match begin() {
        Ok(state) => {
            let operation = Operation { state: state.into(), purpose, culprit, restart: None };
            out.give(Operation::table().fill(vacancy, operation))
        }
        Err(failure) => {
            release(vacancy);
            out.set(MPI_REQUEST_NULL);
            Err(failure)
        }
    }
}

/// Gives the program a persistent request, each start of which runs `begin`.
pub fn persist(
    out: Out<RequestHandle>,
    purpose: Purpose,
    culprit: Culprit,
    begin: impl Fn() -> Result<State> + Send + Sync + 'static,
) -> Result {
    let operation =
        Operation { state: State::Inactive.into(), purpose, culprit, restart: Some(Box::new(begin)) };
    out.give(Operation::table().fill(reserve()?, operation))
}

/// Frees a request. One that is running finishes in the background.
#[inline]
fn free(handle: &mut RequestHandle) {
    if let Some((_operation, vacancy)) = Operation::table().take(*handle) {
        release(vacancy);
    }
    *handle = MPI_REQUEST_NULL;
}

impl Operation {
    #[inline]
    fn state(&self) -> &State {
        // SAFETY: see `Sync`. No caller keeps the reference across `replace`.
        unsafe { &*self.state.get() }
    }

    #[inline]
    fn replace(&self, state: State) -> State {
        // SAFETY: see `Sync`.
        unsafe { self.state.get().replace(state) }
    }

    #[inline]
    fn is_active(&self) -> bool {
        !matches!(self.state(), State::Inactive)
    }

    /// Whether waiting for it would return at once. This makes no progress.
    #[inline]
    fn is_done(&self) -> bool {
        match self.state() {
            State::Running(request) => request.is_done(),
            State::Generalized(generalized) => generalized.is_complete(),
            State::Inactive | State::Done(_) => true,
        }
    }

    #[inline]
    fn running(&self) -> Option<&Request> {
        if let State::Running(request) = self.state() { Some(request) } else { None }
    }

    /// Takes the outcome of one that is done. That leaves it inactive, unless it is a wildcard receive that a rank's
    /// failure has left pending.
    #[inline]
    fn conclude(&self) -> Result<Status> {
        let outcome = match self.replace(State::Inactive) {
            State::Running(mut request) => match request.take() {
                Some(Ok(status)) => Ok(self.purpose.read(status)),
                failed => Err(self.failed(request, failed.and_then(Result::err))),
            },
            State::Inactive => Ok(Status::EMPTY),
            State::Done(outcome) => outcome,
            State::Generalized(generalized) => generalized.conclude(),
        };
        outcome.map_err(|failure| failure.on(self.culprit))
    }

    #[cold]
    fn failed(&self, request: Request, error: Option<backstay::Error>) -> Failure {
        // With no error, a message has matched the pending receive since it was looked at.
        let pending = || Failure::new(MPIX_ERR_PROC_FAILED_PENDING, "a rank that could have sent has failed");
        let failure = error.map_or_else(pending, Failure::from);
        if failure.details().code == MPIX_ERR_PROC_FAILED_PENDING {
            self.replace(State::Running(request));
        }
        failure
    }

    /// The outcome of one that is done, which stays to be completed.
    fn outcome(&self) -> Result<Status> {
        match self.state() {
            State::Inactive => Ok(Status::EMPTY),
            State::Generalized(generalized) => generalized.query(),
            State::Running(_) | State::Done(_) => {
                let outcome = self.conclude();
                if !self.is_active() {
                    self.replace(State::Done(outcome.clone()));
                }
                outcome
            }
        }
    }

    fn restart(&self, name: Name) -> Result {
        let refuse = |why| Failure::new(MPI_ERR_REQUEST, format!("{name} names a request that is {why}"));
        let started = match &self.restart {
            None => Err(refuse("not persistent")),
            Some(_) if self.is_active() => Err(refuse("already active")),
            Some(restart) => restart(),
        };
        self.replace(started.map_err(|failure| failure.on(self.culprit))?);
        Ok(())
    }
}

pub fn mpi_start(_: Call, request: Out<RequestHandle>) -> Result {
    request.object::<Operation>()?.restart(request.1)
}

pub fn mpi_startall(_: Call, count: Count, requests: ArrayOut<RequestHandle>) -> Result {
    let name = requests.1;
    requests.get(count.get()?)?.iter().try_for_each(|&handle| Operation::named(handle, name)?.restart(name))
}

pub fn mpi_cancel(_: Call, request: Out<RequestHandle>) -> Result {
    let operation = request.object::<Operation>()?;
    match (operation.state(), operation.purpose) {
        (_, Purpose::Collective) => {
            return Err(
                Failure::new(MPI_ERR_REQUEST, "a collective cannot be cancelled").on(operation.culprit)
            );
        }
        (State::Running(request), _) => request.cancel(),
        (State::Generalized(generalized), _) => generalized.cancel()?,
        (State::Inactive | State::Done(_), _) => {}
    }
    Ok(())
}

pub fn mpi_request_free(_: Call, request: Out<RequestHandle>) -> Result {
    if let State::Generalized(generalized) = request.object::<Operation>()?.state() {
        let (generalized, mut handle) = (generalized.clone(), request.get());
        request.set(MPI_REQUEST_NULL);
        return generalized.abandon(|| free(&mut handle));
    }
    free(&mut request.get());
    request.give(MPI_REQUEST_NULL)
}
