//! The command that starts a host's agent.

use std::net::{IpAddr, UdpSocket};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// How other hosts are reached.
#[derive(Clone, Debug)]
pub enum Reach {
    Ssh,
    Srun,
    /// A command that takes a host and a shell command, as ssh does.
    Shell(Vec<String>),
}

/// Variables of an allocation that would make srun start more than one task, or give it only some cores.
const STEP_SHAPE: [&str; 10] = [
    "SLURM_NTASKS_PER_NODE",
    "SLURM_NTASKS_PER_GPU",
    "SLURM_CPUS_PER_TASK",
    "SRUN_CPUS_PER_TASK",
    "SLURM_TRES_PER_TASK",
    "SLURM_GPUS_PER_TASK",
    "SLURM_DISTRIBUTION",
    "SLURM_EXACT",
    "SLURM_LABELIO",
    "SLURM_UNBUFFEREDIO",
];

impl Reach {
    pub fn agent_command(&self, host: &str, local: bool) -> Result<Command> {
        let own_path = std::env::current_exe().context("cannot find backstay's own file")?;
        let through_shell = |mut command: Command| -> Result<Command> {
            let quoted = shlex::try_quote(own_path.to_str().context("backstay's path is not UTF-8")?)?;
            command.arg(host).arg(format!("exec {quoted} agent"));
            Ok(command)
        };
        let mut command = match self {
            _ if local => with(Command::new(&own_path), &["agent"]),
            // A prompt for a password would wait for ever, on many hosts at once. And ssh must not give up on
            // a silent host: the management network may be down while RDMA works.
            Self::Ssh => through_shell(with(
                Command::new("ssh"),
                &["-x", "-T", "-oBatchMode=yes", "-oConnectTimeout=15", "-oServerAliveInterval=0"],
            ))?,
            Self::Shell(words) => through_shell(with(Command::new(&words[0]), &words[1..]))?,
            Self::Srun => {
                let mut srun = with(Command::new("srun"), &["--nodes=1", "--ntasks=1", "--nodelist", host]);
                srun.args(["--overlap", "--whole", "--cpu-bind=none", "--mpi=none", "--quiet"]);
                for name in STEP_SHAPE {
                    srun.env_remove(name);
                }
                srun.arg(&own_path).arg("agent");
                srun
            }
        };
        // In a group of its own, so that Ctrl-C reaches the ranks once, through the director.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0);
        Ok(command)
    }
}

fn with(mut command: Command, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Command {
    command.args(arguments);
    command
}

pub fn own_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// Whether `host` names this machine. It asks no name server, which may be slow or down.
pub fn is_local(host: &str) -> bool {
    if let Ok(address) = host.parse::<IpAddr>() {
        return UdpSocket::bind((address, 0)).is_ok();
    }
    let own = own_name();
    let is_short_for = |short: &str, full: &str| full.split('.').next() == Some(short);
    host == "localhost" || host == own || is_short_for(host, &own) || is_short_for(&own, host)
}
