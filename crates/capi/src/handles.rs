//! The tables from handles to objects. Looking up takes no lock and writes nothing.
//!
//! A handle is two set bits, the kind's tag, a generation and a slot's index. The generation makes the handle of a
//! freed object invalid although its slot has been taken again, for the next 15 times.

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering};

use crate::abi::{Handle, MPI_ERR_NO_MEM};
use crate::arg::Name;
use crate::failure::{Failure, Result, require};
use crate::lock;

const INDEX_BITS: u32 = 22;
const SLOTS: u32 = 1 << INDEX_BITS;
const GENERATIONS: u32 = 16;
const CHUNK: usize = 256;
/// The first slots are for predefined handles, whose low bits are small numbers.
const PREDEFINED: u32 = 16;

/// Something that C knows by a handle. A function gets one by taking `&Self`, or `Option<&Self>` to allow null.
pub trait Object: Send + Sync + Sized + 'static {
    type Handle: Handle;

    fn table() -> &'static Table<Self>;

    /// Overridden by kinds whose predefined objects are not in the table.
    #[inline]
    fn find(handle: Self::Handle) -> Option<&'static Self> {
        Self::table().get(handle)
    }

    /// The object that the argument `name` names.
    #[inline]
    fn named(handle: Self::Handle, name: Name) -> Result<&'static Self> {
        Self::find(handle).ok_or_else(|| invalid(handle, name))
    }

    /// Gives this object a handle.
    fn register(self) -> Result<Self::Handle> {
        Self::table().insert(self)
    }
}

/// The failure for the argument `name`, whose handle names nothing.
#[cold]
pub fn invalid<H: Handle>(handle: H, name: Name) -> Failure {
    let (noun, number) = (H::NOUN, handle.number());
    let message = match number as u32 >> 26 {
        _ if handle == H::NULL => format!("{name} is the null {noun}"),
        top if top == 0x30 | H::TAG => format!("{name} ({number:#x}) names a {noun} that was freed"),
        top if top == 0x10 | H::TAG => {
            format!("{name} ({number:#x}) names no {noun} at this point: is MPI initialized?")
        }
        _ => format!("{name} ({number:#x}) is not the handle of any {noun}"),
    };
    Failure::new(H::CLASS, message)
}

pub struct Table<T> {
    chunks: [AtomicPtr<Slot<T>>; SLOTS as usize / CHUNK],
    vacant: Mutex<Vacant>,
}

struct Slot<T> {
    /// The handle of `value`, or zero while there is none.
    handle: AtomicU32,
    value: UnsafeCell<MaybeUninit<T>>,
}

struct Vacant {
    freed: Vec<Vacancy>,
    /// How many slots past the predefined ones have ever been handed out.
    used: u32,
}

/// The right to fill one slot: its index, and the generation that it is at.
pub struct Vacancy(u32);

impl Vacancy {
    /// The handle that the object in this slot will have.
    #[inline]
    pub fn handle<H: Handle>(&self) -> H {
        H::from_number(((0x30 | H::TAG) << 26 | self.0) as i32)
    }
}

impl<T: Object> Table<T> {
    #[allow(clippy::new_without_default, reason = "tables are statics")]
    pub const fn new() -> Self {
        let vacant = Mutex::new(Vacant { freed: Vec::new(), used: 0 });
        Self { chunks: [const { AtomicPtr::new(std::ptr::null_mut()) }; _], vacant }
    }

    /// The reference is good until the object is removed, which the standard forbids while it is in use.
    #[inline]
    pub fn get(&'static self, handle: T::Handle) -> Option<&'static T> {
        let slot = self.filled(handle.number() as u32)?;
        // SAFETY: a slot shows a handle only after its value was written, and until it is hidden.
        Some(unsafe { (*slot.value.get()).assume_init_ref() })
    }

    pub fn insert(&'static self, value: T) -> Result<T::Handle> {
        Ok(self.fill(self.reserve()?, value))
    }

    pub fn remove(&'static self, handle: T::Handle) -> Option<T> {
        let (value, vacancy) = self.hide(handle)?;
        // SAFETY: see `hide`.
        let value = unsafe { value.read() };
        self.release(vacancy);
        Some(value)
    }

    /// Makes `handle` invalid, but keeps its object and slot for good.
    pub fn retire(&'static self, handle: T::Handle) {
        self.hide(handle);
    }

    /// Puts `value` under a predefined handle, once.
    pub fn define(&'static self, handle: T::Handle, value: T) {
        let number = handle.number() as u32;
        let _vacant = lock(&self.vacant);
        assert!(number % SLOTS < PREDEFINED && self.get(handle).is_none());
        self.grow(number);
        self.write(number, value);
    }

    pub fn reserve(&'static self) -> Result<Vacancy> {
        let mut vacant = lock(&self.vacant);
        if let Some(vacancy) = vacant.freed.pop() {
            return Ok(vacancy);
        }
        let (index, noun) = (PREDEFINED + vacant.used, T::Handle::NOUN);
        require!(index < SLOTS, MPI_ERR_NO_MEM, "all {} {noun} handles are in use", SLOTS - PREDEFINED);
        vacant.used += 1;
        self.grow(index);
        Ok(Vacancy(index))
    }

    pub fn release(&self, vacancy: Vacancy) {
        if vacancy.0 % SLOTS >= PREDEFINED {
            lock(&self.vacant).freed.push(vacancy);
        }
    }

    #[inline]
    pub fn fill(&'static self, vacancy: Vacancy, value: T) -> T::Handle {
        let handle: T::Handle = vacancy.handle();
        self.write(handle.number() as u32, value);
        handle
    }

    /// Drops an object where it lies, and leaves its slot to the caller.
    #[inline]
    pub fn destroy(&'static self, handle: T::Handle) -> Option<Vacancy> {
        let (value, vacancy) = self.hide(handle)?;
        // SAFETY: see `hide`.
        unsafe { value.drop_in_place() };
        Some(vacancy)
    }

    /// Makes `handle` invalid. The value is then the caller's alone, since two threads may not free one object.
    #[inline]
    fn hide(&'static self, handle: T::Handle) -> Option<(*mut T, Vacancy)> {
        let number = handle.number() as u32;
        let slot = self.filled(number)?;
        slot.handle.store(0, Ordering::Relaxed);
        Some((slot.value.get().cast(), Vacancy(number.wrapping_add(SLOTS) % (SLOTS * GENERATIONS))))
    }

    #[inline]
    fn filled(&'static self, number: u32) -> Option<&'static Slot<T>> {
        self.slot(number).filter(|slot| slot.handle.load(Ordering::Acquire) == number && number != 0)
    }

    #[inline]
    fn write(&'static self, number: u32, value: T) {
        let slot = self.slot(number).expect("a vacancy's chunk exists");
        // SAFETY: the slot shows no handle, so nobody reads it, and only the holder of its vacancy writes it.
        unsafe { (*slot.value.get()).write(value) };
        slot.handle.store(number, Ordering::Release);
    }

    #[inline]
    fn slot(&'static self, number: u32) -> Option<&'static Slot<T>> {
        let index = (number % SLOTS) as usize;
        let chunk = self.chunks[index / CHUNK].load(Ordering::Acquire);
        // SAFETY: a chunk has CHUNK slots and is never freed.
        (!chunk.is_null()).then(|| unsafe { &*chunk.add(index % CHUNK) })
    }

    /// Makes the chunk that `number` falls in. The caller holds the lock.
    fn grow(&self, number: u32) {
        let chunk = &self.chunks[(number % SLOTS) as usize / CHUNK];
        if chunk.load(Ordering::Relaxed).is_null() {
            let empty = |_| Slot { handle: AtomicU32::new(0), value: UnsafeCell::new(MaybeUninit::uninit()) };
            chunk.store((0..CHUNK).map(empty).collect::<Vec<_>>().leak().as_mut_ptr(), Ordering::Release);
        }
    }
}

/// Makes `$object` an [`Object`] with a table of its own.
macro_rules! object {
    ($object:ty, $handle:ty $(, $find:item)?) => {
        impl $crate::handles::Object for $object {
            type Handle = $handle;

            #[inline]
            fn table() -> &'static $crate::handles::Table<Self> {
                static TABLE: $crate::handles::Table<$object> = $crate::handles::Table::new();
                &TABLE
            }

            $($find)?
        }
    };
}
pub(crate) use object;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abi::{MPI_COMM_WORLD, WinHandle};

    struct Numbered(usize);
    object!(Numbered, WinHandle);

    #[test]
    fn freed_and_foreign_handles_name_nothing() {
        let first = Numbered(1).register().unwrap();
        assert_eq!(Numbered::table().remove(first).unwrap().0, 1);
        let second = Numbered(2).register().unwrap();
        assert_eq!(Numbered::find(second).unwrap().0, 2);
        for stranger in [first.0, 0, -1, MPI_COMM_WORLD.0, second.0 ^ 1 << 26] {
            assert!(Numbered::find(WinHandle(stranger)).is_none());
        }
    }

    #[test]
    fn threads_keep_their_own_objects_while_the_table_grows() {
        struct Shared(usize);
        object!(Shared, WinHandle);
        std::thread::scope(|scope| {
            for thread in 0..4 {
                scope.spawn(move || {
                    let values = (0..2000).map(|index| index * 4 + thread);
                    let handles: Vec<_> =
                        values.clone().map(|value| Shared(value).register().unwrap()).collect();
                    assert!(
                        handles.iter().map(|&handle| Shared::table().remove(handle).unwrap().0).eq(values)
                    );
                });
            }
        });
    }
}
