//! What the kernel says of a process on this host.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use crate::fault::Ending;

/// The scheduler's view of a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadState {
    /// It runs, or would if it got a core.
    Runnable,
    /// It waits for something, or its control group is frozen.
    Sleeping,
    /// It is stuck in the kernel.
    Uninterruptible,
    /// A signal has stopped it.
    Stopped,
    /// A debugger holds it.
    Debugged,
    /// It has ended.
    Gone,
}

/// The field that proc(5) numbers `number`. The second, the name, may hold anything, so counting starts after it.
fn stat_field(folder: &str, number: usize) -> Option<String> {
    let stat = fs::read(format!("/proc/{folder}/stat")).ok()?;
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    after_name.split_ascii_whitespace().nth(number - 3).map(String::from)
}

/// The state of `thread` of process `pid`. The main thread has the process's id.
pub fn thread_state(pid: u32, thread: u32) -> ThreadState {
    match stat_field(&format!("{pid}/task/{thread}"), 3).as_deref() {
        Some("R") => ThreadState::Runnable,
        Some("D") => ThreadState::Uninterruptible,
        Some("T") => ThreadState::Stopped,
        Some("t") => ThreadState::Debugged,
        Some("Z" | "X") | None => ThreadState::Gone,
        Some(_) => ThreadState::Sleeping,
    }
}

/// The process that `pid` is a child of.
pub fn parent_of(pid: u32) -> Option<u32> {
    stat_field(&pid.to_string(), 4)?.parse().ok()
}

/// How many threads this process has.
pub(super) fn own_threads() -> Option<usize> {
    stat_field("self", 20)?.parse().ok()
}

/// Whether the main thread has called `pthread_exit`, and only this library's threads keep the process alive.
pub(super) fn program_has_ended() -> bool {
    const OURS: [&str; 5] = ["watch", "meet", "route", "timer", "stream"];
    let is_ours = |task: &fs::DirEntry| {
        let name = fs::read_to_string(task.path().join("comm")).unwrap_or_default();
        name.trim_end().strip_prefix("backstay-").is_some_and(|name| OURS.contains(&name))
    };
    // A listing can miss a thread that starts meanwhile, but the kernel's count cannot.
    stat_field("self", 3).as_deref() == Some("Z")
        && fs::read_dir("/proc/self/task")
            .is_ok_and(|tasks| Some(tasks.flatten().filter(is_ours).count() + 1) == own_threads())
}

fn ending_of(status: ExitStatus) -> Ending {
    status.signal().map(Ending::Signal).or(status.code().map(Ending::Code)).unwrap_or(Ending::Unknown)
}

/// What ended `pid`, which shows only until its parent collects it.
pub(super) fn ending_of_zombie(pid: u32) -> Ending {
    let status = stat_field(&pid.to_string(), 52).and_then(|field| field.parse().ok());
    // Zero is also what the kernel shows to those who may not know.
    status
        .filter(|&status| status != 0)
        .map_or(Ending::Unknown, |status| ending_of(ExitStatus::from_raw(status)))
}
