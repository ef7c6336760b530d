//! A sender's blocks for payloads that do not fit in a slot, shared by all its receivers.

use std::collections::VecDeque;

use super::ring::Writer;
use super::{Body, Segment};

/// Blocks of one size.
pub(super) struct Pool {
    block: usize,
    /// The most that one receiver may hold, so that one which computes starves no other.
    quota: usize,
    free: Vec<usize>,
    made: usize,
    /// For each receiver, its blocks, each with the count of slots written before the one that names it.
    lent: Vec<VecDeque<(u32, usize)>>,
    /// The receivers that hold any.
    holders: Vec<usize>,
}

impl Pool {
    /// Looking for blocks that came back costs a cache miss, so it is put off until there are this many.
    const WORKING_SET: usize = 16;
    const MOST: usize = 256;

    pub fn new(block: usize, quota: usize, ranks: usize) -> Self {
        Self {
            block,
            quota,
            free: Vec::new(),
            made: 0,
            lent: vec![VecDeque::new(); ranks],
            holders: Vec::new(),
        }
    }

    pub fn holds_any(&self, receiver: usize) -> bool {
        !self.lent[receiver].is_empty()
    }

    /// The offset of a block for the next slot to `receiver`.
    #[inline]
    pub fn lend(
        &mut self,
        receiver: usize,
        writers: &mut [Writer<'_, Body>],
        segment: &Segment,
    ) -> Option<usize> {
        if self.free.is_empty() || self.lent[receiver].len() >= self.quota {
            self.restock(receiver, writers, segment)?;
        }
        let block = self.free.pop()?;
        if self.lent[receiver].is_empty() {
            self.holders.push(receiver);
        }
        self.lent[receiver].push_back((writers[receiver].written(), block));
        Some(block)
    }

    #[inline(never)]
    fn restock(
        &mut self,
        receiver: usize,
        writers: &mut [Writer<'_, Body>],
        segment: &Segment,
    ) -> Option<()> {
        if self.made >= Self::WORKING_SET {
            self.holders.retain(|&holder| {
                let (unread, written) = (writers[holder].unread(), writers[holder].written());
                let lent = &mut self.lent[holder];
                while let Some((_, block)) =
                    lent.pop_front_if(|(slot, _)| written.wrapping_sub(*slot) > unread)
                {
                    self.free.push(block);
                }
                !lent.is_empty()
            });
        }
        if self.lent[receiver].len() >= self.quota {
            return None;
        }
        if self.free.is_empty() && self.made < Self::MOST {
            self.free.push(segment.offset_of(segment.allocate(self.block)?.as_ptr())?);
            self.made += 1;
        }
        Some(())
    }
}
