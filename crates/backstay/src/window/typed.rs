//! The safe form of a window.

use std::marker::PhantomData;
use std::slice;

use super::{Lock, Place, RawWindow};
use crate::buffer::Buffer;
use crate::datatype::{Datatype, Plain};
use crate::reduce::Op;
use crate::{Class, Comm, Error, Result};

/// Items on each rank of a communicator, which any of them reads and writes while their owner does other things.
///
/// Items are only ever copied in and out, this rank's own too. What conflicting puts and gets leave is not
/// defined, so order them with locks or fences; updates are atomic for each item.
///
/// ```
/// use backstay::reduce::Op;
/// use backstay::window::{Lock, Window};
///
/// let world = backstay::World::init()?;
/// let tickets = Window::<u64>::new(world.comm(), 1)?;
/// let epoch = tickets.lock(0, Lock::Shared)?;
/// let ticket = epoch.fetch_and_update(0, 0, 1, &Op::Sum)?;
/// epoch.close()?;
/// assert!(ticket < world.comm().size() as u64);
/// tickets.free()?;
/// world.finalize()?;
/// # Ok::<(), backstay::Error>(())
/// ```
pub struct Window<T> {
    raw: RawWindow,
    items: PhantomData<T>,
}

#[derive(Clone, Copy)]
enum Opened {
    One(usize),
    All,
    Fenced,
}

/// A time in which ranks of a [`Window`] may be accessed. Dropping it closes it.
///
/// An access returns once its slice is free. It is done at its target after [`flush`](Self::flush) or
/// [`close`](Self::close).
#[must_use = "an epoch is closed when it is dropped"]
pub struct Epoch<'a, T> {
    window: &'a Window<T>,
    opened: Option<Opened>,
}

impl<T: Plain> Window<T> {
    /// A window in which this rank has `len` items, all of zero bytes. Collective.
    pub fn new(comm: &Comm, len: usize) -> Result<Self> {
        const NAME: &str = "Window::new";
        let raw = RawWindow::allocate(NAME, comm, len.saturating_mul(size_of::<T>()), size_of::<T>())?;
        let own = raw.part(comm.rank())?;
        // SAFETY: the part is this rank's, and no other rank uses it before the barrier.
        unsafe { own.start.write_bytes(0, own.len) };
        raw.meet(NAME)?;
        Ok(Self { raw, items: PhantomData })
    }

    /// How many items `rank` has.
    pub fn len_of(&self, rank: usize) -> Result<usize> {
        Ok(self.raw.part(rank)?.len / size_of::<T>())
    }

    /// Waits for the lock of `rank`, and opens an epoch on it.
    pub fn lock(&self, rank: usize, lock: Lock) -> Result<Epoch<'_, T>> {
        self.raw.lock("Window::lock", rank, Some(lock))?;
        Ok(Epoch { window: self, opened: Some(Opened::One(rank)) })
    }

    /// Opens an epoch on every rank, with shared locks.
    pub fn lock_all(&self) -> Result<Epoch<'_, T>> {
        self.raw.lock_all("Window::lock_all", true)?;
        Ok(Epoch { window: self, opened: Some(Opened::All) })
    }

    /// Opens an epoch on every rank, once all have called. Closing it is collective too, and completes every
    /// rank's accesses.
    pub fn fence(&mut self) -> Result<Epoch<'_, T>> {
        self.raw.fence("Window::fence", false)?;
        Ok(Epoch { window: self, opened: Some(Opened::Fenced) })
    }

    /// Frees it, once every rank has called. A window that is only dropped keeps its memory for good.
    pub fn free(self) -> Result<()> {
        self.raw.free("Window::free")
    }
}

impl<T: Plain> Epoch<'_, T> {
    /// Runs `access` on `count` items from `index`, and waits until it has let go of its buffers.
    fn access(
        &self,
        name: &'static str,
        (rank, index): (usize, usize),
        count: usize,
        access: impl FnOnce(&RawWindow, &Place<'_>) -> Result<()>,
    ) -> Result<()> {
        let too_far =
            |_| Error::new(Class::WindowRange, format!("item {index} is outside the window")).in_call(name);
        let displacement = isize::try_from(index).map_err(too_far)?;
        let raw = &self.window.raw;
        let asked = access(raw, &Place { rank, displacement, count, datatype: Datatype::of(T::ELEMENT) });
        asked.and(raw.call_on(name, rank, |call, target| raw.settle(call, target, false)))
    }

    /// Copies `items` to those of `rank` from `index` on.
    pub fn put(&self, rank: usize, index: usize, items: &[T]) -> Result<()> {
        const NAME: &str = "Epoch::put";
        let data = Buffer::of(items);
        // SAFETY: `access` returns only when the slice is free.
        self.access(NAME, (rank, index), items.len(), |raw, place| unsafe { raw.put(NAME, &data, place) })
    }

    /// Fills `items` from those of `rank` from `index` on.
    pub fn get(&self, rank: usize, index: usize, items: &mut [T]) -> Result<()> {
        const NAME: &str = "Epoch::get";
        let (count, into) = (items.len(), Buffer::of_mut(items));
        // SAFETY: `access` returns only when the slice is free, and any bytes are a `T`.
        self.access(NAME, (rank, index), count, |raw, place| unsafe { raw.get(NAME, &into, place) })
    }

    /// Combines `items` into those of `rank` from `index` on.
    pub fn update(&self, rank: usize, index: usize, items: &[T], op: &Op) -> Result<()> {
        const NAME: &str = "Epoch::update";
        // SAFETY: `access` returns only when the slice is free.
        self.access(NAME, (rank, index), items.len(), |raw, place| unsafe {
            raw.update(NAME, &Buffer::of(items), None, place, op)
        })
    }

    /// Combines `item` into one item of `rank`, and returns what was there before.
    pub fn fetch_and_update(&self, rank: usize, index: usize, item: T, op: &Op) -> Result<T> {
        const NAME: &str = "Epoch::fetch_and_update";
        let mut old = item;
        let (operand, into) = (Buffer::of(slice::from_ref(&item)), Buffer::of_mut(slice::from_mut(&mut old)));
        // SAFETY: `access` returns only when both are free, and any bytes are a `T`.
        self.access(NAME, (rank, index), 1, |raw, place| unsafe {
            raw.update(NAME, &operand, Some(&into), place, op)
        })?;
        Ok(old)
    }

    /// Stores `new` in one item of `rank` if that has the bytes of `expected`, and returns what was there before.
    pub fn compare_and_swap(&self, rank: usize, index: usize, mut expected: T, mut new: T) -> Result<T> {
        const NAME: &str = "Epoch::compare_and_swap";
        let mut old = new;
        let all = [(&raw mut new).cast(), (&raw mut expected).cast(), (&raw mut old).cast()];
        // SAFETY: `access` returns only when all three are free, and any bytes are a `T`.
        self.access(NAME, (rank, index), 1, |raw, place| unsafe { raw.compare_and_swap(NAME, all, place) })?;
        Ok(old)
    }

    /// Waits until the accesses to `rank` so far are done there.
    pub fn flush(&self, rank: usize) -> Result<()> {
        let raw = &self.window.raw;
        raw.call_on("Epoch::flush", rank, |call, target| raw.settle(call, target, true))
    }

    /// Completes its accesses, and gives its locks back.
    pub fn close(mut self) -> Result<()> {
        self.end()
    }
}

impl<T> Epoch<'_, T> {
    fn end(&mut self) -> Result<()> {
        const NAME: &str = "Epoch::close";
        match self.opened.take() {
            Some(Opened::One(rank)) => self.window.raw.unlock(NAME, rank),
            Some(Opened::All) => self.window.raw.unlock_all(NAME),
            Some(Opened::Fenced) => self.window.raw.fence(NAME, true),
            None => Ok(()),
        }
    }
}

impl<T> Drop for Epoch<'_, T> {
    fn drop(&mut self) {
        // A failure stays on the window, where its next call finds it.
        drop(self.end());
    }
}
