//! Put and get, each by the quickest way to its target.

use std::sync::atomic::Ordering::Relaxed;

use super::foreign::{self, Direction};
use super::place::{check_fits, steps};
use super::{Place, RawWindow, Target};
use crate::Result;
use crate::buffer::Buffer;
use crate::matching::Aim;
use crate::watch::Call;

/// A copy to or from lent memory lets go of the engine after this many bytes.
const COPY_STEP: usize = 16 << 20;
/// From here on the kernel's one copy is quicker than a neighbour that is at hand.
const SINGLE_COPY_FROM: usize = 16 << 10;

impl RawWindow {
    /// Copies `data` to `place`. It is there once the epoch has been flushed or closed.
    ///
    /// # Safety
    /// `data` is readable, and unchanged until then.
    #[inline(always)]
    pub unsafe fn put(&self, name: &'static str, data: &Buffer, place: &Place<'_>) -> Result<()> {
        self.call_on(
            name,
            place.rank,
            #[inline(always)]
            |call, target| {
                check_fits(("origin", data.len()), ("target", place.datatype.bytes(place.count)?))?;
                // SAFETY: the caller's promise.
                unsafe { self.transfer(call, target, place, data, Direction::Put) }
            },
        )
    }

    /// Copies `place` to `into`. It is there once the epoch has been flushed or closed.
    ///
    /// # Safety
    /// `into` is writable, and left alone until then.
    #[inline(always)]
    pub unsafe fn get(&self, name: &'static str, into: &Buffer, place: &Place<'_>) -> Result<()> {
        self.call_on(
            name,
            place.rank,
            #[inline(always)]
            |call, target| {
                let len = place.datatype.bytes(place.count)?;
                check_fits(("target", len), ("origin", into.len()))?;
                let front = (len != into.len()).then(|| into.slice(0..len));
                // SAFETY: the caller's promise.
                unsafe { self.transfer(call, target, place, front.as_ref().unwrap_or(into), Direction::Get) }
            },
        )
    }

    /// # Safety
    /// As for `put` or `get`.
    #[inline(always)]
    unsafe fn transfer(
        &self,
        call: &Call,
        target: &Target,
        place: &Place<'_>,
        own: &Buffer,
        direction: Direction,
    ) -> Result<()> {
        let Some(spot) = self.resolve(call, target, place, own.len())? else { return Ok(()) };
        // SAFETY: the caller's promise, and the spot lies in the window.
        unsafe {
            match own.dense().filter(|_| spot.aim.datatype.is_none() && own.len() <= COPY_STEP) {
                _ if spot.mapped.is_null() => self.transfer_afar(call, target, &{ spot.aim }, own, direction),
                Some(own) => {
                    let (from, to) =
                        if direction == Direction::Put { (own, spot.mapped) } else { (spot.mapped, own) };
                    self.inside(target, |_| copy(from, to, spot.aim.len))
                }
                None => self.copy_in_steps(target, &spot.aim.buffer(spot.mapped)?, own, direction),
            }
        }
    }

    /// # Safety
    /// As for `transfer`, and `theirs` lies in the window.
    #[inline(never)]
    unsafe fn copy_in_steps(
        &self,
        target: &Target,
        theirs: &Buffer,
        own: &Buffer,
        direction: Direction,
    ) -> Result<()> {
        let (from, to) = if direction == Direction::Put { (own, theirs) } else { (theirs, own) };
        // SAFETY: the caller's promise.
        let copy = |from: &Buffer, to: &Buffer| self.inside(target, |_| unsafe { to.copy_from(from) });
        if own.len() <= COPY_STEP || !self.is_lent() {
            return copy(from, to);
        }
        steps(own.len(), COPY_STEP).try_for_each(|step| copy(&from.slice(step.clone()), &to.slice(step)))
    }

    /// # Safety
    /// As for `transfer`, and `aim` lies in the window.
    #[inline(never)]
    unsafe fn transfer_afar(
        &self,
        call: &Call,
        target: &Target,
        aim: &Aim<'_>,
        own: &Buffer,
        direction: Direction,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            if self.try_single_copy(target, aim, own, direction)? {
                return Ok(());
            }
            self.ask(call, target, |matcher, line| match direction {
                Direction::Put => matcher.ask_put(line, aim, own),
                Direction::Get => matcher.ask_get(line, aim, own),
            })
        }
    }

    /// Has the kernel copy a long transfer, or any while the neighbour computes. Returns whether it did.
    ///
    /// # Safety
    /// As for `transfer_afar`.
    #[inline]
    unsafe fn try_single_copy(
        &self,
        target: &Target,
        aim: &Aim<'_>,
        own: &Buffer,
        direction: Direction,
    ) -> Result<bool> {
        let away = target.away.load(Relaxed);
        let pays =
            (aim.len >= SINGLE_COPY_FROM || away > 0) && aim.datatype.is_none() && target.control.is_some();
        let Some(own) = own.dense().filter(|_| pays && self.single_copy.load(Relaxed)) else {
            return Ok(false);
        };
        target.away.store(away.saturating_sub(1), Relaxed);
        let pid = self.engine().job.roster.pid(target.peer);
        for step in steps(aim.len, COPY_STEP) {
            let (here, there) = (own.wrapping_add(step.start), (pid, aim.address + step.start));
            // SAFETY: the caller's promise.
            if !self.inside(target, |_| unsafe { foreign::copy(direction, here, there, step.len()) })? {
                self.single_copy.store(false, Relaxed);
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A word is copied in one piece and without a call, as flags and counters are.
///
/// # Safety
/// As for [`std::ptr::copy`].
#[inline(always)]
pub(super) unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        match len {
            4 => to.copy_from(from, 4),
            8 => to.copy_from(from, 8),
            _ => to.copy_from(from, len),
        }
    }
}
