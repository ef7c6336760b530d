//! Unreliable datagrams: small messages to any port, with no connection to set up or to break.

use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use crate::queue_pair::QueuePair;
use crate::{Completion, CompletionQueue, Failed, Port, Result, Route, Slots, made, sys};

/// Every receive starts with room for a routing header.
const ROUTING_HEADER: usize = 40;
const QUEUE_KEY: u32 = 0x0bac_57a7;
/// Marks the ids of this type's requests, so that it can share a completion queue.
const OURS: u64 = 1 << 63;

/// A resolved route.
pub struct Destination {
    port: Port,
    raw: NonNull<sys::ibv_ah>,
}

// SAFETY: an address handle never changes, and is not tied to a thread.
unsafe impl Send for Destination {}
// SAFETY: as above.
unsafe impl Sync for Destination {}

impl Destination {
    /// On RoCE this asks for the neighbour's Ethernet address, and so blocks for a second or more if the rail is dead.
    pub fn resolve(port: &Port, route: &Route) -> Result<Self> {
        // SAFETY: the domain outlives the handle.
        let raw = unsafe { port.library().ibv_create_ah(port.domain(), &mut route.attributes(port)) };
        Ok(Self { raw: made("ibv_create_ah", raw)?, port: port.clone() })
    }

    /// Whether it was resolved with this opening of a port.
    pub fn is_on(&self, port: &Port) -> bool {
        self.port.context() == port.context()
    }
}

impl Drop for Destination {
    fn drop(&mut self) {
        // SAFETY: each send holds its destination until it has ended.
        unsafe { self.port.library().ibv_destroy_ah(self.raw.as_ptr()) };
    }
}

/// A datagram queue pair, with its buffers. The first half of the slots receive, and the second half send.
pub struct Datagrams {
    pair: QueuePair,
    slots: Slots,
    largest: usize,
    sending: Vec<Option<Arc<Destination>>>,
    /// Tells the requests since the last restart from those before it.
    restarts: u32,
}

impl Datagrams {
    /// An endpoint with `depth` buffers each way, for datagrams of up to `largest` bytes, which must fit the MTU.
    pub fn new(queue: &CompletionQueue, depth: usize, largest: usize) -> Result<Self> {
        let slots = Slots::new(queue.port(), 2 * depth, ROUTING_HEADER + largest)?;
        let (max_send_wr, max_recv_wr) = (depth as u32, depth as u32);
        let wanted = sys::ibv_qp_cap {
            max_send_wr,
            max_recv_wr,
            max_send_sge: 1,
            max_recv_sge: 1,
            max_inline_data: 0,
        };
        let pair = QueuePair::new(queue, sys::IBV_QPT_UD, null_mut(), wanted)?;
        let mut endpoint = Self { pair, slots, largest, sending: vec![None; depth], restarts: 0 };
        endpoint.restart()?;
        Ok(endpoint)
    }

    /// What peers send to. It stays the same across restarts.
    pub fn number(&self) -> u32 {
        self.pair.number()
    }

    /// Makes it work again after a failure. What was on its way is lost.
    pub fn restart(&mut self) -> Result<()> {
        let attributes = sys::ibv_qp_attr { qkey: QUEUE_KEY, ..Default::default() };
        self.pair.enter(sys::IBV_QPS_RESET, 0, attributes)?;
        self.restarts = self.restarts.wrapping_add(1);
        self.sending.fill(None);
        self.pair.enter(
            sys::IBV_QPS_INIT,
            sys::IBV_QP_PKEY_INDEX | sys::IBV_QP_PORT | sys::IBV_QP_QKEY,
            attributes,
        )?;
        (0..self.sending.len()).try_for_each(|slot| self.post_receive(slot))?;
        self.pair.enter(sys::IBV_QPS_RTR, 0, attributes)?;
        self.pair.enter(sys::IBV_QPS_RTS, sys::IBV_QP_SQ_PSN, attributes)
    }

    /// Sends `bytes`, or returns false if every buffer is in use.
    pub fn send(&mut self, to: &Arc<Destination>, queue_pair: u32, bytes: &[u8]) -> Result<bool> {
        let Some(free) = self.sending.iter().position(Option::is_none) else { return Ok(false) };
        let slot = self.sending.len() + free;
        self.slots.get_mut(slot)[..self.largest][..bytes.len()].copy_from_slice(bytes);
        let mut span = self.slots.span(slot, bytes.len()).0;
        let mut request = sys::ibv_send_wr {
            wr_id: self.id(slot),
            sg_list: &mut span,
            num_sge: 1,
            opcode: sys::IBV_WR_SEND,
            send_flags: sys::IBV_SEND_SIGNALED,
            ..Default::default()
        };
        let (ah, remote_qpn) = (to.raw.as_ptr(), queue_pair);
        request.wr.ud =
            sys::ibv_send_wr__bindgen_ty_2__bindgen_ty_3 { ah, remote_qpn, remote_qkey: QUEUE_KEY };
        // SAFETY: the slot and the destination are held in `sending` until the request has ended.
        unsafe { self.pair.post_send(&mut request) }?;
        self.sending[free] = Some(to.clone());
        Ok(true)
    }

    /// Whether all that was sent has left the port.
    pub fn is_idle(&self) -> bool {
        self.sending.iter().all(Option::is_none)
    }

    /// Whether the completion of the request `id` is for [`complete`](Self::complete). Others' ids must be under 2⁶³.
    #[inline]
    pub fn owns(id: u64) -> bool {
        id & OURS != 0
    }

    /// Takes one of its completions, and gives the datagram if it brought one. After a failure it needs a restart.
    pub fn complete(
        &mut self,
        completion: Completion,
    ) -> Result<std::result::Result<Option<Vec<u8>>, Failed>> {
        let id = completion.map_or_else(|failed| failed.id, |done| done.id);
        let slot = usize::from(id as u16);
        if id != self.id(slot) {
            return Ok(Ok(None));
        }
        let done = match completion {
            Ok(done) => done,
            Err(failed) => return Ok(Err(failed)),
        };
        if let Some(send) = slot.checked_sub(self.sending.len()) {
            self.sending[send] = None;
            return Ok(Ok(None));
        }
        let datagram = self.slots.get(slot).get(ROUTING_HEADER..done.bytes as usize).map(<[u8]>::to_vec);
        self.post_receive(slot)?;
        Ok(Ok(datagram))
    }

    fn id(&self, slot: usize) -> u64 {
        OURS | u64::from(self.restarts) << 16 | slot as u64
    }

    fn post_receive(&mut self, slot: usize) -> Result<()> {
        let mut span = self.slots.span(slot, ROUTING_HEADER + self.largest).0;
        let mut request =
            sys::ibv_recv_wr { wr_id: self.id(slot), next: null_mut(), sg_list: &mut span, num_sge: 1 };
        // SAFETY: the slot is read only when its completion has come, and the queue pair is dropped before the slots.
        unsafe { self.pair.post_receive(&mut request) }
    }
}
