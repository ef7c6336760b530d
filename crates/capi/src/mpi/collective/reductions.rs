//! Collectives that reduce.

use backstay::raw::{Allreduce, Reduce, ReduceScatter, Scan, Sizes};
use backstay::reduce::Reducer;

use super::*;
use crate::mpi::op::reducer;

/// The input, unless it is in place, the output and the operation.
#[inline(always)]
fn operands(
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
) -> Result<(Option<Buffer>, Buffer, Reducer)> {
    let datatype = datatype::lookup(of)?;
    let output = check(recv, count, datatype)?;
    check_apart(send, recv, count)?;
    let input = if send.0 == MPI_IN_PLACE { None } else { Some(check(send, count, datatype)?) };
    let reducer = reducer(op, datatype)?;
    Ok((input.map(Checked::buffer), output.buffer(), reducer))
}

#[inline]
pub fn mpi_allreduce(
    form: impl Form,
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
) -> Result {
    if let Some(inter) = &comm.inter {
        let (_, recv, reducer) = operands(send, recv, count, of, op)?;
        return form.perform(comm, inter.sides().allreduce(Items(send, count, of).buffer()?, recv, reducer));
    }
    let (send, recv, reducer) = operands(send, recv, count, of, op)?;
    form.perform(comm, Allreduce { send, recv, reducer })
}

#[inline]
pub fn mpi_reduce(
    form: impl Form,
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    let input = || {
        let (items, reducer) = (Items(send, count, of).check()?, reducer(op, datatype::lookup(of)?)?);
        Ok::<_, Failure>((items.buffer(), reducer))
    };
    if let Some(inter) = &comm.inter {
        let collective = match inter_root(comm, root)? {
            Root::Here => inter.sides().receive_reduction(Some(Items(recv, count, of).buffer()?)),
            Root::Local => inter.sides().receive_reduction(None),
            Root::Remote(root) => {
                input().map(|(send, reducer)| inter.sides().reduce_to(root, send, reducer))?
            }
        };
        return form.perform(comm, collective);
    }
    let root = comm.peers.get(root, MPI_ERR_ROOT)?;
    let (send, recv, reducer) = match root == comm.comm.rank() {
        true => operands(send, recv, count, of, op)?,
        false => input().map(|(send, reducer)| (Some(send), Buffer::empty(), reducer))?,
    };
    form.perform(comm, Reduce { send, recv, reducer, root })
}

#[inline]
pub fn mpi_scan(
    form: impl Form,
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
) -> Result {
    comm.intra()?;
    let (send, recv, reducer) = operands(send, recv, count, of, op)?;
    form.perform(comm, Scan { send, recv, reducer, exclusive: false })
}

#[inline]
pub fn mpi_exscan(
    form: impl Form,
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
) -> Result {
    // The first rank gets no result, so its recvbuf may be anything. Nothing is written to what stands in for it.
    let (send, recv) = match comm.intra()?.rank() {
        0 if send.0 != MPI_IN_PLACE => (Later(MPI_IN_PLACE, recv.1), send),
        _ => (send, recv),
    };
    let (send, recv, reducer) = operands(send, recv, count, of, op)?;
    form.perform(comm, Scan { send, recv, reducer, exclusive: true })
}

/// `own` of the `total` items come to this rank. `sizes` is given the size of one.
#[inline]
fn reduce_scatter(
    form: impl Form,
    (send, total): (Address, Count),
    (recv, own): (Address, Count),
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
    sizes: impl FnOnce(usize) -> Sizes,
) -> Result {
    let datatype = datatype::lookup(of)?;
    let reducer = reducer(op, datatype)?;
    let (send, recv) = if send.0 == MPI_IN_PLACE && comm.inter.is_none() {
        (None, buffer(recv, total, datatype)?)
    } else {
        check_apart(send, recv, own)?;
        (Some(buffer(send, total, datatype)?), buffer(recv, own, datatype)?)
    };
    match (&comm.inter, send, sizes(datatype.size())) {
        (Some(inter), Some(send), sizes) => {
            form.perform(comm, inter.sides().reduce_scatter(send, recv, sizes, reducer))
        }
        (_, send, sizes) => form.perform(comm, ReduceScatter { send, recv, sizes, reducer }),
    }
}

#[inline]
pub fn mpi_reduce_scatter_block(
    form: impl Form,
    send: Address,
    recv: Address,
    count: Count,
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
) -> Result {
    let each = count.get()?;
    let total = Count(count.0.saturating_mul(comm.group().size() as i64), count.1);
    reduce_scatter(form, (send, total), (recv, count), of, op, comm, |size| Sizes::Even(each * size))
}

#[inline]
pub fn mpi_reduce_scatter(
    form: impl Form,
    send: Address,
    recv: Address,
    counts: Counts,
    of: TypeArg,
    op: Later<OpHandle>,
    comm: &Communicator,
) -> Result {
    let mut each = Vec::with_capacity(comm.group().size());
    let mut total = Count(0, &"recvcounts");
    for count in counts.iter(comm.group().size())? {
        each.push(count.get()?);
        total.0 = total.0.saturating_add(count.0);
    }
    let own = Count(each[comm.rank()] as i64, total.1);
    let sizes = |size| Sizes::Each(each.into_iter().map(|count| count * size).collect());
    reduce_scatter(form, (send, total), (recv, own), of, op, comm, sizes)
}
