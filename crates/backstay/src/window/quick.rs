//! The plain case of each access, in a few nanoseconds: bytes in a row, in mapped memory, with nothing amiss.
//!
//! Each returns false, having done nothing, where the full call must look closer. These can neither wait nor
//! fail, so the record leaves them out.

use std::sync::atomic::Ordering::Relaxed;

use super::{Access, RawWindow, Target};
use crate::datatype::Datatype;
use crate::matching::Control;
use crate::reduce::{Op, built_in};

/// A longer access may be worth sharing with its target.
const LONGEST: usize = 64 << 10;

/// So many items of one datatype on both sides.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The target.
    pub rank: usize,
    /// Where the first item is, in the target's units.
    pub displacement: usize,
    /// How many items.
    pub count: usize,
    /// Their layout.
    pub datatype: &'a Datatype,
}

/// A word is copied in one piece and without a call, as flags and counters are.
///
/// # Safety
/// As for [`std::ptr::copy`].
#[inline(always)]
pub(super) unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        if len == 8 {
            to.cast::<u64>().write_unaligned(from.cast::<u64>().read_unaligned());
        } else if len == 4 {
            to.cast::<u32>().write_unaligned(from.cast::<u32>().read_unaligned());
        } else {
            to.copy_from(from, len);
        }
    }
}

impl RawWindow {
    /// Runs `work` on the row's address and length, and returns what it does.
    #[inline(always)]
    fn on_row(&self, row: Row<'_>, work: impl FnOnce(&Target, &Control, *mut u8, usize) -> bool) -> bool {
        let (Some(target), of) = (self.targets.get(row.rank), row.datatype) else { return false };
        let is_open = target.access.get() != Access::None
            || self.all.get() == Access::Unchecked
            || self.all.get() == Access::None && self.fenced.load(Relaxed);
        let (offset, too_far) = row.displacement.overflowing_mul(target.part.unit);
        let (len, too_long) = row.count.overflowing_mul(of.size());
        if !is_open || too_far || too_long || len > LONGEST || !of.dense(row.count) || of.true_lb() != 0 {
            return false;
        }
        let fits = offset < target.part.len && len <= target.part.len - offset;
        if !fits || target.part.start.is_null() || self.comm.error().is_some() {
            return false;
        }
        let place = target.part.start.wrapping_add(offset);
        self.try_inside(
            target,
            #[inline(always)]
            |control| work(target, control, place, len),
        ) == Some(true)
    }

    /// [`put`](Self::put).
    ///
    /// # Safety
    /// The items at `from` are readable.
    #[inline(always)]
    pub unsafe fn put_quickly(&self, from: *const u8, row: Row<'_>) -> bool {
        self.on_row(
            row,
            #[inline(always)]
            |target, _, place, len| {
                target.note_store();
                // SAFETY: the caller's promise, and the place lies in the window.
                unsafe { copy(from, place, len) };
                true
            },
        )
    }

    /// [`get`](Self::get).
    ///
    /// # Safety
    /// The items at `into` are writable.
    #[inline(always)]
    pub unsafe fn get_quickly(&self, into: *mut u8, row: Row<'_>) -> bool {
        self.on_row(
            row,
            #[inline(always)]
            |_, _, place, len| {
                // SAFETY: the caller's promise, and the place lies in the window.
                unsafe { copy(place, into, len) };
                true
            },
        )
    }

    /// [`update`](Self::update).
    ///
    /// # Safety
    /// The items at `operand` are readable, and those at `old` writable.
    #[inline(always)]
    pub unsafe fn update_quickly(
        &self,
        operand: *const u8,
        old: Option<*mut u8>,
        row: Row<'_>,
        op: &Op,
    ) -> bool {
        let Some(kernel) = row.datatype.element().and_then(|element| built_in(op, element)) else {
            return false;
        };
        self.on_row(
            row,
            #[inline(always)]
            |target, control, place, len| {
                let Some(_turn) = control.try_update(self.me) else { return false };
                // SAFETY: the caller's promise, and the place lies in the window.
                unsafe {
                    old.inspect(|&old| copy(place, old, len));
                    if !matches!(op, Op::NoOp) {
                        target.note_store();
                        kernel(operand, place, place, len);
                    }
                }
                true
            },
        )
    }

    /// [`compare_and_swap`](Self::compare_and_swap).
    ///
    /// # Safety
    /// All three have one item.
    #[inline(always)]
    pub unsafe fn swap_quickly(&self, [new, expected, old]: [*mut u8; 3], row: Row<'_>) -> bool {
        /// # Safety
        /// All four have one `T`.
        #[inline(always)]
        unsafe fn swap<T: Copy + PartialEq>(all: [*mut u8; 4]) {
            let [new, expected, old, place] = all.map(<*mut u8>::cast::<T>);
            // SAFETY: the caller's promise.
            unsafe {
                let found = place.read_unaligned();
                if found == expected.read_unaligned() {
                    place.write_unaligned(new.read_unaligned());
                }
                old.write_unaligned(found);
            }
        }
        let is_word =
            row.count == 1 && matches!(row.datatype.size(), 4 | 8) && row.datatype.contents().is_none();
        is_word
            && self.on_row(
                row,
                #[inline(always)]
                |target, control, place, len| {
                    let Some(_turn) = control.try_update(self.me) else { return false };
                    target.note_store();
                    let all = [new, expected, old, place];
                    // SAFETY: the caller's promise, and the place lies in the window.
                    unsafe { if len == 8 { swap::<u64>(all) } else { swap::<u32>(all) } };
                    true
                },
            )
    }
}
