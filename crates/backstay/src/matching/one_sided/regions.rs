//! The ranges of a rank's addresses that a window covers.

use std::collections::BTreeMap;
use std::ops::Range;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Aim;
use crate::path::shm::Segment;

/// The default one is no region.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub(crate) struct Region {
    pub start: usize,
    pub len: usize,
    /// Where it lies in its host's segment, or 0 if it is in private memory.
    pub offset: usize,
}

impl Region {
    /// This rank's `len` bytes at `start`.
    pub fn of(segment: &Segment, start: *mut u8, len: usize) -> Self {
        let len = len.min(usize::MAX - start.addr());
        let ends_there = segment.offset_of(start.wrapping_add(len.saturating_sub(1))).is_some();
        let offset = segment.offset_of(start).filter(|_| ends_there).unwrap_or(0);
        Self { start: start.expose_provenance(), len, offset }
    }

    /// Where this process finds its own region or a neighbour's, or null.
    #[inline]
    pub fn mapped(&self, segment: &Segment, is_own: bool) -> *mut u8 {
        match self.offset {
            0 => std::ptr::with_exposed_provenance_mut(if is_own { self.start } else { 0 }),
            offset => segment.at(offset),
        }
    }

    #[inline]
    pub fn end(&self) -> usize {
        self.start + self.len
    }
}

/// Regions that do not overlap, by their starts.
#[derive(Default)]
pub(crate) struct Regions(BTreeMap<usize, Region>);

impl Regions {
    /// A region that shares a byte or its start with `new`.
    pub fn clash(&self, new: &Region) -> Option<Region> {
        let (_, last) = self.0.range(..new.start.saturating_add(new.len.max(1))).next_back()?;
        (last.end() > new.start || last.start == new.start).then_some(*last)
    }

    /// Adds `new`, in place of those that clash with it.
    pub fn insert(&mut self, new: Region) {
        while let Some(stale) = self.clash(&new) {
            self.0.remove(&stale.start);
        }
        self.0.insert(new.start, new);
    }

    pub fn remove(&mut self, start: usize) -> Option<Region> {
        self.0.remove(&start)
    }

    #[inline]
    pub fn containing(&self, address: usize) -> Option<Region> {
        self.0.range(..=address).next_back().map(|(_, region)| *region).filter(|it| address < it.end())
    }

    /// The first address of `range` that lies in no region.
    pub fn gap_in(&self, mut range: Range<usize>) -> Option<usize> {
        while !range.is_empty() {
            let Some(region) = self.containing(range.start) else { return Some(range.start) };
            range.start = region.end();
        }
        None
    }

    /// The runs of `aim` that do not lie wholly in regions.
    pub fn uncovered(&self, aim: &Aim<'_>) -> Vec<Range<usize>> {
        let run = |at: isize, len: usize| {
            let start = aim.address.wrapping_add_signed(at);
            Some(start..start.saturating_add(len)).filter(|run| self.gap_in(run.clone()).is_some())
        };
        let Some(datatype) = aim.datatype else { return Vec::from_iter(run(0, aim.len)) };
        let mut runs = Vec::new();
        if !datatype
            .span(aim.len.div_ceil(datatype.size()))
            .is_ok_and(|all| run(all.start, all.len()).is_none())
        {
            datatype.for_each_run(0, aim.len, |at, len| runs.extend(run(at, len)));
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_and_clashes_are_those_of_a_plain_map_of_bytes() {
        let mut random = fastrand::Rng::with_seed(3);
        let (mut regions, mut covered) = (Regions::default(), [false; 300]);
        for _ in 0..5000 {
            let new = Region { start: random.usize(..280), len: random.usize(1..20), offset: 0 };
            let range = new.start..new.end();
            assert_eq!(regions.gap_in(range.clone()), range.clone().find(|&at| !covered[at]));
            assert_eq!(regions.clash(&new).is_some(), covered[range.clone()].contains(&true));
            match regions.clash(&new) {
                None => {
                    regions.insert(new);
                    covered[range].fill(true);
                }
                Some(old) if random.u8(..) < 50 => {
                    assert_eq!(regions.remove(old.start), Some(old));
                    covered[old.start..old.end()].fill(false);
                }
                Some(_) => {}
            }
        }
    }
}
