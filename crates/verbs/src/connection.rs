//! Reliable connections.

use std::sync::Arc;
use std::time::Duration;

use crate::queue_pair::QueuePair;
use crate::receives::SharedQueue;
use crate::{CompletionQueue, Receives, Result, Route, Span, sys};

/// Inline sizes to ask for, in turn: an adapter does not say how much it takes, but refuses too much.
const INLINE_SIZES: [u32; 3] = [220, 60, 0];

/// How patient the adapter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timers {
    /// It waits 4.096 µs × 2 to this power for an acknowledgement; for ever at 0.
    pub ack_timeout: u8,
    /// Resends after no acknowledgement, up to 7.
    pub retry_count: u8,
    /// Resends to a receiver that was not ready; 7 is without end.
    pub rnr_retry: u8,
    /// The code for how long a sender is told to wait then.
    pub rnr_timer: u8,
}

impl Timers {
    /// The least time before an adapter reports a silent peer, or `None` if it never does.
    pub fn patience(&self) -> Option<Duration> {
        let attempt = Duration::from_nanos(4096 << self.ack_timeout);
        (self.ack_timeout != 0).then(|| attempt * (u32::from(self.retry_count) + 1))
    }
}

/// The other end of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Far {
    pub queue_pair: u32,
    /// The first packet number, both ways. A fresh one keeps out packets of the connection before.
    pub first_packet: u32,
}

/// A request for the send queue.
#[derive(Clone, Copy)]
pub enum Work<'a> {
    /// Sends bytes that are copied during the call: at most [`Connection::inline_limit`] of them.
    Inline {
        bytes: &'a [u8],
        stamp: u32,
    },
    Send {
        from: Span,
        stamp: u32,
    },
    Read {
        into: Span,
        address: u64,
        key: u32,
    },
}

/// A reliable queue pair. It may be reset and connected again any number of times.
pub struct Connection {
    pair: QueuePair,
    _receives: Arc<SharedQueue>,
}

impl Connection {
    /// One that takes `depth` outstanding requests.
    pub fn new(queue: &CompletionQueue, receives: &Receives, depth: usize) -> Result<Self> {
        let create = |max_inline_data| {
            let wanted = sys::ibv_qp_cap {
                max_send_wr: depth as u32,
                max_send_sge: 1,
                max_inline_data,
                ..Default::default()
            };
            QueuePair::new(queue, sys::IBV_QPT_RC, receives.queue.raw.as_ptr(), wanted)
        };
        let pair = INLINE_SIZES[1..]
            .iter()
            .fold(create(INLINE_SIZES[0]), |pair, &size| pair.or_else(|_| create(size)))?;
        Ok(Self { pair, _receives: receives.queue.clone() })
    }

    #[inline]
    pub fn number(&self) -> u32 {
        self.pair.number()
    }

    #[inline]
    pub fn inline_limit(&self) -> usize {
        self.pair.granted.max_inline_data as usize
    }

    /// Takes a new or reset connection to the state in which it sends and receives.
    pub fn connect(&mut self, route: &Route, far: Far, timers: Timers) -> Result<()> {
        let (near, first_packet) = (route.from.address, far.first_packet & 0xff_ffff);
        let reads = near.reads().min(route.to.reads());
        let attributes = sys::ibv_qp_attr {
            qp_access_flags: sys::IBV_ACCESS_REMOTE_READ,
            ah_attr: route.attributes(self.pair.port()),
            path_mtu: near.mtu().min(route.to.mtu()).max(256).ilog2() - 7,
            dest_qp_num: far.queue_pair,
            rq_psn: first_packet,
            sq_psn: first_packet,
            max_dest_rd_atomic: reads,
            max_rd_atomic: reads,
            min_rnr_timer: timers.rnr_timer,
            timeout: timers.ack_timeout,
            retry_cnt: timers.retry_count,
            rnr_retry: timers.rnr_retry,
            ..Default::default()
        };
        let init = sys::IBV_QP_PKEY_INDEX | sys::IBV_QP_PORT | sys::IBV_QP_ACCESS_FLAGS;
        let path = sys::IBV_QP_AV | sys::IBV_QP_PATH_MTU | sys::IBV_QP_DEST_QPN;
        let receive = path | sys::IBV_QP_RQ_PSN | sys::IBV_QP_MAX_DEST_RD_ATOMIC | sys::IBV_QP_MIN_RNR_TIMER;
        let patience = sys::IBV_QP_TIMEOUT | sys::IBV_QP_RETRY_CNT | sys::IBV_QP_RNR_RETRY;
        self.pair.enter(sys::IBV_QPS_INIT, init, attributes)?;
        self.pair.enter(sys::IBV_QPS_RTR, receive, attributes)?;
        self.pair.enter(
            sys::IBV_QPS_RTS,
            patience | sys::IBV_QP_SQ_PSN | sys::IBV_QP_MAX_QP_RD_ATOMIC,
            attributes,
        )
    }

    /// Ends all its requests, with or without completions. Afterwards it touches no memory, and serves no peer.
    pub fn reset(&mut self) -> Result<()> {
        self.pair.enter(sys::IBV_QPS_RESET, 0, Default::default())
    }

    /// A request that is not `signalled` gives a completion only if it fails, and has ended once a later one has.
    ///
    /// # Safety
    /// The memory of its span belongs to the adapter until the request has ended or the connection has been reset.
    #[inline]
    pub unsafe fn post(&mut self, id: u64, work: Work, signalled: bool) -> Result<()> {
        let send_flags = if signalled { sys::IBV_SEND_SIGNALED } else { 0 };
        let mut request = sys::ibv_send_wr { wr_id: id, send_flags, ..Default::default() };
        let mut span = match work {
            Work::Inline { bytes, stamp } => {
                request.opcode = sys::IBV_WR_SEND_WITH_IMM;
                request.send_flags |= sys::IBV_SEND_INLINE;
                request.__bindgen_anon_1.imm_data = stamp.to_be();
                sys::ibv_sge { addr: bytes.as_ptr() as u64, length: bytes.len() as u32, lkey: 0 }
            }
            Work::Send { from, stamp } => {
                request.opcode = sys::IBV_WR_SEND_WITH_IMM;
                request.__bindgen_anon_1.imm_data = stamp.to_be();
                from.0
            }
            Work::Read { into, address, key } => {
                request.opcode = sys::IBV_WR_RDMA_READ;
                request.wr.rdma =
                    sys::ibv_send_wr__bindgen_ty_2__bindgen_ty_1 { remote_addr: address, rkey: key };
                into.0
            }
        };
        (request.sg_list, request.num_sge) = (&mut span, 1);
        // SAFETY: the caller's promise; the request itself is copied during the call.
        unsafe { self.pair.post_send(&mut request) }
    }
}

#[test]
fn patience_counts_the_first_attempt() {
    let timers = |ack_timeout| Timers { ack_timeout, retry_count: 7, rnr_retry: 7, rnr_timer: 12 };
    assert_eq!(timers(20).patience().map(|time| time.as_millis()), Some(34_359));
    assert_eq!(timers(0).patience(), None);
}
