//! What connections and datagram endpoints share.

use std::ptr::{NonNull, null_mut};

use crate::{Address, CompletionQueue, Fabric, Port, Result, Standing, checked, made, sys};

/// The way from one port to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: Standing,
    pub to: Address,
    pub service_level: u8,
    pub traffic_class: u8,
}

impl Route {
    pub(crate) fn attributes(&self, port: &Port) -> sys::ibv_ah_attr {
        let subnet = |address: &Address| address.gid().to_bits() >> 64;
        let local = self.to.fabric() == Fabric::InfiniBand && subnet(&self.to) == subnet(&self.from.address);
        sys::ibv_ah_attr {
            grh: sys::ibv_global_route {
                dgid: sys::ibv_gid { raw: self.to.gid().octets() },
                flow_label: 0,
                sgid_index: self.from.gid_index,
                hop_limit: u8::MAX,
                traffic_class: self.traffic_class,
            },
            dlid: self.to.lid(),
            sl: self.service_level,
            is_global: u8::from(!local),
            port_num: port.number(),
            ..Default::default()
        }
    }
}

pub(crate) struct QueuePair {
    raw: NonNull<sys::ibv_qp>,
    pub queue: CompletionQueue,
    pub granted: sys::ibv_qp_cap,
}

// SAFETY: libibverbs objects are not tied to a thread.
unsafe impl Send for QueuePair {}

impl QueuePair {
    /// `shared` is null, or a receive queue that the caller keeps alive for longer than the result.
    pub fn new(
        queue: &CompletionQueue,
        kind: sys::ibv_qp_type,
        shared: *mut sys::ibv_srq,
        wanted: sys::ibv_qp_cap,
    ) -> Result<Self> {
        let port = queue.port();
        let mut attributes = sys::ibv_qp_init_attr {
            send_cq: queue.raw(),
            recv_cq: queue.raw(),
            srq: shared,
            cap: wanted,
            qp_type: kind,
            ..Default::default()
        };
        // SAFETY: the queues and the domain outlive the queue pair.
        let raw =
            made("ibv_create_qp", unsafe { port.library().ibv_create_qp(port.domain(), &mut attributes) })?;
        Ok(Self { raw, queue: queue.clone(), granted: attributes.cap })
    }

    #[inline]
    pub fn port(&self) -> &Port {
        self.queue.port()
    }

    #[inline]
    pub fn number(&self) -> u32 {
        // SAFETY: it lives as long as `self`, and its number never changes.
        unsafe { (*self.raw.as_ptr()).qp_num }
    }

    /// Moves to `state`, setting those of `attributes` that `mask` names.
    pub fn enter(&mut self, state: sys::ibv_qp_state, mask: u32, attributes: sys::ibv_qp_attr) -> Result<()> {
        let call = match state {
            sys::IBV_QPS_INIT => "ibv_modify_qp to INIT",
            sys::IBV_QPS_RTR => "ibv_modify_qp to RTR",
            sys::IBV_QPS_RTS => "ibv_modify_qp to RTS",
            _ => "ibv_modify_qp",
        };
        let mut attributes =
            sys::ibv_qp_attr { qp_state: state, port_num: self.port().number(), ..attributes };
        let mask = (mask | sys::IBV_QP_STATE) as i32;
        // SAFETY: the attributes hold no pointers.
        checked(call, unsafe {
            self.port().library().ibv_modify_qp(self.raw.as_ptr(), &mut attributes, mask)
        })
    }

    /// # Safety
    /// What the request names must stay valid until it has ended.
    #[inline]
    pub unsafe fn post_send(&mut self, request: &mut sys::ibv_send_wr) -> Result<()> {
        let post = self.port().operations().post_send.expect("every provider sends");
        // SAFETY: the caller's promise.
        checked("ibv_post_send", unsafe { post(self.raw.as_ptr(), request, &mut null_mut()) })
    }

    /// # Safety
    /// As for `post_send`.
    pub unsafe fn post_receive(&mut self, request: &mut sys::ibv_recv_wr) -> Result<()> {
        let post = self.port().operations().post_recv.expect("every provider receives");
        // SAFETY: the caller's promise.
        checked("ibv_post_recv", unsafe { post(self.raw.as_ptr(), request, &mut null_mut()) })
    }
}

impl Drop for QueuePair {
    fn drop(&mut self) {
        // SAFETY: it exists, and its events were acknowledged when they were taken.
        unsafe { self.port().library().ibv_destroy_qp(self.raw.as_ptr()) };
    }
}
