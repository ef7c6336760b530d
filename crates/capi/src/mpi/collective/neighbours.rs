//! Collectives among the neighbours of a topology.

use super::*;

fn allgather(form: impl Form, send: Items, recv: impl Layout, comm: &Communicator) -> Result {
    let neighbours = &comm.topology()?.neighbours;
    let send = vec![send.buffer()?; neighbours.destinations().len()];
    form.perform(comm, neighbours.exchange(send, recv.buffers(neighbours.sources().len())?))
}

fn alltoall<L: Layout>(form: impl Form, send: L, recv: L, comm: &Communicator) -> Result {
    let neighbours = &comm.topology()?.neighbours;
    let send = send.buffers(neighbours.destinations().len())?;
    form.perform(comm, neighbours.exchange(send, recv.buffers(neighbours.sources().len())?))
}

pub fn mpi_neighbor_allgather(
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

pub fn mpi_neighbor_allgatherv(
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

pub fn mpi_neighbor_alltoall(
    form: impl Form,
    send: Address,
    send_count: Count,
    send_type: TypeArg,
    recv: Address,
    recv_count: Count,
    recv_type: TypeArg,
    comm: &Communicator,
) -> Result {
    alltoall(form, Items(send, send_count, send_type), Items(recv, recv_count, recv_type), comm)
}

pub fn mpi_neighbor_alltoallv(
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

pub fn mpi_neighbor_alltoallw(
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
