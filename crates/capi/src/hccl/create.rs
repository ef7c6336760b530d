//! Making and destroying communicators.

use std::ffi::{OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use backstay::Class;
use backstay::boot::{Invitation, Job, RankTable};
use backstay::settings::Settings;

use super::communicator::{COMMUNICATORS, Communicator};
use super::config::Config;
use super::outcome::{Code, Outcome, Refusal};
use super::pointer::{In, Out};
use super::registry::Handle;
use super::submit::side_by_side;

const ROOT_INFO_BYTES: usize = 4108;
/// Each rank of `HcclCommInitAll` has a thread and a few descriptors in this one process.
const MOST_LOCAL_RANKS: u32 = 64;

fn from_root_info(size: u32, root_info: &In<u8>, rank: u32, config: Config, comm: Out<Handle>) -> Outcome {
    let (text, comm) = (root_info.items(ROOT_INFO_BYTES, "rootInfo")?, comm.required("comm")?);
    let invitation = Invitation::from_text(text.split(|&byte| byte == 0).next().unwrap_or_default())?;
    let job = Job::from_invitation(&invitation, rank as usize, size as usize, config.settings)?;
    comm.give(Communicator::join(job, config.name)?)
}

fn from_rank_table(path: &In<c_char>, rank: u32, config: Config, comm: Out<Handle>) -> Outcome {
    let (path, comm) =
        (Path::new(OsStr::from_bytes(path.text("clusterInfo")?.to_bytes())), comm.required("comm")?);
    let table = RankTable::read(path).map_err(|error| match error.class() {
        Class::System => Refusal { code: Code::OPEN_FILE_FAILURE, error },
        _ => error.into(),
    })?;
    comm.give(Communicator::join(Job::from_rank_table(&table, rank as usize, config.settings)?, config.name)?)
}

fn destroy(comm: Handle) -> Outcome {
    COMMUNICATORS.remove(comm, |in_use| in_use.comm.abandon()).map(drop)
}

export! {
    fn HcclGetRootInfo(root_info: Out<u8>) {
        let root_info = root_info.required("rootInfo")?;
        let text = Invitation::new(&Settings::from_env()?)?.to_text();
        root_info.give_all(text.bytes().chain(std::iter::repeat(0)).take(ROOT_INFO_BYTES))
    }

    fn HcclCommInitRootInfo(size: u32, root_info: In<u8>, rank: u32, comm: Out<Handle>) {
        from_root_info(size, &root_info, rank, Config::plain()?, comm)
    }

    fn HcclCommInitRootInfoConfig(size: u32, root_info: In<u8>, rank: u32, config: In<u8>, comm: Out<Handle>) {
        from_root_info(size, &root_info, rank, Config::read(&config)?, comm)
    }

    fn HcclCommInitClusterInfo(path: In<c_char>, rank: u32, comm: Out<Handle>) {
        from_rank_table(&path, rank, Config::plain()?, comm)
    }

    fn HcclCommInitClusterInfoConfig(path: In<c_char>, rank: u32, config: In<u8>, comm: Out<Handle>) {
        from_rank_table(&path, rank, Config::read(&config)?, comm)
    }

    /// The devices mean nothing here: the communicators are the ranks of one job, all in this process.
    fn HcclCommInitAll(count: u32, _devices: In<i32>, comms: Out<Handle>) {
        let comms = comms.required("comms")?;
        if !(1..=MOST_LOCAL_RANKS).contains(&count) {
            return Err(Code::PARA.because(format!("ndev is {count}; it takes 1 to {MOST_LOCAL_RANKS}")));
        }
        let jobs = Job::try_in_threads(&vec![0; count as usize], Settings::from_env()?)?;
        let made = side_by_side(jobs, |job| Communicator::join(job, None));
        match made.iter().cloned().collect::<Outcome<Vec<_>>>() {
            Ok(handles) => comms.give_all(handles),
            Err(refusal) => made.into_iter().flatten().try_for_each(destroy).and(Err(refusal)),
        }
    }

    fn HcclCreateSubCommConfig(
        parent: In<Handle>, size: u32, ranks: In<u32>, id: u64, rank: u32, config: In<u8>, sub: Out<Handle>,
    ) {
        let (parent, sub) = (COMMUNICATORS.get(parent.get("comm")?)?, sub.required("subComm")?);
        let (config, ranks) = (Config::read(&config)?, ranks.items(size as usize, "rankIds")?);
        let ranks = ranks.iter().map(|&rank| parent.member(rank, "an entry of rankIds")).collect::<Outcome<Vec<_>>>()?;
        if ranks.get(rank as usize) != Some(&parent.rank()) {
            let me = parent.rank();
            return Err(Code::PARA.because(format!("subCommRankId is {rank}, but rankIds does not have this rank, {me}, there")));
        }
        let comm = parent.comm.create_group(&parent.comm.group().include(&ranks)?, id)?;
        sub.give(parent.sibling(comm, config.name, config.own_limit)?)
    }

    fn HcclCommDestroy(comm: Handle) {
        destroy(comm)
    }
}
