//! A shared receive queue, with its buffers.

use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use crate::{Port, Result, Slots, checked, made, sys};

/// The buffers into which all connections of a port receive. A receive's id is its slot's number.
pub struct Receives {
    pub(crate) queue: Arc<SharedQueue>,
    slots: Slots,
    size: usize,
    /// For each slot, its place in the order of posting.
    posted_as: Vec<u64>,
    posts: u64,
}

pub(crate) struct SharedQueue {
    port: Port,
    pub raw: NonNull<sys::ibv_srq>,
}

// SAFETY: libibverbs objects may be used from any thread, and from several at once.
unsafe impl Send for SharedQueue {}
// SAFETY: as above.
unsafe impl Sync for SharedQueue {}

impl Drop for SharedQueue {
    fn drop(&mut self) {
        // SAFETY: connections hold this value, so none is left.
        unsafe { self.port.library().ibv_destroy_srq(self.raw.as_ptr()) };
    }
}

impl Receives {
    /// Posts `count` buffers of `size` bytes.
    pub fn new(port: &Port, count: usize, size: usize) -> Result<Self> {
        let slots = Slots::new(port, count, size)?;
        let attr = sys::ibv_srq_attr { max_wr: count as u32, max_sge: 1, srq_limit: 0 };
        let mut attributes = sys::ibv_srq_init_attr { srq_context: null_mut(), attr };
        // SAFETY: the domain outlives the queue.
        let raw =
            made("ibv_create_srq", unsafe { port.library().ibv_create_srq(port.domain(), &mut attributes) })?;
        let queue = Arc::new(SharedQueue { port: port.clone(), raw });
        let mut receives = Self { queue, slots, size, posted_as: vec![0; count], posts: 0 };
        // SAFETY: no slot has been posted yet.
        (0..count).try_for_each(|slot| unsafe { receives.post(slot) })?;
        Ok(receives)
    }

    pub fn count(&self) -> usize {
        self.posted_as.len()
    }

    /// What arrived in `slot`.
    ///
    /// # Safety
    /// Its receive must have completed, and the slot not been posted since.
    #[inline]
    pub unsafe fn arrived(&self, slot: usize, bytes: usize) -> &[u8] {
        &self.slots.get(slot)[..bytes]
    }

    /// Gives `slot` to the adapter.
    ///
    /// # Safety
    /// The adapter must not have it already.
    #[inline]
    pub unsafe fn post(&mut self, slot: usize) -> Result<()> {
        self.posts += 1;
        self.posted_as[slot] = self.posts;
        let mut span = self.slots.span(slot, self.size).0;
        let mut request =
            sys::ibv_recv_wr { wr_id: slot as u64, next: null_mut(), sg_list: &mut span, num_sge: 1 };
        let post = self.queue.port.operations().post_srq_recv.expect("the provider made a shared queue");
        // SAFETY: the slot is ours, and once the slots are dropped their key is void.
        checked("ibv_post_srq_recv", unsafe { post(self.queue.raw.as_ptr(), &mut request, &mut null_mut()) })
    }

    /// Slots that were taken long ago and never came back. A connection that is reset in mid-message may keep the
    /// one that it was filling without a completion. They may be posted again once every connection has been reset.
    pub fn stranded(&self) -> impl Iterator<Item = usize> {
        let overtaken = self.posts.saturating_sub(8 * self.count() as u64);
        (0..self.count()).filter(move |&slot| self.posted_as[slot] < overtaken)
    }
}
