//! What a communicator handle names, and the questions that can be asked of it.

pub mod attributes;
pub mod create;
pub mod recover;

use std::borrow::Cow;
use std::sync::Arc;

use backstay::raw::Intercomm;
use backstay::{Comm, Group, World};

use super::environment::world;
use super::group::{self, Members};
use super::info::Info;
use super::p2p::buffered::Attachment;
use super::prelude::*;
use super::topology::Topology;
use crate::attributes::{Attributes, ObjectName};
use crate::handler::{Handler, HandlerCell};

#[repr(C)] // What every call reads comes first.
pub struct Communicator {
    /// Of an intercommunicator, this spans both groups.
    pub comm: Comm,
    pub peers: Peers,
    pub handle: CommHandle,
    /// Whether several threads were calling when it was made. See [`Self::hold`].
    counted: bool,
    pub inter: Option<Intercomm>,
    pub topology: Option<Arc<Topology>>,
    pub session: SessionHandle,
    pub handler: HandlerCell,
    pub attributes: Attributes,
    pub buffer: Attachment,
    name: ObjectName,
}
object!(Communicator, CommHandle);

/// The ranks of a `Comm` that the program can address: all of them, or an intercommunicator's remote group.
#[derive(Clone, Copy)]
pub struct Peers {
    pub first: u32,
    pub count: u32,
}

impl Peers {
    /// The rank of the `Comm` for the argument `rank`. One out of range is an error of `class`.
    #[inline]
    pub fn get(self, Later(rank, name): Later<i32>, class: i32) -> Result<usize> {
        if (rank as u32) < self.count {
            Ok((self.first + rank as u32) as usize)
        } else {
            Err(self.refuse(rank, name, class))
        }
    }

    #[cold]
    fn refuse(self, rank: i32, name: Name, class: i32) -> Failure {
        Failure::new(
            class,
            format!("{name} is {rank}, but the communicator has ranks 0 to {}", self.count - 1),
        )
    }
}

/// What a new communicator is made of.
pub enum Made {
    Intra(Comm),
    Inter(Intercomm),
}

impl Communicator {
    fn new(made: Made, handle: CommHandle, name: &str) -> Self {
        let (comm, peers, inter) = match made {
            Made::Intra(comm) => (comm.clone(), 0..comm.size(), None),
            Made::Inter(inter) => (inter.both().clone(), inter.sides().remote.clone(), Some(inter)),
        };
        Self {
            comm,
            peers: Peers { first: peers.start as u32, count: peers.len() as u32 },
            handle,
            counted: false,
            inter,
            topology: None,
            session: MPI_SESSION_NULL,
            handler: HandlerCell::new(Handler::FATAL),
            attributes: Attributes::new(),
            buffer: Attachment::new(),
            name: ObjectName::new(name),
        }
    }

    /// Gives a handle to a new communicator, after `adjust` has set what differs from the defaults.
    fn add(made: Made, adjust: impl FnOnce(&mut Self)) -> Result<CommHandle> {
        let vacancy = Self::table().reserve()?;
        let mut new = Self::new(made, vacancy.handle(), "");
        new.counted = world()?.is_threaded();
        adjust(&mut new);
        Ok(Self::table().fill(vacancy, new))
    }

    /// Gives a handle to a communicator made from this one, whose error handler it inherits.
    pub fn child(&self, made: Option<Made>, topology: Option<Arc<Topology>>) -> Result<CommHandle> {
        let Some(made) = made else { return Ok(MPI_COMM_NULL) };
        Self::add(made, |child| {
            (child.topology, child.session) = (topology, self.session);
            child.handler = HandlerCell::new(self.handler.get());
        })
    }

    #[inline]
    pub fn culprit(&self) -> Culprit {
        Culprit::Comm(self.handle)
    }

    /// The `Comm`, for a call that may block while another thread frees the handle.
    ///
    /// One thread alone pays for no reference count. What was made before a second came is never dropped.
    #[inline(always)]
    pub fn hold(&self) -> Cow<'_, Comm> {
        if self.counted { Cow::Owned(self.comm.clone()) } else { Cow::Borrowed(&self.comm) }
    }

    /// For calls that take no intercommunicator.
    #[inline]
    pub fn intra(&self) -> Result<&Comm> {
        require!(self.inter.is_none(), MPI_ERR_COMM, "this call does not take an intercommunicator");
        Ok(&self.comm)
    }

    fn inter(&self) -> Result<&Intercomm> {
        self.inter.as_ref().ok_or_else(|| Failure::new(MPI_ERR_COMM, "comm is not an intercommunicator"))
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.inter.as_ref().map_or_else(|| self.comm.rank(), Intercomm::rank)
    }

    /// The group that this rank is in.
    #[inline]
    pub fn group(&self) -> &Group {
        self.inter.as_ref().map_or_else(|| self.comm.group(), Intercomm::group)
    }

    fn give_group(&self, group: &Group, out: Out<GroupHandle>) -> Result {
        Members { group: group.clone(), session: self.session }.give(out)
    }
}

pub fn define_predefined(world: &World) {
    let predefined = [
        (world.comm(), MPI_COMM_WORLD, "MPI_COMM_WORLD"),
        (world.comm_self(), MPI_COMM_SELF, "MPI_COMM_SELF"),
    ];
    for (comm, handle, name) in predefined {
        Communicator::table().define(handle, Communicator::new(Made::Intra(comm.clone()), handle, name));
    }
}

pub fn mpi_comm_rank(_: Call, comm: &Communicator, rank: Out<i32>) -> Result {
    rank.give(comm.rank() as i32)
}

pub fn mpi_comm_size(_: Call, comm: &Communicator, size: Out<i32>) -> Result {
    size.give(comm.group().size() as i32)
}

pub fn mpi_comm_group(_: Call, comm: &Communicator, group: Out<GroupHandle>) -> Result {
    comm.give_group(comm.group(), group)
}

pub fn mpi_comm_test_inter(_: Call, comm: &Communicator, flag: Out<i32>) -> Result {
    flag.give(comm.inter.is_some().into())
}

pub fn mpi_comm_remote_size(_: Call, comm: &Communicator, size: Out<i32>) -> Result {
    size.give(comm.inter()?.remote_group().size() as i32)
}

pub fn mpi_comm_remote_group(_: Call, comm: &Communicator, group: Out<GroupHandle>) -> Result {
    comm.give_group(comm.inter()?.remote_group(), group)
}

pub fn mpi_comm_compare(_: Call, one: &Communicator, other: &Communicator, result: Out<i32>) -> Result {
    let remote = match (&one.inter, &other.inter) {
        (None, None) => MPI_IDENT,
        (Some(one), Some(other)) => group::compare(one.remote_group(), other.remote_group()),
        _ => MPI_UNEQUAL,
    };
    // The four results ascend from the most alike to the least.
    let best = if one.handle == other.handle { MPI_IDENT } else { MPI_CONGRUENT };
    result.give(best.max(remote).max(group::compare(one.group(), other.group())))
}

pub fn mpi_comm_set_name(_: Call, comm: &Communicator, name: &CStr) -> Result {
    comm.name.set(name)
}

pub fn mpi_comm_get_name(_: Call, comm: Option<&Communicator>, name: TextOut, len: Out<i32>) -> Result {
    comm.map_or(&ObjectName::new("MPI_COMM_NULL"), |comm| &comm.name).get(name, len)
}

/// No hint changes what a communicator does.
pub fn mpi_comm_set_info(_: Call, _: &Communicator, _hints: Option<&Info>) -> Result {
    Ok(())
}

/// Gives the standard's hints with their defaults, which are the values in use.
pub fn mpi_comm_get_info(_: Call, _: &Communicator, used: Out<InfoHandle>) -> Result {
    let info = Info::default();
    for assertion in ["no_any_tag", "no_any_source", "exact_length", "allow_overtaking"] {
        info.set(format!("mpi_assert_{assertion}"), "false");
    }
    info.set("mpi_memory_alloc_kinds", "mpi,system");
    used.give(info.register()?)
}

/// No process here is spawned by another.
pub fn mpi_comm_get_parent(_: Call, parent: Out<CommHandle>) -> Result {
    parent.give(MPI_COMM_NULL)
}

pub fn mpi_comm_free(call: Call, comm: Out<CommHandle>) -> Result {
    let found = comm.check_freeable::<Communicator>()?;
    found.attributes.clear(found.handle)?;
    found.buffer.flush(call)?;
    if found.counted || !world()?.is_threaded() {
        return comm.free::<Communicator>().map(drop);
    }
    Communicator::table().retire(found.handle);
    comm.give(MPI_COMM_NULL)
}

pub fn mpi_comm_disconnect(call: Call, comm: Out<CommHandle>) -> Result {
    // SAFETY: a barrier has no buffers.
    unsafe { comm.check_freeable::<Communicator>()?.comm.run(call.name, backstay::raw::Barrier) }?;
    mpi_comm_free(call, comm)
}
