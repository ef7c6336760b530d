//! An invented job, what goes wrong in it, and what a reader of its logs should conclude.

use fastrand::Rng;

use crate::dialects::{Dialect, Named, nccl, syndrome};

#[derive(Clone)]
pub struct Process {
    pub host: String,
    pub long_host: String,
    pub address: String,
    pub gid: String,
    pub mac: String,
    pub lid: usize,
    pub rank: usize,
    pub local: usize,
    pub pid: usize,
}

pub struct Failure {
    pub from: Process,
    pub to: Process,
    pub status: u32,
    pub vendor: u32,
    pub id: u32,
}

/// Lines that one writer prints in a row. `None` is the launcher.
pub type Burst = (Option<Process>, String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Situation {
    One,
    Converge,
    Stray,
    Decoy,
    NotReady,
    FanOut,
    Hub,
    Mutual,
    Local,
    LocalEverywhere,
    RemoteAccess,
    FlushOnly,
    Segfault,
    OutOfMemory,
    NodeFailure,
    Healthy,
}

use Situation::*;

pub const SITUATIONS: [Situation; 16] = [
    One,
    Converge,
    Stray,
    Decoy,
    NotReady,
    FanOut,
    Hub,
    Mutual,
    Local,
    LocalEverywhere,
    RemoteAccess,
    FlushOnly,
    Segfault,
    OutOfMemory,
    NodeFailure,
    Healthy,
];

pub struct Job {
    /// Each host's processes. The first host is where the trouble is, if anywhere.
    pub hosts: Vec<Vec<Process>>,
    pub failures: Vec<Failure>,
}

impl Job {
    pub fn new(situation: Situation, rng: &mut Rng) -> Self {
        let (each, style, domain) =
            ([4, 8][rng.usize(..2)], rng.usize(..4), ["", ".site.example"][rng.usize(..2)]);
        let process = |index: usize, local, pid: usize| {
            let host = [
                format!("alder{index:03}"),
                format!("fir-worker-{index}"),
                format!("elm-07-{index:02}"),
                format!("r{index}c04"),
            ][style]
                .clone();
            Process {
                long_host: format!("{host}{domain}"),
                host,
                address: format!("192.0.2.{}", index + 10),
                gid: format!("198.51.100.{}", index * each + local + 1),
                mac: format!("00:00:5e:00:53:{index:02}"),
                lid: 300 + index,
                rank: index * each + local,
                local,
                pid: pid + local,
            }
        };
        let mut host = |index| {
            let pid = [rng.usize(2000..9000), rng.usize(100_000..3_000_000)][rng.usize(..2)];
            (0..each).map(|local| process(index, local, pid)).collect()
        };
        let mut job = Self { hosts: (0..9).map(&mut host).collect(), failures: Vec::new() };
        rng.shuffle(&mut job.hosts);
        let (many, local, first) = (rng.usize(3..=4), [1, 2, 4][rng.usize(..3)], rng.usize(..each));
        let mut fail = |status: u32, (from, sender): (usize, usize), (to, receiver): (usize, usize)| {
            let vendor = [(1, 105), (2, 107), (4, 82), (5, 249), (10, 136), (12, 129), (13, 135)]
                .iter()
                .find(|row| row.0 == status)
                .unwrap()
                .1;
            let (from, to) = (
                job.hosts[from][(first + sender) % each].clone(),
                job.hosts[to][(first + receiver) % each].clone(),
            );
            job.failures.push(Failure { from, to, status, vendor, id: rng.u32(..) });
        };
        match situation {
            One => fail(12, (1, 0), (0, 0)),
            Converge | Segfault | OutOfMemory | NodeFailure => (1..=many).for_each(|host| {
                [(5, 1), (12, 0), (5, 2)]
                    .into_iter()
                    .for_each(|(status, sender)| fail(status, (host, sender), (0, 0)))
            }),
            Stray => [(1, 0), (2, 0), (5, 1), (3, 0), (4, 0)]
                .into_iter()
                .for_each(|(from, to)| fail(12, (from, 0), (to, 0))),
            Decoy => {
                (1..4).for_each(|sender| fail(5, (2, sender), (1, 0)));
                (1..3).for_each(|host| fail(12, (host, 0), (0, 0)));
            }
            NotReady => (1..=many).for_each(|host| fail(13, (host, 0), (0, 0))),
            FanOut | Hub => {
                (1..=many).for_each(|host| fail(12, (0, host), (host, 0)));
                (1..=many).filter(|_| situation == Hub).for_each(|host| fail(12, (host, 0), (0, host)));
            }
            Mutual => (1..many).for_each(|sender| {
                [(0, 1), (1, 0)]
                    .into_iter()
                    .take(1 + usize::from(sender == 1))
                    .for_each(|(from, to)| fail(12, (from, sender), (to, sender)))
            }),
            Local => [(5, 1, 0), (local, 0, 1)]
                .into_iter()
                .for_each(|(status, from, to)| fail(status, (from, 0), (to, 0))),
            LocalEverywhere => (0..3).for_each(|host| fail(local, (host, 0), (host + 1, 0))),
            RemoteAccess => (1..3).for_each(|host| fail(10, (host, 0), (0, 0))),
            FlushOnly => (1..many).for_each(|host| fail(5, (host, 0), (0, 0))),
            Healthy => {}
        }
        job
    }

    /// Every name of the host in trouble.
    pub fn culprit(&self) -> Vec<String> {
        let names = |p: &Process| {
            let instance = [
                format!("i-0{}", p.lid),
                format!("2001:db8::{}", p.lid),
                format!("lid {}", p.lid),
                format!("rank {}", p.rank),
            ];
            [&p.host, &p.long_host, &p.address, &p.gid, &p.mac].map(String::clone).into_iter().chain(instance)
        };
        self.hosts[0].iter().flat_map(names).collect()
    }

    /// Start-up lines and the program's own output.
    pub fn beginning(&self, dialect: &Dialect, rng: &mut Rng) -> Vec<Burst> {
        let mut bursts = Vec::new();
        for process in self
            .hosts
            .iter()
            .map(|host| &host[0])
            .filter(|_| dialect.name.starts_with("nccl"))
            .take([0, 9][rng.usize(..2)])
        {
            let (prefix, Process { address, rank, .. }) = (nccl(process) + " NCCL INFO", process);
            let text = format!(
                "{prefix} Bootstrap : Using bond0:{address}<0>\n{prefix} NET/IB : Using [0]mlx5_0:1/RoCE [RO]; OOB bond0:{address}<0>\n{prefix} comm 0x55f27c654edf rank {rank} nranks 72 cudaDev 0 busId 1b000 - Init COMPLETE"
            );
            bursts.push((Some(process.clone()), text));
        }
        let first = self.hosts.iter().flatten().find(|process| process.rank == 0).cloned();
        bursts.extend(
            (0..rng.u32(2..6))
                .map(|step| (first.clone(), format!("tide: step {step}, largest error 9.26e-06"))),
        );
        bursts
    }

    /// Each failure as its stack prints it, after the provider's dump if `dumps` is set.
    pub fn errors(&self, dialect: &Dialect, dumps: bool) -> Vec<Burst> {
        let print = |failure: &Failure| {
            let zeros = "00000000 00000000 00000000 00000000\n".repeat(3);
            let dump = format!(
                "mlx5: {}: got completion with error:\n{zeros}00000000 0000{:02x}{:02x} 0a009e88 00cda1d2\n",
                failure.from.long_host,
                failure.vendor,
                syndrome(failure)
            );
            let dump = if dumps && ![5, 12].contains(&failure.status) { dump } else { String::new() };
            (Some(failure.from.clone()), dump + &(dialect.print)(failure))
        };
        self.failures.iter().map(print).collect()
    }

    /// What the launcher says of the dead, of a reporter that aborted, and of a bystander that it ended.
    pub fn ending(&self, situation: Situation, rng: &mut Rng) -> Vec<Burst> {
        let Some(last) = self.failures.last() else { return Vec::new() };
        let (dead, launcher, rule) = (&self.failures[0].to, rng.usize(..5), "=".repeat(74));
        let report = |Process { host, long_host, rank, pid, .. }: &Process, signal: usize| {
            let word = [(6, "Aborted"), (9, "Killed"), (11, "Segmentation fault"), (15, "Terminated")]
                .iter()
                .find(|row| row.0 == signal)
                .unwrap()
                .1;
            let text = match launcher {
                0 => format!(
                    "srun: error: {host}: task {rank}: {word}\nslurmstepd: error: *** STEP 67.0 ON {} CANCELLED AT 2025-08-15T04:47:22 ***",
                    self.hosts[7][0].host
                ),
                1 => format!(
                    "{rule}\nprterun noticed that process rank {rank} with PID {pid} on node {host} exited on\nsignal {signal} ({word}).\n{rule}"
                ),
                2 => format!(
                    "{rule}\n=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES\n=   PID {pid} RUNNING AT {long_host}\n=   EXIT CODE: {signal}\n{rule}"
                ),
                3 => format!(
                    "{rule}\nRoot Cause (first observed failure):\n[0]:\n  time      : 2024-11-13_11:30:21\n  host      : {long_host}\n  rank      : {rank} (local_rank: 1)\n  exitcode  : -{signal} (pid: {pid})\n{rule}"
                ),
                _ => format!(
                    "[{host}:mpispawn_5][child_handler] MPI process (rank: {rank}, pid: {pid}) terminated with signal {signal} -> abort job"
                ),
            };
            (None, text)
        };
        let mut bursts = vec![report(&last.from, 6), report(&self.hosts[8][1], 15)];
        let own = |text| (Some(dead.clone()), text);
        match (situation, rng.usize(..4)) {
            (Segfault, 0) => bursts.push(report(dead, 11)),
            (Segfault, 1) => bursts.push(own(format!("[{0}:{1:05}] *** Process received signal ***\n[{0}:{1:05}] Signal: Segmentation fault (11)", dead.host, dead.pid))),
            (Segfault, 2) => bursts.push(own(format!("[{}:{1:<5}:0:{1}] Caught signal 11 (Segmentation fault: address not mapped)", dead.host, dead.pid))),
            (Segfault, _) => bursts.push(own(format!("[{}:mpi_rank_{}][error_sighandler] Caught error: Segmentation fault (signal 11)", dead.long_host, dead.rank))),
            (OutOfMemory, 0) => bursts.push((None, format!("slurmstepd: error: Detected 1 oom_kill event in StepId=67.0.\nsrun: error: {}: task {}: Out Of Memory", dead.host, dead.rank))),
            (OutOfMemory, 1) => bursts.extend([(None, "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=67.0.".into()), report(dead, 9)]),
            (OutOfMemory, 2) => bursts.extend([(None, format!("[  812.441100] Memory cgroup out of memory: Killed process {} (tide)", dead.pid)), report(dead, 9)].into_iter().chain((launcher == 0).then(|| (None, format!("srun: error: {}: task {}: Out Of Memory", dead.host, dead.rank))))),
            (OutOfMemory, _) => bursts.push((None, format!("srun: error: {}: tasks {}-{}: Out Of Memory", dead.host, self.hosts[0][0].rank, self.hosts[0][2].rank))),
            (NodeFailure, 0) => bursts.push((None, format!("ORTE has lost communication with a remote daemon.\n\n  HNP daemon   : [[16919,0],0] on node {}\n  Remote daemon: [[16919,0],3] on node {}", self.hosts[7][0].host, dead.host))),
            (NodeFailure, _) => bursts.push((None, format!("slurmstepd: error: *** STEP 67.0 ON {} CANCELLED AT 2025-09-12T12:04:41 DUE TO NODE FAILURE ***\nsrun: error: Node failure on {}", self.hosts[7][0].host, dead.host))),
            _ => {}
        }
        rng.shuffle(&mut bursts);
        bursts
    }
}

/// Whether the logs are enough to name the host in trouble, when they name the ends so. `None` where that
/// depends on luck: naming it is then right, and so is naming nobody.
pub fn has_suspect(situation: Situation, reporter: Named, peer: Named) -> Option<bool> {
    match situation {
        One | Converge | Stray | Decoy | NotReady => Some(peer > Named::Not),
        FanOut | Hub if peer == Named::Not => Some(false),
        FanOut | Hub => (reporter == Named::ByMachine).then_some(true),
        Local => Some(reporter > Named::Not),
        Mutual | LocalEverywhere | RemoteAccess | FlushOnly | Healthy => Some(false),
        Segfault | OutOfMemory | NodeFailure => Some(true),
    }
}
