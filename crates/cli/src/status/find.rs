//! Finds running jobs through `/proc`: launchers and ranks keep a file open that names their socket.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, bail, ensure};
use backstay::watch::STATUS_NAME;
use backstay::watch::process::parent_of;
use backstay_fault::text::{listed, printable};

use super::desk::LAUNCHER;

fn socket_of(pid: u32) -> Option<String> {
    fs::read_dir(format!("/proc/{pid}/fd")).ok()?.flatten().find_map(|entry| {
        let link = fs::read_link(entry.path()).ok()?;
        let name = link.to_str()?.strip_prefix("/memfd:")?.strip_suffix(" (deleted)")?;
        name.starts_with(STATUS_NAME).then(|| name.into())
    })
}

fn ancestors(pid: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(parent_of(pid), |&pid| parent_of(pid)).take(256)
}

/// The sockets that may answer for the job of `pid`, or without one for the only job, best first.
pub fn sockets(pid: Option<u32>) -> Result<Vec<String>> {
    let names = fs::read_dir("/proc")?.flatten().map(|entry| entry.file_name());
    let pids = names.filter_map(|name| name.to_str()?.parse::<u32>().ok());
    let concerned =
        pids.filter(|&other| pid.is_none_or(|pid| other == pid || ancestors(other).any(|it| it == pid)));
    let found: BTreeMap<u32, String> = concerned.filter_map(|pid| Some((pid, socket_of(pid)?))).collect();
    // A job is its launcher, or the first rank on this host if another launcher started it.
    let mut jobs: BTreeMap<&String, u32> = BTreeMap::new();
    for (&pid, name) in found.iter().filter(|(pid, _)| !ancestors(**pid).any(|it| found.contains_key(&it))) {
        jobs.entry(name).or_insert(pid);
    }
    match (pid, jobs.len()) {
        (Some(pid), 0) => {
            ensure!(parent_of(pid).is_some(), "there is no process {pid}");
            bail!("process {pid} is neither the launcher nor a rank of a running backstay job of yours")
        }
        (None, 0) => bail!("no backstay job of yours runs on this host"),
        (None, 2..) => {
            let command = |pid| fs::read_to_string(format!("/proc/{pid}/comm")).unwrap_or_default();
            let jobs = jobs.values().map(|&pid| format!("{pid} ({})", printable(command(pid).trim())));
            bail!("several jobs run on this host; give the process id of one: {}", listed(jobs, 12))
        }
        _ => {}
    }
    // Ranks answer even when their launcher is stopped, so the launcher is only the way to other hosts.
    let mut sockets: Vec<String> = found.into_values().collect();
    sockets.sort_by_key(|name| (name[STATUS_NAME.len()..].starts_with(LAUNCHER), name.clone()));
    sockets.dedup();
    Ok(sockets)
}
