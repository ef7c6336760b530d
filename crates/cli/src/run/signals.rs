//! The signals that the launcher passes on.

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, c_int};

/// These ask a job to end.
pub const ENDING: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The signals to catch and pass on. One that is ignored, as under nohup, stays so.
pub fn forwarded() -> impl Iterator<Item = c_int> {
    ENDING.into_iter().chain([SIGUSR1, SIGUSR2]).filter(|&signal| {
        // SAFETY: all zeros is a valid sigaction, and with no new action the call only writes the old one.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    })
}

/// Has this thread's reads of the terminal fail, and not stop the process, while it is in the background.
pub fn block_terminal_stop() {
    // SAFETY: the set is initialised before it is read, and only this thread's mask changes.
    unsafe {
        let mut set = std::mem::zeroed();
        libc::sigemptyset(&mut set);
        libc::sigaddset(&mut set, libc::SIGTTIN);
        libc::pthread_sigmask(libc::SIG_BLOCK, &set, std::ptr::null_mut());
    }
}
