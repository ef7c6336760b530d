//! What all of a rank's connections on one port share.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use backstay_verbs::counters::Counters;
use backstay_verbs::{
    Access, Address, CompletionQueue, Datagrams, Destination, Error, Port, Receives, Result, Slots, Standing,
    pair_rails,
};
use rustc_hash::FxHashMap;

use super::signal::{Endpoint, Signal};

/// The size of the buffers through which all but bulk data goes: 8 KiB, and a prefix.
pub(crate) const SLOT: usize = (8 << 10) + 64;
const MOST_RECEIVES: usize = 512;
const FEWEST_RECEIVES: usize = 4;

pub(super) struct Rail {
    pub port: Port,
    /// As last seen working.
    pub standing: Standing,
    /// Why it cannot be used now, if it cannot.
    pub outage: Option<Outage>,
    pub queue: CompletionQueue,
    pub datagrams: Datagrams,
    pub receives: Receives,
    pub outbox: Slots,
    pub free: Vec<u16>,
    /// To test a lane, its peer reads the first byte into its own second. Only the adapters take part in that.
    /// (A request of no bytes would do, but after one Soft-RoCE fails a read that is resent.)
    pub beacon: Slots,
    /// How many more requests may be posted. Each may complete, if only as a flush, and the queue must not overflow.
    pub room: usize,
    /// The lanes that found it out of buffers or room, the longest waiting first.
    pub starved: VecDeque<usize>,
    /// Each connection's lane, by its queue pair's number.
    pub lanes: FxHashMap<u32, usize>,
    /// `None` while it is being resolved.
    pub destinations: FxHashMap<Address, Option<Arc<Destination>>>,
    /// As of the last report.
    pub counters: Counters,
    pub counted_at: Option<Instant>,
}

pub(super) struct Outage {
    /// Whether the port must be opened afresh.
    pub fatal: bool,
    pub look_again: Instant,
}

impl Rail {
    /// Takes at most `budget` bytes of locked memory, and less if the kernel refuses that.
    pub fn open(port: &Port, standing: Standing, budget: usize) -> Result<Self> {
        let mut receives = (budget / (2 * SLOT)).clamp(FEWEST_RECEIVES, MOST_RECEIVES);
        loop {
            match Self::with_buffers(port, standing, receives) {
                Err(Error::Memlock { .. } | Error::Call { .. }) if receives >= 2 * FEWEST_RECEIVES => {
                    receives /= 2
                }
                outcome => return outcome,
            }
        }
    }

    fn with_buffers(port: &Port, standing: Standing, receives: usize) -> Result<Self> {
        let (sends, datagrams) = (receives / 2, (receives / 2).max(8));
        let queue = CompletionQueue::new(port, 16 * receives + 4 * datagrams)?;
        Ok(Self {
            port: port.clone(),
            standing,
            outage: None,
            datagrams: Datagrams::new(&queue, datagrams, Signal::SEALED_SIZE)?,
            receives: Receives::new(port, receives, SLOT)?,
            outbox: Slots::new(port, sends, SLOT)?,
            beacon: Slots::with_access(port, 2, 1, Access::Both)?,
            free: (0..sends as u16).rev().collect(),
            // Half, as a connection that is reset gives its room back before its flushes have been polled.
            room: queue.capacity().saturating_sub(receives + 4 * datagrams) / 2,
            starved: VecDeque::new(),
            lanes: FxHashMap::default(),
            destinations: FxHashMap::default(),
            counters: Counters::of(port),
            counted_at: None,
            queue,
        })
    }

    #[inline]
    pub fn is_exhausted(&self) -> bool {
        self.free.is_empty() || self.room == 0
    }

    pub fn endpoint(&self) -> Endpoint {
        Endpoint::new(self.standing.address, self.datagrams.number(), &self.port.to_string())
    }

    /// Where `port` stands now. A GID of another kind, as a port may have for a moment while it comes up, is no use.
    pub fn look(&self, port: &Port, gid_index: Option<u8>) -> Result<Standing> {
        let standing = port.standing(gid_index)?;
        if pair_rails(&[self.standing.address], &[standing.address]).is_empty() {
            return Err(Error::Unusable(format!("the port has lost its address {}", self.standing.address)));
        }
        Ok(standing)
    }
}
