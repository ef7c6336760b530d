//! Making communicators.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use backstay::raw::Intercomm;

use super::{Communicator, Made};
use crate::handler::Handler;
use crate::mpi::environment::world;
use crate::mpi::errors::set_handler;
use crate::mpi::group::Members;
use crate::mpi::info::Info;
use crate::mpi::prelude::*;
use crate::mpi::request::{self, Purpose, State};

pub const SHARED_MEMORY: &str = "mpi_shared_memory";
const RESOURCE_TYPE: &str = "mpi_hw_resource_type";

impl Communicator {
    /// A communicator like this one on `comm`, a duplicate of its `Comm`.
    fn duplicate(&self, comm: backstay::Comm) -> Result<CommHandle> {
        let made = match &self.inter {
            Some(inter) => Made::Inter(inter.on(comm)),
            None => Made::Intra(comm),
        };
        let handle = self.child(Some(made), self.topology.clone())?;
        let attributes = &Self::named(handle, &"newcomm")?.attributes;
        if let Err(failure) = self.attributes.copy_to(self.handle, attributes) {
            let cleared = attributes.clear(handle);
            Self::table().remove(handle);
            return cleared.and(Err(failure));
        }
        Ok(handle)
    }

    fn split(&self, call: Call, colour: Option<usize>, key: i32) -> Result<CommHandle> {
        let made = match &self.inter {
            Some(inter) => inter.split(call.name, colour, key)?.map(Made::Inter),
            None => self.comm.split_as(call.name, colour, key.into())?.map(Made::Intra),
        };
        self.child(made, None)
    }
}

pub fn mpi_comm_dup(call: Call, comm: &Communicator, new: Out<CommHandle>) -> Result {
    new.set(MPI_COMM_NULL);
    new.give(comm.duplicate(comm.comm.dup_as(call.name)?)?)
}

pub fn mpi_comm_dup_with_info(
    call: Call,
    comm: &Communicator,
    _hints: Option<&Info>,
    new: Out<CommHandle>,
) -> Result {
    mpi_comm_dup(call, comm, new)
}

pub fn mpi_comm_idup(
    call: Call,
    comm: &Communicator,
    new: Out<CommHandle>,
    out: Out<RequestHandle>,
) -> Result {
    request::start(out, Purpose::Collective, comm.culprit(), || {
        let (duplicate, request) = comm.comm.start_dup(call.name)?;
        new.set(comm.duplicate(duplicate)?);
        Ok(State::Running(request))
    })
}

pub fn mpi_comm_idup_with_info(
    call: Call,
    comm: &Communicator,
    _hints: Option<&Info>,
    new: Out<CommHandle>,
    out: Out<RequestHandle>,
) -> Result {
    mpi_comm_idup(call, comm, new, out)
}

pub fn mpi_comm_split(
    call: Call,
    comm: &Communicator,
    colour: Count,
    key: i32,
    new: Out<CommHandle>,
) -> Result {
    let colour = if colour.0 == i64::from(MPI_UNDEFINED) { None } else { Some(colour.or(MPI_ERR_ARG)?) };
    new.give(comm.split(call, colour, key)?)
}

pub fn mpi_comm_split_type(
    call: Call,
    comm: &Communicator,
    kind: i32,
    key: i32,
    hints: Option<&Info>,
    new: Out<CommHandle>,
) -> Result {
    let roster = &world()?.job().roster;
    let host = comm.comm.host();
    let by_host = match kind {
        MPI_UNDEFINED => false,
        MPI_COMM_TYPE_SHARED => true,
        MPI_COMM_TYPE_HW_GUIDED | MPI_COMM_TYPE_RESOURCE_GUIDED => hints
            .and_then(|hints| hints.get(RESOURCE_TYPE))
            .is_some_and(|wanted| wanted == SHARED_MEMORY.as_bytes()),
        // The result must be a strict subset.
        MPI_COMM_TYPE_HW_UNGUIDED => comm.group().members().iter().any(|&rank| roster.host_of(rank) != host),
        _ => return Err(Failure::new(MPI_ERR_ARG, format!("split_type ({kind}) is no kind of split"))),
    };
    if let (MPI_COMM_TYPE_HW_UNGUIDED, true, Some(hints)) = (kind, by_host, hints) {
        hints.set(RESOURCE_TYPE, SHARED_MEMORY);
    }
    new.give(comm.split(call, by_host.then_some(host), key)?)
}

pub fn mpi_comm_create(call: Call, comm: &Communicator, members: &Members, new: Out<CommHandle>) -> Result {
    let made = match &comm.inter {
        Some(inter) => inter.create(call.name, &members.group)?.map(Made::Inter),
        None => comm.comm.create_as(call.name, &members.group)?.map(Made::Intra),
    };
    new.give(comm.child(made, None)?)
}

/// The communicator that `members` make among themselves, if this rank is one of them.
fn made_by(members: &Members, parent: &backstay::Comm, tag: u64) -> Result<Option<Made>> {
    let place = members.group.rank_of(parent.group().job_rank(parent.rank()));
    Ok(place.map(|_| parent.create_group(&members.group, tag)).transpose()?.map(Made::Intra))
}

pub fn mpi_comm_create_group(
    _: Call,
    comm: &Communicator,
    members: &Members,
    tag: Count,
    new: Out<CommHandle>,
) -> Result {
    let made = made_by(members, comm.intra()?, tag.or(MPI_ERR_TAG)? as u64)?;
    new.give(comm.child(made, None)?)
}

/// The same number on every rank, and none that a program can give as a tag.
fn tag_of(text: &CStr) -> Result<u64> {
    let fits = text.count_bytes() <= MPI_MAX_STRINGTAG_LEN as usize;
    require!(fits, MPI_ERR_ARG, "stringtag is longer than {MPI_MAX_STRINGTAG_LEN} characters");
    Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(text) | 1 << 63)
}

/// Gives a handle to a communicator that has no parent.
fn orphan(made: Option<Made>, members: &Members, handler: Handler) -> Result<CommHandle> {
    let Some(made) = made else { return Ok(MPI_COMM_NULL) };
    let handle = Communicator::add(made, |comm| comm.session = members.session)?;
    let comm = Communicator::named(handle, &"newcomm")?;
    set_handler(&comm.handler, comm.culprit(), handler).map(|()| handle)
}

pub fn mpi_comm_create_from_group(
    _: Call,
    members: &Members,
    tag: &CStr,
    _hints: Option<&Info>,
    handler: ErrhandlerHandle,
    new: Out<CommHandle>,
) -> Result {
    let handler = Handler::named_or_fatal(handler)?;
    let made = made_by(members, world()?.comm(), tag_of(tag)?)?;
    new.give(orphan(made, members, handler)?)
}

pub fn mpi_intercomm_create_from_groups(
    _: Call,
    local: &Members,
    _local_leader: i32,
    remote: &Members,
    _remote_leader: i32,
    tag: &CStr,
    _hints: Option<&Info>,
    handler: ErrhandlerHandle,
    new: Out<CommHandle>,
) -> Result {
    let handler = Handler::named_or_fatal(handler)?;
    let (job, tag) = (world()?.comm(), tag_of(tag)?);
    let empty = local.group.size() == 0 || remote.group.size() == 0;
    let made = if empty { None } else { Some(Intercomm::between(job, &local.group, &remote.group, tag)?) };
    new.give(orphan(made.map(Made::Inter), local, handler)?)
}

pub fn mpi_intercomm_create(
    call: Call,
    comm: &Communicator,
    leader: Later<i32>,
    Later(bridge, name): Later<CommHandle>,
    remote_leader: Later<i32>,
    tag: Count,
    new: Out<CommHandle>,
) -> Result {
    let (local, leader) = (comm.intra()?, comm.peers.get(leader, MPI_ERR_RANK)?);
    let way = || {
        let bridge = Communicator::named(bridge, name)?;
        Ok::<_, Failure>((
            &bridge.comm,
            bridge.peers.get(remote_leader, MPI_ERR_RANK)?,
            tag.or(MPI_ERR_TAG)? as i32,
        ))
    };
    // A leader with bad arguments still takes part, so that its group is not left waiting.
    let way = (local.rank() == leader).then(way).transpose();
    let inter = Intercomm::connect(call.name, world()?.comm(), local, leader, way.clone().unwrap_or(None));
    way?;
    new.give(comm.child(Some(Made::Inter(inter?)), None)?)
}

pub fn mpi_intercomm_merge(call: Call, comm: &Communicator, high: bool, new: Out<CommHandle>) -> Result {
    new.give(comm.child(Some(Made::Intra(comm.inter()?.merge(call.name, high)?)), None)?)
}
