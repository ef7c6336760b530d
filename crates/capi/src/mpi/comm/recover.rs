//! Going on without the ranks that have failed, as in the fault-tolerance proposal (ULFM).

use super::{Communicator, Made};
use crate::entry::guard;
use crate::health::Health;
use crate::mpi::prelude::*;

pub fn mpix_comm_revoke(_: Call, comm: &Communicator) -> Result {
    comm.comm.revoke();
    Ok(())
}

pub fn mpix_comm_shrink(call: Call, comm: &Communicator, survivors: Out<CommHandle>) -> Result {
    let made = match &comm.inter {
        None => Made::Intra(comm.hold().shrink_as(call.name)?),
        Some(inter) => Made::Inter(inter.shrink(call.name)?),
    };
    survivors.give(comm.child(Some(made), None)?)
}

pub fn mpix_comm_agree(call: Call, comm: &Communicator, flag: Out<i32>) -> Result {
    let agreed = match &comm.inter {
        None => comm.hold().agree_as(call.name, (flag.get() as u32).into())?,
        Some(inter) => inter.agree(call.name, flag.get() as u32)?,
    };
    flag.set(agreed.flag as i32);
    agreed.failure.map_or(Ok(()), |failure| Err(failure.into()))
}

pub fn mpix_comm_failure_ack(_: Call, comm: &Communicator) -> Result {
    comm.comm.acknowledge();
    Ok(())
}

pub fn mpix_comm_failure_get_acked(_: Call, comm: &Communicator, failed: Out<GroupHandle>) -> Result {
    comm.give_group(&comm.comm.acknowledged(), failed)
}

pub fn mpix_comm_get_failed(_: Call, comm: &Communicator, failed: Out<GroupHandle>) -> Result {
    comm.give_group(&comm.comm.failed(), failed)
}

pub fn mpix_comm_ack_failed(_: Call, comm: &Communicator, most: Count, acknowledged: Out<i32>) -> Result {
    acknowledged.give(comm.comm.acknowledge_first(most.or(MPI_ERR_ARG)?).size() as i32)
}

pub fn mpix_comm_is_revoked(_: Call, comm: &Communicator, flag: Out<i32>) -> Result {
    flag.give(comm.comm.is_revoked().into())
}

/// # Safety
/// `health` is null or writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn backstay_mpi_health(comm: CommHandle, health: *mut Health) -> i32 {
    guard("backstay_mpi_health", comm, || {
        let comm = Communicator::named(comm, &"comm")?;
        // SAFETY: the caller's promise.
        let health: Out<Health> = unsafe { FromC::from_c(health, &"health") }?;
        health.give(Health::of(&comm.hold(), |error| Failure::from(error.clone()).details().code))
    })
}
