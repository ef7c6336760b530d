//! Slices in memory that a host's ranks share.

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use crate::datatype::Plain;
use crate::{Class, Error, Result, World};

/// A slice that the host's other ranks can copy to and from directly, which makes long messages quicker.
pub struct SharedSlice<'w, T> {
    world: &'w World,
    values: NonNull<[T]>,
}

// SAFETY: it owns its values, as a `Box` would.
unsafe impl<T: Send> Send for SharedSlice<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for SharedSlice<'_, T> {}

impl World {
    /// `len` copies of `value`, in shared memory.
    pub fn shared_slice<T: Plain>(&self, len: usize, value: T) -> Result<SharedSlice<'_, T>> {
        let too_long = || Error::new(Class::NoMemory, format!("cannot allocate {len} values"));
        let start = self.alloc(len.checked_mul(size_of::<T>()).ok_or_else(too_long)?)?.cast::<T>();
        // SAFETY: the allocation holds `len` values, and is aligned for any of them.
        (0..len).for_each(|index| unsafe { start.add(index).write(value) });
        Ok(SharedSlice { world: self, values: NonNull::slice_from_raw_parts(start, len) })
    }
}

impl<T> Deref for SharedSlice<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the values are initialised, and other ranks touch them only while a call borrows them.
        unsafe { self.values.as_ref() }
    }
}

impl<T> DerefMut for SharedSlice<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above.
        unsafe { self.values.as_mut() }
    }
}

impl<T> AsRef<[T]> for SharedSlice<'_, T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T> AsMut<[T]> for SharedSlice<'_, T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> Drop for SharedSlice<'_, T> {
    fn drop(&mut self) {
        // SAFETY: nothing borrows it any more. It fails only for memory that `alloc` did not give.
        let _ = unsafe { self.world.free(self.values.as_ptr().cast()) };
    }
}
