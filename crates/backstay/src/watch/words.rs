//! A file mapped as atomic words, which any process may write at any time.

use std::io;
use std::ops::Deref;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::sync::atomic::AtomicU64;

use memmap2::{MmapOptions, MmapRaw};
use rustix::fs::{MemfdFlags, ftruncate, memfd_create};

pub(super) struct Words(MmapRaw);

/// Zeroed memory that has no name in any file system.
pub(super) fn memory(name: &str, words: usize) -> io::Result<OwnedFd> {
    let memory = memfd_create(name, MemfdFlags::CLOEXEC)?;
    ftruncate(&memory, 8 * words as u64)?;
    Ok(memory)
}

impl Words {
    /// `file` must hold that many words.
    pub fn map(file: impl AsFd, words: usize) -> io::Result<Self> {
        MmapOptions::new().len(8 * words).map_raw(file.as_fd().as_raw_fd()).map(Self)
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is page-aligned, lives as long as `self`, and any bits are valid atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len() / 8) }
    }
}
