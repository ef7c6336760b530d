//! Packing and unpacking: the same walk, with source and destination exchanged.

use std::mem::MaybeUninit;
use std::ptr;

use super::layout::{Layout, Part, Shape};
use super::walk::{Visitor, step};

/// A row of items of at most this size is copied one field at a time, since that loop has a fixed block size.
const SMALL_ITEM: usize = 256;
/// The items that are copied field by field stay in the first-level cache meanwhile.
const TILE: usize = 32;

/// Copies the pieces that it visits to the packed stream (`PACK`) or from it.
pub(super) struct Copier<const PACK: bool> {
    memory: *mut u8,
    packed: *mut u8,
}

impl<const PACK: bool> Copier<PACK> {
    /// # Safety
    /// Every piece that it will visit must be valid at `memory`, and all of them together at `packed`,
    /// for reading on one side and writing on the other. The sides must not overlap.
    pub unsafe fn new(memory: *mut u8, packed: *mut u8) -> Self {
        Self { memory, packed }
    }

    /// Source and destination, given what belongs to the memory side and to the packed side.
    #[inline(always)]
    fn directed<T>(memory: T, packed: T) -> (T, T) {
        if PACK { (memory, packed) } else { (packed, memory) }
    }

    #[inline(always)]
    fn take(&mut self, bytes: usize) -> *mut u8 {
        let taken = self.packed;
        self.packed = taken.wrapping_add(bytes);
        taken
    }

    /// Copies `layout` out of each of `count` items, which lie `stride` apart in memory and `pitch` apart at `packed`.
    fn column(&self, layout: &Layout, at: isize, packed: *mut u8, count: usize, stride: isize, pitch: usize) {
        let at = at.wrapping_add(layout.first);
        let field =
            |layout, at, start| self.column(layout, at, packed.wrapping_add(start), count, stride, pitch);
        match layout.shape.as_deref() {
            None => {
                let (from, to) =
                    Self::directed((self.memory.wrapping_offset(at), stride), (packed, pitch as isize));
                // SAFETY: these are visited pieces, which `new` was promised are valid.
                unsafe { strided(from.0, from.1, to.0, to.1, layout.size, count) }
            }
            Some(Shape::Repeat { item, count, stride }) => {
                (0..*count).for_each(|index| field(item, step(at, index, *stride), index * item.size));
            }
            Some(Shape::Scatter { item, places }) => {
                (0..places.len())
                    .for_each(|index| field(item, at.wrapping_add(places[index]), index * item.size));
            }
            Some(Shape::List(parts)) => parts.iter().for_each(|part| field(&part.layout, at, part.start)),
        }
    }
}

impl<const PACK: bool> Visitor for Copier<PACK> {
    #[inline]
    fn run(&mut self, at: isize, bytes: usize) {
        let (from, to) = Self::directed(self.memory.wrapping_offset(at), self.take(bytes));
        // SAFETY: a visited piece, which `new` was promised is valid.
        unsafe { blocks(bytes, 1, |_| (from, to)) }
    }

    fn repeat(&mut self, item: &Layout, at: isize, count: usize, stride: isize) {
        #[cfg(target_arch = "x86_64")]
        if let Some(sieve) = super::sieve::Sieve::new(item, count, stride) {
            let memory = self.memory.wrapping_offset(at.wrapping_add(item.first));
            // SAFETY: visited pieces, which `new` was promised are valid.
            return unsafe { sieve.copy::<PACK>(memory, self.take(count * item.size), count) };
        }
        let tile = match item.shape.as_deref() {
            None => count.max(1),
            Some(Shape::Repeat { count: inner, .. }) if *inner >= 16 => 0,
            Some(_) if item.size <= SMALL_ITEM && count >= 8 => TILE,
            Some(_) => 0,
        };
        if tile == 0 {
            return (0..count).for_each(|index| self.whole(item, step(at, index, stride)));
        }
        let mut done = 0;
        while done < count {
            let items = tile.min(count - done);
            let packed = self.take(items * item.size);
            self.column(item, step(at, done, stride), packed, items, stride, item.size);
            done += items;
        }
    }

    fn scatter(&mut self, item: &Layout, at: isize, places: &[isize]) {
        if !item.is_run() {
            return places.iter().for_each(|place| self.whole(item, at.wrapping_add(*place)));
        }
        let size = item.size;
        let (memory, packed) = (self.memory.wrapping_offset(at), self.take(places.len() * size));
        let ends = |index: usize| {
            // SAFETY: `blocks` asks only for indices below the count that it is given.
            let place = unsafe { *places.get_unchecked(index) };
            Self::directed(memory.wrapping_offset(place), packed.wrapping_add(index * size))
        };
        // SAFETY: visited pieces, which `new` was promised are valid.
        unsafe { blocks(size, places.len(), ends) }
    }

    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
    fn list(&mut self, mut parts: &[Part], at: isize) {
        #[cfg(target_arch = "x86_64")]
        if super::sieve::suits_list(parts) {
            while !parts.is_empty() {
                // SAFETY: visited pieces, which `new` was promised are valid.
                (parts, self.packed) = unsafe {
                    super::sieve::short_runs::<PACK>(parts, self.memory.wrapping_offset(at), self.packed)
                };
                parts.split_off_first().inspect(|other| self.whole(&other.layout, at));
            }
        }
        // A local copy stays in registers, where `self` would be reloaded after each store.
        let mut local = Self { ..*self };
        for Part { layout, .. } in parts {
            if layout.is_run() {
                local.run(at.wrapping_add(layout.first), layout.size);
            } else {
                self.packed = local.take(layout.size);
                self.whole(layout, at);
            }
        }
        self.packed = local.packed;
    }
}

#[inline(never)]
unsafe fn strided(from: *mut u8, from_step: isize, to: *mut u8, to_step: isize, size: usize, count: usize) {
    let ends = |index| {
        (from.wrapping_offset(step(0, index, from_step)), to.wrapping_offset(step(0, index, to_step)))
    };
    // SAFETY: the caller's promise.
    unsafe { blocks(size, count, ends) }
}

/// Copies `count` blocks of `size` bytes, choosing the moves once for all of them.
///
/// # Safety
/// `ends` must give a valid source and destination that do not overlap.
#[inline(always)]
unsafe fn blocks(size: usize, count: usize, ends: impl Fn(usize) -> (*mut u8, *mut u8)) {
    macro_rules! each {
        ($width:literal at $($start:expr),+) => {
            for index in 0..count {
                let (from, to) = ends(index);
                // SAFETY: each arm below keeps its moves inside the block.
                unsafe { $(move_bytes::<$width>(from.add($start), to.add($start));)+ }
            }
        };
    }
    match size {
        // SAFETY: the caller's promise.
        8 => unsafe { by_fours::<8>(count, ends) },
        // SAFETY: as above.
        4 => unsafe { by_fours::<4>(count, ends) },
        16 => each!(16 at 0),
        1 => each!(1 at 0),
        2..4 => each!(2 at 0, size - 2),
        5..8 => each!(4 at 0, size - 4),
        9..16 => each!(8 at 0, size - 8),
        17..=32 => each!(16 at 0, size - 16),
        33..=64 => each!(32 at 0, size - 32),
        65..=128 => each!(64 at 0, size - 64),
        _ => (0..count).for_each(|index| {
            let (from, to) = ends(index);
            // SAFETY: the caller's promise.
            unsafe { ptr::copy_nonoverlapping(from, to, size) }
        }),
    }
}

#[inline(always)]
unsafe fn move_bytes<const WIDTH: usize>(from: *const u8, to: *mut u8) {
    // SAFETY: the caller's promise; a byte array needs no alignment.
    unsafe { *to.cast::<MaybeUninit<[u8; WIDTH]>>() = *from.cast() }
}

/// For the commonest blocks, where the loop itself would cost as much as the moves.
#[inline(always)]
unsafe fn by_fours<const WIDTH: usize>(count: usize, ends: impl Fn(usize) -> (*mut u8, *mut u8)) {
    // SAFETY: as for `blocks`.
    let copy = |(from, to): (*mut u8, *mut u8)| unsafe { move_bytes::<WIDTH>(from, to) };
    for first in (0..count / 4).map(|group| group * 4) {
        for pair in [ends(first), ends(first + 1), ends(first + 2), ends(first + 3)] {
            copy(pair);
        }
    }
    (count - count % 4..count).for_each(|index| copy(ends(index)));
}
