//! Blocks for payloads that do not fit in a slot.
//!
//! A receiver keeps the block that it has just read, and gives the sender another in its place. That block is
//! in its cache and nobody else's, so when it sends in turn, writing to it costs no traffic between cores.

use std::collections::VecDeque;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::ring::Writer;
use super::{Body, Segment};

/// The most blocks of a size that one receiver may hold, so that one which computes starves no other.
pub(super) const QUOTA: usize = 16;
/// Blocks lie at multiples of this, which lets 32 bits name them.
pub(super) const ALIGN: usize = 2 << 10;

/// Where a receiver names the blocks that it gives for the last [`QUOTA`] that it read.
pub(super) type Trades = [AtomicU32; QUOTA];

#[derive(Clone, Default)]
struct Dealings {
    /// For each block that the peer holds, the count of slots written before the one that names it.
    lent: VecDeque<u32>,
    /// How many blocks it has given back, and how many of its own have been read here.
    regained: usize,
    read: usize,
}

/// One rank's blocks of one size.
pub(super) struct Pool {
    block: usize,
    /// Which of a pair's trades are this size's.
    class: usize,
    /// The last is the one most recently in this core's cache.
    free: VecDeque<usize>,
    made: usize,
    peers: Vec<Dealings>,
    /// The receivers that hold any.
    holders: Vec<usize>,
}

impl Pool {
    /// Enough to lend one quota while trading another. Looking for blocks that came back costs a cache miss, so
    /// that too is put off until there are this many.
    const WORKING_SET: usize = 2 * QUOTA + 4;
    const MOST: usize = 256;

    pub fn new(block: usize, class: usize, ranks: usize) -> Self {
        let peers = vec![Dealings::default(); ranks];
        Self { block, class, free: VecDeque::new(), made: 0, peers, holders: Vec::new() }
    }

    pub fn holds_any(&self, receiver: usize) -> bool {
        !self.peers[receiver].lent.is_empty()
    }

    /// The offset of a block for the next slot to `receiver`.
    #[inline(never)]
    pub fn lend(&mut self, receiver: usize, writers: &mut [Writer<'_, Body>], segment: &Segment) -> Option<usize> {
        if self.free.is_empty() || self.peers[receiver].lent.len() == QUOTA {
            self.restock(receiver, writers, segment)?;
        }
        let (block, lent) = (self.free.pop_back()?, &mut self.peers[receiver].lent);
        if lent.is_empty() {
            self.holders.push(receiver);
        }
        lent.push_back(writers[receiver].written());
        Some(block)
    }

    /// Keeps `sender`'s block if there is one to give for it. Its slot must be freed after this.
    #[inline(never)]
    pub fn trade(&mut self, sender: usize, block: usize, segment: &Segment) {
        let given = self.free.pop_front().or_else(|| self.make(Self::WORKING_SET, segment));
        self.free.extend(given.map(|_| block));
        let (trades, read) = (&segment.pair(segment.me, sender).trades[self.class], &mut self.peers[sender].read);
        trades[*read % QUOTA].store((given.unwrap_or(block) / ALIGN) as u32, Relaxed);
        *read += 1;
    }

    #[inline(never)]
    fn restock(&mut self, receiver: usize, writers: &mut [Writer<'_, Body>], segment: &Segment) -> Option<()> {
        if self.made >= Self::WORKING_SET || self.peers[receiver].lent.len() == QUOTA {
            self.holders.retain(|&holder| {
                let (unread, written) = (writers[holder].unread(), writers[holder].written());
                let (Dealings { lent, regained, .. }, pair) = (&mut self.peers[holder], segment.pair(holder, segment.me));
                while lent.pop_front_if(|slot| written.wrapping_sub(*slot) > unread).is_some() {
                    self.free.push_front(pair.trades[self.class][*regained % QUOTA].load(Relaxed) as usize * ALIGN);
                    *regained += 1;
                }
                !lent.is_empty()
            });
        }
        if self.peers[receiver].lent.len() == QUOTA {
            return None;
        }
        if self.free.is_empty() {
            let block = self.make(Self::MOST, segment)?;
            self.free.push_back(block);
        }
        Some(())
    }

    #[cold]
    fn make(&mut self, most: usize, segment: &Segment) -> Option<usize> {
        let block = segment.offset_of(segment.allocate((self.made < most).then_some(self.block)?)?.as_ptr())?;
        self.made += 1;
        Some(block)
    }
}
