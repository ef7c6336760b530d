//! Completion queues, and completions whose status cannot be skipped.

use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd};
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use crate::port::never_block;
use crate::{Port, Result, checked, made, sys};

const BATCH: usize = 16;

/// How a work request ended.
pub type Completion = std::result::Result<Done, Failed>;

/// A request that succeeded.
#[derive(Clone, Copy, Debug)]
pub struct Done {
    pub id: u64,
    pub queue_pair: u32,
    /// Of a receive: the bytes that arrived.
    pub bytes: u32,
    /// Of a receive: the sender's stamp.
    pub stamp: Option<u32>,
}

/// A request that failed. These four fields are the only ones that an adapter fills in then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed {
    pub id: u64,
    pub queue_pair: u32,
    /// Its `ibv_wc_status`, never 0.
    pub status: u32,
    pub vendor_code: u32,
}

impl Failed {
    /// Whether it only follows from an earlier failure of its queue pair.
    pub fn is_flush(&self) -> bool {
        self.status == sys::IBV_WC_WR_FLUSH_ERR
    }
}

/// Where requests end. Clones share the queue.
#[derive(Clone)]
pub struct CompletionQueue(Arc<Queue>);

struct Queue {
    port: Port,
    channel: NonNull<sys::ibv_comp_channel>,
    raw: *mut sys::ibv_cq,
}

// SAFETY: libibverbs objects may be used from any thread, and from several at once.
unsafe impl Send for Queue {}
// SAFETY: as above.
unsafe impl Sync for Queue {}

impl Drop for Queue {
    fn drop(&mut self) {
        // SAFETY: queue pairs hold this value, so none is left, and every event was acknowledged when it was taken.
        unsafe {
            if !self.raw.is_null() {
                self.port.library().ibv_destroy_cq(self.raw);
            }
            self.port.library().ibv_destroy_comp_channel(self.channel.as_ptr());
        }
    }
}

impl CompletionQueue {
    /// A queue that overflows is lost, so no more than [`capacity`](Self::capacity) requests may be outstanding.
    pub fn new(port: &Port, entries: usize) -> Result<Self> {
        let (library, entries) = (port.library(), (entries as i32).min(port.limits().max_cqe));
        // SAFETY: the context is open.
        let channel =
            made("ibv_create_comp_channel", unsafe { library.ibv_create_comp_channel(port.context()) })?;
        let mut queue = Queue { port: port.clone(), channel, raw: null_mut() };
        // SAFETY: the channel is this context's.
        let raw = unsafe { library.ibv_create_cq(port.context(), entries, null_mut(), channel.as_ptr(), 0) };
        queue.raw = made("ibv_create_cq", raw)?.as_ptr();
        let queue = Self(Arc::new(queue));
        never_block(queue.as_fd())?;
        Ok(queue)
    }

    pub fn capacity(&self) -> usize {
        // SAFETY: the queue lives as long as `self`, and is never resized.
        unsafe { (*self.0.raw).cqe as usize }
    }

    /// Adds some of the waiting completions to `into`, oldest first; none only if there are none.
    #[inline]
    pub fn poll(&self, into: &mut Vec<Completion>) -> Result<()> {
        let mut batch = [const { MaybeUninit::<sys::ibv_wc>::uninit() }; BATCH];
        let poll = self.0.port.operations().poll_cq.expect("every provider polls");
        // SAFETY: there is room for `BATCH` entries.
        let count = unsafe { poll(self.0.raw, BATCH as i32, batch.as_mut_ptr().cast()) };
        checked("ibv_poll_cq", count.min(0))?;
        // SAFETY: the provider has written the first `count`.
        into.extend(batch[..count as usize].iter().map(|entry| unsafe { read(entry.as_ptr()) }));
        Ok(())
    }

    /// Makes the descriptor quiet, and readable again at the next completion. Poll once more before sleeping on it.
    pub fn arm(&self) -> Result<()> {
        let (library, mut queue, mut context) = (self.0.port.library(), null_mut(), null_mut());
        let notify = self.0.port.operations().req_notify_cq.expect("every provider notifies");
        // SAFETY: the channel and the queue live as long as `self`, and the channel serves no other queue.
        unsafe {
            while library.ibv_get_cq_event(self.0.channel.as_ptr(), &mut queue, &mut context) == 0 {
                library.ibv_ack_cq_events(queue, 1);
            }
            checked("ibv_req_notify_cq", notify(self.0.raw, 0))
        }
    }

    #[inline]
    pub fn port(&self) -> &Port {
        &self.0.port
    }

    pub(crate) fn raw(&self) -> *mut sys::ibv_cq {
        self.0.raw
    }
}

impl AsFd for CompletionQueue {
    fn as_fd(&self) -> BorrowedFd<'_> {
        // SAFETY: the descriptor is the channel's, and is closed with it.
        unsafe { BorrowedFd::borrow_raw(self.0.channel.as_ref().fd) }
    }
}

/// # Safety
/// `entry` must have been filled in by a provider.
#[inline]
unsafe fn read(entry: *const sys::ibv_wc) -> Completion {
    // SAFETY: only those fields are read that the status and the flags say are valid.
    unsafe {
        let (id, queue_pair, status) = ((*entry).wr_id, (*entry).qp_num, (*entry).status);
        if status != sys::IBV_WC_SUCCESS {
            return Err(Failed { id, queue_pair, status, vendor_code: (*entry).vendor_err });
        }
        if (*entry).opcode & sys::IBV_WC_RECV == 0 {
            return Ok(Done { id, queue_pair, bytes: 0, stamp: None });
        }
        let stamped = (*entry).wc_flags & sys::IBV_WC_WITH_IMM != 0;
        let stamp = stamped.then(|| u32::from_be((*entry).__bindgen_anon_1.imm_data));
        Ok(Done { id, queue_pair, bytes: (*entry).byte_len, stamp })
    }
}

#[test]
fn every_status_but_success_is_a_failure() {
    for status in 0..=23 {
        let entry = sys::ibv_wc {
            wr_id: 7,
            qp_num: 9,
            status,
            vendor_err: 0x81,
            opcode: 32698,
            ..Default::default()
        };
        // SAFETY: every field is filled in.
        let failure = unsafe { read(&entry) }.err();
        assert_eq!(
            failure,
            (status != 0).then_some(Failed { id: 7, queue_pair: 9, status, vendor_code: 0x81 })
        );
    }
}
