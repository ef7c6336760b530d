//! Opening, flushing and closing epochs.

use backstay::window::Lock;

use super::Win;
use crate::mpi::group::Members;
use crate::mpi::prelude::*;

/// Whether `assertions`, which may hold only those of `allowed`, lack the one that is `asked` about.
#[inline]
fn lacks(Later(assertions, name): Later<i32>, allowed: i32, asked: i32) -> Result<bool> {
    require!(
        assertions & !allowed == 0,
        MPI_ERR_ASSERT,
        "{name} is {assertions:#x}, and this call takes only the bits {allowed:#x}"
    );
    Ok(assertions & asked == 0)
}

#[inline]
fn is_checked(assertions: Later<i32>) -> Result<bool> {
    lacks(assertions, MPI_MODE_NOCHECK, MPI_MODE_NOCHECK)
}

pub fn mpi_win_fence(call: Call, assertions: Later<i32>, win: &Win) -> Result {
    let allowed = MPI_MODE_NOSTORE | MPI_MODE_NOPUT | MPI_MODE_NOPRECEDE | MPI_MODE_NOSUCCEED;
    Ok(win.window.fence(call.name, !lacks(assertions, allowed, MPI_MODE_NOSUCCEED)?)?)
}

pub fn mpi_win_post(call: Call, origins: &Members, assertions: Later<i32>, win: &Win) -> Result {
    let checked = lacks(assertions, MPI_MODE_NOCHECK | MPI_MODE_NOSTORE | MPI_MODE_NOPUT, MPI_MODE_NOCHECK)?;
    Ok(win.window.post(call.name, &origins.group, checked)?)
}

pub fn mpi_win_start(call: Call, targets: &Members, assertions: Later<i32>, win: &Win) -> Result {
    Ok(win.window.start(call.name, &targets.group, is_checked(assertions)?)?)
}

pub fn mpi_win_complete(call: Call, win: &Win) -> Result {
    Ok(win.window.complete(call.name)?)
}

pub fn mpi_win_wait(call: Call, win: &Win) -> Result {
    Ok(win.window.wait(call.name)?)
}

pub fn mpi_win_test(call: Call, win: &Win, flag: Out<i32>) -> Result {
    flag.give(win.window.test(call.name)?.into())
}

#[inline(always)]
pub fn mpi_win_lock(
    call: Call,
    Later(kind, name): Later<i32>,
    rank: Later<i32>,
    assertions: Later<i32>,
    win: &Win,
) -> Result {
    let is_kind = kind == MPI_LOCK_SHARED || kind == MPI_LOCK_EXCLUSIVE;
    require!(
        is_kind,
        MPI_ERR_LOCKTYPE,
        "{name} is {kind}, which is neither MPI_LOCK_SHARED nor MPI_LOCK_EXCLUSIVE"
    );
    let lock = is_checked(assertions)?.then_some(if kind == MPI_LOCK_SHARED {
        Lock::Shared
    } else {
        Lock::Exclusive
    });
    Ok(Win::rank(rank)?.map_or(Ok(()), |rank| win.window.lock(call.name, rank, lock))?)
}

#[inline(always)]
pub fn mpi_win_unlock(call: Call, rank: Later<i32>, win: &Win) -> Result {
    Ok(Win::rank(rank)?.map_or(Ok(()), |rank| win.window.unlock(call.name, rank))?)
}

pub fn mpi_win_lock_all(call: Call, assertions: Later<i32>, win: &Win) -> Result {
    Ok(win.window.lock_all(call.name, is_checked(assertions)?)?)
}

pub fn mpi_win_unlock_all(call: Call, win: &Win) -> Result {
    Ok(win.window.unlock_all(call.name)?)
}

#[inline(always)]
pub fn mpi_win_flush(call: Call, rank: Later<i32>, win: &Win) -> Result {
    let Some(rank) = Win::rank(rank)? else { return Ok(()) };
    Ok(win.window.flush(call.name, rank, false)?)
}

#[inline(always)]
pub fn mpi_win_flush_local(call: Call, rank: Later<i32>, win: &Win) -> Result {
    let Some(rank) = Win::rank(rank)? else { return Ok(()) };
    Ok(win.window.flush(call.name, rank, true)?)
}

pub fn mpi_win_flush_all(call: Call, win: &Win) -> Result {
    Ok(win.window.flush_all(call.name, false)?)
}

pub fn mpi_win_flush_local_all(call: Call, win: &Win) -> Result {
    Ok(win.window.flush_all(call.name, true)?)
}

pub fn mpi_win_sync(call: Call, win: &Win) -> Result {
    Ok(win.window.sync(call.name)?)
}
