//! Leave for other ranks to read or write a buffer in the shared heap, which its owner can take back.
//!
//! A grant is a word and the value that it had. The word changes only on withdrawal, so visitors nearly
//! always find it in their cache. A visitor counts itself in and then reads the word; the owner changes the
//! word and then waits for the count to drop.

use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, PidfdFlags, Signal, pidfd_open, pidfd_send_signal};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Segment;
use crate::sync::lock;

/// The default one grants nothing.
#[derive(Clone, Copy, Default, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub(crate) struct Grant {
    word: usize,
    value: u64,
}

impl Grant {
    pub fn is_some(&self) -> bool {
        self.word != 0
    }
}

/// While this lives, the owner does not get its memory back.
pub(crate) struct Visit<'a>(&'a AtomicU32);

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Release);
    }
}

impl Segment {
    fn word(&self, offset: usize) -> &AtomicU64 {
        // SAFETY: grants name only the words that `grant` set aside, which are never freed.
        unsafe { self.field(offset) }
    }

    /// A fresh grant, to be ended by `release` or `withdraw`.
    pub fn grant(&self) -> Option<Grant> {
        const BATCH: usize = 512;
        let mut unused = lock(&self.grants);
        if unused.is_empty() {
            let first = self.offset_of(self.allocate(BATCH)?.as_ptr())?;
            unused.extend((first..first + BATCH).step_by(size_of::<u64>()));
        }
        unused.pop().map(|word| Grant { word, value: self.word(word).load(Relaxed) })
    }

    /// Ends a grant whose holders have all said that they are done.
    pub fn release(&self, grant: Grant) {
        if grant.is_some() {
            lock(&self.grants).push(grant.word);
        }
    }

    /// Ends a grant that `holders`, by their indices on the host, may still be using.
    ///
    /// One that stays frozen in mid-copy for `patience` is killed, since it could wake and write.
    pub fn withdraw(&self, grant: Grant, holders: impl IntoIterator<Item = usize>, patience: Duration) {
        if grant.is_some() {
            self.word(grant.word).fetch_add(1, SeqCst);
            holders.into_iter().for_each(|holder| self.see_out(holder, patience));
            self.release(grant);
        }
    }

    fn see_out(&self, holder: usize, patience: Duration) {
        const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000 };
        let since = Instant::now();
        while self.pair(holder, self.me).visitors.load(SeqCst) != 0 {
            let Some(pid) = Pid::from_raw(self.pids[holder] as i32) else { return };
            match pidfd_open(pid, PidfdFlags::empty()) {
                Ok(process) if poll(&mut [PollFd::new(&process, PollFlags::IN)], Some(&PAUSE)) == Ok(1) => {
                    return;
                }
                Ok(process) if since.elapsed() > patience => {
                    // If it has just died, the next round sees that.
                    let _ = pidfd_send_signal(process, Signal::KILL);
                }
                Ok(_) => {}
                Err(Errno::SRCH) => return,
                Err(_) => std::thread::yield_now(),
            }
        }
    }

    /// Enters the memory that `owner` granted, unless that was withdrawn.
    #[inline]
    pub fn visit(&self, owner: usize, grant: Grant) -> Option<Visit<'_>> {
        let visitors = &self.pair(self.me, owner).visitors;
        visitors.fetch_add(1, SeqCst);
        let visit = Visit(visitors);
        (grant.is_some() && self.word(grant.word).load(SeqCst) == grant.value).then_some(visit)
    }
}
