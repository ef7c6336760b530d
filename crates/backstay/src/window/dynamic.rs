//! Memory that comes and goes. An origin asks for each region once, and remembers it.

use std::ptr::null_mut;

use super::{Flavor, RawWindow, Target};
use crate::matching::{Aim, Region};
use crate::watch::Call;
use crate::{Class, Error, Result};

impl RawWindow {
    /// Adds the program's `len` bytes at `start` to a dynamic window.
    ///
    /// # Safety
    /// The memory is readable and writable until it is detached or the window is dropped.
    pub unsafe fn attach(&self, start: *mut u8, len: usize) -> Result<()> {
        self.check_dynamic()?;
        let region = Region::of(&self.engine().segment, start, len);
        // SAFETY: the caller's promise.
        let attached = self.engine().with(|matcher| unsafe { matcher.attach(self.comm.context(), region) });
        attached.map_err(|Region { start: other, len: others, .. }| {
            let message = format!("{len} bytes at {start:p} overlap the {others} attached at {other:#x}");
            Error::new(Class::WindowAttach, message)
        })
    }

    /// Takes back the memory that was attached at `start`.
    pub fn detach(&self, start: *mut u8) -> Result<()> {
        self.check_dynamic()?;
        let found = self.engine().with(|matcher| matcher.detach_region(self.comm.context(), start.addr()));
        found
            .then_some(())
            .ok_or_else(|| Error::new(Class::Arg, format!("no memory is attached at {start:p}")))
    }

    fn check_dynamic(&self) -> Result<()> {
        let refusal = || Error::new(Class::WindowFlavor, "the window is not a dynamic one");
        (self.flavor == Flavor::Dynamic).then_some(()).ok_or_else(refusal)
    }

    /// Checks that all of `aim`, which spans `bytes` from the address `lowest`, is attached. Gives this process's
    /// own address for it or null, and nothing if it lies in several regions of a neighbour's.
    pub(super) fn locate(
        &self,
        call: &Call,
        target: &Target,
        aim: &Aim<'_>,
        (lowest, bytes): (usize, usize),
    ) -> Result<Option<*mut u8>> {
        let (engine, line) = (self.engine(), self.line(target));
        let detachments = target.control.map_or(0, |control| control.detachments());
        let around = || {
            let region = engine.with(|matcher| matcher.regions_of(line, detachments).containing(lowest));
            region.filter(|region| bytes <= region.end() - lowest)
        };
        let region = match around() {
            None => self.learn_regions(call, target, aim, detachments).map(|()| around())?,
            known => known,
        };
        if target.control.is_none() {
            return Ok(Some(null_mut()));
        }
        Ok(region.map(|region| match region.mapped(&engine.segment, target.peer == engine.job.rank) {
            start if start.is_null() => start,
            start => start.wrapping_add(aim.address.wrapping_sub(region.start)),
        }))
    }

    #[cold]
    fn learn_regions(&self, call: &Call, target: &Target, aim: &Aim<'_>, detachments: u64) -> Result<()> {
        let (engine, line) = (self.engine(), self.line(target));
        for mut run in engine.with(|matcher| matcher.regions_of(line, detachments).uncovered(aim)) {
            while let Some(gap) =
                engine.with(|matcher| matcher.regions_of(line, detachments).gap_in(run.clone()))
            {
                let mut found = Region::default();
                self.ask(call, target, |matcher, line| {
                    // SAFETY: this function returns only once the line has reached its mark, or has failed.
                    unsafe { matcher.ask_region(line, gap, &raw mut found) }
                })?;
                self.settle_unordered(call, target, false)?;
                if found.len == 0 {
                    let rank = self.comm.group().rank_of(target.peer).unwrap_or(0);
                    let message = format!(
                        "{} bytes at address {:#x} are outside the window of rank {rank}, which has nothing at {gap:#x}",
                        aim.len, aim.address
                    );
                    return Err(Error::new(Class::WindowRange, message).with_peer(target.peer));
                }
                engine.with(|matcher| matcher.regions_of(line, detachments).insert(found));
                run.start = found.end();
            }
        }
        Ok(())
    }
}
