//! Keeps a communicator's collectives in the order in which they were called, whichever streams they were given to.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use crate::lock;

#[derive(Default)]
pub struct Order {
    issued: AtomicU64,
    served: AtomicU64,
    waiting: Mutex<()>,
    moved: Condvar,
}

/// A place in the order. Dropping it lets the next one go.
pub struct Ticket {
    order: Arc<Order>,
    number: u64,
}

impl Order {
    /// Whether a call may go ahead without a ticket.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.served.load(Ordering::Acquire) == self.issued.load(Ordering::Relaxed)
    }

    pub fn ticket(self: &Arc<Self>) -> Ticket {
        Ticket { order: Arc::clone(self), number: self.issued.fetch_add(1, Ordering::Relaxed) }
    }
}

impl Ticket {
    pub fn await_turn(&self) {
        let Order { served, waiting, moved, .. } = &*self.order;
        let early = |(): &mut ()| served.load(Ordering::Acquire) != self.number;
        drop(moved.wait_while(lock(waiting), early).unwrap_or_else(PoisonError::into_inner));
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.await_turn();
        let _waiting = lock(&self.order.waiting);
        self.order.served.store(self.number + 1, Ordering::Release);
        self.order.moved.notify_all();
    }
}
