//! A lock for readers and writers that serves them in the order in which they asked.
//!
//! Asking never blocks, so a rank can hold a ticket for one on another host. Writers count in the low half of
//! a word and readers in the high half. A carry between the halves reaches both words alike.

use std::sync::atomic::Ordering::SeqCst;

use crate::sync::AtomicUsize;

/// How a window is locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Beside other shared locks.
    Shared,
    /// Alone.
    Exclusive,
}

impl Lock {
    #[inline(always)]
    fn step(self) -> usize {
        if self == Self::Exclusive { 1 } else { 1 << 32 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Ticket {
    lock: Lock,
    /// What had been asked before it.
    earlier: usize,
}

/// All zeros is a free one.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Turns {
    asked: AtomicUsize,
    ended: AtomicUsize,
}

impl Turns {
    #[inline]
    pub fn ask(&self, lock: Lock) -> Ticket {
        Ticket { lock, earlier: self.asked.fetch_add(lock.step(), SeqCst) }
    }

    /// Whether the ticket's holder has the lock.
    #[inline]
    pub fn is_up(&self, Ticket { lock, earlier }: Ticket) -> bool {
        let ended = self.ended.load(SeqCst);
        if lock == Lock::Exclusive { ended == earlier } else { ended as u32 == earlier as u32 }
    }

    #[inline]
    pub fn end(&self, lock: Lock) {
        self.ended.fetch_add(lock.step(), SeqCst);
    }
}
