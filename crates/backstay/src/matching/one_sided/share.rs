//! Copies to and from a neighbour's private memory, and long copies that an origin shares with its target.
//!
//! The origin offers the end of a copy, does the front, and then takes the offer back unless the target has
//! taken it up. So a target that computes costs nothing, and the copy is over when the call returns.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::{Control, Region, Verb};
use crate::matching::Matcher;
use crate::path::shm::Segment;

/// An offer's word is 0, or its token plus one of these.
const OFFERED: u64 = 0;
const TAKEN: u64 = 1;
const DONE: u64 = 2;
const REFUSED: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Put,
    Get,
}

/// Copies `len` bytes between `here` and another rank's memory: `mapped` if that is not null, or else by the
/// kernel. Returns false if the kernel will not, as in a container that forbids it, for memory that it cannot
/// pin, or if that process is gone.
///
/// # Safety
/// Both ranges may be used in that direction.
pub(crate) unsafe fn copy_across(
    direction: Direction,
    here: *mut u8,
    (mapped, pid, address): (*mut u8, u32, usize),
    len: usize,
) -> bool {
    let range = |start: *mut u8| libc::iovec { iov_base: start.cast(), iov_len: len };
    let (local, remote) = (range(here), range(std::ptr::without_provenance_mut(address)));
    // SAFETY: the caller's promise.
    unsafe {
        match (direction, mapped.is_null()) {
            (Direction::Put, false) => mapped.copy_from(here, len),
            (Direction::Get, false) => here.copy_from(mapped, len),
            (Direction::Put, true) => {
                return libc::process_vm_writev(pid as _, &local, 1, &remote, 1, 0) == len as isize;
            }
            (Direction::Get, true) => {
                return libc::process_vm_readv(pid as _, &local, 1, &remote, 1, 0) == len as isize;
            }
        }
    }
    true
}

/// The payload of a `Share` frame.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub(super) struct Share {
    /// The origin's bytes.
    pub own: Region,
    is_put: u64,
    /// Random, so that a frame which comes late matches nothing, whatever its word holds by then.
    token: u64,
    /// The offset of the offer's word in the segment.
    word: usize,
}

impl Share {
    /// Does the target's part, unless the origin has taken it back.
    ///
    /// # Safety
    /// It comes from the process `pid` on this host, and `here` is as long and lies in the window.
    pub(super) unsafe fn take_up(&self, segment: &Segment, pid: u32, here: *mut u8) {
        // SAFETY: the origin named an aligned word of the segment.
        let word = unsafe { AtomicU64::from_ptr(segment.at(self.word).cast()) };
        if word.compare_exchange(self.token + OFFERED, self.token + TAKEN, AcqRel, Acquire).is_ok() {
            let direction = if self.is_put != 0 { Direction::Get } else { Direction::Put };
            let there = (self.own.mapped(segment, false), pid, self.own.start);
            // SAFETY: the caller's promise, and the origin waits for the word.
            let copied = unsafe { copy_across(direction, here, there, self.own.len) };
            word.store(self.token + if copied { DONE } else { REFUSED }, Release);
        }
    }
}

/// The origin's side of an offer.
pub(crate) struct Offered<'a> {
    word: &'a AtomicU64,
    token: u64,
}

impl Offered<'_> {
    /// Ends the offer, and gives whether the target did the copy. Gives nothing while it is at it.
    pub fn close(&self) -> Option<bool> {
        let state = self.word.load(Acquire);
        let ends =
            state != self.token + TAKEN && self.word.compare_exchange(state, 0, AcqRel, Acquire).is_ok();
        ends.then_some(state == self.token + DONE)
    }
}

impl Matcher {
    /// Offers a neighbour the copy between `own` and `address` in its window, unless another thread has an offer open.
    ///
    /// # Safety
    /// `own` may be used in that direction until the offer is closed or the neighbour has failed.
    pub unsafe fn offer_share<'a>(
        &mut self,
        to: (u64, usize),
        control: &'a Control,
        direction: Direction,
        own: Region,
        address: usize,
    ) -> Option<Offered<'a>> {
        let (word, token) = (control.offer(), fastrand::u64(1..u64::MAX >> 2) << 2);
        let offset = self.books.segment.offset_of(word.as_ptr().cast())?;
        word.compare_exchange(0, token + OFFERED, AcqRel, Acquire).ok()?;
        let share = Share { own, is_put: u64::from(direction == Direction::Put), token, word: offset };
        self.tell_bytes(to, &Verb::Share.header(to.0, address), share.as_bytes());
        Some(Offered { word, token })
    }
}
