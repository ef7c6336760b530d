//! Every typed call, written once for both its blocking and its nonblocking form.

use super::data::{Input, Output, counted};
use crate::buffer::Buffer;
use crate::collective::{
    Allgather, Allreduce, Alltoall, Barrier, Blocks, Broadcast, Collective, Gather, Reduce, ReduceScatter,
    Scan, Scatter, Sizes,
};
use crate::comm::Mode;
use crate::datatype::{Datatype, Plain};
use crate::reduce::{Op, Reducer};
use crate::{Comm, Result, Status};

/// How calls are made. Its `unsafe` methods want buffers that are borrowed for `'a`.
pub trait Launch<'a> {
    type Done<'s>
    where
        Self: 's;
    type Received<'s>
    where
        Self: 's;

    fn comm(&self) -> &Comm;
    unsafe fn launch(
        &self,
        name: &'static str,
        call: impl Collective + Send + 'static,
    ) -> Result<Self::Done<'_>>;
    unsafe fn launch_send(
        &self,
        name: &'static str,
        data: &Buffer,
        to: usize,
        tag: i32,
        mode: Mode,
    ) -> Result<Self::Done<'_>>;
    unsafe fn launch_recv(
        &self,
        room: &Buffer,
        from: Option<usize>,
        tag: Option<i32>,
    ) -> Result<Self::Received<'_>>;
}

/// Makes the collective that `build` gives from buffers that an [`Input`] or [`Output`] borrows for `'a`.
#[inline(always)]
fn collective<'s, 'a, L: Launch<'a> + ?Sized, C: Collective + Send + 'static>(
    launcher: &'s L,
    name: &'static str,
    build: impl FnOnce(usize) -> Result<C>,
) -> Result<L::Done<'s>> {
    let call = build(launcher.comm().size()).map_err(|error| error.in_call(name))?;
    // SAFETY: every caller below takes its buffers from such borrows, which also keep outputs apart.
    unsafe { launcher.launch(name, call) }
}

#[inline(always)]
fn reducer<T: Plain>(op: &Op) -> Result<Reducer> {
    Reducer::new(op, Datatype::of(T::ELEMENT))
}

/// The root's blocks: `all` cut evenly, or by `counts`. Other ranks' are ignored.
fn root_blocks<T>(comm: &Comm, root: usize, all: Buffer, counts: Option<&[usize]>) -> Result<Blocks> {
    match (comm.rank() == root, counts) {
        (true, None) => Blocks::split(all, comm.size()),
        (true, Some(counts)) => counted::<T>(&all, counts),
        (false, None) => Ok(Blocks::none()),
        (false, Some(_)) => Ok(Blocks::each(Vec::new())),
    }
}

fn bytes_each<T>(counts: &[usize]) -> Sizes {
    Sizes::Each(counts.iter().map(|count| count.saturating_mul(size_of::<T>())).collect())
}

/// Sends, receives and collectives. On a [`Comm`] each returns when it is done, with `()` or a receive's
/// [`Status`]. On a [`Scope`](crate::Scope) each returns a [`Pending`](crate::Pending) at once.
///
/// Every rank of the communicator makes the same collectives in the same order. Where a collective deals in one
/// block for each rank, the blocks follow one another in the order of the ranks: evenly, or in the `v` forms by
/// `counts`. What is meant for the root alone is ignored on other ranks, and may be empty there.
pub trait Calls<'a>: Launch<'a> {
    /// Sends `data` to the rank `to`.
    #[inline]
    fn send<T: Plain>(&self, data: impl Into<Input<'a, T>>, to: usize, tag: i32) -> Result<Self::Done<'_>> {
        // SAFETY: the input is borrowed for `'a`.
        unsafe { self.launch_send("send", &data.into().0, to, tag, Mode::Standard) }
    }

    /// A send that ends only once a receive has matched it.
    fn send_synchronous<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        to: usize,
        tag: i32,
    ) -> Result<Self::Done<'_>> {
        // SAFETY: the input is borrowed for `'a`.
        unsafe { self.launch_send("send_synchronous", &data.into().0, to, tag, Mode::Synchronous) }
    }

    /// Receives a message that fits in `room`. `None` stands for any rank, or any tag.
    #[inline]
    fn recv<T: Plain>(
        &self,
        room: impl Into<Output<'a, T>>,
        from: Option<usize>,
        tag: Option<i32>,
    ) -> Result<Self::Received<'_>> {
        // SAFETY: the output is borrowed for `'a`.
        unsafe { self.launch_recv(&room.into().0, from, tag) }
    }

    /// Ends once every rank has called it.
    #[inline]
    fn barrier(&self) -> Result<Self::Done<'_>> {
        collective(self, "barrier", |_| Ok(Barrier))
    }

    /// Copies the root's `data` to every rank.
    #[inline]
    fn broadcast<T: Plain>(&self, data: impl Into<Output<'a, T>>, root: usize) -> Result<Self::Done<'_>> {
        collective(self, "broadcast", |_| Ok(Broadcast { buffer: data.into().0, root }))
    }

    /// Combines all ranks' `data`, value by value, into the root's `result`.
    #[inline]
    fn reduce<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
        op: &Op,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let (send, recv) = (Some(data.into().0), result.into().0);
        collective(self, "reduce", |_| Ok(Reduce { send, recv, reducer: reducer::<T>(op)?, root }))
    }

    /// Combines all ranks' `data` into the root's.
    fn reduce_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        op: &Op,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let recv = data.into().0;
        let send = (self.comm().rank() != root).then(|| recv.clone());
        collective(self, "reduce", |_| Ok(Reduce { send, recv, reducer: reducer::<T>(op)?, root }))
    }

    /// Combines all ranks' `data`, value by value, into every rank's `result`.
    #[inline]
    fn allreduce<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        let (send, recv) = (Some(data.into().0), result.into().0);
        collective(self, "allreduce", |_| Ok(Allreduce { send, recv, reducer: reducer::<T>(op)? }))
    }

    /// Replaces every rank's `data` with the combination of all.
    #[inline]
    fn allreduce_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        collective(self, "allreduce", |_| {
            Ok(Allreduce { send: None, recv: data.into().0, reducer: reducer::<T>(op)? })
        })
    }

    /// Gives each rank the combination of its own `data` and that of the ranks before it.
    fn scan<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        let (send, recv) = (Some(data.into().0), result.into().0);
        collective(self, "scan", |_| Ok(Scan { send, recv, reducer: reducer::<T>(op)?, exclusive: false }))
    }

    /// [`scan`](Self::scan), with the result in place of `data`.
    fn scan_in_place<T: Plain>(&self, data: impl Into<Output<'a, T>>, op: &Op) -> Result<Self::Done<'_>> {
        let recv = data.into().0;
        collective(self, "scan", |_| {
            Ok(Scan { send: None, recv, reducer: reducer::<T>(op)?, exclusive: false })
        })
    }

    /// [`scan`](Self::scan) without each rank's own `data`. Rank 0's `result` stays as it is.
    fn exclusive_scan<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        let (send, recv) = (Some(data.into().0), result.into().0);
        collective(self, "exclusive_scan", |_| {
            Ok(Scan { send, recv, reducer: reducer::<T>(op)?, exclusive: true })
        })
    }

    /// Combines all ranks' `data`, and gives each rank its block of that: `counts[rank]` values.
    fn reduce_scatter<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
        counts: &[usize],
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        let (send, recv, sizes) = (Some(data.into().0), result.into().0, bytes_each::<T>(counts));
        collective(self, "reduce_scatter", |_| {
            Ok(ReduceScatter { send, recv, sizes, reducer: reducer::<T>(op)? })
        })
    }

    /// [`reduce_scatter`](Self::reduce_scatter), with the result at the start of `data`.
    fn reduce_scatter_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        counts: &[usize],
        op: &Op,
    ) -> Result<Self::Done<'_>> {
        let (recv, sizes) = (data.into().0, bytes_each::<T>(counts));
        collective(self, "reduce_scatter", |_| {
            Ok(ReduceScatter { send: None, recv, sizes, reducer: reducer::<T>(op)? })
        })
    }

    /// Puts each rank's `data` into its block of the root's `all`.
    fn gather<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        all: impl Into<Output<'a, T>>,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), root, all.into().0, None);
        collective(self, "gather", |_| Ok(Gather { send: Some(data.into().0), recv: blocks?, root }))
    }

    /// [`gather`](Self::gather) into uneven blocks.
    fn gatherv<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        all: impl Into<Output<'a, T>>,
        counts: &[usize],
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), root, all.into().0, Some(counts));
        collective(self, "gatherv", |_| Ok(Gather { send: Some(data.into().0), recv: blocks?, root }))
    }

    /// A gather in which the root passes all blocks, its own filled in, and any other rank its own.
    /// `counts` makes it the `v` form.
    fn gather_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        counts: Option<&[usize]>,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let data = data.into().0;
        let send = (self.comm().rank() != root).then(|| data.clone());
        collective(self, "gather", |_| {
            Ok(Gather { send, recv: root_blocks::<T>(self.comm(), root, data, counts)?, root })
        })
    }

    /// Gives each rank its block of the root's `all`.
    fn scatter<T: Plain>(
        &self,
        all: impl Into<Input<'a, T>>,
        own: impl Into<Output<'a, T>>,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), root, all.into().0, None);
        collective(self, "scatter", |_| Ok(Scatter { send: blocks?, recv: Some(own.into().0), root }))
    }

    /// [`scatter`](Self::scatter) from uneven blocks.
    fn scatterv<T: Plain>(
        &self,
        all: impl Into<Input<'a, T>>,
        counts: &[usize],
        own: impl Into<Output<'a, T>>,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), root, all.into().0, Some(counts));
        collective(self, "scatterv", |_| Ok(Scatter { send: blocks?, recv: Some(own.into().0), root }))
    }

    /// A scatter in which the root passes all blocks and keeps its own there, and any other rank passes its room.
    /// `counts` makes it the `v` form.
    fn scatter_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        counts: Option<&[usize]>,
        root: usize,
    ) -> Result<Self::Done<'_>> {
        let data = data.into().0;
        let recv = (self.comm().rank() != root).then(|| data.clone());
        collective(self, "scatter", |_| {
            Ok(Scatter { send: root_blocks::<T>(self.comm(), root, data, counts)?, recv, root })
        })
    }

    /// Puts each rank's `data` into its block of every rank's `all`.
    #[inline]
    fn allgather<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        all: impl Into<Output<'a, T>>,
    ) -> Result<Self::Done<'_>> {
        let (send, all) = (Some(data.into().0), all.into().0);
        collective(self, "allgather", |size| Ok(Allgather { send, recv: Blocks::split(all, size)? }))
    }

    /// [`allgather`](Self::allgather) into uneven blocks.
    fn allgatherv<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        all: impl Into<Output<'a, T>>,
        counts: &[usize],
    ) -> Result<Self::Done<'_>> {
        let (send, all) = (Some(data.into().0), all.into().0);
        collective(self, "allgatherv", |_| Ok(Allgather { send, recv: counted::<T>(&all, counts)? }))
    }

    /// An allgather in which each rank has filled in its own block. `counts` makes it the `v` form.
    fn allgather_in_place<T: Plain>(
        &self,
        all: impl Into<Output<'a, T>>,
        counts: Option<&[usize]>,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), self.comm().rank(), all.into().0, counts);
        collective(self, "allgather", |_| Ok(Allgather { send: None, recv: blocks? }))
    }

    /// Puts block j of rank i's `data` into block i of rank j's `result`.
    #[inline]
    fn alltoall<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        result: impl Into<Output<'a, T>>,
    ) -> Result<Self::Done<'_>> {
        let (data, result) = (data.into().0, result.into().0);
        collective(self, "alltoall", |size| {
            Ok(Alltoall { send: Some(Blocks::split(data, size)?), recv: Blocks::split(result, size)? })
        })
    }

    /// [`alltoall`](Self::alltoall) with uneven blocks.
    fn alltoallv<T: Plain>(
        &self,
        data: impl Into<Input<'a, T>>,
        data_counts: &[usize],
        result: impl Into<Output<'a, T>>,
        result_counts: &[usize],
    ) -> Result<Self::Done<'_>> {
        let (send, recv) =
            (counted::<T>(&data.into().0, data_counts), counted::<T>(&result.into().0, result_counts));
        collective(self, "alltoallv", |_| Ok(Alltoall { send: Some(send?), recv: recv? }))
    }

    /// An alltoall in which each block is replaced by the one received. `counts` makes it the `v` form.
    fn alltoall_in_place<T: Plain>(
        &self,
        data: impl Into<Output<'a, T>>,
        counts: Option<&[usize]>,
    ) -> Result<Self::Done<'_>> {
        let blocks = root_blocks::<T>(self.comm(), self.comm().rank(), data.into().0, counts);
        collective(self, "alltoall", |_| Ok(Alltoall { send: None, recv: blocks? }))
    }
}

impl Launch<'_> for Comm {
    type Done<'s> = ();
    type Received<'s> = Status;

    #[inline(always)]
    fn comm(&self) -> &Comm {
        self
    }

    #[inline]
    unsafe fn launch(&self, name: &'static str, call: impl Collective + Send + 'static) -> Result<()> {
        // SAFETY: the caller's borrows outlast the call.
        unsafe { self.run(name, call) }
    }

    #[inline]
    unsafe fn launch_send(
        &self,
        name: &'static str,
        data: &Buffer,
        to: usize,
        tag: i32,
        mode: Mode,
    ) -> Result<()> {
        // SAFETY: as above.
        unsafe { self.send_raw(name, data, to, tag, mode) }
    }

    #[inline]
    unsafe fn launch_recv(&self, room: &Buffer, from: Option<usize>, tag: Option<i32>) -> Result<Status> {
        // SAFETY: as above.
        unsafe { self.recv_raw("recv", room, from, tag) }
    }
}

impl Calls<'_> for Comm {}

impl Comm {
    /// Sends `data` to the rank `to` while it receives from the rank `from`, both with `tag`.
    pub fn sendrecv<'a, T: Plain>(
        &self,
        (data, to): (impl Into<Input<'a, T>>, usize),
        (room, from): (impl Into<Output<'a, T>>, usize),
        tag: i32,
    ) -> Result<Status> {
        // SAFETY: the borrows outlast the call, and keep the two apart.
        unsafe {
            self.sendrecv_raw("sendrecv", (&data.into().0, to, tag), (&room.into().0, Some(from), Some(tag)))
        }
    }

    /// Waits for a message that a receive with these arguments would get, and describes it.
    pub fn probe(&self, from: Option<usize>, tag: Option<i32>) -> Result<Status> {
        self.probe_raw("probe", from, tag, true).map(|status| status.unwrap_or(Status::EMPTY))
    }

    /// Describes such a message if one has come.
    pub fn try_probe(&self, from: Option<usize>, tag: Option<i32>) -> Result<Option<Status>> {
        self.probe_raw("try_probe", from, tag, false)
    }
}
