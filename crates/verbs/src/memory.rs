//! Registered memory.

use std::ptr::NonNull;

use rustix::mm::{MapFlags, ProtFlags};
use rustix::process::Resource;

use crate::{Error, Port, Result, made, sys};

/// How many bytes the process may lock, if there is a limit.
pub fn memlock_limit() -> Option<u64> {
    rustix::process::getrlimit(Resource::Memlock).current
}

/// What a registration allows, beside being read by this port. No peer may ever write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// This port may write it.
    Landing,
    /// A peer that has the key may read it.
    Offered,
    Both,
}

/// Memory that one port may use. Dropping it takes the access away.
pub struct Region {
    port: Port,
    raw: NonNull<sys::ibv_mr>,
}

// SAFETY: a registration is not tied to a thread, and its fields are only read.
unsafe impl Send for Region {}
// SAFETY: as above.
unsafe impl Sync for Region {}

impl Region {
    /// Pins the pages that are at `start` now.
    ///
    /// # Safety
    /// The memory must stay mapped for as long as the region lives.
    pub unsafe fn new(port: &Port, start: *const u8, bytes: usize, access: Access) -> Result<Self> {
        let flags = match access {
            Access::Landing => sys::IBV_ACCESS_LOCAL_WRITE,
            Access::Offered => sys::IBV_ACCESS_REMOTE_READ,
            Access::Both => sys::IBV_ACCESS_LOCAL_WRITE | sys::IBV_ACCESS_REMOTE_READ,
        };
        // SAFETY: the kernel checks the range, and the domain lives as long as `port`.
        let raw =
            unsafe { port.library().ibv_reg_mr(port.domain(), start.cast_mut().cast(), bytes, flags as i32) };
        match (made("ibv_reg_mr", raw), memlock_limit()) {
            (Ok(raw), _) => Ok(Self { port: port.clone(), raw }),
            (Err(Error::Call { cause, .. }), Some(limit))
                if matches!(cause.raw_os_error(), Some(libc::ENOMEM | libc::EPERM)) =>
            {
                Err(Error::Memlock { bytes, limit })
            }
            (Err(error), _) => Err(error),
        }
    }

    /// Whether it was registered with this opening of a port.
    pub fn is_on(&self, port: &Port) -> bool {
        self.port.context() == port.context()
    }

    /// What a peer needs to read it.
    pub fn remote_key(&self) -> u32 {
        self.fields().rkey
    }

    /// The part at `start`, for a work request. The adapter checks the range.
    #[inline]
    pub fn span(&self, start: *const u8, bytes: usize) -> Span {
        Span(sys::ibv_sge { addr: start as u64, length: bytes as u32, lkey: self.fields().lkey })
    }

    #[inline]
    fn fields(&self) -> &sys::ibv_mr {
        // SAFETY: it lives until `self` is dropped, and nothing writes it.
        unsafe { self.raw.as_ref() }
    }
}

impl Drop for Region {
    fn drop(&mut self) {
        // SAFETY: it is registered. The call fails only while a memory window is bound, and we bind none.
        unsafe { self.port.library().ibv_dereg_mr(self.raw.as_ptr()) };
    }
}

/// A run of registered bytes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Span(pub(crate) sys::ibv_sge);

/// Buffers of one size, registered once.
pub struct Slots {
    region: Region,
    memory: Mapping,
    size: usize,
}

impl Slots {
    pub fn new(port: &Port, count: usize, size: usize) -> Result<Self> {
        Self::with_access(port, count, size, Access::Landing)
    }

    pub fn with_access(port: &Port, count: usize, size: usize, access: Access) -> Result<Self> {
        let memory = Mapping::new(count * size)?;
        // SAFETY: the region is dropped before the mapping, as its field comes first.
        let region = unsafe { Region::new(port, memory.start, memory.bytes, access) }?;
        Ok(Self { region, memory, size })
    }

    /// The first slot's address, and the key with which a peer may read it if its access allows.
    pub fn remote(&self) -> (u64, u32) {
        (self.memory.start as u64, self.region.remote_key())
    }

    pub fn count(&self) -> usize {
        self.memory.bytes / self.size
    }

    #[inline]
    pub fn span(&self, slot: usize, bytes: usize) -> Span {
        assert!(bytes <= self.size);
        self.region.span(self.start(slot), bytes)
    }

    /// Whoever posts a request on a slot promises not to look at it until that request has ended.
    #[inline]
    pub fn get(&self, slot: usize) -> &[u8] {
        // SAFETY: the slot is inside the mapping, and by that promise the adapter is not writing it.
        unsafe { std::slice::from_raw_parts(self.start(slot), self.size) }
    }

    #[inline]
    pub fn get_mut(&mut self, slot: usize) -> &mut [u8] {
        // SAFETY: as for `get`, and `self` is borrowed exclusively.
        unsafe { std::slice::from_raw_parts_mut(self.start(slot), self.size) }
    }

    #[inline]
    fn start(&self, slot: usize) -> *mut u8 {
        assert!((slot + 1) * self.size <= self.memory.bytes);
        self.memory.start.wrapping_add(slot * self.size)
    }
}

/// Whole pages, so that pinning them pins nothing of the program's.
struct Mapping {
    start: *mut u8,
    bytes: usize,
}

// SAFETY: it owns its pages.
unsafe impl Send for Mapping {}

impl Mapping {
    fn new(bytes: usize) -> Result<Self> {
        let access = ProtFlags::READ | ProtFlags::WRITE;
        // SAFETY: a fresh mapping, at an address of the kernel's choice.
        let start =
            unsafe { rustix::mm::mmap_anonymous(std::ptr::null_mut(), bytes, access, MapFlags::PRIVATE) };
        Ok(Self {
            start: start.map_err(|cause| Error::Call { call: "mmap", cause: cause.into() })?.cast(),
            bytes,
        })
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: this is the whole mapping, which cannot fail to be unmapped, and nothing borrows it.
        let _ = unsafe { rustix::mm::munmap(self.start.cast(), self.bytes) };
    }
}
