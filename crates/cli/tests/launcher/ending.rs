//! Signals, failures, and what is left behind.

use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};

use crate::{Sandbox, eventually};

/// Each rank prints its agent's pid, its own, and that of a child that has left its session.
const FAMILY: &str = "sh -c 'setsid sleep 100 & echo $PPID $$ $!; wait'";

fn signal(pid: impl ToString, signal: Signal) {
    kill_process(Pid::from_raw(pid.to_string().parse().unwrap()).unwrap(), signal).unwrap();
}

/// The letter of its state. A process that is gone counts as a zombie.
fn state(pid: &str) -> char {
    let stat = std::fs::read_to_string(Path::new("/proc").join(pid).join("stat")).unwrap_or(") Z".into());
    stat.rsplit_once(") ").unwrap().1.chars().next().unwrap()
}

#[test]
fn a_killed_launcher_leaves_nothing() {
    let sandbox = Sandbox::new();
    let (mut job, mut line) = sandbox.start(&format!("--hosts localhost,a {FAMILY}"));
    let pids = format!("{} {}", line(), line());
    job.kill().unwrap();
    job.wait().unwrap();
    eventually(|| pids.split(' ').all(|pid| state(pid) == 'Z'));
}

#[test]
fn a_killed_agent_takes_its_ranks_along_and_is_named() {
    let sandbox = Sandbox::new();
    let (job, mut line) = sandbox.start("--hosts faraway sh -c 'echo $PPID $$; exec sleep 100'");
    let line = line();
    let (agent, rank) = line.split_once(' ').unwrap();
    signal(agent, Signal::KILL);
    let output = job.wait_with_output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("faraway"));
    eventually(|| state(rank) == 'Z');
}

#[test]
fn a_dead_rank_is_named_and_ends_the_job_while_nobody_reads_the_output() {
    let sandbox = Sandbox::new();
    let (job, mut line) =
        sandbox.start(&format!("--report report -n 1 sh -c 'read go; exec yes' : -n 1 {FAMILY}"));
    let pids: Vec<String> = line().split(' ').map(String::from).collect();
    std::io::Write::write_all(&mut job.stdin.as_ref().unwrap(), b"go\n").unwrap();
    assert_eq!(line(), "y");
    signal(&pids[1], Signal::KILL);
    let report =
        || serde_json::from_slice::<serde_json::Value>(&std::fs::read(sandbox.path("report")).unwrap());
    eventually(|| report().is_ok());
    assert!(pids.iter().all(|pid| state(pid) == 'Z'));
    let verdict = &report().unwrap()["verdicts"][0];
    assert_eq!(
        (&verdict["cause"], &verdict["suspect"]["names"][0]),
        (&"process-died".into(), &"rank 1".into())
    );
    drop(line);
    assert!(!job.wait_with_output().unwrap().status.success());
}

#[test]
fn a_failed_rank_gives_the_job_its_status() {
    Sandbox::new().refuses("backstay run -n 1 sleep 100 : -n 1 sh -c 'exit 3'", 3, "rank 1");
}

#[test]
fn signals_reach_every_rank() {
    let sandbox = Sandbox::new();
    let rank = "trap 'echo saved' USR1; trap 'echo bye; exit 0' TERM; echo $$; while :; do sleep 0.05; done";
    let (mut job, mut line) =
        sandbox.start(&format!("--hosts localhost,a sh {}", sandbox.write("rank", rank).display()));
    let pids = [line(), line()];
    signal(job.id(), Signal::USR1);
    assert_eq!([line(), line()], ["saved"; 2]);
    signal(job.id(), Signal::TERM);
    assert_eq!([line(), line()], ["bye"; 2]);
    assert!(job.wait().unwrap().success() && pids.iter().all(|pid| state(pid) == 'Z'));
}

#[test]
fn a_suspended_job_resumes_and_a_second_signal_kills_it() {
    let sandbox = Sandbox::new();
    let (mut job, mut line) = sandbox.start("sh -c 'trap \"\" TERM; echo $$; exec sleep 100'");
    let (rank, launcher) = (line(), job.id().to_string());
    signal(&launcher, Signal::TSTP);
    eventually(|| state(&rank) == 'T' && state(&launcher) == 'T');
    signal(&launcher, Signal::CONT);
    eventually(|| state(&rank) == 'S');
    eventually(|| {
        signal(&launcher, Signal::TERM);
        job.try_wait().unwrap().is_some()
    });
    assert_eq!((job.wait().unwrap().code(), state(&rank)), (Some(143), 'Z'));
}
