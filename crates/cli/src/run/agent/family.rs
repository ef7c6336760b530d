//! The ranks as processes, and all that they start. Each rank leads a process group, and the agent adopts
//! every orphan, so that nothing gets away.

use std::collections::HashMap;

use anyhow::Result;
use backstay_fault::Ending;
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions, WaitStatus};

use crate::run::signals;
use crate::run::wire::Event;

struct Member {
    rank: usize,
    killed: bool,
}

/// Dropping it kills them all.
pub struct Family(HashMap<Pid, Member>);

impl Family {
    pub fn new() -> Result<Self> {
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self(HashMap::new()))
    }

    pub fn add(&mut self, rank: usize, pid: u32) {
        let pid = Pid::from_raw(pid as i32).expect("a child has a pid");
        self.0.insert(pid, Member { rank, killed: false });
    }

    pub fn has_ranks(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn has_children(&self) -> bool {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        process::waitid(WaitId::All, peek).is_ok()
    }

    /// The next rank to have ended, stopped or continued.
    pub fn poll(&mut self) -> Option<(usize, Event)> {
        let changes = WaitOptions::NOHANG | WaitOptions::UNTRACED | WaitOptions::CONTINUED;
        std::iter::from_fn(|| process::wait(changes).ok()?)
            .find_map(|(pid, status)| self.changed(pid, status))
    }

    pub fn signal(&self, number: i32) {
        // A stopped rank could not act on a request to end.
        let wake = signals::ENDING.contains(&number).then_some(Signal::CONT);
        for signal in Signal::from_named_raw(number).into_iter().chain(wake) {
            self.0.keys().for_each(|&pid| signal_group(pid, signal));
        }
    }

    pub fn kill(&mut self, rank: usize) {
        for (&pid, member) in self.0.iter_mut().filter(|(_, member)| member.rank == rank) {
            member.killed = true;
            signal_group(pid, Signal::KILL);
        }
    }

    /// Returns once no descendant is left, with how each rank ended.
    pub fn kill_all(&mut self) -> Vec<(usize, Event)> {
        // Stop them all first, or some would take the others' ends for failures.
        self.signal(libc::SIGSTOP);
        self.signal(libc::SIGKILL);
        self.0.values_mut().for_each(|member| member.killed = true);
        let mut ends = Vec::new();
        while self.has_ranks() || (self.has_children() && kill_orphans()) {
            match process::wait(WaitOptions::empty()) {
                Ok(Some((pid, status))) => ends.extend(self.changed(pid, status)),
                Ok(None) | Err(Errno::INTR) => {}
                Err(_) => break,
            }
        }
        ends
    }

    fn changed(&mut self, pid: Pid, status: WaitStatus) -> Option<(usize, Event)> {
        let &Member { rank, killed } = self.0.get(&pid)?;
        let ending =
            status.terminating_signal().map(Ending::Signal).or(status.exit_status().map(Ending::Code));
        let event = match (ending, status.stopping_signal()) {
            (Some(ending), _) => {
                self.0.remove(&pid);
                Event::Ended { ending, clean_up: killed && ending == Ending::Signal(libc::SIGKILL) }
            }
            (None, Some(signal)) => Event::Stopped { signal },
            (None, None) => Event::Continued,
        };
        Some((rank, event))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill_all();
    }
}

/// Signals a rank's group, or the rank alone if it has left that.
fn signal_group(leader: Pid, signal: Signal) {
    _ = process::kill_process_group(leader, signal);
    if process::getpgid(Some(leader)) != Ok(leader) {
        _ = process::kill_process(leader, signal);
    }
}

/// Kills this process's children, and says whether there was one that it could kill.
fn kill_orphans() -> bool {
    let own = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The name, in brackets, may hold anything. The state and the parent follow it.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == own).then_some(pid)
    };
    let children = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child);
    children.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).count() > 0
}
