//! Waiting for requests, testing them, and asking after them.

use smallvec::SmallVec;

use super::{Operation, free};
use crate::mpi::environment::world;
use crate::mpi::errors::code_for;
use crate::mpi::prelude::*;

/// An array of requests, and what the call does to one that is done.
trait Requests {
    fn handles(&self) -> &[RequestHandle];
    fn name(&self) -> Name;
    fn finish(&mut self, index: usize, operation: &Operation, status: StatusOut) -> Result;

    /// The request at `index`, unless it is null or inactive.
    #[inline]
    fn active(&self, index: usize) -> Result<Option<&'static Operation>> {
        match self.handles()[index] {
            MPI_REQUEST_NULL => Ok(None),
            handle => {
                Ok(Some(Operation::named(handle, self.name())?).filter(|operation| operation.is_active()))
            }
        }
    }

    fn first_done(&self) -> Result<Option<(usize, &'static Operation)>> {
        for index in 0..self.handles().len() {
            if let Some(operation) = self.active(index)?.filter(|operation| operation.is_done()) {
                return Ok(Some((index, operation)));
            }
        }
        Ok(None)
    }

    /// The requests that are active, with their indices.
    fn all_active(&self) -> Result<SmallVec<[(usize, &'static Operation); 16]>> {
        let mut active = SmallVec::new();
        for index in 0..self.handles().len() {
            active.extend(self.active(index)?.map(|operation| (index, operation)));
        }
        Ok(active)
    }
}

/// Requests to complete.
struct Completed<'a>(&'a mut [RequestHandle], Name);

/// Requests to leave as they are.
struct Inspected<'a>(&'a [RequestHandle], Name);

impl Completed<'_> {
    #[inline]
    fn of(count: Count, requests: ArrayOut<RequestHandle>) -> Result<Self> {
        let name = requests.1;
        Ok(Self(requests.get(count.get()?)?, name))
    }
}

impl Inspected<'_> {
    fn of(count: Count, requests: Array<RequestHandle>) -> Result<Self> {
        Ok(Self(requests.get(count.get()?)?, requests.1))
    }
}

impl Requests for Completed<'_> {
    #[inline]
    fn handles(&self) -> &[RequestHandle] {
        self.0
    }

    #[inline]
    fn name(&self) -> Name {
        self.1
    }

    #[inline(always)]
    fn finish(&mut self, index: usize, operation: &Operation, status: StatusOut) -> Result {
        let outcome = operation.conclude(status);
        if operation.restart.is_none() && !operation.is_active() {
            free(&mut self.0[index]);
        }
        outcome
    }
}

impl Requests for Inspected<'_> {
    fn handles(&self) -> &[RequestHandle] {
        self.0
    }

    fn name(&self) -> Name {
        self.1
    }

    fn finish(&mut self, _: usize, operation: &Operation, status: StatusOut) -> Result {
        operation.inspect(status)
    }
}

/// Blocks until `operation` is done. After a failure it is still active.
#[inline(always)]
fn wait_for(call: Call, operation: &Operation) -> Result {
    if operation.is_done() { Ok(()) } else { block_on(call, operation) }
}

fn block_on(call: Call, operation: &Operation) -> Result {
    let waited = world()?.wait_until(call.name, operation.running().as_slice(), || operation.is_done());
    waited.map_err(|error| Failure::from(error).on(operation.culprit))
}

/// Blocks until one of `active` is done, or makes progress once.
fn advance(call: Call, active: &[(usize, &Operation)], block: bool) -> Result {
    let world = world()?;
    // A look at many requests costs as much as many rounds of progress. Without those it would find one at a time.
    let catch_up = || world.catch_up(active.len().div_ceil(8));
    let any_done = || {
        catch_up();
        active.iter().any(|(_, operation)| operation.is_done())
    };
    if !block {
        world.progress();
        catch_up();
    } else if !active.is_empty() && !any_done() {
        let running: SmallVec<[_; 16]> =
            active.iter().filter_map(|(_, operation)| operation.running()).collect();
        let waited = world.wait_until(call.name, &running, any_done);
        waited.map_err(|error| Failure::from(error).on(active[0].1.culprit))?;
    }
    Ok(())
}

/// Fills an array of statuses. Their error fields are written only if some request fails, as the standard says.
struct Report {
    call: Call,
    statuses: StatusOut,
    len: usize,
    first_failure: Option<Failure>,
}

impl Report {
    #[inline]
    fn new(call: Call, statuses: ArrayOut<Status>, most: usize) -> Result<Self> {
        Ok(Self { call, statuses: StatusOut::array(statuses, most)?, len: 0, first_failure: None })
    }

    /// Gives `finish` the place of the next status.
    #[inline(always)]
    fn push(&mut self, finish: impl FnOnce(StatusOut) -> Result) {
        let status = self.statuses.at(self.len);
        if self.first_failure.is_some() {
            status.set_error(MPI_SUCCESS);
        }
        if let Err(failure) = finish(status) {
            self.fail(failure);
        }
        self.len += 1;
    }

    #[cold]
    fn fail(&mut self, failure: Failure) {
        if failure.details().error.status().is_none() {
            self.statuses.at(self.len).set(Status::EMPTY);
        }
        self.statuses.at(self.len).set_error(code_for(&failure, self.call.name));
        if self.first_failure.is_none() {
            (0..self.len).for_each(|earlier| self.statuses.at(earlier).set_error(MPI_SUCCESS));
            self.first_failure = Some(failure);
        }
    }

    #[inline]
    fn end(self) -> Result {
        self.first_failure.map_or(Ok(()), |failure| Err(failure.in_status()))
    }
}

/// Finishes every request, in order. After one has failed it waits for no more.
#[inline]
fn all(call: Call, mut requests: impl Requests, statuses: ArrayOut<Status>) -> Result {
    let mut report = Report::new(call, statuses, requests.handles().len())?;
    for index in 0..requests.handles().len() {
        let (operation, failed) = (requests.active(index)?, report.first_failure.is_some());
        report.push(|status| {
            match operation {
                None => status.set_empty(),
                Some(operation) if failed && !operation.is_done() => status.set_error(MPI_ERR_PENDING),
                Some(operation) => {
                    wait_for(call, operation)?;
                    requests.finish(index, operation, status)?;
                }
            }
            Ok(())
        });
    }
    report.end()
}

fn all_if_done(call: Call, requests: impl Requests, flag: Out<i32>, statuses: ArrayOut<Status>) -> Result {
    flag.set(0);
    world()?.progress();
    for index in 0..requests.handles().len() {
        if requests.active(index)?.is_some_and(|operation| !operation.is_done()) {
            return Ok(());
        }
    }
    flag.set(1);
    all(call, requests, statuses)
}

/// Finishes one request that is done. Without a `flag` to say that none is, it blocks.
fn any(
    call: Call,
    mut requests: impl Requests,
    index: Out<i32>,
    flag: Option<Out<i32>>,
    status: StatusOut,
) -> Result {
    index.set(MPI_UNDEFINED);
    let (mut done, mut idle) = (requests.first_done()?, false);
    if done.is_none() {
        let active = requests.all_active()?;
        advance(call, &active, flag.is_none())?;
        (done, idle) = (requests.first_done()?, active.is_empty());
    }
    flag.iter().for_each(|flag| flag.set((done.is_some() || idle).into()));
    if let Some((at, operation)) = done {
        index.set(at as i32);
        requests.finish(at, operation, status)?;
    } else if idle {
        status.set_empty();
    }
    Ok(())
}

fn some(
    call: Call,
    mut requests: impl Requests,
    block: bool,
    count: Out<i32>,
    indices: ArrayOut<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    let active = requests.all_active()?;
    let (indices, mut report) = (indices.get(active.len())?, Report::new(call, statuses, active.len())?);
    count.set(if active.is_empty() { MPI_UNDEFINED } else { 0 });
    advance(call, &active, block)?;
    for &(at, _) in &active {
        // Looked up again, in case the array names one request twice.
        if let Some(operation) = requests.active(at)?.filter(|operation| operation.is_done()) {
            indices[report.len] = at as i32;
            report.push(|status| requests.finish(at, operation, status));
            count.set(report.len as i32);
        }
    }
    report.end()
}

/// Finishes the one request, if it is done. Without a `flag` to say that it is not, it blocks.
#[inline(always)]
fn one(call: Call, mut request: impl Requests, flag: Option<Out<i32>>, status: StatusOut) -> Result {
    let operation = request.active(0)?;
    match (operation, &flag) {
        (Some(operation), None) => wait_for(call, operation)?,
        (Some(operation), Some(flag)) if !operation.is_done() => {
            world()?.progress();
            if !operation.is_done() {
                return flag.give(0);
            }
        }
        _ => {}
    }
    flag.iter().for_each(|flag| flag.set(1));
    match operation {
        Some(operation) => request.finish(0, operation, status)?,
        None => status.set_empty(),
    }
    Ok(())
}

const ONE: Count = Count(1, &"count");

#[inline]
pub fn mpi_wait(call: Call, request: ArrayOut<RequestHandle>, status: StatusOut) -> Result {
    one(call, Completed::of(ONE, request)?, None, status)
}

#[inline]
pub fn mpi_test(call: Call, request: ArrayOut<RequestHandle>, flag: Out<i32>, status: StatusOut) -> Result {
    one(call, Completed::of(ONE, request)?, Some(flag), status)
}

pub fn mpi_request_get_status(
    call: Call,
    request: Later<RequestHandle>,
    flag: Out<i32>,
    status: StatusOut,
) -> Result {
    one(call, Inspected(&[request.0], request.1), Some(flag), status)
}

#[inline]
pub fn mpi_waitall(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    statuses: ArrayOut<Status>,
) -> Result {
    all(call, Completed::of(count, requests)?, statuses)
}

pub fn mpi_testall(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    flag: Out<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    all_if_done(call, Completed::of(count, requests)?, flag, statuses)
}

pub fn mpi_request_get_status_all(
    call: Call,
    count: Count,
    requests: Array<RequestHandle>,
    flag: Out<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    all_if_done(call, Inspected::of(count, requests)?, flag, statuses)
}

pub fn mpi_waitany(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    index: Out<i32>,
    status: StatusOut,
) -> Result {
    any(call, Completed::of(count, requests)?, index, None, status)
}

pub fn mpi_testany(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    index: Out<i32>,
    flag: Out<i32>,
    status: StatusOut,
) -> Result {
    any(call, Completed::of(count, requests)?, index, Some(flag), status)
}

pub fn mpi_request_get_status_any(
    call: Call,
    count: Count,
    requests: Array<RequestHandle>,
    index: Out<i32>,
    flag: Out<i32>,
    status: StatusOut,
) -> Result {
    any(call, Inspected::of(count, requests)?, index, Some(flag), status)
}

pub fn mpi_waitsome(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    done: Out<i32>,
    indices: ArrayOut<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    some(call, Completed::of(count, requests)?, true, done, indices, statuses)
}

pub fn mpi_testsome(
    call: Call,
    count: Count,
    requests: ArrayOut<RequestHandle>,
    done: Out<i32>,
    indices: ArrayOut<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    some(call, Completed::of(count, requests)?, false, done, indices, statuses)
}

pub fn mpi_request_get_status_some(
    call: Call,
    count: Count,
    requests: Array<RequestHandle>,
    done: Out<i32>,
    indices: ArrayOut<i32>,
    statuses: ArrayOut<Status>,
) -> Result {
    some(call, Inspected::of(count, requests)?, false, done, indices, statuses)
}
