//! Buffered sends. The attached buffer sets how much may be in flight; the copies are in the library's own memory.

use std::sync::{Arc, Mutex};

use backstay::raw::Outbox;

use super::*;
use crate::mpi::session::Session;

/// The place for the buffer of the process, of a session or of a communicator.
#[derive(Default)]
pub struct Attachment(Mutex<Option<Attached>>);

struct Attached {
    address: usize,
    size: usize,
    outbox: Arc<Outbox>,
}

static OF_PROCESS: Attachment = Attachment::new();
/// The outboxes of all attached buffers, which `MPI_Finalize` must flush.
static OUTBOXES: Mutex<Vec<std::sync::Weak<Outbox>>> = Mutex::new(Vec::new());

impl Attachment {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    fn attach(&self, address: *mut u8, size: Count) -> Result {
        let automatic = address == MPI_BUFFER_AUTOMATIC;
        let size = if automatic { 0 } else { size.or(MPI_ERR_ARG)? };
        require!(!address.is_null() || size == 0, MPI_ERR_BUFFER, "buffer is a null pointer");
        let mut attached = lock(&self.0);
        require!(attached.is_none(), MPI_ERR_BUFFER, "a buffer is already attached");
        let outbox = Arc::new(Outbox::new(world()?, if automatic { usize::MAX } else { size }));
        let mut outboxes = lock(&OUTBOXES);
        outboxes.retain(|outbox| outbox.strong_count() > 0);
        outboxes.push(Arc::downgrade(&outbox));
        *attached = Some(Attached { address: address.expose_provenance(), size, outbox });
        Ok(())
    }

    fn detach(&self, call: Call, address: Out<*mut u8>, size: CountOut) -> Result {
        let flushed = self.flush(call);
        let mut attached = lock(&self.0);
        let (at, bytes) = attached.as_ref().map_or((0, 0), |attached| (attached.address, attached.size));
        size.give(bytes as i64)?;
        address.set(std::ptr::with_exposed_provenance_mut(at));
        *attached = None;
        flushed
    }

    fn outbox(&self) -> Option<Arc<Outbox>> {
        lock(&self.0).as_ref().map(|attached| attached.outbox.clone())
    }

    pub fn flush(&self, call: Call) -> Result {
        Ok(self.outbox().map_or(Ok(()), |outbox| outbox.flush(call.name))?)
    }

    fn start_flush(&self, culprit: Culprit, out: Out<RequestHandle>) -> Result {
        let start =
            || Ok(self.outbox().map_or_else(State::done, |outbox| State::Running(outbox.start_flush())));
        request::start(out, Purpose::Send, culprit, start)
    }
}

pub fn flush_all(call: Call) -> Result {
    let outboxes = lock(&OUTBOXES).clone();
    Ok(outboxes
        .iter()
        .filter_map(|outbox| outbox.upgrade())
        .try_for_each(|outbox| outbox.flush(call.name))?)
}

/// Sends through the buffer of the communicator `handle`, else its session's, else the process's.
fn send(call: Call, comm: &Comm, handle: CommHandle, buffer: &Buffer, to: Option<To>) -> Result<State> {
    let Some(To(dest, tag)) = to else { return Ok(State::done()) };
    let own = Communicator::find(handle)
        .and_then(|comm| comm.buffer.outbox().or_else(|| Session::find(comm.session)?.buffer.outbox()));
    let outbox = own.or_else(|| OF_PROCESS.outbox());
    let outbox = outbox.ok_or_else(|| Failure::new(MPI_ERR_BUFFER, "no buffer is attached"))?;
    // SAFETY: the buffer is the caller's, for the length of the call.
    unsafe { outbox.send(call.name, comm, buffer, dest, tag) }?;
    Ok(State::done())
}

pub fn mpi_bsend(
    call: Call,
    at: Address,
    count: Count,
    of: TypeArg,
    dest: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
) -> Result {
    send(call, &comm.comm, comm.handle, &Items(at, count, of).buffer()?, comm.to(dest, tag)?).map(drop)
}

pub fn mpi_ibsend(
    call: Call,
    at: Address,
    count: Count,
    of: TypeArg,
    dest: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    out: Out<RequestHandle>,
) -> Result {
    let start = || mpi_bsend(call, at, count, of, dest, tag, comm).map(|()| State::done());
    request::start(out, Purpose::Send, comm.culprit(), start)
}

pub fn mpi_bsend_init(
    call: Call,
    at: Address,
    count: Count,
    of: TypeArg,
    dest: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    out: Out<RequestHandle>,
) -> Result {
    let (buffer, to) = (Items(at, count, of).buffer()?, comm.to(dest, tag)?);
    let (kept, handle) = (comm.comm.clone(), comm.handle);
    request::persist(out, Purpose::Send, comm.culprit(), move || send(call, &kept, handle, &buffer, to))
}

pub fn mpi_buffer_attach(_: Call, address: *mut u8, size: Count) -> Result {
    OF_PROCESS.attach(address, size)
}

pub fn mpi_buffer_detach(call: Call, address: Out<*mut u8>, size: CountOut) -> Result {
    OF_PROCESS.detach(call, address, size)
}

pub fn mpi_buffer_flush(call: Call) -> Result {
    OF_PROCESS.flush(call)
}

pub fn mpi_buffer_iflush(_: Call, out: Out<RequestHandle>) -> Result {
    OF_PROCESS.start_flush(Culprit::Comm(MPI_COMM_NULL), out)
}

pub fn mpi_comm_attach_buffer(_: Call, comm: &Communicator, address: *mut u8, size: Count) -> Result {
    comm.buffer.attach(address, size)
}

pub fn mpi_comm_detach_buffer(
    call: Call,
    comm: &Communicator,
    address: Out<*mut u8>,
    size: CountOut,
) -> Result {
    comm.buffer.detach(call, address, size)
}

pub fn mpi_comm_flush_buffer(call: Call, comm: &Communicator) -> Result {
    comm.buffer.flush(call)
}

pub fn mpi_comm_iflush_buffer(_: Call, comm: &Communicator, out: Out<RequestHandle>) -> Result {
    comm.buffer.start_flush(comm.culprit(), out)
}

pub fn mpi_session_attach_buffer(_: Call, session: &Session, address: *mut u8, size: Count) -> Result {
    session.buffer.attach(address, size)
}

pub fn mpi_session_detach_buffer(
    call: Call,
    session: &Session,
    address: Out<*mut u8>,
    size: CountOut,
) -> Result {
    session.buffer.detach(call, address, size)
}

pub fn mpi_session_flush_buffer(call: Call, session: &Session) -> Result {
    session.buffer.flush(call)
}

pub fn mpi_session_iflush_buffer(_: Call, session: &Session, out: Out<RequestHandle>) -> Result {
    session.buffer.start_flush(session.culprit(), out)
}
