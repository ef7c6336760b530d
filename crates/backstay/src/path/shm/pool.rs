//! Blocks for payloads that do not fit in a slot.
//!
//! A receiver keeps the block that it has just read, and gives the sender another in its place. That block is
//! in its cache and nobody else's, so when it sends in turn, writing to it costs no traffic between cores.

use std::collections::VecDeque;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::ring::Writer;
use super::{Body, Segment};

pub(super) const MOST_QUOTA: usize = 16;
/// A rank makes no more blocks of a size than fill this.
const MOST_BYTES: usize = 3 << 20;
/// Blocks lie at multiples of this, which lets 32 bits name them.
pub(super) const ALIGN: usize = 2 << 10;

/// Where a receiver names the blocks that it gives for the last [`MOST_QUOTA`] that it read.
pub(super) type Trades = [AtomicU32; MOST_QUOTA];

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
    /// The most blocks that one receiver may hold, so that one which computes starves no other.
    quota: usize,
    peers: Vec<Dealings>,
    /// The receivers that hold any.
    holders: Vec<usize>,
}

impl Pool {
    pub fn new(block: usize, quota: usize, class: usize, ranks: usize) -> Self {
        let peers = vec![Dealings::default(); ranks];
        Self { block, class, free: VecDeque::new(), made: 0, quota, peers, holders: Vec::new() }
    }

    pub fn holds_any(&self, receiver: usize) -> bool {
        !self.peers[receiver].lent.is_empty()
    }

    /// The offset of a block for the next slot to `receiver`.
    #[inline(never)]
    pub fn lend(
        &mut self,
        receiver: usize,
        writers: &mut [Writer<'_, Body>],
        segment: &Segment,
    ) -> Option<usize> {
        if self.free.is_empty() || self.peers[receiver].lent.len() >= self.quota {
            self.restock(writers, segment);
            (self.peers[receiver].lent.len() < self.quota).then_some(())?;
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
        if self.made == 0 {
            self.make(segment);
        }
        let given = self.free.pop_front();
        self.free.extend(given.map(|_| block));
        let (trades, read) =
            (&segment.pair(segment.me, sender).trades[self.class], &mut self.peers[sender].read);
        trades[*read % MOST_QUOTA].store((given.unwrap_or(block) / ALIGN) as u32, Relaxed);
        *read += 1;
    }

    /// Looking for blocks that came back costs a cache miss, so it is put off until they are needed.
    #[inline(never)]
    fn restock(&mut self, writers: &mut [Writer<'_, Body>], segment: &Segment) {
        self.holders.retain(|&holder| {
            let (unread, written) = (writers[holder].unread(), writers[holder].written());
            let Dealings { lent, regained, .. } = &mut self.peers[holder];
            while lent.pop_front_if(|slot| written.wrapping_sub(*slot) > unread).is_some() {
                let given = &segment.pair(holder, segment.me).trades[self.class][*regained % MOST_QUOTA];
                self.free.push_front(given.load(Relaxed) as usize * ALIGN);
                *regained += 1;
            }
            !lent.is_empty()
        });
        if self.free.is_empty() && self.made * self.block < MOST_BYTES {
            self.make(segment);
        }
    }

    #[cold]
    fn make(&mut self, segment: &Segment) {
        // Enough to lend one quota while trading another.
        let batch = 2 * self.quota;
        let first = segment.allocate(batch * self.block).and_then(|start| segment.offset_of(start.as_ptr()));
        if let Some(first) = first {
            self.free.extend((0..batch).map(|index| first + index * self.block));
        }
        self.made += batch;
    }
}
