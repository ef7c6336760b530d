//! The calls of `backstay.h` that end an HCCL communicator's work, or go on without a failed rank.

use backstay::{Class, Error};

use super::communicator::COMMUNICATORS;
use super::pointer::Out;
use super::registry::Handle;

export! {
    fn backstay_hccl_abort(comm: Handle) {
        let aborted = Error::new(Class::Aborted, "the communicator was aborted");
        COMMUNICATORS.get(comm).map(|comm| comm.comm.revoke_with(aborted))
    }

    fn backstay_hccl_revoke(comm: Handle) {
        COMMUNICATORS.get(comm).map(|comm| comm.comm.revoke())
    }

    fn backstay_hccl_shrink(comm: Handle, survivors: Out<Handle>) {
        let (comm, survivors) = (COMMUNICATORS.get(comm)?, survivors.required("survivors")?);
        survivors.give(comm.sibling(comm.comm.shrink_as("backstay_hccl_shrink")?, None, None)?)
    }

    fn backstay_hccl_agree(comm: Handle, flag: Out<u32>) {
        let (comm, flag) = (COMMUNICATORS.get(comm)?, flag.required("flag")?);
        let agreed = comm.comm.agree_as("backstay_hccl_agree", flag.get().into())?;
        flag.give(agreed.flag as u32)?;
        agreed.failure.map_or(Ok(()), |failure| Err(failure.into()))
    }

    fn backstay_hccl_acknowledge(comm: Handle) {
        COMMUNICATORS.get(comm).map(|comm| drop(comm.comm.acknowledge()))
    }

    fn backstay_hccl_failed(comm: Handle, ranks: Out<u32>, capacity: u32, count: Out<u32>) {
        let comm = &COMMUNICATORS.get(comm)?.comm;
        let failed = comm.failed();
        if capacity > 0 {
            let own = failed.members().iter().filter_map(|&rank| comm.group().rank_of(rank));
            ranks.required("ranks")?.give_all(own.map(|rank| rank as u32).take(capacity as usize))?;
        }
        count.required("count")?.give(failed.size() as u32)
    }
}
