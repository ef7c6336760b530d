//! The blocking, nonblocking and persistent forms of a collective.

use backstay::raw::Collective;

use crate::mpi::comm::Communicator;
use crate::mpi::info::Info;
use crate::mpi::prelude::*;
use crate::mpi::request::{self, Purpose, State};

/// How a collective was called. One translation serves all three forms.
pub trait Form {
    fn perform(self, on: &Communicator, collective: impl Collective + Send + Sync + 'static) -> Result;
}

/// `MPI_Bcast` and its kin.
pub struct Blocking(&'static str);
/// `MPI_Ibcast` and its kin.
pub struct Nonblocking(&'static str, Out<RequestHandle>);
/// `MPI_Bcast_init` and its kin.
pub struct Persistent(&'static str, Out<RequestHandle>);

impl Blocking {
    #[inline]
    pub fn new(name: &'static str) -> Result<Self> {
        Ok(Self(name))
    }
}

impl Nonblocking {
    #[inline]
    pub fn new(name: &'static str, request: Out<RequestHandle>) -> Result<Self> {
        Ok(Self(name, request))
    }
}

impl Persistent {
    pub fn new(name: &'static str, _hints: Option<&Info>, request: Out<RequestHandle>) -> Result<Self> {
        Ok(Self(name, request))
    }
}

impl Form for Blocking {
    #[inline(always)]
    fn perform(self, on: &Communicator, collective: impl Collective + Send + Sync + 'static) -> Result {
        // SAFETY: the buffers are the caller's, for the length of the call.
        Ok(unsafe { on.comm.run(self.0, collective) }?)
    }
}

impl Form for Nonblocking {
    #[inline]
    fn perform(self, on: &Communicator, collective: impl Collective + Send + Sync + 'static) -> Result {
        // SAFETY: the caller leaves the buffers alone until the request is complete.
        let start = || Ok(State::Running(unsafe { on.comm.start(self.0, collective) }?));
        request::start(self.1, Purpose::Collective, on.culprit(), start)
    }
}

impl Form for Persistent {
    fn perform(self, on: &Communicator, collective: impl Collective + Send + Sync + 'static) -> Result {
        // SAFETY: the caller keeps the buffers until it frees the request, and leaves them alone while it is active.
        let persistent = unsafe { on.comm.persistent(self.0, collective) }?;
        request::persist(self.1, Purpose::Collective, on.culprit(), move || {
            Ok(State::Running(persistent.start()?))
        })
    }
}
