//! Memory for the program that the host's other ranks map, and that stays registered with its adapters.

use std::alloc::Layout;
use std::ptr::NonNull;

use super::Engine;
use crate::sync::lock;
use crate::{Class, Error, Result};

impl Engine {
    /// It comes from the process's own heap once the segment is full.
    pub(crate) fn alloc(&self, bytes: usize) -> Result<NonNull<u8>> {
        let private = || {
            let layout = Layout::from_size_align(bytes.max(1), 128).ok()?;
            // SAFETY: the size is not 0.
            let start = NonNull::new(unsafe { std::alloc::alloc(layout) })?;
            lock(&self.private).insert(start.addr().get(), layout);
            Some(start)
        };
        let start = self.segment.allocate_for_program(bytes).or_else(private);
        let start =
            start.ok_or_else(|| Error::new(Class::NoMemory, format!("cannot allocate {bytes} bytes")))?;
        self.with(|it| {
            // SAFETY: `free` has it forgotten first.
            it.paths.network.as_mut().map(|network| unsafe { network.keep(start.as_ptr(), bytes) })
        });
        Ok(start)
    }

    /// # Safety
    /// Nothing uses that memory any more.
    pub(crate) unsafe fn free(&self, start: *mut u8) -> Result<()> {
        self.with(|it| it.paths.network.as_mut().map(|network| network.forget(start)));
        if !self.segment.free(start) {
            let unknown =
                || Error::new(Class::Arg, format!("{start:p} was not allocated here, or is free already"));
            let layout = lock(&self.private).remove(&start.addr()).ok_or_else(unknown)?;
            // SAFETY: it was allocated with that layout.
            unsafe { std::alloc::dealloc(start, layout) };
        }
        Ok(())
    }
}
