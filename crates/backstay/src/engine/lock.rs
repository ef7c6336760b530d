//! A lock that costs its one usual user no atomic instruction.
//!
//! The first program thread to come owns it, and enters with plain stores. Anybody else raises `wanted`
//! and pays for both sides with a heavy fence. The watcher lowers `wanted` again when it leaves. A second
//! program thread leaves it up for good, and from then on this is an ordinary mutex.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::sync::{
    AtomicBool, AtomicUsize, Mutex, MutexGuard, UnsafeCell, enable_heavy_fence, heavy_fence, light_fence,
    lock, thread_id, yield_now,
};

pub(crate) struct BiasedLock<T> {
    owner: AtomicUsize,
    inside: AtomicBool,
    wanted: AtomicBool,
    threaded: AtomicBool,
    /// Whether `wanted` is up for good.
    unbiased: Mutex<bool>,
    value: UnsafeCell<T>,
}

// SAFETY: `value` is only reached while an `Entry` exists, and at most one does.
unsafe impl<T: Send> Sync for BiasedLock<T> {}

/// Proof of being the only one inside.
enum Entry<'a> {
    Owner(&'a AtomicBool),
    Guest(MutexGuard<'a, bool>, &'a AtomicBool),
}

impl Drop for Entry<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        match self {
            Self::Owner(inside) => inside.store(false, Release),
            Self::Guest(unbiased, wanted) => wanted.store(**unbiased, Release),
        }
    }
}

impl<T> BiasedLock<T> {
    pub fn new(value: T) -> Self {
        let unbiased = !enable_heavy_fence();
        Self {
            owner: AtomicUsize::new(0),
            inside: AtomicBool::new(false),
            wanted: AtomicBool::new(unbiased),
            threaded: AtomicBool::new(false),
            unbiased: Mutex::new(unbiased),
            value: UnsafeCell::new(value),
        }
    }

    /// Runs `work` for a thread of the program.
    ///
    /// # Safety
    /// `work` must not take this lock again.
    #[inline(always)]
    pub unsafe fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let _entry = self.enter_as_owner().unwrap_or_else(|| self.enter_as_program());
        // SAFETY: the entry excludes other threads, and the caller excludes this one.
        self.value.with_mut(
            #[inline(always)]
            |value| work(unsafe { &mut *value }),
        )
    }

    /// Runs `work` for the watcher, which neither takes the bias nor ends it.
    pub fn visit<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let _entry = self.enter_as_guest(lock(&self.unbiased));
        // SAFETY: the entry excludes everybody else; entering again would block, not alias.
        self.value.with_mut(|value| work(unsafe { &mut *value }))
    }

    /// Whether several threads of the program have been inside.
    pub fn threaded(&self) -> bool {
        self.threaded.load(Relaxed)
    }

    #[inline(always)]
    fn enter_as_owner(&self) -> Option<Entry<'_>> {
        if self.owner.load(Relaxed) != thread_id() {
            return None;
        }
        self.inside.store(true, Relaxed);
        let entry = Entry::Owner(&self.inside);
        light_fence();
        (!self.wanted.load(Acquire)).then_some(entry)
    }

    #[inline(never)]
    fn enter_as_program(&self) -> Entry<'_> {
        let mut unbiased = lock(&self.unbiased);
        match self.owner.load(Relaxed) {
            0 => self.owner.store(thread_id(), Relaxed),
            owner if owner == thread_id() => {}
            _ => {
                self.threaded.store(true, Relaxed);
                if !*unbiased {
                    self.keep_owner_out();
                    *unbiased = true;
                }
            }
        }
        Entry::Guest(unbiased, &self.wanted)
    }

    fn enter_as_guest<'a>(&'a self, unbiased: MutexGuard<'a, bool>) -> Entry<'a> {
        if !*unbiased {
            self.keep_owner_out();
        }
        Entry::Guest(unbiased, &self.wanted)
    }

    fn keep_owner_out(&self) {
        self.wanted.store(true, Relaxed);
        heavy_fence();
        while self.inside.load(Acquire) {
            yield_now();
        }
    }
}
