//! Starts a host's ranks: their environment, library, processors and pipes.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use backstay::watch::judge::JUDGE_VARIABLE;
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::CpuSet;

use super::{bind, program};
use crate::carried;
use crate::run::plan::{Plan, Program};

type Environment = BTreeMap<OsString, OsString>;

/// Variables that describe the launcher's own host or login. Other hosts keep their own.
const OF_THE_HOST: [&str; 12] = [
    "HOSTNAME",
    "HOST",
    "SSH_CLIENT",
    "SSH_CONNECTION",
    "SSH_TTY",
    "SSH_AUTH_SOCK",
    "XDG_SESSION_ID",
    "SLURMD_NODENAME",
    "SLURM_NODEID",
    "SLURM_CPUS_ON_NODE",
    "SLURM_GPUS_ON_NODE",
    "SLURM_TOPOLOGY_ADDR",
];

/// Slurm sets these for each node's own devices.
const OF_THE_STEP: [&str; 3] = ["CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"];

pub struct Spawner<'a> {
    plan: &'a Plan,
    /// This host's.
    ranks: Vec<usize>,
    /// For each program with a rank here, its file and environment.
    programs: BTreeMap<usize, (PathBuf, Environment)>,
    processors: Vec<CpuSet>,
    /// The limit on open files, before the agent raised its own.
    file_limit: Rlimit,
}

/// The agent's ends of a new rank.
pub struct Started {
    pub rank: usize,
    pub pid: u32,
    pub pmi: UnixStream,
    pub stdin: Option<PipeWriter>,
    pub stdout: PipeReader,
    pub stderr: PipeReader,
}

impl<'a> Spawner<'a> {
    /// Checks all that can be checked before any rank is started.
    pub fn new(plan: &'a Plan, host: usize, local: bool) -> Result<Self> {
        let ranks: Vec<usize> =
            (0..plan.places.len()).filter(|&rank| plan.places[rank].host == host).collect();
        let file_limit = process::getrlimit(Resource::Nofile);
        let (needed, most) = (3 * ranks.len() as u64 + 32, file_limit.maximum.unwrap_or(u64::MAX));
        ensure!(needed <= most, "{} ranks need {needed} open files, and `ulimit -Hn` is {most}", ranks.len());
        process::setrlimit(Resource::Nofile, Rlimit { current: file_limit.maximum, ..file_limit })?;

        let inherited = inherited(plan, local);
        let libraries = plan.swap_library.then(carried::cached).transpose()?.map(|prefix| prefix.join("lib"));
        let mut programs = BTreeMap::new();
        for index in ranks.iter().map(|&rank| plan.places[rank].program) {
            if let std::collections::btree_map::Entry::Vacant(entry) = programs.entry(index) {
                entry.insert(prepare(&plan.programs[index], inherited.clone(), libraries.as_deref())?);
            }
        }
        Ok(Self { plan, processors: bind::sets(plan.binding, ranks.len())?, ranks, programs, file_limit })
    }

    /// Every rank inherits `judge`, an open socket.
    pub fn spawn_all(&self, judge: RawFd) -> impl Iterator<Item = Result<Started>> {
        self.ranks.iter().enumerate().map(move |(index, &rank)| {
            let name = self.plan.programs[self.plan.places[rank].program].command[0].display();
            if self.plan.show_binding {
                let host = &self.plan.hosts[self.plan.places[rank].host];
                let line = format!(
                    "backstay: rank {rank} on {host} {}\n",
                    bind::describe(self.processors.get(index))
                );
                io::stderr().write_all(line.as_bytes())?;
            }
            match self.spawn(index, rank, judge) {
                // The file itself has been found.
                Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
                    "cannot run {name}: its interpreter is missing, or its #! line ends in a carriage return"
                ),
                spawned => spawned.with_context(|| format!("cannot run {name} as rank {rank}")),
            }
        })
    }

    fn spawn(&self, index: usize, rank: usize, judge: RawFd) -> io::Result<Started> {
        let which = self.plan.places[rank].program;
        let (program, (file, environment)) = (&self.plan.programs[which], &self.programs[&which]);
        let (pmi, rank_pmi) = UnixStream::pair()?;
        let ((stdout, rank_stdout), (stderr, rank_stderr)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(file);
        command.arg0(&program.command[0]).args(&program.command[1..]).current_dir(&program.directory);
        command.env_clear().envs(environment);
        for (name, value) in [
            ("PMI_FD", rank_pmi.as_raw_fd() as usize),
            (JUDGE_VARIABLE, judge as usize),
            ("PMI_RANK", rank),
            ("PMI_SIZE", self.plan.places.len()),
            ("MPI_LOCALRANKID", index),
            ("MPI_LOCALNRANKS", self.ranks.len()),
        ] {
            command.env(name, value.to_string());
        }
        command.stdin(Stdio::null()).stdout(rank_stdout).stderr(rank_stderr).process_group(0);
        let mut stdin = None;
        if self.plan.stdin == Some(rank) {
            let (reader, writer) = io::pipe()?;
            rustix::io::ioctl_fionbio(&writer, true)?;
            command.stdin(reader);
            stdin = Some(writer);
        }
        let (rank_pmi, file_limit) = (OwnedFd::from(rank_pmi), self.file_limit);
        let (processors, agent) = (self.processors.get(index).copied(), process::getpid());
        let in_child = move || {
            rustix::io::fcntl_setfd(&rank_pmi, rustix::io::FdFlags::empty())?;
            // SAFETY: the witness keeps it open.
            rustix::io::fcntl_setfd(unsafe { BorrowedFd::borrow_raw(judge) }, rustix::io::FdFlags::empty())?;
            process::setrlimit(Resource::Nofile, file_limit)?;
            processors.iter().try_for_each(|set| rustix::thread::sched_setaffinity(None, set))?;
            // For when the agent itself is killed.
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            if process::getppid() == Some(agent) { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
        };
        // SAFETY: the closure only makes system calls; it neither allocates nor takes a lock.
        let pid = unsafe { command.pre_exec(in_child) }.spawn()?.id();
        Ok(Started { rank, pid, pmi, stdin, stdout, stderr })
    }
}

/// The launcher's environment, over what the login on this host has set.
fn inherited(plan: &Plan, local: bool) -> Environment {
    let mut environment: Environment = std::env::vars_os().collect();
    let in_step = environment.contains_key(OsStr::new("SLURM_STEP_ID"));
    let stays_behind = |name: &OsString| {
        !local && OF_THE_HOST.iter().chain(OF_THE_STEP.iter().filter(|_| in_step)).any(|own| name == own)
    };
    environment.extend(plan.environment.iter().filter(|(name, _)| !stays_behind(name)).cloned());
    // An outer launcher's would lead the ranks to the wrong server.
    environment
        .retain(|name, _| !["PMI_", "PMIX_"].iter().any(|outer| name.to_string_lossy().starts_with(outer)));
    environment
}

fn prepare(
    program: &Program,
    mut environment: Environment,
    libraries: Option<&Path>,
) -> Result<(PathBuf, Environment)> {
    let directory = program.directory();
    ensure!(directory.is_dir(), "there is no working directory {}", directory.display());
    environment.insert("PWD".into(), program.directory.clone());
    environment.extend(program.variables.iter().cloned());
    let search_path =
        environment.get(OsStr::new("PATH")).map_or(OsStr::new("/usr/bin:/bin"), OsString::as_os_str);
    let file = program::find(&program.command[0], search_path, &directory)?;
    if let Some(libraries) = libraries {
        let mut take = |name: &str| environment.remove(OsStr::new(name)).filter(|value| !value.is_empty());
        let names = program::needs_preload(&file)?
            .then_some(carried::LIBRARY)
            .into_iter()
            .chain(carried::forwarders());
        // The user's own preloads stay first, so that a profiler sees the calls.
        let preload: Vec<_> =
            take("LD_PRELOAD").into_iter().chain(names.map(|name| libraries.join(name).into())).collect();
        let search: Vec<_> = [libraries.into()].into_iter().chain(take("LD_LIBRARY_PATH")).collect();
        // AddressSanitizer refuses to start behind a preloaded library, in case that replaces malloc.
        let sanitizer: Vec<_> =
            ["verify_asan_link_order=0".into()].into_iter().chain(take("ASAN_OPTIONS")).collect();
        environment.insert("ASAN_OPTIONS".into(), sanitizer.join(OsStr::new(":")));
        environment.insert("LD_PRELOAD".into(), preload.join(OsStr::new(":")));
        environment.insert("LD_LIBRARY_PATH".into(), search.join(OsStr::new(":")));
    }
    Ok((file, environment))
}
