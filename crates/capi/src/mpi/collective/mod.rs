//! Collectives. Each function here serves the blocking, nonblocking and persistent form, in both widths.

pub mod form;
pub mod neighbours;
pub mod reductions;

use backstay::raw::{Allgather, Alltoall, Barrier, Blocks, Broadcast, Buffer, Gather, Root, Scatter};

use super::comm::Communicator;
use super::datatype;
use super::p2p::{Checked, Items, buffer, check};
use super::prelude::*;
use form::Form;

type Address = Later<*mut u8>;
type TypeArg = Later<DatatypeHandle>;

/// A buffer that holds one block for each of some ranks.
trait Layout: Copy {
    fn address(self) -> Address;
    fn buffers(self, ranks: usize) -> Result<Vec<Buffer>>;

    fn blocks(self, ranks: usize) -> Result<Blocks> {
        Ok(Blocks::each(self.buffers(ranks)?))
    }

    /// What stands for it on a rank where it means nothing.
    fn absent() -> Blocks {
        Blocks::each(Vec::new())
    }

    #[inline(always)]
    fn blocks_unless_in_place(self, ranks: usize) -> Result<Option<Blocks>> {
        if self.address().0 == MPI_IN_PLACE { Ok(None) } else { self.blocks(ranks).map(Some) }
    }
}

/// Blocks of one size, side by side.
impl Layout for Items {
    #[inline]
    fn address(self) -> Address {
        self.0
    }

    fn buffers(self, ranks: usize) -> Result<Vec<Buffer>> {
        let datatype = datatype::lookup(self.2)?;
        let place = |rank: usize| self.1.0.saturating_mul(rank as i64);
        (0..ranks).map(|rank| block(self.0, place(rank), datatype.extent(), self.1, datatype)).collect()
    }

    #[inline(always)]
    fn blocks(self, ranks: usize) -> Result<Blocks> {
        let datatype = datatype::lookup(self.2)?;
        check(self.0, self.1, datatype)?;
        Ok(Blocks::even(self.0.0, self.1.get()?, datatype, ranks)?)
    }

    #[inline]
    fn absent() -> Blocks {
        Blocks::none()
    }
}

/// The blocks of a `v` form: counts, and displacements in items.
#[derive(Clone, Copy)]
struct Varied(Address, Counts, Counts, TypeArg);

impl Layout for Varied {
    fn address(self) -> Address {
        self.0
    }

    fn buffers(self, ranks: usize) -> Result<Vec<Buffer>> {
        let datatype = datatype::lookup(self.3)?;
        let places = self.1.iter(ranks)?.zip(self.2.iter(ranks)?);
        let mut buffers = Vec::with_capacity(ranks);
        for (count, at) in places {
            buffers.push(block(self.0, at.0, datatype.extent(), count, datatype)?);
        }
        Ok(buffers)
    }
}

/// The blocks of a `w` form: counts, displacements in bytes, and datatypes.
#[derive(Clone, Copy)]
struct Mixed(Address, Counts, Counts, Array<DatatypeHandle>);

impl Layout for Mixed {
    fn address(self) -> Address {
        self.0
    }

    fn buffers(self, ranks: usize) -> Result<Vec<Buffer>> {
        let places = self.1.iter(ranks)?.zip(self.2.iter(ranks)?).zip(self.3.get(ranks)?);
        let each = |((count, at), &handle): ((Count, Count), _)| match count.0 {
            // Programs often leave the datatype of an empty block null.
            0 => Ok(Buffer::empty()),
            _ => block(self.0, at.0, 1, count, datatype::lookup(Later(handle, self.3.1))?),
        };
        places.map(each).collect()
    }
}

/// The items that lie `at` units from `base`.
#[inline]
fn block(
    base: Address,
    at: i64,
    unit: isize,
    count: Count,
    of: &backstay::datatype::Datatype,
) -> Result<Buffer> {
    require!(base.0 != MPI_IN_PLACE, MPI_ERR_BUFFER, "{} cannot be MPI_IN_PLACE", base.1);
    let offset = (at as isize).checked_mul(unit);
    let offset =
        offset.ok_or_else(|| Failure::new(MPI_ERR_ARG, format!("a displacement in {} overflows", base.1)))?;
    buffer(Later(base.0.wrapping_offset(offset), base.1), count, of)
}

/// Refuses one buffer given for both directions, which the standard forbids.
#[inline]
fn check_apart(send: Address, recv: Address, count: Count) -> Result {
    let apart = send.0 != recv.0 || count.0 <= 0 || send.0.is_null();
    require!(apart, MPI_ERR_BUFFER, "sendbuf and recvbuf are the same: give MPI_IN_PLACE as sendbuf");
    Ok(())
}

/// The part that the argument `root` gives this rank of an intercommunicator.
fn inter_root(comm: &Communicator, root: Later<i32>) -> Result<Root> {
    match root.0 {
        MPI_ROOT => Ok(Root::Here),
        MPI_PROC_NULL => Ok(Root::Local),
        rank => comm.peers.get(root, MPI_ERR_ROOT).map(|_| Root::Remote(rank as usize)),
    }
}

#[inline]
pub fn mpi_barrier(form: impl Form, comm: &Communicator) -> Result {
    form.perform(comm, Barrier)
}

#[inline]
pub fn mpi_bcast(
    form: impl Form,
    at: Address,
    count: Count,
    of: TypeArg,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    let items = Items(at, count, of);
    let Some(inter) = &comm.inter else {
        let root = comm.peers.get(root, MPI_ERR_ROOT)?;
        return form.perform(comm, Broadcast { buffer: items.buffer()?, root });
    };
    let root = inter_root(comm, root)?;
    form.perform(
        comm,
        inter.sides().broadcast(if root == Root::Local { Buffer::empty() } else { items.buffer()? }, root),
    )
}

#[inline]
fn gather<L: Layout>(form: impl Form, send: Items, recv: L, root: Later<i32>, comm: &Communicator) -> Result {
    let ranks = comm.peers.count as usize;
    if let Some(inter) = &comm.inter {
        let root = inter_root(comm, root)?;
        return form.perform(comm, inter.sides().gather(rooted(root, send, recv, ranks)?, root));
    }
    let root = comm.peers.get(root, MPI_ERR_ROOT)?;
    let (send, recv) = own_and_all(root == comm.comm.rank(), send, recv, ranks)?;
    form.perform(comm, Gather { send: send.map(Checked::buffer), recv, root })
}

#[inline]
fn scatter<L: Layout>(
    form: impl Form,
    send: L,
    recv: Items,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    let ranks = comm.peers.count as usize;
    if let Some(inter) = &comm.inter {
        let root = inter_root(comm, root)?;
        return form.perform(comm, inter.sides().scatter(rooted(root, recv, send, ranks)?, root));
    }
    let root = comm.peers.get(root, MPI_ERR_ROOT)?;
    let (recv, send) = own_and_all(root == comm.comm.rank(), recv, send, ranks)?;
    form.perform(comm, Scatter { send, recv: recv.map(Checked::buffer), root })
}

/// The two buffers of a gather or scatter. Only the root has blocks for all, and may have its own in place.
#[inline(always)]
fn own_and_all<L: Layout>(
    is_root: bool,
    own: Items,
    all: L,
    ranks: usize,
) -> Result<(Option<Checked<'static>>, Blocks)> {
    if is_root {
        Ok((own.unless_in_place()?, all.blocks(ranks)?))
    } else {
        Ok((Some(own.check()?), L::absent()))
    }
}

/// This rank's blocks in a gather or scatter between two groups.
fn rooted(root: Root, own: Items, all: impl Layout, ranks: usize) -> Result<Vec<Buffer>> {
    match root {
        Root::Here => all.buffers(ranks),
        Root::Local => Ok(Vec::new()),
        Root::Remote(_) => Ok(vec![own.buffer()?]),
    }
}

#[inline]
fn allgather(form: impl Form, send: Items, recv: impl Layout, comm: &Communicator) -> Result {
    let ranks = comm.peers.count as usize;
    match &comm.inter {
        None => {
            let send = send.unless_in_place()?;
            form.perform(comm, Allgather { recv: recv.blocks(ranks)?, send: send.map(Checked::buffer) })
        }
        Some(inter) => form.perform(comm, inter.sides().allgather(send.buffer()?, recv.buffers(ranks)?)),
    }
}

#[inline]
fn alltoall<L: Layout>(form: impl Form, send: L, recv: L, comm: &Communicator) -> Result {
    let ranks = comm.peers.count as usize;
    match &comm.inter {
        None => form
            .perform(comm, Alltoall { send: send.blocks_unless_in_place(ranks)?, recv: recv.blocks(ranks)? }),
        Some(inter) => form.perform(comm, inter.sides().alltoall(send.buffers(ranks)?, recv.buffers(ranks)?)),
    }
}

#[inline]
pub fn mpi_gather(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    gather(form, Items(send, send_count, send_type), Items(recv, recv_count, recv_type), root, comm)
}

#[inline]
pub fn mpi_gatherv(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_counts: Counts,
    recv_places: Counts,
    recv_type: TypeArg,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    gather(
        form,
        Items(send, send_count, send_type),
        Varied(recv, recv_counts, recv_places, recv_type),
        root,
        comm,
    )
}

#[inline]
pub fn mpi_scatter(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    scatter(form, Items(send, send_count, send_type), Items(recv, recv_count, recv_type), root, comm)
}

#[inline]
pub fn mpi_scatterv(
    form: impl Form,
    send: Address,
    send_counts: Counts,
    send_places: Counts,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    root: Later<i32>,
    comm: &Communicator,
) -> Result {
    scatter(
        form,
        Varied(send, send_counts, send_places, send_type),
        Items(recv, recv_count, recv_type),
        root,
        comm,
    )
}

#[inline]
pub fn mpi_allgather(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    comm: &Communicator,
) -> Result {
    allgather(form, Items(send, send_count, send_type), Items(recv, recv_count, recv_type), comm)
}

#[inline]
pub fn mpi_allgatherv(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_counts: Counts,
    recv_places: Counts,
    recv_type: TypeArg,
    comm: &Communicator,
) -> Result {
    allgather(
        form,
        Items(send, send_count, send_type),
        Varied(recv, recv_counts, recv_places, recv_type),
        comm,
    )
}

#[inline]
pub fn mpi_alltoall(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    comm: &Communicator,
) -> Result {
    check_apart(send, recv, send_count)?;
    alltoall(form, Items(send, send_count, send_type), Items(recv, recv_count, recv_type), comm)
}

#[inline]
pub fn mpi_alltoallv(
    form: impl Form,
    send: Address,
    send_counts: Counts,
    send_places: Counts,
    send_type: TypeArg,
    recv: Address,
    recv_counts: Counts,
    recv_places: Counts,
    recv_type: TypeArg,
    comm: &Communicator,
) -> Result {
    alltoall(
        form,
        Varied(send, send_counts, send_places, send_type),
        Varied(recv, recv_counts, recv_places, recv_type),
        comm,
    )
}

#[inline]
pub fn mpi_alltoallw(
    form: impl Form,
    send: Address,
    send_counts: Counts,
    send_places: Counts,
    send_types: Array<DatatypeHandle>,
    recv: Address,
    recv_counts: Counts,
    recv_places: Counts,
    recv_types: Array<DatatypeHandle>,
    comm: &Communicator,
) -> Result {
    alltoall(
        form,
        Mixed(send, send_counts, send_places, send_types),
        Mixed(recv, recv_counts, recv_places, recv_types),
        comm,
    )
}
