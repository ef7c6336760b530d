//! Checking that an access is in its epoch and in the window, before anything is touched.

use std::ops::Range;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::Relaxed;

use super::{Access, Flavor, RawWindow, Target, out_of_turn};
use crate::datatype::Datatype;
use crate::matching::Aim;
use crate::watch::Call;
use crate::{Class, Error, Result};

/// Items in a target's part of a window.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// The target.
    pub rank: usize,
    /// Where the first item is, in the target's units from the start of its part.
    pub displacement: isize,
    /// How many items.
    pub count: usize,
    /// Their layout.
    pub datatype: &'a Datatype,
}

/// A place that has been found to lie in the window.
pub(super) struct Spot<'a> {
    pub aim: Aim<'a>,
    /// This process's own address for `aim.address`, or null.
    pub mapped: *mut u8,
    /// Whether it lies in several regions of a neighbour's dynamic window.
    pub scattered: bool,
}

#[cold]
fn outside(place: &Place<'_>, target: &Target, span: Range<isize>) -> Error {
    let offset = place.displacement as i128 * target.part.unit as i128 + span.start as i128;
    let (bytes, rank, len) = (span.len(), place.rank, target.part.len);
    let message =
        format!("{bytes} bytes at offset {offset} are outside the window of rank {rank}, which has {len}");
    Error::new(Class::WindowRange, message).with_peer(target.peer)
}

#[cold]
fn no_epoch(rank: usize) -> Error {
    out_of_turn(format!("no fence, lock or start has opened an epoch on rank {rank}"))
}

#[inline(always)]
pub(super) fn check_fits((from, len): (&str, usize), (into, room): (&str, usize)) -> Result<()> {
    #[cold]
    fn refuse(from: &str, len: usize, into: &str, room: usize) -> Error {
        Error::new(Class::Truncate, format!("the {from} has {len} bytes, and the {into} only {room}"))
    }
    if len <= room { Ok(()) } else { Err(refuse(from, len, into, room)) }
}

pub(super) fn steps(len: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(step).map(move |start| start..len.min(start + step))
}

impl RawWindow {
    /// Checks that `target` may be accessed now, and that the first `len` packed bytes of `place` are in its part.
    /// Gives nothing if there are none.
    #[inline(always)]
    pub(super) fn resolve<'a>(
        &self,
        call: &Call,
        target: &Target,
        place: &Place<'a>,
        len: usize,
    ) -> Result<Option<Spot<'a>>> {
        if target.access.get() == Access::None {
            match self.all.get() {
                Access::Shared => self.lock_late(call, target)?,
                Access::None if !self.fenced.load(Relaxed) => return Err(no_epoch(place.rank)),
                _ => {}
            }
        }
        self.check_alive(target)?;
        if len == 0 {
            return Ok(None);
        }
        let of = place.datatype;
        let (span, lead, datatype) = match of.dense(place.count) {
            true => (of.true_lb()..of.true_lb().saturating_add_unsigned(len), of.true_lb(), None),
            false => (of.span(len.div_ceil(of.size()))?, 0, Some(of)),
        };
        let offset = place.displacement.checked_mul(target.part.unit as isize);
        let lowest = offset.and_then(|offset| usize::try_from(offset.checked_add(span.start)?).ok());
        let (Some(offset), Some(lowest)) = (offset, lowest) else { return Err(outside(place, target, span)) };
        let aim = Aim { address: target.address.wrapping_add_signed(offset + lead), len, datatype };
        let mapped = match target.part.start {
            start if lowest.saturating_add(span.len()) <= target.part.len => {
                Some(if start.is_null() { start } else { start.wrapping_offset(offset + lead) })
            }
            _ if self.flavor == Flavor::Dynamic => {
                self.locate(call, target, &{ aim }, (lowest, span.len()))?
            }
            _ => return Err(outside(place, target, span)),
        };
        Ok(Some(Spot { aim, mapped: mapped.unwrap_or(null_mut()), scattered: mapped.is_none() }))
    }
}
