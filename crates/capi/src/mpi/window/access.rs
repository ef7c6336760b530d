//! Put, get, accumulate and the atomic calls, and their forms with a request.

use backstay::datatype::Datatype;
use backstay::raw::Buffer;
use backstay::reduce::Op;
use backstay::window::Place;

use super::Win;
use crate::mpi::p2p::{Items, buffer};
use crate::mpi::prelude::*;
use crate::mpi::request::{self, Purpose, State};

type Address = Later<*mut u8>;
type TypeArg = Later<DatatypeHandle>;
type Rank = Later<i32>;

/// `None` for `MPI_PROC_NULL`.
#[inline(always)]
fn place(rank: Rank, displacement: isize, count: Count, datatype: &Datatype) -> Result<Option<Place<'_>>> {
    let count = count.get()?;
    Ok(Win::rank(rank)?.map(|rank| Place { rank, displacement, count, datatype }))
}

/// An operation combines like with like, where a put only moves bytes.
#[inline(always)]
fn check_alike(origin: &Datatype, target: &Datatype, op: &Op) -> Result {
    #[cold]
    fn look_closer(origin: &Datatype, target: &Datatype) -> Result {
        let [ours, theirs] = [origin, target].map(|it| it.element().map(|element| element.canonical()));
        let [own, their] = [ours, theirs].map(|it| it.map_or("several kinds of element", |it| it.name()));
        let is_empty = origin.size() == 0 || target.size() == 0;
        require!(
            ours == theirs || is_empty,
            MPI_ERR_TYPE,
            "the origin's datatype has {own}, and the target's {their}"
        );
        Ok(())
    }
    if origin.element() == target.element() || matches!(op, Op::Replace) {
        Ok(())
    } else {
        look_closer(origin, target)
    }
}

/// Runs `access` to `rank`, and gives a request that ends when its buffers are free.
#[inline(always)]
fn with_request(
    call: Call,
    win: &Win,
    rank: Rank,
    out: Out<RequestHandle>,
    access: impl FnOnce() -> Result,
) -> Result {
    request::start(out, Purpose::Access, win.culprit(), || {
        access()?;
        let Some(rank) = Win::rank(rank)? else { return Ok(State::DONE) };
        Ok(State::Running(win.window.request(call.name, rank)?))
    })
}

#[inline(always)]
pub fn mpi_put(
    call: Call,
    from: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    win: &Win,
) -> Result {
    let Some(place) = place(rank, displacement, target_count, target_type)? else { return Ok(()) };
    // SAFETY: the program leaves its buffer alone until the access is complete.
    Ok(unsafe { win.window.put(call.name, &buffer(from, count, of)?, &place) }?)
}

#[inline(always)]
pub fn mpi_get(
    call: Call,
    into: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    win: &Win,
) -> Result {
    let Some(place) = place(rank, displacement, target_count, target_type)? else { return Ok(()) };
    // SAFETY: the program leaves its buffer alone until the access is complete.
    Ok(unsafe { win.window.get(call.name, &buffer(into, count, of)?, &place) }?)
}

#[inline(always)]
pub fn mpi_accumulate(
    call: Call,
    from: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    op: &Op,
    win: &Win,
) -> Result {
    require!(!matches!(op, Op::NoOp), MPI_ERR_OP, "op is MPI_NO_OP, which is only for calls that fetch");
    let Some(place) = place(rank, displacement, target_count, target_type)? else { return Ok(()) };
    check_alike(of, target_type, op)?;
    // SAFETY: the program leaves its buffer alone until the access is complete.
    Ok(unsafe { win.window.update(call.name, &buffer(from, count, of)?, None, &place, op) }?)
}

#[inline(always)]
pub fn mpi_get_accumulate(
    call: Call,
    from: Address,
    count: Count,
    of: TypeArg,
    into: Address,
    result_count: Count,
    result_type: TypeArg,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    op: &Op,
    win: &Win,
) -> Result {
    let Some(place) = place(rank, displacement, target_count, target_type)? else { return Ok(()) };
    let operand = if matches!(op, Op::NoOp) {
        Buffer::empty()
    } else {
        let of = crate::mpi::datatype::lookup(of)?;
        check_alike(of, target_type, op)?;
        buffer(from, count, of)?
    };
    let old = Items(into, result_count, result_type).buffer()?;
    // SAFETY: the program leaves its buffers alone until the access is complete.
    Ok(unsafe { win.window.update(call.name, &operand, Some(&old), &place, op) }?)
}

const ONE: Count = Count(1, &"count");

#[inline(always)]
pub fn mpi_fetch_and_op(
    call: Call,
    from: Address,
    into: Address,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    op: &Op,
    win: &Win,
) -> Result {
    let Some(place) = place(rank, displacement, ONE, of)? else { return Ok(()) };
    let operand = if matches!(op, Op::NoOp) { Buffer::empty() } else { buffer(from, ONE, of)? };
    // SAFETY: the program leaves its buffers alone until the access is complete.
    Ok(unsafe { win.window.update(call.name, &operand, Some(&buffer(into, ONE, of)?), &place, op) }?)
}

#[inline(always)]
pub fn mpi_compare_and_swap(
    call: Call,
    new: Address,
    expected: Address,
    old: Address,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    win: &Win,
) -> Result {
    let Some(place) = place(rank, displacement, ONE, of)? else { return Ok(()) };
    for Later(address, name) in [new, expected, old] {
        require!(!address.is_null(), MPI_ERR_BUFFER, "{name} is a null pointer");
    }
    // SAFETY: each is one element, and the program leaves the result alone until the access is complete.
    Ok(unsafe { win.window.compare_and_swap(call.name, [new.0, expected.0, old.0], &place) }?)
}

pub fn mpi_rput(
    call: Call,
    from: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    win: &Win,
    request: Out<RequestHandle>,
) -> Result {
    let access = || mpi_put(call, from, count, of, rank, displacement, target_count, target_type, win);
    with_request(call, win, rank, request, access)
}

pub fn mpi_rget(
    call: Call,
    into: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    win: &Win,
    request: Out<RequestHandle>,
) -> Result {
    let access = || mpi_get(call, into, count, of, rank, displacement, target_count, target_type, win);
    with_request(call, win, rank, request, access)
}

pub fn mpi_raccumulate(
    call: Call,
    from: Address,
    count: Count,
    of: &Datatype,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    op: &Op,
    win: &Win,
    request: Out<RequestHandle>,
) -> Result {
    let access =
        || mpi_accumulate(call, from, count, of, rank, displacement, target_count, target_type, op, win);
    with_request(call, win, rank, request, access)
}

pub fn mpi_rget_accumulate(
    call: Call,
    from: Address,
    count: Count,
    of: TypeArg,
    into: Address,
    result_count: Count,
    result_type: TypeArg,
    rank: Rank,
    displacement: isize,
    target_count: Count,
    target_type: &Datatype,
    op: &Op,
    win: &Win,
    request: Out<RequestHandle>,
) -> Result {
    with_request(call, win, rank, request, || {
        mpi_get_accumulate(
            call,
            from,
            count,
            of,
            into,
            result_count,
            result_type,
            rank,
            displacement,
            target_count,
            target_type,
            op,
            win,
        )
    })
}
