//! Probes, and receives of the messages that a matched probe has claimed.

use backstay::raw::Message;

use super::*;

/// What a message handle names.
pub struct Claimed(Message, Purpose, Culprit);
object!(Claimed, MessageHandle);

fn probe(
    call: Call,
    from: Option<From>,
    comm: &Communicator,
    block: bool,
    status: StatusOut,
) -> Result<bool> {
    let purpose = comm.receiving(from);
    let found = match from {
        Some(From(source, tag)) => {
            comm.hold().probe_raw(call.name, source, tag, block)?.map(|found| purpose.read(found))
        }
        None => Some(Status::NOBODY),
    };
    Ok(found.map(|found| status.set(found)).is_some())
}

fn claim(
    call: Call,
    from: Option<From>,
    comm: &Communicator,
    block: bool,
    status: StatusOut,
) -> Result<MessageHandle> {
    let (purpose, culprit) = (comm.receiving(from), comm.culprit());
    let Some(From(source, tag)) = from else {
        status.set(Status::NOBODY);
        return Ok(MPI_MESSAGE_NO_PROC);
    };
    let Some((message, found)) = comm.hold().claim_raw(call.name, source, tag, block)? else {
        return Ok(MPI_MESSAGE_NULL);
    };
    status.set(purpose.read(found));
    Claimed(message, purpose, culprit).register()
}

pub fn mpi_probe(
    call: Call,
    source: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    status: StatusOut,
) -> Result {
    probe(call, comm.from(source, tag)?, comm, true, status).map(drop)
}

pub fn mpi_iprobe(
    call: Call,
    source: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    flag: Out<i32>,
    status: StatusOut,
) -> Result {
    flag.give(probe(call, comm.from(source, tag)?, comm, false, status)?.into())
}

pub fn mpi_mprobe(
    call: Call,
    source: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    message: Out<MessageHandle>,
    status: StatusOut,
) -> Result {
    message.give(claim(call, comm.from(source, tag)?, comm, true, status)?)
}

pub fn mpi_improbe(
    call: Call,
    source: Later<i32>,
    tag: Later<i32>,
    comm: &Communicator,
    flag: Out<i32>,
    message: Out<MessageHandle>,
    status: StatusOut,
) -> Result {
    message.set(claim(call, comm.from(source, tag)?, comm, false, status)?);
    flag.give((message.get() != MPI_MESSAGE_NULL).into())
}

/// Starts to receive `message`, unless it is `MPI_MESSAGE_NO_PROC`.
fn start(items: Items, message: Out<MessageHandle>) -> Result<Option<(Request, Purpose, Culprit)>> {
    if message.get() == MPI_MESSAGE_NO_PROC {
        message.set(MPI_MESSAGE_NULL);
        return Ok(None);
    }
    let culprit = message.object::<Claimed>()?.2;
    let buffer = items.buffer().map_err(|failure| failure.on(culprit))?;
    let Claimed(claimed, purpose, _) = message.free()?;
    // SAFETY: the caller leaves the buffer alone until the receive is complete.
    Ok(Some((unsafe { claimed.start_recv(&buffer) }, purpose, culprit)))
}

pub fn mpi_mrecv(
    call: Call,
    at: Address,
    count: Count,
    of: TypeArg,
    message: Out<MessageHandle>,
    status: StatusOut,
) -> Result {
    status.set(match start(Items(at, count, of), message)? {
        Some((mut request, purpose, culprit)) => {
            purpose.read(request.wait(call.name).map_err(|error| purpose.report(error, status).on(culprit))?)
        }
        None => Status::NOBODY,
    });
    Ok(())
}

pub fn mpi_imrecv(
    _: Call,
    at: Address,
    count: Count,
    of: TypeArg,
    message: Out<MessageHandle>,
    out: Out<RequestHandle>,
) -> Result {
    let (state, purpose, culprit) = match start(Items(at, count, of), message)? {
        Some((request, purpose, culprit)) => (State::Running(request), purpose, culprit),
        None => (State::done(), Purpose::Nobody, Culprit::Comm(MPI_COMM_NULL)),
    };
    request::start(out, purpose, culprit, || Ok(state))
}
