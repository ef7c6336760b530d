//! Questions about a communicator.

use std::ffi::c_char;

use super::communicator::COMMUNICATORS;
use super::outcome::{Code, Outcome};
use super::pointer::{In, Out};
use super::registry::Handle;
use crate::health::Health;

const READY: u32 = 0;
const INVALID: u32 = 254;

fn called(name: &In<c_char>) -> Outcome<Handle> {
    let name = name.text("the name")?;
    let unknown = || Code::NOT_FOUND.because(format!("no communicator is called {name:?}"));
    COMMUNICATORS.search(|comm| *comm.name == *name).ok_or_else(unknown)
}

export! {
    fn HcclGetRankSize(comm: Handle, size: Out<u32>) {
        size.required("rankSize")?.give(COMMUNICATORS.get(comm)?.size() as u32)
    }

    fn HcclGetRankId(comm: Handle, rank: Out<u32>) {
        rank.required("rank")?.give(COMMUNICATORS.get(comm)?.rank() as u32)
    }

    fn HcclGetCommName(comm: Handle, name: Out<u8>) {
        name.required("commName")?.give_all(COMMUNICATORS.get(comm)?.name.to_bytes_with_nul().iter().copied())
    }

    fn HcclCommGetHandleWithName(name: In<c_char>, comm: Out<Handle>) {
        comm.required("comm")?.give(called(&name)?)
    }

    fn HcclCommGetStatus(name: In<c_char>, status: Out<u32>) {
        let healthy = COMMUNICATORS.get(called(&name)?)?.async_error() == Code::SUCCESS;
        status.required("status")?.give(if healthy { READY } else { INVALID })
    }

    fn HcclGetCommAsyncError(comm: Handle, error: Out<Code>) {
        let code = COMMUNICATORS.get(comm)?.async_error();
        error.required("asyncError")?.give(code)
    }

    fn backstay_hccl_health(comm: Handle, health: Out<Health>) {
        let found = Health::of(&COMMUNICATORS.get(comm)?.comm, |error| Code::of(error).0 as i32);
        health.required("health")?.give(found)
    }
}

/// Exports calls that only make sense with an accelerator, so that programs which name them still load.
macro_rules! needs_a_device {
    ($($name:ident)*) => {
        export! {$(
            fn $name() {
                Err(Code::NOT_SUPPORT.because("this concerns an Ascend device, and backstay works on host memory"))
            }
        )*}
    };
}

needs_a_device! {
    HcclCommSuspend HcclCommResume HcclCommRegCommStateCallback HcclCommWorkingDevNicSet HcclConfigGetInfo
    HcclCommSetMemoryRange HcclCommUnsetMemoryRange HcclCommActivateCommMemory HcclCommDeactivateCommMemory
    HcclCommSymWinRegister HcclCommSymWinDeregister HcclCommSymWinGet
}
